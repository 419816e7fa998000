//go:build unix && !linux

package program

import (
	"fmt"
	"os/exec"
	"strings"
	"syscall"
	"time"
)

const (
	pollInterval = 100 * time.Millisecond // since each poll starts a process
	maxrssUnit   = 1
)

// groupAttributes start a process in a group of its own.
func groupAttributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// usage asks ps, since macOS has no /proc. If that fails, the run is still stopped by the clock.
func (g group) usage() usage {
	var used usage
	listing, _ := exec.Command("/bin/ps", "-A", "-o", "pgid=", "-o", "rss=", "-o", "time=").Output()
	for line := range strings.Lines(string(listing)) {
		var id group
		var kibibytes int64
		var minutes, seconds float64
		_, err := fmt.Sscanf(line, "%d %d %f:%f", &id, &kibibytes, &minutes, &seconds)
		if err == nil && id == g {
			used = used.plus(usage{time.Duration((60*minutes + seconds) * float64(time.Second)), kibibytes << 10, 1})
		}
	}
	return used
}
