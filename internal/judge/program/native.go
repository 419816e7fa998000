package program

import (
	"context"
	"embed"
	"errors"
	"io/fs"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"chessdemo/internal/i18n"
	"chessdemo/internal/input"
	"chessdemo/internal/judge/source"
)

// support holds the C files that go into a build: the headers that some compilers lack, and the checks.
//
//go:embed support
var support embed.FS

// nativeEnvironment keeps the compiler's words in English, since they are read, and its
// temporary files in the program's folder.
var nativeEnvironment = words("LC_ALL=C TMPDIR=. TMP=. TEMP=.")

// usualFlags are those of any build. Programs test ONLINE_JUDGE to skip their freopen.
var usualFlags = words("-O2 -w -DONLINE_JUDGE -idirafter support")

// A nativeLanguage is C or C++.
type nativeLanguage struct {
	copy string
	// usual lists the standard that judges have, and then those of older compilers such as Dev-C++'s.
	usual          []string
	oldest, newest string
	lenient        string // the flags with which a compiler takes what old ones did
	driver         string
}

var (
	c = nativeLanguage{
		copy: "main.c", usual: words("-std=gnu11"), oldest: "-std=gnu89", newest: "-std=gnu2x", driver: cDriver,
		lenient: "-Wno-implicit-int -Wno-implicit-function-declaration -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-type -Wno-return-mismatch",
	}
	cpp = nativeLanguage{
		copy: "main.cpp", usual: words("-std=gnu++17 -std=gnu++14 -std=gnu++11"), oldest: "-std=gnu++98", newest: "-std=gnu++2a", driver: cppDriver,
		lenient: "-fpermissive -Wno-narrowing -Wno-register -Wno-return-type -Wno-reserved-user-defined-literal",
	}
)

// A nativeBuild is the state of one build of C or C++.
type nativeBuild struct {
	*Program
	nativeLanguage
	file         source.File
	compileFlags []string
	linkFlags    []string
}

// build compiles as a modern judge does. Failing that, it compiles as old judges and
// Visual C++ do, and notes what a modern one refuses.
func (n nativeLanguage) build(ctx context.Context, p *Program, file source.File) error {
	b, err := n.prepare(ctx, p, file)
	if err != nil {
		return err
	}
	usual := n.usual[0]
	if len(n.usual) > 1 {
		usual = b.firstAccepted(ctx, "-fsyntax-only", n.usual...)
	}
	if flags := b.precompiledFlags(ctx, usual); flags != nil {
		quick := *b
		quick.compileFlags = slices.Concat(b.compileFlags, flags)
		if quick.compile(ctx, b.file, usual) == nil { // if it fails, the usual way tells why
			return nil
		}
	}
	var refusal error
	modern := func() error {
		refusal = b.compile(ctx, b.file, usual)
		return refusal
	}
	old := func(standard string) func() error {
		return func() error { return b.compileAsOld(ctx, standard, refusal) }
	}
	newest := func() error { return b.compile(ctx, b.file, n.newest) }
	return firstThatCompiles(modern, old(usual), old(n.oldest), newest)
}

func (n nativeLanguage) prepare(ctx context.Context, p *Program, file source.File) (*nativeBuild, error) {
	files, _ := fs.Sub(support, "support") // the name is valid
	err := os.CopyFS(p.path("support"), files)
	if err != nil && !errors.Is(err, fs.ErrExist) {
		return nil, i18n.At(p.folder, err)
	}
	p.command = []string{p.path(executable)}
	b := &nativeBuild{Program: p, nativeLanguage: n, file: file, compileFlags: slices.Clone(usualFlags), linkFlags: words("-lm")}
	if file.Folder != "" { // where its own headers may be
		b.compileFlags = append(b.compileFlags, "-iquote", file.Folder)
	}
	if runtime.GOOS == "windows" { // it then needs no DLL from the compiler's folder, and has a judge's stack
		b.linkFlags = append(b.linkFlags, "-static", "-Wl,--stack,268435456")
	}
	if p.options.Checks {
		b.addChecks(ctx)
	} else if p.options.Lenient {
		b.compileFlags = append(b.compileFlags, words("-O0 "+b.firstAccepted(ctx, "-fsyntax-only", "-fno-unreachable-traps", "-fno-strict-return"))...)
	}
	if p.Driven {
		b.compileFlags = append(b.compileFlags, "-include", "support/leetcode.h")
		b.file = withoutMain(file)
		b.file.Text += driver(n.driver, p.options.Function)
	} else {
		b.mendVoidMain()
	}
	return b, nil
}

// firstAccepted returns the first of some sets of flags with which the compiler takes an empty program, or "".
func (b *nativeBuild) firstAccepted(ctx context.Context, always string, choices ...string) string {
	for _, choice := range choices {
		name := b.nativeLanguage.copy
		if b.Program.compile(ctx, name, "int main(void) { return 0; }\n", words(always+" "+choice, name)...) == nil {
			return choice
		}
	}
	return ""
}

// compile compiles and then links, in two steps, since the checks must not link the compiler's own handlers.
func (b *nativeBuild) compile(ctx context.Context, file source.File, flags string) error {
	name := b.nativeLanguage.copy
	err := b.Program.compile(ctx, name, file.Text+"\n", slices.Concat(b.compileFlags, words(flags, "-c", name, "-o", "main.o"))...)
	if err == nil {
		_, err = b.runTool(ctx, slices.Concat(words("main.o -o", executable), b.linkFlags)...)
	}
	return err
}

// mendVoidMain gives a program with void main a main that returns 0. Otherwise C++ would
// refuse it, and C would end with any status at all.
func (b *nativeBuild) mendVoidMain() {
	code := b.file.Tokens().Code()
	i := code.Index("void", "main", "(")
	if i < 0 {
		return
	}
	arguments := "count, words"
	if code.At(i+3).Is(")", "void") {
		arguments = ""
	}
	b.file = b.file.Edited(code[i+1].Becomes("void_main"))
	b.file.Text += "\nint main(int count, char **words) { void_main(" + arguments + "); return 0; }"
	b.Notes = append(b.Notes, i18n.New("program.voidMain").Str("Name", b.file.Name).Int("Line", code[i].Line))
}

var (
	// clash finds a name of the program's own that the library has too, such as y1, time or next.
	clash      = regexp.MustCompile(`error: (?:reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different|'(?:.*\W)??(\w+)(?: ?[\[(].*)?' redeclared as different)`)
	firstError = regexp.MustCompile(`.*(error|undefined reference)[^\r\n]*`)
)

// compileAsOld supplies what old compilers had, and renames whatever clashes with today's library.
func (b *nativeBuild) compileAsOld(ctx context.Context, standard string, refusal error) error {
	file := b.file
	file.Text = strings.ReplaceAll(file.Text, "<Windows.h>", "<windows.h>")
	for last := refusal; ; {
		file = withoutClashes(file, last.Error())
		last = b.compile(ctx, file, standard+" "+b.lenient+" -idirafter support/old -include support/old/old.h")
		if last == nil {
			refused := i18n.Visible(input.Clip(firstError.FindString(refusal.Error()), 200))
			b.Notes = append(b.Notes, i18n.New("program.old").Str("Words", refused))
			return nil
		}
		if withoutClashes(file, last.Error()) == file {
			return last
		}
	}
}

// withoutClashes renames what a compiler has found to clash, except where the library's is meant, as in q.size().
func withoutClashes(file source.File, said string) source.File {
	const prefix = "own_"
	var names []string
	for _, match := range clash.FindAllStringSubmatch(said, -1) {
		names = append(names, strings.Join(match[1:], ""))
	}
	var edits []source.Edit
	code := file.Tokens().Code()
	for i, token := range code {
		method := code.At(i-1).Is(".", "->") && code.At(i+1).Is("(")
		if token.Is(names...) && !method && !code.At(i-2).Is("std") && !strings.HasPrefix(token.Text, prefix) {
			edits = append(edits, token.Prefix(prefix))
		}
	}
	return file.Edited(edits...)
}
