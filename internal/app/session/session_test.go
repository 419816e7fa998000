package session

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"chessdemo/internal/app/jobs"
	"chessdemo/internal/app/store"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
	"chessdemo/internal/judge"
	"chessdemo/solver"
)

// A rig is a session whose owner is the test's goroutine.
type rig struct {
	*Session
	t     *testing.T
	queue chan func()
	told  []string
	saved store.Judge
}

func newRig(t *testing.T, kept store.Judge) *rig {
	r := &rig{t: t, queue: make(chan func(), 1<<12)}
	workers := jobs.NewWorkers(t.Context(), func(f func()) { r.queue <- f })
	t.Cleanup(workers.Wait)
	r.Session = New(workers, r, kept, func(j store.Judge) { r.saved = j })
	return r
}

func (r *rig) Changed()            {}
func (r *rig) Tell(m i18n.Message) { r.told = append(r.told, m.Error()) }

// until serves the session until a condition holds. Its deadline only keeps a failure from hanging.
func (r *rig) until(holds func() bool) {
	r.t.Helper()
	for deadline := time.After(time.Minute); !holds(); {
		select {
		case f := <-r.queue:
			f()
		case <-deadline:
			r.t.Fatal("waited in vain")
		}
	}
}

func (r *rig) loaded() {
	r.until(func() bool { return !r.loading[Input].Busy() && !r.loading[Output].Busy() })
}

func (r *rig) checked() *Check {
	r.loaded()
	r.until(func() bool { return !r.Check().Headline.IsZero() })
	return r.Check()
}

func (r *rig) tested() *Test {
	r.StartTest()
	r.until(func() bool { return r.Stage().Name.IsZero() })
	return r.Test()
}

func (r *rig) contents() [2]string { return [2]string{r.Text(Input).Content, r.Text(Output).Content} }

func (r *rig) choose(name string) {
	r.SetFormat(judge.Formats[slices.Index(judge.Names(), name)])
}

func (r *rig) file(name, content string) string {
	path := filepath.Join(r.t.TempDir(), name)
	err := os.WriteFile(path, []byte(content), 0o700)
	if err != nil {
		r.t.Fatal(err)
	}
	return path
}

func said(s Summary) string {
	words := s.Headline.Error()
	for _, line := range s.Lines {
		words += "\n" + line.Error()
	}
	return words
}

func TestTheSampleFollowsTheProblem(t *testing.T) {
	r := newRig(t, store.Judge{})
	r.Sample()
	format, _ := judge.Find("boj9663")
	format.Sample = "8\n"
	r.SetFormat(format)
	r.until(func() bool { return r.Sample() != nil })
	if in, out := r.Sample()[0].Quote.Error(), r.Sample()[1].Quote.Error(); in != "8" || out != "92" {
		t.Errorf("the sample is %q, with the answer %q", in, out)
	}
}

func TestSummaries(t *testing.T) {
	const two = "2\n1 1 2 3\n1 1 2 2\n"
	for _, c := range []struct {
		in, out, want string
		tone          Tone
	}{
		{" ", "1", "No input", Neutral},
		{"2\n1 1", "", "No answers", Bad},
		{two, "", "2 cases answered", Neutral},
		{two, "1\n4", "Accepted", Good},
		{two, "[1, 4]", "Presentation error\nAll 2 answers are right.\nA judge would reject line 1", Bad},
		{two, "Enter N:\n1\n4", "Wrong answer\nThe answers are right, but", Bad},
		{two, "1\n2", "Case 2: the answer is 4, and your output has 2", Bad},
	} {
		got := newRig(t, store.Judge{Input: c.in, Output: c.out}).checked().Summary
		if !strings.Contains(said(got), c.want) || got.Tone != c.tone {
			t.Errorf("%q with %q: %q in tone %d", c.in, c.out, said(got), got.Tone)
		}
	}
}

func TestChangingTheFormatReplacesOnlyASample(t *testing.T) {
	r := newRig(t, store.Judge{})
	r.choose("p1219")
	if r.contents() != [2]string{"7\n", ""} || r.saved != (store.Judge{Problem: "p1219"}) {
		t.Errorf("holds %q, and remembers %+v", r.contents(), r.saved)
	}
	r.Type(Output, "40\n")
	r.choose("boj9663")
	if r.contents() != [2]string{"7\n", "40\n"} || r.checked().Tone != Good {
		t.Errorf("holds %q: %s", r.contents(), said(r.Check().Summary))
	}
}

func TestPaste(t *testing.T) {
	long := strings.Repeat("1\n", maxEditableLines+1)
	for _, c := range []struct {
		old, pasted string
		want        [2]string // zero if the editor is to insert it
	}{
		{"7\n", "8\r\n", [2]string{"8\n", ""}},
		{"6\n", "8", [2]string{}},
		{"6\n", long, [2]string{long, ""}},
		{long, "8", [2]string{"8", ""}},
		{"6\n", "输入样例\n8\n输出样例\n92", [2]string{"8\n", "92\n"}},
	} {
		r := newRig(t, store.Judge{Problem: "p1219", Input: c.old})
		taken := r.Paste(Input, c.pasted)
		r.loaded()
		if taken != (c.want != [2]string{}) || (taken && r.contents() != c.want) {
			t.Errorf("%.20q over %.20q: taken %v, and holds %.20q", c.pasted, c.old, taken, r.contents())
		}
	}
}

func TestEveryEditCanBeUndoneAndRedone(t *testing.T) {
	rapid.Check(t, func(random *rapid.T) {
		r := newRig(t, store.Judge{Checking: true})
		states := [][2]string{r.contents()}
		for range rapid.IntRange(1, 12).Draw(random, "edits") {
			kind := TextKind(rapid.IntRange(0, 1).Draw(random, "kind"))
			rapid.SampledFrom([]func(){
				func() { r.Clear(kind) },
				r.UseSample,
				func() { r.Paste(kind, strings.Repeat("1\n", 300+len(states))) },
				func() { r.Paste(Input, "5\nOutput\n10") },
			}).Draw(random, "edit")()
			r.loaded()
			states = append(states, r.contents())
		}
		for _, want := range slices.Backward(states) {
			if r.contents() != want {
				random.Fatalf("undone to %.20q, want %.20q", r.contents(), want)
			}
			r.Undo()
		}
		for _, want := range states {
			if r.contents() != want {
				random.Fatalf("redone to %.20q, want %.20q", r.contents(), want)
			}
			r.Redo()
		}
	})
}

func TestADeskComesBackAsItWasLeftAndDoesNothing(t *testing.T) {
	r := newRig(t, store.Judge{})
	r.choose("uva439")
	r.SetProgram("mine.c")
	r.Load(Input, r.file("1.in", strings.Repeat("1", maxSavedBytes)))
	r.Load(Output, r.file("1.out", strings.Repeat("1", maxSavedBytes+1)))
	r.loaded()
	next := newRig(t, r.saved)
	if next.Format().Name != "uva439" || next.Program() != "mine.c" || next.Mode() != Checking {
		t.Errorf("came back at %s with %q in mode %d", next.Format().Name, next.Program(), next.Mode())
	}
	if next.contents() != [2]string{r.Text(Input).Content, ""} {
		t.Errorf("came back with %d and %d bytes", len(next.contents()[0]), len(next.contents()[1]))
	}
	if next.testing.Busy() || next.checking.Busy() {
		t.Error("work has started unasked")
	}
}

func TestAFileThatCannotBeReadChangesNothing(t *testing.T) {
	r := newRig(t, store.Judge{Input: "mine"})
	r.Load(Input, r.file("1.in", "\x00\x01"))
	r.loaded()
	if len(r.told) != 1 || !strings.Contains(r.told[0], "1.in") || r.Text(Input).Content != "mine" {
		t.Errorf("told %q, and holds %q", r.told, r.contents())
	}
}

func TestWhatAFileIsFor(t *testing.T) {
	r := newRig(t, store.Judge{})
	for _, c := range []struct {
		name, content string
		want          Use
	}{
		{"1.IN", "8", AsInput}, {"input1.txt", "8", AsInput}, {"1.out", "92", AsOutput}, {"my_output.txt", "92", AsOutput},
		{"a.out", "\x7fELF", AsProgram}, {"run", "#!/bin/sh", AsProgram}, {"Main.java", "class", AsProgram},
		{"main.txt", "8", Unknown}, {"in-out.txt", "8", Unknown},
	} {
		got := useOf(r.file(c.name, c.content))
		if got != c.want {
			t.Errorf("%s: use %d, want %d", c.name, got, c.want)
		}
	}
}

func counterexampleOf(t *testing.T, format, in, out string) (e *judge.Counterexample) {
	r := newRig(t, store.Judge{Problem: format, Input: in, Output: out})
	r.checked()
	r.Counterexample(0, func(made *judge.Counterexample) { e = made })
	r.until(func() bool { return e != nil || r.told != nil })
	if e == nil {
		t.Fatalf("%s: %q", format, r.told)
	}
	return e
}

func square(row, col int) solver.Square { return solver.Square{Row: row, Col: col} }

func TestEverySampleCanBeShown(t *testing.T) {
	for _, f := range judge.Formats {
		for _, out := range []string{"", "-7 99999 x\n3"} {
			e := counterexampleOf(t, f.Name, f.Sample, out)
			if len(e.Scene.Pieces) == 0 {
				t.Errorf("%s with %q: the board is empty", f.Name, out)
			}
		}
	}
}

func TestWrongAnswersAreDrawnOverTheRightOnes(t *testing.T) {
	cell := counterexampleOf(t, "p1443", "3 3 1 1", "0 3 2\n3 -1 1\n2 9 4").Overlay
	if !slices.Equal(cell.Marks, []scene.Mark{{Kind: scene.Wrong, Square: square(3, 2), Label: "9"}}) {
		t.Errorf("p1443: %+v", cell)
	}
	route := counterexampleOf(t, "oj7206", "0 0\n1 2\n1\n0 1", "(0,0)-(1,2)").Overlay
	if len(route.Lines) != 1 || !slices.Equal(route.Lines[0].Squares, []solver.Square{square(1, 1), square(2, 3)}) {
		t.Errorf("oj7206: %+v", route)
	}
	queens := counterexampleOf(t, "p1219", "4", "2 4 1 3\n3 1 4 4\n2")
	threat := queens.Overlay.Lines
	if !slices.Equal(queens.Overlay.Marks, []scene.Mark{{Kind: scene.Wrong, Square: square(4, 4)}}) || queens.Snapshot.Position.Number.Int64() != 2 ||
		len(threat) != 1 || !slices.Equal(threat[0].Squares, []solver.Square{square(3, 4), square(4, 4)}) {
		t.Errorf("p1219: %+v", queens.Overlay)
	}
}

func TestATestTriesTheLastFailureFirstAndCanBeStopped(t *testing.T) {
	_, err := exec.LookPath("sh")
	if err != nil {
		t.Skip("needs sh")
	}
	r := newRig(t, store.Judge{Problem: "leetcode52"})
	log := r.file("log", "")
	r.SetProgram(r.file("count", "#!/bin/sh\nread n\necho $n >> '"+log+"'\nset -- 1 0 0 2 10 4 41 92 352\neval echo \\${$n}\n"))
	first := r.tested()
	if !first.Failed() || string(r.Result().Content) != "7\n" || first.Counterexample.Scene.Board.Rows != 7 {
		t.Fatalf("%s, on %q", said(first.Summary), r.Result().Content)
	}
	before, _ := os.ReadFile(log)
	r.tested()
	after, _ := os.ReadFile(log)
	if again := string(after[len(before):]); !strings.HasPrefix(again, "7\n") {
		t.Errorf("tested again on %q", again)
	}

	r.StartTest()
	r.Stop()
	if !r.Test().Cancelled || r.Result().Name != "" || !r.Stage().Name.IsZero() {
		t.Errorf("after a stop: %+v", r.Test())
	}
}
