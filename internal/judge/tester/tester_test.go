package tester

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"chessdemo/internal/i18n"
	"chessdemo/internal/judge"
)

var seeds = flag.Uint64("seeds", 1, "the number of seeds from which each bug must be caught")

// ample keeps a busy machine from timing out a program that is not meant to.
const ample = 30 * time.Second

// formats tells which format each program in testdata answers.
var formats = map[string]string{
	"distance": "knight-distance", "reach": "knight-reach", "horse": "oj7206",
	"matrix": "p1443", "any": "poj3239", "table": "uva750", "boards": "leetcode51",
}

// edited copies a right program, with each old text replaced by the new one that follows it.
func edited(t testing.TB, name string, edits ...string) (judge.Format, []string) {
	t.Helper()
	if testing.Short() {
		t.Skip("it compiles and runs programs")
	}
	source, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	for edit := range slices.Chunk(edits, 2) {
		if !strings.Contains(string(source), edit[0]) {
			t.Fatalf("%s has no %q", name, edit[0])
		}
	}
	path := filepath.Join(t.TempDir(), name)
	err = os.WriteFile(path, []byte(strings.NewReplacer(edits...).Replace(string(source))), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	format, err := judge.Find(formats[strings.TrimSuffix(name, filepath.Ext(name))])
	if err != nil {
		t.Fatal(err)
	}
	return format, []string{path}
}

func mustTest(t testing.TB, format judge.Format, command []string, o Options) *Result {
	t.Helper()
	result, err := Test(t.Context(), format, command, o)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func said(r *Result) string { return fmt.Sprint(r.Contrast(), r.Diagnosis, r.Surplus(), r.Errors) }

func TestRightProgramsPass(t *testing.T) {
	for _, name := range []string{"distance.c", "reach.c", "horse.c", "distance.py", "reach.py", "horse.py", "boards.py", "matrix.cpp", "any.go", "table.java"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			format, command := edited(t, name)
			r := mustTest(t, format, command, Options{TimeLimit: ample})
			if r.Verdict != judge.AC || len(r.Diagnosis) > 0 || r.Inputs < 5 {
				t.Errorf("got %s after %d inputs, on %q: %s", r.Verdict, r.Inputs, r.Input, said(r))
			}
		})
	}
}

type bug struct {
	name, file string
	edits      []string
	verdict    judge.Verdict
	input      string // a pattern for the smallest input, with / for each line end
	says       string // a pattern
	limit      time.Duration
}

const (
	oneCase  = `1/\d+ \d+ \d+ \d+/`
	twoCases = `2/(\d \d \d \d/){2}`
	simplest = `1/1 1 1 1/`
	brief    = 500 * time.Millisecond
)

var bugs = []bug{
	{"move repeated", "distance.c", []string{"{2, 1, -1,", "{2, -1, -1,"}, judge.WA, `1/1 1 3 2/`, `expected 1, but your program printed 5.*could not move by \(\+2,\+1\)`, 0},
	{"move mistyped", "distance.py", []string{"(-1, 2)]", "(-2, 2)]"}, judge.WA, `1/2 1 1 3/`, `moved by \(-2,\+2\) instead of \(-1,\+2\)`, 0},
	{"0 allowed", "distance.c", []string{"u < 1 || v < 1", "u < 0 || v < 0"}, judge.WA, `1/(1 1 2 2|2 2 1 1)/`, `rows 0 to 200 and columns 0 to 200`, 0},
	{"0 allowed", "distance.py", []string{"1 <= ", "0 <= "}, judge.WA, `1/(1 1 2 2|2 2 1 1)/`, `rows 0 to 200 and columns 0 to 200`, 0},
	{"200 refused", "distance.c", []string{"> 200", ">= 200"}, judge.WA, `1/\d+ \d+ (200 \d|\d 200)/`, `expected 1,.*rows 1 to 199 and columns 1 to 199`, 0},
	{"200 refused", "distance.py", []string{"<= 200", "< 200"}, judge.WA, `1/\d+ \d+ (200 \d|\d 200)/`, `expected 1,.*rows 1 to 199 and columns 1 to 199`, 0},
	{"queue kept", "distance.c", []string{"head = tail = 0;", ""}, judge.WA, twoCases, `Case 2 is right alone`, 0},
	{"queue kept", "distance.py", []string{"queue.clear()", ""}, judge.WA, twoCases, `Case 2 is right alone`, 0},
	{"array of 30", "distance.c", []string{"answers[i] =", "if (i < 30) answers[i] ="}, judge.WA, `31/(\d \d \d \d/){31}`, `right with 30 cases, but not with 31`, 0},
	{"array of 30", "distance.py", []string{"* 1000", "* 30"}, judge.RE, `31/(1 1 1 1/){31}`, `(?s)right with 30 cases, but not with 31.*IndexError`, 0},
	{"visited flag", "reach.c", []string{"left[x][y] > moves", "left[x][y]"}, judge.WA, `4 3/1 1/`, `depth-first search with a visited flag`, 0},
	{"visited flag", "reach.py", []string{"breadth_first(start", "depth_first(start"}, judge.WA, `4 3/1 1/`, `depth-first search with a visited flag`, 0},
	{"no flag", "reach.c", []string{"if (left[x][y] > moves) return;", ""}, judge.TLE, `\d\d? \d\d?/\d+ \d+/`, `right on \d+ \d+ / \d+ \d+, in .* from this size on`, brief},
	{"no flag", "reach.py", []string{"breadth_first(start", "depth_first(start", " and to not in seen", ""}, judge.TLE, `\d\d? \d\d?/\d+ \d+/`, `from this size on`, brief},
	{"one move too many", "reach.py", []string{"range(moves)", "range(moves + 1)"}, judge.WA, `3 1/1 1/`, `k were larger by one`, 0},
	{"no leg rule", "horse.c", []string{"blocked[x + dx[i] / 2][y + dy[i] / 2]", "0"}, judge.WA, `0 0/(1 2/1/0 1|2 1/1/1 0)/`, `leg could not be blocked`, 0},
	{"no leg rule", "horse.py", []string{"(x + lx, y + ly) in blocked", "False"}, judge.WA, `0 0/(1 2/1/0 1|2 1/1/1 0)/`, `leg could not be blocked`, 0},
	{"swapped", "matrix.cpp", []string{"&x, &y", "&y, &x"}, judge.WA, `(1 2 1 2|2 1 2 1)/`, `expected: .*\nprinted:  .*rows and columns were swapped`, 0},
	{"a board left out", "boards.py", []string{"range(n)", "range(n - 1)"}, judge.WA, `1/`, `expected \[\["Q"\]\]`, 0},
	{"freopen", "distance.c", []string{"/* start */", `freopen("in.txt", "r", stdin); freopen("out.txt", "w", stdout);`}, judge.WA, simplest, `read none of its standard input, and opens the file in.txt.*freopen`, 0},
	{"freopen", "distance.py", []string{"# start", `sys.stdin = open("in.txt")`}, judge.RE, simplest, `(?s)read none of its standard input.*in.txt`, 0},
	{"prompt", "distance.c", []string{"/* start */", `printf("Enter N: ");`}, judge.WA, simplest, `answers are right.*"Enter N:" on line 1`, 0},
	{"prompt", "distance.py", []string{"int(input())", `int(input("请输入\x1b[2J\n"))`}, judge.WA, simplest, `answers are right.*请输入<U\+001B>`, 0},
	{"debugging", "distance.c", []string{"/* start */", `puts("7 7");`}, judge.WA, simplest, `ends with the right answer.*7 7\n0`, 0},
	{"deep error", "distance.py", []string{"# solved", `print("x\n" * 20, file=sys.stderr); 1 // 0`}, judge.RE, simplest, `(?s)x\n…\n.*ZeroDivisionError`, 0},
	{"one line", "distance.c", []string{`"%d\n"`, `"%d "`}, judge.PE, `2/(1 1 1 1/){2}`, `line 1, which ends in the wrong place`, 0},
	{"endless loop", "distance.c", []string{"/* solved */", "for (volatile int i = 0;;) i++;"}, judge.TLE, simplest, `endless loop`, brief},
	{"endless loop", "distance.py", []string{"# solved", "while True: pass"}, judge.TLE, simplest, `endless loop`, 2 * brief},
	{"no end", "distance.c", []string{"return 0;", "fflush(stdout); pause();"}, judge.TLE, simplest, `printed the right answers by then`, brief},
	{"endless output", "distance.c", []string{"/* solved */", `for (;;) puts("1");`}, judge.OLE, simplest, `far more than the answers`, 0},
	{"endless output", "distance.py", []string{"# solved", `while True: print("1" * 99)`}, judge.OLE, simplest, `far more than the answers`, 0},
	{"crash", "distance.c", []string{"/* solved */", "*(volatile int *)0 = 1;"}, judge.RE, simplest, `crashed.*segmentation fault`, 0},
	{"crash", "distance.py", []string{"# solved", "1 // 0"}, judge.RE, simplest, `(?s)crashed.*ZeroDivisionError`, 0},
	{"child", "distance.c", []string{"/* solved */", "if (!fork()) { sleep(60); _exit(0); }"}, judge.AC, ``, `left a child process running`, 0},
	{"child", "boards.py", []string{"print(", "import subprocess\nsubprocess.Popen(['sleep', '60'])\nprint("}, judge.AC, ``, `left a child process running`, 0},
}

func TestBugsAreCaughtShrunkAndNamed(t *testing.T) {
	for _, b := range bugs {
		t.Run(b.name+" in "+b.file, func(t *testing.T) {
			t.Parallel()
			format, command := edited(t, b.file, b.edits...)
			for seed := range *seeds {
				r := mustTest(t, format, command, Options{TimeLimit: cmp.Or(b.limit, ample), Seed: seed})
				input := strings.ReplaceAll(r.Input, "\n", "/")
				if r.Verdict != b.verdict || !regexp.MustCompile("^"+b.input+"$").MatchString(input) || !regexp.MustCompile(b.says).MatchString(said(r)) {
					t.Errorf("seed %d: got %s on %s: %s", seed, r.Verdict, input, said(r))
				}
				t.Log(input, said(r))
			}
		})
	}
}

func TestAMistakeIsNamedOnlyIfItGivesEveryAnswer(t *testing.T) {
	// It fails first as a knight without (+2,+1) does, but has that move from other squares.
	format, command := edited(t, "distance.c", "return dist[x][y];", "return dist[x][y] + 2 * (x1 < 4 && x2 == x1 + 2 && y2 == y1 + 1);", "/* solved */", "if (x1 > 100) answers[0]++;")
	r := mustTest(t, format, command, Options{TimeLimit: ample})
	if r.Input != "1\n1 1 3 2\n" || strings.Contains(said(r), "It answers ") {
		t.Errorf("got %q: %s", r.Input, said(r))
	}
}

func TestAProgramThatEndsLateIsNotSaidToHang(t *testing.T) {
	format, command := edited(t, "distance.c", "return 0;", "fflush(stdout); while (clock() < 1.2 * CLOCKS_PER_SEC); return 0;", "#include <stdio.h>", "#include <stdio.h>\n#include <time.h>")
	r := mustTest(t, format, command, Options{TimeLimit: time.Second, First: "1\n1 1 1 1\n"})
	if r.Verdict != judge.TLE || strings.Contains(said(r), "how it ends") {
		t.Errorf("got %s: %s", r.Verdict, said(r))
	}
}

func TestOneSlowStartIsForgiven(t *testing.T) {
	mark := filepath.Join(t.TempDir(), "started")
	stall := fmt.Sprintf(`if (!fopen(%q, "r")) { fopen(%[1]q, "w"); pause(); }`, mark)
	format, command := edited(t, "distance.c", "/* start */", stall, "/* solved */", "return 1;")
	r := mustTest(t, format, command, Options{TimeLimit: 2 * time.Second})
	if r.Verdict != judge.RE {
		t.Errorf("got %s: %s", r.Verdict, said(r))
	}
}

func TestTheLastFailureIsTriedFirst(t *testing.T) {
	const rare = "1\n77 78 101 13\n"
	format, command := edited(t, "distance.c", "return dist[x][y];", "return dist[x][y] + (x1 == 77 && y1 == 78 && x2 == 101 && y2 == 13);")
	for first, want := range map[string]string{rare: rare, "": "", "not an input": ""} {
		r := mustTest(t, format, command, Options{TimeLimit: ample, First: first})
		if r.Input != want {
			t.Errorf("after %q: got %s on %q", first, r.Verdict, r.Input)
		}
	}
}

func TestWrongCellsCanBeDrawn(t *testing.T) {
	format, command := edited(t, "matrix.cpp", "dist[x][y]);", "dist[x][y] == 2 ? 7 : dist[x][y]);")
	r := mustTest(t, format, command, Options{TimeLimit: ample})
	attempt := r.Report.Attempt(r.Case)
	if len(attempt.Cells) == 0 || attempt.Cells[0].Given != "7" || !attempt.Case.Contains(attempt.Cells[0].Square) {
		t.Errorf("got %+v", attempt)
	}
}

func TestEveryStageCanBeCancelled(t *testing.T) {
	format, command := edited(t, bugs[0].file, bugs[0].edits...)
	for last := range Diagnosing + 1 {
		ctx, cancel := context.WithCancel(t.Context())
		reached := Building
		_, err := Test(ctx, format, command, Options{TimeLimit: ample, Progress: func(stage Stage, done float64) {
			if stage < reached || done < 0 || done > 1 {
				t.Errorf("after stage %d came %v of stage %d", reached, done, stage)
			}
			reached = stage
			if stage == last {
				cancel()
			}
		}})
		cancel()
		if !errors.Is(err, context.Canceled) {
			t.Errorf("in stage %d: got %v", last, err)
		}
	}
}

func TestCompileErrorsAreQuoted(t *testing.T) {
	for name, word := range map[string]string{"distance.c": "return", "distance.py": "def ", "matrix.cpp": "int n", "any.go": "func ", "table.java": "class "} {
		format, command := edited(t, name, word, "@@ ")
		_, err := Test(t.Context(), format, command, Options{})
		message := i18n.Explain(err).In(i18n.Chinese)
		if !strings.HasPrefix(message, "程序无法编译") || !strings.Contains(message, name) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

// BenchmarkBugs compiles, tests, shrinks and diagnoses each C program, with the default time limit.
func BenchmarkBugs(b *testing.B) {
	for _, bug := range bugs {
		if filepath.Ext(bug.file) != ".c" {
			continue
		}
		b.Run(bug.name, func(b *testing.B) {
			format, command := edited(b, bug.file, bug.edits...)
			for b.Loop() {
				mustTest(b, format, command, Options{})
			}
		})
	}
}
