package program

import (
	"errors"
	"os"
	"os/exec"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// A group is a process with all that it starts: here, a job object, which ends
// them when it is closed, and so also if we are killed.
type group windows.Handle

// startGroup starts the process suspended, so that it has no child before it is in the job.
func startGroup(cmd *exec.Cmd, _ bool) (group, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0, err
	}
	g := group(job)
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	// The second flag keeps a crash from waiting behind a dialog.
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err == nil {
		cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NO_WINDOW}
		err = cmd.Start()
	}
	if err != nil {
		g.end()
		return 0, err
	}
	err = g.adopt(uint32(cmd.Process.Pid))
	if err != nil {
		_ = cmd.Process.Kill() // only the first error is reported
		_ = cmd.Wait()
		g.end()
		return 0, err
	}
	return g, nil
}

// adopt puts a suspended process in the job, and lets it run.
func (g group) adopt(pid uint32) error {
	process, err := windows.OpenProcess(windows.PROCESS_SET_QUOTA|windows.PROCESS_TERMINATE, false, pid)
	if err != nil {
		return err
	}
	err = windows.AssignProcessToJobObject(windows.Handle(g), process)
	err = errors.Join(err, windows.CloseHandle(process))
	if err != nil {
		return err
	}
	id, err := firstThread(pid)
	if err != nil {
		return err
	}
	thread, err := windows.OpenThread(windows.THREAD_SUSPEND_RESUME, false, id)
	if err != nil {
		return err
	}
	_, err = windows.ResumeThread(thread)
	return errors.Join(err, windows.CloseHandle(thread))
}

func firstThread(pid uint32) (uint32, error) {
	threads, err := windows.CreateToolhelp32Snapshot(windows.TH32CS_SNAPTHREAD, 0)
	if err != nil {
		return 0, err
	}
	var entry windows.ThreadEntry32
	entry.Size = uint32(unsafe.Sizeof(entry))
	err = windows.Thread32First(threads, &entry)
	for err == nil && entry.OwnerProcessID != pid {
		err = windows.Thread32Next(threads, &entry)
	}
	return entry.ThreadID, errors.Join(err, windows.CloseHandle(threads))
}

// alive is never true here, since the job also counts the program's console, which lingers.
func (group) alive() bool { return false }

func (g group) end() {
	_ = windows.CloseHandle(windows.Handle(g)) // it is open, so this cannot fail
}

const pollInterval = 10 * time.Millisecond

var getProcessMemoryInfo = windows.NewLazySystemDLL("kernel32.dll").NewProc("K32GetProcessMemoryInfo")

// usage adds up the processes of the job. One that cannot be asked has just ended, and counts as nothing.
func (g group) usage() usage {
	var list struct {
		assigned, listed uint32
		ids              [256]uintptr
	}
	_ = windows.QueryInformationJobObject(windows.Handle(g), windows.JobObjectBasicProcessIdList, uintptr(unsafe.Pointer(&list)), uint32(unsafe.Sizeof(list)), nil)
	var used usage
	for _, id := range list.ids[:min(int(list.listed), len(list.ids))] {
		process, err := windows.OpenProcess(windows.PROCESS_QUERY_INFORMATION|windows.PROCESS_VM_READ, false, uint32(id))
		if err == nil {
			used = used.plus(processUsage(process))
			_ = windows.CloseHandle(process)
		}
	}
	return used
}

func processUsage(process windows.Handle) usage {
	var created, exited, kernel, user windows.Filetime
	_ = windows.GetProcessTimes(process, &created, &exited, &kernel, &user)
	var counters struct { // PROCESS_MEMORY_COUNTERS
		size, pageFaults uint32
		peakWorkingSet   uintptr
		_                [7]uintptr
	}
	counters.size = uint32(unsafe.Sizeof(counters))
	_, _, _ = getProcessMemoryInfo.Call(uintptr(process), uintptr(unsafe.Pointer(&counters)), uintptr(counters.size))
	duration := func(t windows.Filetime) time.Duration {
		return time.Duration(int64(t.HighDateTime)<<32|int64(t.LowDateTime)) * 100
	}
	return usage{duration(kernel) + duration(user), int64(counters.peakWorkingSet), 1}
}

// peakMemory returns 0, since Windows tells it only of a process that is still open.
func peakMemory(*os.ProcessState) int64 { return 0 }
