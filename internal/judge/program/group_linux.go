package program

import (
	"io/fs"
	"os"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"time"
)

const (
	pollInterval = 10 * time.Millisecond
	maxrssUnit   = 1 << 10
	clockTick    = 10 * time.Millisecond // the unit of the times in /proc
)

// groupAttributes start a process in a group of its own, and end it if we are killed.
func groupAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}

func (g group) usage() usage { return treeUsage(strconv.Itoa(int(g))) }

var peakResident = regexp.MustCompile(`VmHWM:\s*(\d+)`)

// treeUsage adds up a process and its descendants. One that has just ended counts as nothing.
func treeUsage(pid string) usage {
	read := func(path string) string {
		content, _ := os.ReadFile(path)
		return string(content)
	}
	var used usage
	stat := read("/proc/" + pid + "/stat")
	fields := strings.Fields(stat[strings.LastIndexByte(stat, ')')+1:])
	if len(fields) < 18 {
		return used
	}
	used.processes = 1
	for _, field := range fields[11:15] { // its user and system time, and those of its children that have ended
		ticks, _ := strconv.Atoi(field)
		used.time += time.Duration(ticks) * clockTick
	}
	if match := peakResident.FindStringSubmatch(read("/proc/" + pid + "/status")); match != nil {
		kibibytes, _ := strconv.ParseInt(match[1], 10, 64)
		used.memory = kibibytes << 10
	}
	threads := []string{pid}
	if fields[17] != "1" { // the number of threads, each of which lists its own children
		threads, _ = fs.Glob(os.DirFS("/proc/"+pid+"/task"), "*")
	}
	for _, thread := range threads {
		for child := range strings.FieldsSeq(read("/proc/" + pid + "/task/" + thread + "/children")) {
			used = used.plus(treeUsage(child))
			if used.processes > MaxProcesses { // they may multiply faster than they can be counted
				return used
			}
		}
	}
	return used
}
