//go:build !js

package checker

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"time"
)

const (
	mostOutput = 1 << 20 // bytes; the longest right answer is far shorter
	stderrKept = 2000    // bytes

	// grace is how long a program's children may take to follow it out.
	grace = time.Second
)

// An execution is what one run of the program did.
type execution struct {
	stdout, stderr string
	exit           *os.ProcessState
	flooded        bool
	timedOut       bool
	leftChild      bool
	lostChild      bool // The child is outside the process group, so it could not be stopped.
}

// execute runs a command on some input, and leaves nothing of its process group running.
// It fails only if the command cannot be started, or the context ends.
func execute(ctx context.Context, command []string, input string, timeout time.Duration) (execution, error) {
	stdin, err := inputFile(input)
	if err != nil {
		return execution{}, fmt.Errorf("writing the program's input: %w", err)
	}
	defer discard(stdin)

	limited, stop := context.WithTimeout(ctx, timeout)
	defer stop()
	stdout, stderr := &head{onFull: stop}, &tail{}
	killed := false
	cmd := exec.CommandContext(limited, command[0], command[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin, stdout, stderr
	cmd.SysProcAttr = ownGroup()
	cmd.WaitDelay = grace
	cmd.Cancel = func() error {
		killed = true
		killGroup(cmd.Process)
		return cmd.Process.Kill()
	}
	if err := cmd.Start(); err != nil {
		return execution{}, fmt.Errorf("cannot start %s: %w", command[0], cause(err))
	}

	pipesHeld := errors.Is(cmd.Wait(), exec.ErrWaitDelay)
	if !killed && !pipesHeld {
		awaitGroup(ctx, cmd.Process)
	}
	lingers := groupIsRunning(cmd.Process)
	if lingers {
		killGroup(cmd.Process)
	}
	return execution{
		stdout:    string(stdout.kept),
		stderr:    string(stderr.kept),
		exit:      cmd.ProcessState,
		flooded:   stdout.full,
		timedOut:  killed && !stdout.full,
		leftChild: pipesHeld || lingers,
		lostChild: pipesHeld && !lingers,
	}, ctx.Err()
}

// inputFile returns the input in a file, which unlike a pipe never waits for the program to read.
func inputFile(input string) (*os.File, error) {
	file, err := os.CreateTemp("", "wordladder-check-")
	if err != nil {
		return nil, err
	}
	_, writeErr := file.WriteString(input)
	_, seekErr := file.Seek(0, 0)
	if err := errors.Join(writeErr, seekErr); err != nil {
		discard(file)
		return nil, err
	}
	return file, nil
}

func discard(file *os.File) {
	_ = file.Close()
	_ = os.Remove(file.Name())
}

// cause drops the wrapping that repeats the command's name.
func cause(err error) error {
	if inner := errors.Unwrap(err); inner != nil {
		return inner
	}
	return err
}

// awaitGroup gives the children of a program that has exited some time to do the same.
func awaitGroup(ctx context.Context, leader *os.Process) {
	deadline := time.Now().Add(grace)
	for groupIsRunning(leader) && ctx.Err() == nil && time.Now().Before(deadline) {
		time.Sleep(grace / 50)
	}
}

// A head keeps the start of what is written, and tells when there is too much.
type head struct {
	kept   []byte
	full   bool
	onFull func()
}

func (h *head) Write(text []byte) (int, error) {
	room := mostOutput - len(h.kept)
	h.kept = append(h.kept, text[:min(len(text), room)]...)
	if len(text) > room {
		h.full = true
		h.onFull()
	}
	return len(text), nil
}

// A tail keeps the end of what is written.
type tail struct{ kept []byte }

func (t *tail) Write(text []byte) (int, error) {
	t.kept = append(t.kept, text...)
	t.kept = t.kept[max(len(t.kept)-stderrKept, 0):]
	return len(text), nil
}
