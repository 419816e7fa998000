package program

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"chessdemo/internal/i18n"
	"chessdemo/internal/input"
)

// A Sandbox confines compilers and programs with bubblewrap. They have no network, see only the
// system's own files, their tool and their own source, and can write in one folder.
type Sandbox struct {
	bubblewrap string

	mutex     sync.Mutex
	realTools map[string]string // by the path of the launcher that starts each
}

// systemFiles are the patterns of what any confined program may read.
var systemFiles = words("/usr /bin /lib /lib32 /lib64 /nix/store /etc/alternatives /etc/ld.so.cache /etc/java* /etc/crypto-policies")

// toolFiles are the patterns of what a confined program may read in the folder where its tool is installed.
// That folder is never shown whole, since it may be the user's home.
var toolFiles = words("bin lib lib64 libexec include conf pyvenv.cfg *-linux-*")

// NewSandbox returns a sandbox, or an error that says why programs cannot be confined on this computer.
func NewSandbox(ctx context.Context) (*Sandbox, error) {
	if runtime.GOOS != "linux" {
		return nil, i18n.New("sandbox.onlyLinux")
	}
	path, err := exec.LookPath("bwrap")
	if err != nil {
		return nil, i18n.New("sandbox.missing")
	}
	s := &Sandbox{bubblewrap: path, realTools: map[string]string{}}
	trial, err := newProgram([]string{"/bin/sh", "-c", "true | true"}, Options{Sandbox: s})
	if err != nil {
		return nil, err
	}
	defer trial.Close()
	outcome, err := trial.Run(ctx, "", Limits{Time: 10 * time.Second, Output: 1})
	if err != nil {
		return nil, err
	}
	if outcome.Ending != Finished {
		return nil, i18n.New("sandbox.refused").Str("Words", i18n.Visible(input.Clip(strings.TrimSpace(string(outcome.Errors)), 200)))
	}
	return s, nil
}

// realTool returns the command that a launcher such as pyenv's or rustup's would start. A launcher
// cannot work in the sandbox, since it reads the user's settings. No student's file is involved here.
func (s *Sandbox) realTool(ctx context.Context, l *Language, tool []string) []string {
	if s == nil || l.locate == nil {
		return tool
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.realTools[tool[0]] == "" {
		outcome, err := run(ctx, process{command: slices.Concat(tool, l.locate)}, Limits{Time: time.Minute, Output: 1 << 12})
		path := strings.TrimSpace(string(outcome.Output))
		info, statErr := os.Stat(path)
		if err != nil || statErr != nil {
			return tool
		}
		if info.IsDir() {
			path = filepath.Join(path, "bin", l.tools[0])
		}
		s.realTools[tool[0]] = path
	}
	return slices.Concat([]string{s.realTools[tool[0]]}, tool[1:])
}

// confine returns a process that runs in the program's sandbox, if it has one. It may write
// in its own folder, and in any others that are given.
func (p *Program) confine(plain process, writable ...string) process {
	s := p.options.Sandbox
	if s == nil {
		return plain
	}
	command := append([]string{s.bubblewrap}, words("--unshare-all --die-with-parent --cap-drop ALL --proc /proc --dev /dev")...)
	for _, path := range p.readable() {
		target, err := os.Readlink(path)
		if err == nil && filepath.Dir(path) == "/" { // such as /bin; a link is made far sooner than a mount
			command = append(command, "--symlink", target, path)
		} else {
			command = append(command, "--ro-bind-try", path, path)
		}
	}
	for _, path := range append(writable, plain.folder) {
		command = append(command, "--bind", path, path)
	}
	command = append(command, "--chdir", plain.folder)
	command = append(command, words("--remount-ro /dev --remount-ro / -- prlimit --nproc=512 --core=0 --")...)

	confined := plain
	confined.confined = true
	confined.command = slices.Concat(command, plain.command)
	confined.environment = slices.Concat(
		[]string{"PATH=/usr/local/bin:/usr/bin:/bin", "HOME=" + plain.folder, "TMPDIR=" + plain.folder},
		words("LANG=C.UTF-8 PYTHONHASHSEED=0 CCACHE_DISABLE=1 CGO_ENABLED=0"),
		plain.environment,
	)
	return confined
}

// readable lists what the program and its compiler may read in the sandbox.
func (p *Program) readable() []string {
	paths := []string{p.folder}
	if p.Source.Folder != "" {
		paths = append(paths, p.Source.Folder)
	}
	if header := p.options.Precompiled.ready(); header != nil {
		paths = append(paths, header.folder)
	}
	patterns := slices.Clone(systemFiles)
	for _, folder := range p.installations() {
		for _, name := range slices.Concat(toolFiles, p.Language.moreFiles) {
			patterns = append(patterns, filepath.Join(folder, name))
		}
	}
	var found []string
	for _, pattern := range patterns {
		matches, _ := filepath.Glob(pattern) // a bad pattern matches nothing
		found = append(found, matches...)
	}
	return append(found, paths...)
}

// installations returns where the tool is installed, unless that is among the system's files.
// There are two folders if the tool is a link, as in a virtual environment of Python.
func (p *Program) installations() []string {
	if p.tool == nil {
		return nil
	}
	target, _ := filepath.EvalSymlinks(p.tool[0]) // it was just found
	var folders []string
	for _, path := range slices.Compact([]string{p.tool[0], target}) {
		if filepath.IsAbs(path) && !strings.HasPrefix(path, "/usr/") && !strings.HasPrefix(path, "/bin/") {
			folders = append(folders, filepath.Dir(filepath.Dir(path)))
		}
	}
	return folders
}

// compilerCache returns the folder where a confined compiler keeps the standard library that it
// has built, with the variable that tells it so. Students' programs cannot see that folder.
func (p *Program) compilerCache() (folders, environment []string) {
	if p.options.Sandbox == nil || p.Language.cacheVariable == "" {
		return nil, nil
	}
	caches, err := os.UserCacheDir()
	folder := filepath.Join(caches, "chessdemo", "compiler")
	if err != nil || os.MkdirAll(folder, 0o700) != nil { // it then builds the library anew each time
		return nil, nil
	}
	return []string{folder}, []string{p.Language.cacheVariable + "=" + folder}
}
