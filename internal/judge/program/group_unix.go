//go:build unix

package program

import (
	"os"
	"os/exec"
	"sync"
	"syscall"
)

// A group is a process with all that it starts: here, the number of a process group.
type group int

// raiseStackLimit gives programs the stack that judges do. They inherit the limit from us.
var raiseStackLimit = sync.OnceFunc(func() {
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_STACK, &limit) == nil {
		limit.Cur = min(256<<20, limit.Max)
		_ = syscall.Setrlimit(syscall.RLIMIT_STACK, &limit) // failing that, they have the usual stack
	}
})

// startGroup starts a process. A confined one gets a session of its own, so that it cannot reach our terminal.
func startGroup(cmd *exec.Cmd, confined bool) (group, error) {
	raiseStackLimit()
	cmd.SysProcAttr = groupAttributes()
	if confined {
		cmd.SysProcAttr.Setpgid = false // a new session is a new group too
		cmd.SysProcAttr.Setsid = true
	}
	err := cmd.Start()
	if err != nil {
		return 0, err
	}
	return group(cmd.Process.Pid), nil
}

// alive reports whether any process of the group is left.
func (g group) alive() bool { return syscall.Kill(-int(g), 0) == nil }

func (g group) end() {
	_ = syscall.Kill(-int(g), syscall.SIGKILL) // it fails if none is left
}

// peakMemory returns the most memory that an ended process had, or 0 if that is not known.
// A new process starts with its parent's peak, so only a higher one can be its own.
func peakMemory(state *os.ProcessState) int64 {
	var own syscall.Rusage
	peak := state.SysUsage().(*syscall.Rusage).Maxrss
	if syscall.Getrusage(syscall.RUSAGE_SELF, &own) != nil || peak <= own.Maxrss {
		return 0
	}
	return int64(peak) * maxrssUnit //nolint:unconvert // it has 32 bits on some systems
}
