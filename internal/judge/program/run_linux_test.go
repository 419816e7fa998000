package program

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

var ample = Limits{Time: time.Minute, Output: 1000}

func open(t testing.TB, command ...string) *Program {
	t.Helper()
	if testing.Short() {
		t.Skip("it runs programs")
	}
	p, err := Open(t.Context(), command, Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.Close)
	return p
}

func mustRun(t testing.TB, p *Program, input string, limits Limits) Outcome {
	t.Helper()
	outcome, err := p.Run(t.Context(), input, limits)
	if err != nil {
		t.Fatal(err)
	}
	return outcome
}

// awaitEnd waits until a process is gone, or is only waiting to be reaped.
func awaitEnd(t *testing.T, pid string) {
	t.Helper()
	for range 1000 {
		stat, err := os.ReadFile(filepath.Join("/proc", strings.TrimSpace(pid), "stat"))
		if err != nil || strings.Contains(string(stat), ") Z ") {
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
	t.Errorf("process %s is still running", pid)
}

func TestNothingIsLeftRunning(t *testing.T) {
	for _, c := range []struct {
		then      string
		time      time.Duration
		ending    Ending
		leftChild bool
	}{
		{"exit 0", ample.Time, Finished, true},
		{"exit 3", ample.Time, Crashed, true},
		{"wait", time.Second, TimedOut, false},
		{"yes", ample.Time, TooMuchOutput, false},
	} {
		p := open(t, "sh", "-c", "sleep 60 & echo $! >&2; "+c.then)
		got := mustRun(t, p, "", Limits{Time: c.time, Output: ample.Output})
		if got.Ending != c.ending || got.LeftChild != c.leftChild || len(got.Output) > ample.Output+1 || len(got.Errors) == 0 {
			t.Fatalf("%s: got %+v", c.then, got)
		}
		awaitEnd(t, string(got.Errors))
	}
}

func TestCancellingEndsTheChildren(t *testing.T) {
	p := open(t, "sh", "-c", "sleep 60 & echo $!; wait")
	ctx, cancel := context.WithTimeout(t.Context(), time.Second)
	defer cancel()
	got, err := p.Run(ctx, "", ample)
	if !errors.Is(err, context.DeadlineExceeded) || len(got.Output) == 0 {
		t.Fatalf("got %+v, %v", got, err)
	}
	awaitEnd(t, string(got.Output))
}

func TestStreams(t *testing.T) {
	long := strings.Repeat("1\n", 1<<19) // more than a pipe holds
	counted := mustRun(t, open(t, "wc", "-l"), long, ample)
	if !counted.ReadInput || string(counted.Output) != "524288\n" {
		t.Errorf("got %+v", counted)
	}
	deaf := mustRun(t, open(t, "sh", "-c", "yes | head -c 1000000 >&2; touch out.txt"), long, ample)
	if deaf.ReadInput || deaf.Ending != Finished || len(deaf.Errors) != maxErrors || !slices.Equal(deaf.Files, []string{"out.txt"}) {
		t.Errorf("got %v, %v, %d bytes and %v", deaf.ReadInput, deaf.Ending, len(deaf.Errors), deaf.Files)
	}
}

func TestWordsReachTheProgramAsTheyAre(t *testing.T) {
	t.Chdir(t.TempDir())
	err := os.WriteFile("near.txt", []byte("found"), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	found := mustRun(t, open(t, "cat", "near.txt"), "", ample)
	p := open(t, "echo", "$HOME; *")
	echoed := mustRun(t, p, "", ample)
	if string(found.Output) != "found" || string(echoed.Output) != "$HOME; *\n" {
		t.Errorf("got %q and %q", found.Output, echoed.Output)
	}
	p.Close()
	_, err = os.Stat(p.folder)
	if !errors.Is(err, os.ErrNotExist) {
		t.Errorf("the folder is left: %v", err)
	}
}

// BenchmarkEndlessOutput shows that memory stays at the limit on output.
func BenchmarkEndlessOutput(b *testing.B) {
	p := open(b, "yes")
	b.ReportAllocs()
	for b.Loop() {
		mustRun(b, p, "", Limits{Time: time.Minute, Output: 1 << 20})
	}
}

func TestPythonLoadsOtherPackagesOnlyIfTheyMayBeNeeded(t *testing.T) {
	for text, want := range map[string]string{"import os.path": "1\n", "if 0: import numpy": "0\n", "if 0: exit()": "0\n"} {
		got := mustRun(t, built(t, nil, "a.py", text+"\nimport sys\nprint(sys.flags.no_site)"), "", ample)
		if string(got.Output) != want {
			t.Errorf("%s: got %q and %s", text, got.Output, got.Errors)
		}
	}
}
