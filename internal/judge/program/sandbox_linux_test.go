package program

import (
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"chessdemo/internal/judge/source"
)

func sandbox(t *testing.T) *Sandbox {
	t.Helper()
	if testing.Short() {
		t.Skip("it runs programs")
	}
	s, err := NewSandbox(t.Context())
	if err != nil && strings.Contains(err.Error(), "does not work here") {
		t.Skip(err) // as in some containers
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func built(t *testing.T, s *Sandbox, name, text string) *Program {
	t.Helper()
	p, err := Build(t.Context(), source.File{Name: name, Text: text}, Options{Sandbox: s})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.Close)
	return p
}

// TestAConfinedProgramReachesNothingOfOurs runs each attempt unconfined too, to show that it would work.
func TestAConfinedProgramReachesNothingOfOurs(t *testing.T) {
	s := sandbox(t)
	t.Setenv("TEACHERS_SECRET", "1")
	folder := t.TempDir()
	err := os.WriteFile(filepath.Join(folder, "answers.h"), []byte("int answer;"), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	server, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = server.Close() }()

	for _, attempt := range []string{
		fmt.Sprintf("open('%s/answers.h')", folder),
		fmt.Sprintf("open('%s/new', 'w')", folder),
		fmt.Sprintf("socket.create_connection(('127.0.0.1', %d))", server.Addr().(*net.TCPAddr).Port),
		fmt.Sprintf("os.kill(%d, 0)", os.Getpid()),
		"open(__file__, 'a')",
		"os.environ['TEACHERS_SECRET']",
	} {
		text := "import os, socket\nopen('own', 'w')\nprint('started', flush=True)\n" + attempt
		free, confined := mustRun(t, built(t, nil, "a.py", text), "", ample), mustRun(t, built(t, s, "a.py", text), "", ample)
		if free.Ending != Finished || confined.Ending != Crashed || string(confined.Output) != "started\n" {
			t.Errorf("%s: got %s when free, and %s %s when confined", attempt, free.Errors, confined.Output, confined.Errors)
		}
	}

	includer := source.File{Name: "a.c", Text: fmt.Sprintf("#include \"%s/answers.h\"\nint main(void) {}", folder)}
	built(t, nil, includer.Name, includer.Text)
	_, err = Build(t.Context(), includer, Options{Sandbox: s})
	if _, refused := errors.AsType[*CompileError](err); !refused {
		t.Errorf("the compiler has read our file: %v", err)
	}
}

func TestEachLanguageWorksConfined(t *testing.T) {
	s := sandbox(t)
	for name, text := range map[string]string{
		"a.c":    "#include <stdio.h>\nint main(void) { puts(\"ok\"); }",
		"a.cpp":  "#include <cstdio>\nint main() { puts(\"ok\"); }",
		"a.py":   "print('ok')",
		"A.java": "public class A { public static void main(String[] a) { System.out.println(\"ok\"); } }",
		"a.go":   "package main\nimport \"os\"\nfunc main() { os.Stdout.WriteString(\"ok\\n\") }",
		"a.js":   "console.log('ok')",
		"a.rs":   "fn main() { println!(\"ok\"); }",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			got := mustRun(t, built(t, s, name, text), "", ample)
			if string(got.Output) != "ok\n" || got.Ending != Finished || got.LeftChild {
				t.Errorf("got %+v: %s", got, got.Errors)
			}
		})
	}
}

func TestEndingsOfAConfinedProgram(t *testing.T) {
	s := sandbox(t)
	for _, c := range []struct {
		body   string
		ending Ending
		status string
	}{
		{`abort();`, Crashed, "signal: aborted"},
		{`return 3;`, Crashed, "exit status 3"},
		{`for (int i = 0; i < 300 && fork(); i++) {} sleep(60);`, TooManyProcesses, ""},
		{`ftruncate(fileno(fopen("large", "w")), 1 << 30); sleep(60);`, TooMuchOutput, ""},
	} {
		got := mustRun(t, built(t, s, "a.c", "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\nint main(void) {"+c.body+"}"), "", ample)
		if got.Ending != c.ending || !strings.Contains(got.Status, c.status) {
			t.Errorf("%s: got %+v", c.body, got)
		}
	}
}

func TestAChildThatLeavesItsGroupIsEndedToo(t *testing.T) {
	// The child holds the lock on a file for as long as it lives.
	p := built(t, sandbox(t), "a.py", `import fcntl, os, sys, time
file = open(__file__)
fcntl.flock(file, fcntl.LOCK_EX)
if os.fork() == 0:
    os.setsid()
    time.sleep(600)
time.sleep(0.1)`)
	for range 2 {
		if got := mustRun(t, p, "", Limits{Time: 5 * time.Second, Output: 1}); got.Ending != Finished {
			t.Fatalf("got %+v: %s", got, got.Errors)
		}
	}
}
