package program

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"chessdemo/internal/i18n"
	"chessdemo/internal/judge/source"
)

// compileLimits stop a compiler that a source file keeps busy without end.
func (l *Language) compileLimits() Limits {
	limits := Limits{Time: 40 * time.Second, Output: 1 << 20, memory: 2 << 30}
	if l.cacheVariable != "" { // its first build compiles the standard library too
		limits.Time = 3 * time.Minute
	}
	return limits
}

// executable is the name of what a compiler makes. Windows needs the ending, and others ignore it.
const executable = "program.exe"

// A CompileError holds what a compiler said when it refused a source file.
type CompileError struct {
	Output []byte
}

func (e *CompileError) Error() string { return string(e.Output) }

func isCompileError(err error) bool {
	_, is := errors.AsType[*CompileError](err)
	return is
}

// Build builds a source file, whose name must have the ending of one of the languages.
func Build(ctx context.Context, file source.File, o Options) (*Program, error) {
	p, err := newProgram(nil, o)
	if err != nil {
		return nil, err
	}
	p.Source = file
	p.Language = LanguageOf(file.Name)
	err = p.build(ctx)
	if err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}

// build tries each tool that is installed. A tool that cannot build even an empty program
// counts as missing, as the Microsoft Store's python and macOS's stub of g++ do.
func (p *Program) build(ctx context.Context) error {
	var err error
	p.Driven, err = needsDriver(p.Source, p.Language, p.options.Function)
	file := p.Source
	if rewritten := p.options.Rewritten; rewritten != nil {
		file.Text = rewritten.Text
		for name, content := range rewritten.Files {
			err = cmp.Or(err, p.write(name, content))
		}
	}
	if err != nil {
		return err
	}
	for tool := range p.Language.installed() {
		p.tool = p.options.Sandbox.realTool(ctx, p.Language, tool)
		err = p.Language.build(ctx, p, file)
		if err == nil || ctx.Err() != nil || p.toolWorks(ctx) {
			return cmp.Or(ctx.Err(), err)
		}
	}
	return cmp.Or[error](ctx.Err(), MissingTool{p.Language.missing()})
}

func (p *Program) toolWorks(ctx context.Context) bool {
	other := Program{Language: p.Language, options: Options{Sandbox: p.options.Sandbox}, folder: p.folder, tool: p.tool}
	return p.Language.build(ctx, &other, source.File{Text: p.Language.empty}) == nil
}

// write puts a file in the program's folder.
func (p *Program) write(name, content string) error {
	err := os.WriteFile(p.path(name), []byte(content), 0o600)
	if err != nil {
		return i18n.At(p.folder, err)
	}
	return nil
}

func (p *Program) path(name string) string { return filepath.Join(p.folder, name) }

// compile writes the source's copy under a name, and runs the tool with some arguments.
// Copies have plain names and are named without their folder, since MinGW fails on a Chinese path.
func (p *Program) compile(ctx context.Context, name, text string, arguments ...string) error {
	p.copy = name
	err := p.write(name, text)
	if err != nil {
		return err
	}
	_, err = p.runTool(ctx, arguments...)
	return err
}

// runTool runs the compiler in the program's folder, and returns its output.
func (p *Program) runTool(ctx context.Context, arguments ...string) ([]byte, error) {
	// A compiler that is not on the PATH needs its own folder there, to find its libraries.
	environment := []string{"PATH=" + filepath.Dir(p.tool[0]) + string(os.PathListSeparator) + os.Getenv("PATH")}
	cache, cacheEnvironment := p.compilerCache()
	environment = slices.Concat(environment, p.Language.environment, cacheEnvironment)
	compiler := process{command: slices.Concat(p.tool, arguments), environment: environment, folder: p.folder}
	outcome, err := run(ctx, p.confine(compiler, cache...), p.Language.compileLimits())
	switch {
	case err != nil:
		return nil, err
	case outcome.Ending == Crashed:
		return nil, &CompileError{p.withOwnName(append(outcome.Output, outcome.Errors...))}
	case outcome.Ending != Finished:
		return nil, i18n.New("program.compilerHangs").Str("Name", filepath.Base(p.tool[0]))
	}
	return outcome.Output, nil
}

// withOwnName puts the name of the source in place of its copy's, in the words of a compiler or a crash.
func (p *Program) withOwnName(said []byte) []byte {
	if p.copy == "" {
		return said
	}
	said = bytes.ReplaceAll(said, []byte(p.folder+string(filepath.Separator)), nil)
	return bytes.ReplaceAll(said, []byte(p.copy), []byte(p.Source.Name))
}

// firstThatCompiles makes some attempts in order, until one succeeds. If none does, the error is that of the first.
func firstThatCompiles(attempts ...func() error) error {
	var first error
	for _, attempt := range attempts {
		err := attempt()
		if !isCompileError(err) {
			return err
		}
		first = cmp.Or(first, err)
	}
	return first
}

// words splits a line of flags.
func words(flags string, more ...string) []string { return append(strings.Fields(flags), more...) }
