package tester

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"chessdemo/internal/i18n"
)

// A CompileError says that a program does not compile, in its compiler's words.
type CompileError struct {
	i18n.Message
	Words      string // the start of what the compiler said, in a form that is safe to show
	FirstError string // one line of that
	Line       int    // of the source, or 0
}

func (e CompileError) Unwrap() error { return e.Message }

func newCompileError(said, name string) CompileError {
	e := CompileError{Words: excerpt(said, 30), FirstError: ErrorLine(said)}
	e.Message = i18n.New("test.compileError").Str("Words", e.Words)
	e.Line = cmp.Or(lineNamed(e.FirstError, name), lineNamed(said, name))
	return e
}

// errorLine matches a line in which a compiler or a runtime says what is wrong.
var errorLine = regexp.MustCompile(`(?m)^.*(\berror(\[\w+\])?:|undefined reference|\.go:\d+:\d+:).*|^(Exception in thread .*|panic: .*|[\w.]*(Error|Exception)\b.*)`)

// ErrorLine returns the line that says what is wrong, from the words of a compiler or a crash. It returns "" if there is none.
func ErrorLine(said string) string { return excerpt(strings.TrimSpace(errorLine.FindString(said)), 1) }

// lineNamed returns the line of a source file that a compiler or a crash names, or 0.
// Python names the innermost call last, and the others name it first.
func lineNamed(said, name string) int {
	name = regexp.QuoteMeta(strings.ToValidUTF8(name, "?"))
	match := regexp.MustCompile(`(?s).*` + name + `", line (\d+)|` + name + `:(\d+)`).FindStringSubmatch(said)
	if match == nil {
		return 0
	}
	line, _ := strconv.Atoi(cmp.Or(match[1], match[2])) // it has only digits
	return line
}
