package program

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"chessdemo/internal/i18n"
	"chessdemo/internal/judge/source"
	"chessdemo/internal/judge/spec"
)

// A Language says how its source files are built and run.
type Language struct {
	Name       string
	extensions []string
	tools      []string // the names of its compilers or interpreters, the best first
	variable   string   // the environment variable that may name one
	// environment is added to the tool's own.
	environment []string
	// slowness is how many times as long a judge lets it run, if the judge allows for languages at all.
	slowness int
	empty    string // a program that does nothing
	// locate holds the arguments with which the tool prints its own path, or the folder where it is installed.
	locate []string
	// moreFiles lists what else it needs from that folder in a sandbox, beside the usual toolFiles.
	moreFiles []string
	// cacheVariable is set for a compiler that builds its standard library on first use, and names the folder for that.
	cacheVariable string
	// build compiles a file with the program's tool, and sets the program's command.
	build func(ctx context.Context, p *Program, file source.File) error
}

// The names of the languages that other packages tell apart.
const (
	C          = "C"
	CPP        = "C++"
	Python     = "Python"
	Java       = "Java"
	JavaScript = "JavaScript"
)

var languages = []*Language{
	{
		Name: C, extensions: words(".c"), tools: words("gcc clang cc"), variable: "CC",
		environment: nativeEnvironment, empty: "#include <stdio.h>\nint main(void) {}", build: c.build,
	},
	{
		Name: CPP, extensions: words(".cpp .cc .cxx"), tools: words("g++ clang++ c++"), variable: "CXX",
		environment: nativeEnvironment, empty: "#include <cstdio>\nint main() {}", build: cpp.build,
	},
	{
		Name: Python, extensions: words(".py"), tools: words("python3 py python"),
		slowness: 3, empty: "nothing: None", build: buildPython,
		locate: []string{"-I", "-c", "import sys; print(sys.executable)"},
	},
	{
		Name: Java, extensions: words(".java"), tools: words("javac"),
		slowness: 2, empty: "class Main { public static void main(String[] arguments) {} }", build: buildJava,
	},
	{
		Name: "Go", extensions: words(".go"), tools: words("go"),
		empty: "package main\nfunc main() {}", build: buildGo,
		locate: words("env GOROOT"), moreFiles: words("pkg src go.env VERSION"), cacheVariable: "GOCACHE",
	},
	{
		Name: JavaScript, extensions: words(".js .mjs .cjs"), tools: words("node nodejs"),
		slowness: 3, build: buildJavaScript, locate: words("-p process.execPath"),
	},
	{
		Name: "Rust", extensions: words(".rs"), tools: words("rustc"),
		empty: "fn main() {}", build: buildRust, locate: words("--print sysroot"),
	},
}

// TimeLimit returns the time that a judge gives the language, which may be nil. Java
// always gets more, since the threads that compile it as it runs use the processor too.
func (l *Language) TimeLimit(judge spec.Limits, usual time.Duration) time.Duration {
	limit := cmp.Or(judge.Time, usual)
	if l == nil || !judge.ExtraTime && l.Name != Java {
		return limit
	}
	return limit * time.Duration(max(l.slowness, 1))
}

// Extensions lists the kinds of source file that can be built.
func Extensions() []string {
	var all []string
	for _, language := range languages {
		all = append(all, language.extensions...)
	}
	return all
}

// LanguageOf returns the language that a file's name tells, or nil.
func LanguageOf(path string) *Language {
	for _, language := range languages {
		if slices.Contains(language.extensions, strings.ToLower(filepath.Ext(path))) {
			return language
		}
	}
	return nil
}

// codingLine may name the encoding that a Python file had before it was copied as UTF-8.
var codingLine = regexp.MustCompile(`\A((?:.*\n)??[ \t]*#).*coding[:=].*`)

// checkPython checks the syntax, and prints the flags to run with and the interpreter itself, which starts faster than
// a launcher. A program that uses only the standard library gets -S, since loading other packages may take longer than it does.
const checkPython = `import ast, sys
sys.tracebacklimit = 0
source = open("main.py", "rb").read()
compile(source, "main.py", "exec")
nodes = list(ast.walk(ast.parse(source)))
needs = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
needs += [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
needs += [node.id for node in nodes if isinstance(node, ast.Name) and node.id in ("exit", "quit", "__import__")]
standard = all(name.split(".")[0] in getattr(sys, "stdlib_module_names", ()) for name in needs)
sys.stdout.buffer.write((("-BS " if standard else "-B ") + sys.executable).encode("utf-8"))`

func buildPython(ctx context.Context, p *Program, file source.File) error {
	if !p.Driven && isPython2(file.Tokens().Code()) {
		return i18n.New("program.python2").Str("Name", i18n.Visible(file.Name))
	}
	p.copy = "main.py"
	err := p.write(p.copy, codingLine.ReplaceAllString(file.Text, "$1"))
	if err != nil {
		return err
	}
	printed, err := p.runTool(ctx, "-c", checkPython)
	flags, interpreter, _ := strings.Cut(string(printed), " ")
	p.command = []string{interpreter, flags, p.path(p.copy)}
	if err != nil || !p.Driven {
		return err
	}
	p.command = []string{interpreter, "-B", p.path("driver.py")}
	return p.write("driver.py", driver(pythonDriver, p.options.Function))
}

// isPython2 reports whether a program uses a function that Python 3 lacks, and does not define it.
func isPython2(code source.Tokens) bool {
	return slices.ContainsFunc(words("xrange raw_input"), func(name string) bool {
		return code.Has(name, "(") && !code.Has(name, "=") && !code.Has("def", name) && !code.Has("except", "NameError")
	})
}

func buildGo(ctx context.Context, p *Program, file source.File) error {
	if p.Driven {
		file = withGoDriver(file, p.options.Function)
	}
	p.command = []string{p.path(executable)}
	return p.compile(ctx, "main.go", file.Text, "build", "-o", executable, "main.go")
}

// buildJavaScript checks the syntax as that of a script, or else of a module.
func buildJavaScript(ctx context.Context, p *Program, file source.File) error {
	// Judges have a file of that name and Windows has none, but file 0 is standard input everywhere.
	text := strings.NewReplacer(`Sync('/dev/stdin'`, "Sync(0", `Sync("/dev/stdin"`, "Sync(0").Replace(file.Text)
	if p.Driven {
		text += driver(javaScriptDriver, p.options.Function)
	}
	as := func(name string) func() error {
		return func() error {
			p.command = slices.Concat(p.tool, p.heapLimit("--max-old-space-size=%d"), []string{p.path(name)})
			return p.compile(ctx, name, text, "--check", name)
		}
	}
	return firstThatCompiles(as("main.cjs"), as("main.mjs"))
}

func buildRust(ctx context.Context, p *Program, file source.File) error {
	if p.Driven {
		file = withRustDriver(file, p.options.Function)
	}
	p.command = []string{p.path(executable)}
	as := func(edition string) func() error {
		return func() error {
			return p.compile(ctx, "main.rs", file.Text, words("-O -A warnings main.rs -o", executable, "--edition", edition)...)
		}
	}
	return firstThatCompiles(as("2021"), as("2024"), as("2015"))
}

// heapLimit returns a flag that tells a runtime the memory limit in MiB, so that it collects its garbage in time.
func (p *Program) heapLimit(flag string) []string {
	const leastMiB = 16 // with less, the runtime would not even start
	if p.options.Memory == 0 {
		return nil
	}
	return []string{fmt.Sprintf(flag, max(p.options.Memory>>20, leastMiB))}
}
