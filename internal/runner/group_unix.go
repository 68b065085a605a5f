//go:build unix

package runner

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
)

func ownGroup() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// killGroup uses the signal that cannot be ignored.
func killGroup(leader *os.Process) { _ = syscall.Kill(-leader.Pid, syscall.SIGKILL) }

// groupIsRunning reports whether a process of the group is still alive. A signal also reaches
// the dead that nobody has reaped, as is usual in a container, so /proc decides where there is one.
func groupIsRunning(leader *os.Process) bool {
	if syscall.Kill(-leader.Pid, 0) != nil {
		return false
	}
	paths, _ := filepath.Glob("/proc/[0-9]*/stat")
	for _, path := range paths {
		state, group := readStat(path)
		if group == strconv.Itoa(leader.Pid) && state != "Z" {
			return true
		}
	}
	return paths == nil
}

// readStat reads "pid (name) state parent group …". Both results are empty if the process has gone.
func readStat(path string) (state, group string) {
	content, _ := os.ReadFile(path)
	stat := string(content)
	afterName := strings.Fields(stat[strings.LastIndexByte(stat, ')')+1:])
	if len(afterName) < 3 {
		return "", ""
	}
	return afterName[0], afterName[2]
}
