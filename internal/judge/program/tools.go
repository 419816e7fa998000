package program

import (
	"iter"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"chessdemo/internal/i18n"
)

// toolFolders lists, for each system, where installers put tools without adding them to the PATH.
// An app that is opened from the Finder does not have the shell's PATH at all.
var toolFolders = map[string][]string{
	"windows": slices.Concat(
		under([]string{"${ProgramFiles}", "${ProgramFiles(x86)}", "${LOCALAPPDATA}/Programs", "C:", "D:", "D:/Program Files*", "E:"},
			"RedPanda*/mingw*/bin", "Embarcadero/Dev-Cpp/*GCC*/bin", "Dev-Cpp/*GCC*/bin", "Dev-Cpp/MinGW*/bin", "CodeBlocks/MinGW/bin",
			"msys64/ucrt64/bin", "msys64/mingw64/bin", "msys64/clang64/bin", "mingw64/bin", "MinGW/bin", "TDM-GCC*/bin", "w64devkit/bin",
			"JetBrains/CLion*/bin/mingw/bin", "Python/Python3*", "Python3*", "Java/jdk*/bin", "Eclipse Adoptium/jdk*/bin", "Go/bin", "nodejs"),
		under([]string{"${USERPROFILE}"}, "anaconda3", "miniconda3", ".jdks/*/bin", ".cargo/bin"),
		[]string{"${JAVA_HOME}/bin"},
	),
	"darwin": {
		"/opt/homebrew/bin", "/usr/local/bin", "/opt/homebrew/opt/openjdk/bin", "/usr/local/opt/openjdk/bin",
		"/opt/local/bin", "/usr/local/go/bin", "${HOME}/.cargo/bin",
	},
}

func under(roots []string, folders ...string) []string {
	var paths []string
	for _, folder := range folders {
		for _, root := range roots {
			paths = append(paths, root+"/"+folder)
		}
	}
	return paths
}

// installed yields the commands that may be the language's tool. If its variable is set, there is only that one.
func (l *Language) installed() iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		chosen := os.Getenv(l.variable)
		if chosen != "" {
			for _, command := range [][]string{{chosen}, strings.Fields(chosen)} { // it may have flags, or spaces in its path
				if len(command) > 0 && offer(yield, command[0], command[1:]...) {
					return
				}
			}
			return
		}
		for folder := range toolPaths {
			for _, name := range l.tools {
				if offer(yield, filepath.Join(folder, name)) {
					return
				}
			}
		}
	}
}

// offer yields a command if its program exists, and reports whether the search should stop.
func offer(yield func([]string) bool, name string, arguments ...string) (stop bool) {
	path, err := exec.LookPath(name)
	if err == nil {
		path, err = filepath.Abs(path)
	}
	return err == nil && !yield(append([]string{path}, arguments...))
}

// toolPaths yields "", which stands for the PATH, and then the other folders that exist.
// It yields the folders of the PATH too, since a stub in one of them may hide the real tool in the next.
func toolPaths(yield func(string) bool) {
	if !yield("") {
		return
	}
	for _, pattern := range slices.Concat(filepath.SplitList(os.Getenv("PATH")), toolFolders[runtime.GOOS]) {
		folders, _ := filepath.Glob(filepath.FromSlash(os.ExpandEnv(pattern))) // a bad pattern matches nothing
		for _, folder := range slices.Backward(folders) {                      // the newest version first
			if filepath.IsAbs(folder) && !yield(folder) {
				return
			}
		}
	}
}

// A MissingTool is an error that is not the program's fault: something that it needs is not installed.
type MissingTool struct{ i18n.Message }

func (e MissingTool) Unwrap() error { return e.Message }

// missing says that no tool works, and what to do about it.
func (l *Language) missing() i18n.Message {
	chosen := os.Getenv(l.variable)
	if chosen != "" {
		return i18n.New("program.badVariable").Str("Variable", l.variable).Str("Name", i18n.Visible(chosen))
	}
	message := i18n.New("program.noCompiler").Str("Language", l.Name).Str("Names", strings.Join(l.tools, ", "))
	if l.variable != "" {
		return i18n.Lines(message, i18n.New("program.testExecutable").Str("Variable", l.variable))
	}
	return message
}
