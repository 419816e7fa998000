package program

import (
	"cmp"
	"context"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"regexp"
	"runtime"
	"syscall"
	"time"

	"chessdemo/internal/i18n"
)

// Limits bound one run.
type Limits struct {
	Time   time.Duration // on the processor, for the program and its children together
	Output int           // in bytes
	memory int64         // resident, in bytes, or 0 for no limit
}

// A program that waits uses no processor time. So it is also stopped once the clock shows
// clockFactor times the limit, unless it has had at least one part in leastShare of a processor.
const (
	clockFactor = 3
	leastShare  = 20
)

// An Ending tells how a run ended.
type Ending int

// The endings.
const (
	Finished Ending = iota // by itself, with status 0
	Crashed                // by itself, with another status or by a signal
	TimedOut
	TooMuchOutput
	TooMuchMemory
	TooManyProcesses
)

// MaxProcesses is how many processes a program may have at one time.
const MaxProcesses = 200

// A program may write this many bytes and files in its folder.
const (
	maxWritten = 512 << 20
	maxFiles   = 2000
)

// LogFile is where a program that was built with checks, or to be watched, writes what it notes.
const LogFile = "judge-log.txt"

// MaxLog is how many bytes of that file are read.
const MaxLog = 64 << 20

// An Outcome is what one run did.
type Outcome struct {
	Ending    Ending
	Status    string // in the words of the system, such as "signal: segmentation fault"
	Output    []byte // from its output file, if it has one
	Errors    []byte // the start of its standard error
	Log       []byte
	Time      time.Duration // on the processor
	Clock     time.Duration
	ReadInput bool     // it took at least a byte of its standard input, or it was given a file
	LeftChild bool     // a process that it started outlived it, and was ended
	Files     []string // what it left in its folder
}

// outOfMemory matches what each language says when it is refused memory.
var outOfMemory = regexp.MustCompile(`std::bad_alloc|\bMemoryError|OutOfMemoryError|out of memory|memory allocation of \d+ bytes failed`)

// Run gives the program an input, in an empty folder. When it returns, the program and its children have been ended.
func (p *Program) Run(ctx context.Context, input string, limits Limits) (Outcome, error) {
	folder, err := os.MkdirTemp(p.folder, "run-")
	if err != nil {
		return Outcome{}, i18n.At(p.folder, err)
	}
	defer func() { _ = os.RemoveAll(folder) }() // Close tries again
	root, err := os.OpenRoot(folder)
	if err != nil {
		return Outcome{}, i18n.At(folder, err)
	}
	defer func() { _ = root.Close() }() // nothing is written through it by then

	files := p.options.Files
	if p.Driven {
		files = Files{Out: answerFile}
	}
	err = files.prepare(root, input)
	if err != nil {
		return Outcome{}, i18n.At(folder, err)
	}
	started := process{command: p.command, folder: folder, outputFile: files.Out}
	if files.In == "" {
		started.input = input
	}
	if p.Source.Folder != "" { // where its own modules may be
		started.environment = []string{"PYTHONPATH=" + p.Source.Folder + string(os.PathListSeparator) + os.Getenv("PYTHONPATH")}
	}
	limits.memory = p.options.Memory
	outcome, err := run(ctx, p.confine(started), limits)

	if files.Out != "" {
		outcome.Output = readStart(root, files.Out, limits.Output+1)
	}
	if len(outcome.Output) > limits.Output {
		outcome.Ending = TooMuchOutput
	}
	if outcome.Ending == Crashed && outOfMemory.Match(outcome.Errors) {
		outcome.Ending = TooMuchMemory
	}
	outcome.Errors = p.withOwnName(outcome.Errors)
	outcome.Log = readStart(root, LogFile, MaxLog)
	outcome.ReadInput = outcome.ReadInput || files.In != ""
	entries, _ := os.ReadDir(folder) // the program may have removed it
	for _, entry := range entries {
		outcome.Files = append(outcome.Files, entry.Name())
	}
	return outcome, err
}

// A process is a command with all that it is given.
type process struct {
	command     []string
	environment []string // beside our own, unless it is confined
	confined    bool     // its command starts with bubblewrap
	folder      string
	input       string
	outputFile  string // if set, the limit on output applies to this file, and standard output is dropped
}

// A usage is what a group of processes has used so far.
type usage struct {
	time      time.Duration
	memory    int64
	processes int
}

func (u usage) plus(v usage) usage {
	return usage{u.time + v.time, u.memory + v.memory, u.processes + v.processes}
}

func (u usage) atLeast(v usage) usage {
	return usage{max(u.time, v.time), max(u.memory, v.memory), max(u.processes, v.processes)}
}

// within allows no more time than all the cores have had. Wine reports our own time for any process.
func (u usage) within(clock time.Duration) usage {
	u.time = min(u.time, clock*time.Duration(runtime.NumCPU()))
	return u
}

// passed returns the limit that a run has passed, or Finished if there is none.
func (l Limits) passed(used usage, clock time.Duration) Ending {
	switch {
	case used.processes > MaxProcesses:
		return TooManyProcesses
	case l.memory > 0 && used.memory > l.memory:
		return TooMuchMemory
	case used.time > l.Time, clock/clockFactor > l.Time && used.time < clock/leastShare:
		return TimedOut
	}
	return Finished
}

// wroteTooMuch reports whether the output file has passed its limit, or the folder has passed ours.
func (p process) wroteTooMuch(limits Limits) bool {
	var bytes int64
	var files int
	tooMuch := false
	_ = fs.WalkDir(os.DirFS(p.folder), ".", func(name string, entry fs.DirEntry, err error) error { // it returns no error
		if err != nil {
			return nil
		}
		info, err := entry.Info()
		if err != nil { // it has just been removed
			return nil
		}
		bytes += info.Size()
		files++
		tooMuch = bytes > maxWritten || files > maxFiles || name == path.Clean(p.outputFile) && !entry.IsDir() && info.Size() > int64(limits.Output)
		if tooMuch {
			return fs.SkipAll
		}
		return nil
	})
	return tooMuch
}

// status says how a process ended. Bubblewrap passes a signal on as a status, in the way of a shell.
func (p process) status(state *os.ProcessState) string {
	signal := state.ExitCode() - 128
	if p.confined && 0 < signal && signal < 32 {
		return "signal: " + syscall.Signal(signal).String()
	}
	return state.String()
}

func run(ctx context.Context, p process, limits Limits) (Outcome, error) {
	// Linux ends the program when the thread that started it ends, so keep that thread.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()

	maxOutput := limits.Output
	if p.outputFile != "" {
		maxOutput = 0
	}
	s, err := openStreams(p.input, maxOutput)
	if err != nil {
		return Outcome{}, err
	}
	cmd := exec.Command(p.command[0], p.command[1:]...)
	cmd.Dir = p.folder
	cmd.Env = append(cmd.Environ(), p.environment...)
	if p.confined {
		cmd.Env = p.environment
	}
	cmd.Stdin, cmd.Stdout, cmd.Stderr = s.in.reader, s.out.writer, s.errors.writer
	group, err := startGroup(cmd, p.confined)
	if err != nil {
		s.finish()
		return Outcome{}, i18n.At(p.command[0], err)
	}

	var outcome Outcome
	var used usage
	start := time.Now()
	exited := make(chan struct{})
	go func() {
		_ = cmd.Wait() // cmd.ProcessState tells how it ended
		close(exited)
	}()
	ticker := time.NewTicker(pollInterval)
	defer ticker.Stop()
	for running := true; running && outcome.Ending == Finished; {
		select {
		case <-ticker.C:
			ticker.Reset(min(max(time.Since(start)/10, pollInterval), 4*pollInterval)) // looking costs time too
			used = used.atLeast(group.usage()).within(time.Since(start))
			outcome.Ending = limits.passed(used, time.Since(start))
			if p.wroteTooMuch(limits) {
				outcome.Ending = TooMuchOutput
			}
		case <-exited:
			outcome.LeftChild = !p.confined && group.alive() // bubblewrap has a child of its own
			running = false
		case <-s.overflowed:
			running = false
		case <-ctx.Done():
			running = false
		}
	}
	outcome.Clock = time.Since(start)
	group.end()
	_ = cmd.Process.Kill() // in case it has left its group; it is usually gone by now
	<-exited

	s.finish()
	used = used.atLeast(usage{time: cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime(), memory: peakMemory(cmd.ProcessState)}).within(time.Since(start))
	outcome.Time = used.time
	outcome.Output = s.stdout
	outcome.Errors = s.stderr
	outcome.ReadInput = s.unread < int64(len(p.input))
	outcome.Status = p.status(cmd.ProcessState)
	outcome.Ending = cmp.Or(outcome.Ending, limits.passed(used, 0))
	if len(s.stdout) > limits.Output {
		outcome.Ending = TooMuchOutput
	} else if !cmd.ProcessState.Success() {
		outcome.Ending = cmp.Or(outcome.Ending, Crashed)
	}
	return outcome, ctx.Err()
}
