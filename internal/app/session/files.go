package session

import (
	"bytes"
	"context"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"chessdemo/internal/app/jobs"
	"chessdemo/internal/judge/program"
)

// A Use is what a file is for.
type Use int

// The uses.
const (
	Unknown Use = iota
	AsInput
	AsOutput
	AsProgram
	AsClass
)

// UseByExtension tells what a file is for, if the ending of its name is one of a judge's, a program's or a zip's.
func UseByExtension(path string) Use {
	extension := strings.ToLower(filepath.Ext(path))
	switch {
	case extension == ".in":
		return AsInput
	case extension == ".out" || extension == ".ans":
		return AsOutput
	case extension == ".exe" || slices.Contains(program.Extensions(), extension):
		return AsProgram
	case extension == ".zip":
		return AsClass
	}
	return Unknown
}

// Identify finds out what a file is for, and passes that on.
func (s *Session) Identify(path string, then func(Use)) {
	s.workers.Start(new(jobs.Job), func(context.Context) func() {
		use := useOf(path)
		return func() { then(use) }
	})
}

// useOf looks inside a file first, since a compiled a.out is no output, and last at names
// such as input1.txt. A text that is named as data is data, even if it starts like a script.
func useOf(path string) Use {
	use := UseByExtension(path)
	info, err := os.Stat(path)
	switch {
	case err == nil && info.IsDir():
		return AsClass
	case startsWith(path, magicNumbers...), use == Unknown && startsWith(path, "#!"):
		return AsProgram
	case use != Unknown:
		return use
	}
	words := strings.FieldsFunc(strings.ToLower(filepath.Base(path)), func(r rune) bool { return !unicode.IsLetter(r) })
	has := func(names ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(names, word) })
	}
	in, out := has("in", "input", "输入"), has("out", "output", "ans", "answer", "输出")
	switch {
	case in && !out:
		return AsInput
	case out && !in:
		return AsOutput
	}
	return Unknown
}

// magicNumbers are the first bytes of a compiled program on Linux and macOS.
var magicNumbers = []string{"\x7fELF", "\xcf\xfa\xed\xfe", "\xca\xfe\xba\xbe"}

// startsWith tells programs by their content, since on some disks every file may be executed.
func startsWith(path string, starts ...string) bool {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()             // it was only read
	start, _ := io.ReadAll(io.LimitReader(file, 4)) // whoever reads the file next tells why it cannot be
	return slices.ContainsFunc(starts, func(magic string) bool { return bytes.HasPrefix(start, []byte(magic)) })
}
