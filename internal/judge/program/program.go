// Package program builds someone's program with their own compiler, and runs it
// within limits. No shell comes between. Unless it is given a [Sandbox], the program
// can do whatever its user can.
package program

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"unicode"

	"chessdemo/internal/i18n"
	"chessdemo/internal/judge/source"
	"chessdemo/internal/judge/spec"
)

// Options say how a program is built and run. The zero value will do.
type Options struct {
	// Function, if set, is called through a driver, unless the program reads its own input.
	Function *spec.Function
	Files    Files
	Memory   int64 // the most bytes that a run may use, or 0 for no limit
	// Sandbox, if set, confines the compiler and the program.
	Sandbox *Sandbox
	// Precompiled, if set, is shared by the builds of a class.
	Precompiled *Precompiled
	// Checks asks for a build that notes overruns and crashes in its log: see [Program.Faults].
	Checks bool
	// Lenient asks for a build of C++ in which a function may end without its return, as under old compilers.
	Lenient bool
	// Rewritten, if set, is built in place of the source's own text.
	Rewritten *Rewritten
}

// Rewritten is another text for a source file, with the files that it needs beside it.
type Rewritten struct {
	Text  string
	Files map[string]string // by name
}

// A Program is ready to be run, and must be closed.
type Program struct {
	Source   source.File    // zero unless it was built from a source file
	Language *Language      // nil unless it was
	Notes    []i18n.Message // what a modern judge would refuse in it
	Driven   bool           // a driver calls its function

	options Options
	folder  string   // temporary; it holds what was built, and a folder for each run
	tool    []string // the compiler or the interpreter
	copy    string   // the name of the source's copy in the folder
	command []string
}

// Open prepares a command. If that is only the name of a source file, it builds
// the file. Words that name files are made absolute, since the program will run elsewhere.
func Open(ctx context.Context, command []string, o Options) (*Program, error) {
	if len(command) == 0 {
		return nil, i18n.New("program.none")
	}
	if len(command) == 1 && LanguageOf(command[0]) != nil {
		file, err := source.Read(command[0])
		if err != nil {
			return nil, err
		}
		return Build(ctx, file, o)
	}
	resolved, err := resolve(command)
	if err != nil {
		return nil, err
	}
	return newProgram(resolved, o)
}

func newProgram(command []string, o Options) (*Program, error) {
	folder, err := TemporaryFolder()
	if err != nil {
		return nil, err
	}
	return &Program{options: o, folder: folder, command: command}, nil
}

// TemporaryFolder makes a folder in the usual place, unless that is under a user's name that MinGW may not be able to spell.
func TemporaryFolder() (string, error) {
	const pattern = "chessdemo-test-"
	if runtime.GOOS == "windows" && strings.ContainsFunc(os.TempDir(), func(r rune) bool { return r > unicode.MaxASCII }) {
		folder, err := os.MkdirTemp(os.Getenv("ProgramData"), pattern)
		if err == nil {
			return folder, nil
		}
	}
	folder, err := os.MkdirTemp("", pattern)
	if err != nil {
		return "", i18n.At(os.TempDir(), err)
	}
	return folder, nil
}

// Close removes the program's temporary folder.
func (p *Program) Close() {
	_ = os.RemoveAll(p.folder) // what cannot be removed is left to the system
}

// resolve finds a command's program, which may be in the current folder, and the files that it names.
func resolve(command []string) ([]string, error) {
	var words []string
	for _, word := range command {
		_, err := os.Stat(word)
		if err == nil && word != "" {
			word, _ = filepath.Abs(word) // it was just found from the current folder
		}
		words = append(words, word)
	}
	for _, name := range []string{words[0], command[0]} {
		path, err := exec.LookPath(name)
		if err == nil && runnable(path) {
			words[0], err = filepath.Abs(path)
			return words, err
		}
	}
	_, err := os.Stat(words[0])
	if err == nil {
		return nil, i18n.New("program.notRunnable").Str("Name", command[0]).Str("Extensions", strings.Join(Extensions(), " "))
	}
	return nil, i18n.New("program.noCommand").Str("Name", command[0])
}

// runnable reports whether a file that LookPath has found is a program. On Windows
// it finds any file that has an extension.
func runnable(path string) bool {
	return runtime.GOOS != "windows" || slices.Contains([]string{".exe", ".com", ".bat", ".cmd"}, strings.ToLower(filepath.Ext(path)))
}
