package main

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// blocks returns the fenced blocks of one language in a document.
func blocks(t *testing.T, path, language string) (found []string) {
	doc, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, match := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllSubmatch(doc, -1) {
		found = append(found, string(match[1]))
	}
	return found
}

// shell returns a command for sh, which finds chesssolve on the path that TestMain has set.
func shell(t *testing.T, dir, script string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), "sh", "-c", script)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "GORACE=atexit_sleep_ms=0", "PARALLEL_HOME="+dir)
	return cmd
}

func TestDocumentedCommands(t *testing.T) {
	docs, _ := filepath.Glob("../../docs/*.md")
	ran := 0
	for _, path := range append(docs, "../../README.md", "../../README.zh.md") {
		dir := t.TempDir()
		for _, block := range blocks(t, path, "console") {
			for _, exchange := range strings.Split("\n"+block, "\n$ ")[1:] {
				script, want, _ := strings.Cut(exchange, "\n")
				got, err := shell(t, dir, script).CombinedOutput()
				if ran++; err != nil || strings.TrimSpace(string(got)) != strings.TrimSpace(want) {
					t.Errorf("%s: %s: got %q, %v, want %q", path, script, got, err, want)
				}
			}
		}
	}
	if ran < 20 {
		t.Errorf("found only %d commands", ran)
	}
}

func TestDocumentedBug(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs a program many times")
	}
	for doc, name := range map[string]string{"../../docs/judge.md": "reach.py", "../../docs/watching.md": "queens.py"} {
		dir := t.TempDir()
		err := os.WriteFile(filepath.Join(dir, name), []byte(blocks(t, doc, "python")[0]), 0o600)
		if err != nil {
			t.Fatal(err)
		}
		script, want, _ := strings.Cut(strings.TrimPrefix(blocks(t, doc, "text")[0], "$ "), "\n")
		got, err := shell(t, dir, strings.Replace(script, name, name+" --time-limit 30s", 1)).CombinedOutput()
		if string(got) != want {
			t.Errorf("%s: got %q, %v, want %q", doc, got, err, want)
		}
	}
}

func TestDocumentedImport(t *testing.T) {
	const doc = "../../docs/architecture.md"
	dir := t.TempDir()
	root, err := filepath.Abs("../..")
	if err == nil {
		err = os.WriteFile(filepath.Join(dir, "main.go"), []byte(blocks(t, doc, "go")[0]), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	setUp := strings.ReplaceAll(blocks(t, doc, "sh")[0], "../chessdemo", "'"+root+"'")
	if got, err := shell(t, dir, "set -e; go mod init example\n"+setUp+"go run .").CombinedOutput(); !strings.HasSuffix(string(got), "6 <nil>\n92 <nil>\n") {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestGNUParallelResumes(t *testing.T) {
	dir := t.TempDir()
	script := strings.Replace(blocks(t, "../../docs/clusters.md", "sh")[0], "-n 22", "-n 14", 1)
	log := func() []string {
		data, _ := os.ReadFile(filepath.Join(dir, "parts.log")) // it is not there at first
		return strings.Split(strings.TrimSpace(string(data)), "\n")
	}

	first := shell(t, dir, script)
	first.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := first.Start(); err != nil {
		t.Fatal(err)
	}
	for deadline := time.Now().Add(time.Minute); len(log()) < 5 && time.Now().Before(deadline); {
		time.Sleep(5 * time.Millisecond)
	}
	if err := syscall.Kill(-first.Process.Pid, syscall.SIGINT); err != nil || first.Wait() == nil || len(log()) < 5 {
		t.Fatalf("it was not interrupted in mid-run (is GNU parallel installed?): %v", err)
	}

	if got, err := shell(t, dir, script).Output(); string(got) != "365596\n" {
		t.Fatalf("got %q, %v", got, err)
	}
	succeeded := regexp.MustCompile(`\t0\t0\tchesssolve`).FindAllString(strings.Join(log(), "\n"), -1)
	if len(succeeded) != 64 {
		t.Errorf("%d parts were counted, want each of the 64 once", len(succeeded))
	}
}

func TestEndings(t *testing.T) {
	for script, want := range map[string]string{
		"(chesssolve queens list -n 20; echo $? >&2) | head -n 1 >/dev/null":               "0\n",
		"(chesssolve knight path -n 200 --from a1 --to 200,200 --all; echo $? >&2) | true": "0\n",
		"chesssolve queens list -n 8 --lang zh >/dev/full; echo $?":                        "磁盘已满\n2\n",
		"chesssolve queens list -n 8 >/dev/full; echo $?":                                  "no space left on device\n2\n",
		"timeout --preserve-status -s INT 2 chesssolve queens count -n 27; echo $?":        "130\n",
	} {
		if got, _ := shell(t, t.TempDir(), script).CombinedOutput(); !strings.HasSuffix(string(got), want) || strings.Count(string(got), "\n") > 2 {
			t.Errorf("%s: got %q, want %q", script, got, want)
		}
	}
}

// TestDocumentedAlgorithms builds the program with the examples of new algorithms laid over its source.
func TestDocumentedAlgorithms(t *testing.T) {
	const doc = "../../docs/architecture.md"
	root, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	code, messages, dir, overlay := blocks(t, doc, "go"), blocks(t, doc, "toml"), t.TempDir(), map[string]string{}
	insert := func(text, before string) func(string) string {
		return func(old string) string { return strings.Replace(old, before, "\n"+text+before, 1) }
	}
	for path, edit := range map[string]func(string) string{
		"internal/puzzles/knight/greedy.go":     func(string) string { return code[1] },
		"internal/puzzles/knight/algorithms.go": insert(code[2], "\n}\n\nvar reachAlgorithms"),
		"assets/text/knight.en.toml":            func(old string) string { return old + messages[0] },
		"internal/puzzles/queens/shuffled.go":   func(string) string { return code[3] },
		"internal/puzzles/queens/algorithms.go": insert(code[4], "\n}\n\n// An event"),
		"assets/text/queens.en.toml":            func(old string) string { return old + messages[1] },
	} {
		source := filepath.Join(root, path)
		old, _ := os.ReadFile(source) // some of them are new
		overlay[source] = filepath.Join(dir, strings.ReplaceAll(path, "/", "-"))
		err = errors.Join(err, os.WriteFile(overlay[source], []byte(edit(string(old))), 0o600))
	}
	data, _ := json.Marshal(map[string]map[string]string{"Replace": overlay}) // strings cannot fail
	if err = errors.Join(err, os.WriteFile(filepath.Join(dir, "overlay.json"), data, 0o600)); err != nil {
		t.Fatal(err)
	}
	for command, wanted := range map[string][]string{
		"go run . trace -n 8 --from a1 --to h8 --algorithm greedy":       {"(1,1) seems nearest", "needs 6 moves"},
		"go run . trace -n 6 --algorithm shuffled --seed 3":              {"is safe", "on a diagonal", "This is a solution"},
		"go test -v ../../internal/puzzles/queens -run 'Once|Triangles'": {"PASS: TestTrianglesCountTheirBranches/shuffled"},
	} {
		got, err := shell(t, ".", "GOFLAGS=\"$GOFLAGS '-overlay="+dir+"/overlay.json'\" "+command).CombinedOutput()
		if err != nil || slices.ContainsFunc(wanted, func(want string) bool { return !strings.Contains(string(got), want) }) {
			t.Errorf("%s: got %s, %v", command, got, err)
		}
	}
}
