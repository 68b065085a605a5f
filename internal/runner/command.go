//go:build !js

package runner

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

// A Command is a program and its arguments, which no shell reads.
// It reads a case from two lines of standard input, and prints its answer.
type Command []string

// Forget has nothing to do, since every run starts afresh.
func (Command) Forget() {}

// Slowness times a search in Go, since the command's language is not known.
func (Command) Slowness(_ context.Context, c Case) (float64, error) {
	const usual = 60 * time.Millisecond
	began := time.Now()
	unseen := map[string]bool{}
	for _, word := range c.Words {
		unseen[word] = true
	}
	for queue := []string{c.From}; len(queue) > 0; queue = queue[1:] {
		for at := range queue[0] {
			for letter := 'a'; letter <= 'z'; letter++ {
				if other := queue[0][:at] + string(letter) + queue[0][at+1:]; unseen[other] {
					delete(unseen, other)
					queue = append(queue, other)
				}
			}
		}
	}
	return float64(time.Since(began)) / float64(usual), nil
}

// Run leaves nothing of the command's process group running.
func (command Command) Run(ctx context.Context, c Case, limit time.Duration) (Outcome, error) {
	if len(command) == 0 {
		return Outcome{}, errors.New("there is no command to check")
	}
	stdin, err := inputFile(c.Input())
	if err != nil {
		return Outcome{}, fmt.Errorf("writing the program's input: %w", err)
	}
	defer discard(stdin)

	limited, stop := context.WithTimeout(ctx, limit)
	defer stop()
	stdout, stderr := &head{onFull: stop}, &tail{most: stderrKept}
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
	began := time.Now()
	if err := cmd.Start(); err != nil {
		return Outcome{}, fmt.Errorf("cannot start %s: %w", command[0], cause(err))
	}

	pipesHeld := errors.Is(cmd.Wait(), exec.ErrWaitDelay)
	outcome := Outcome{Time: time.Since(began)}
	if !killed && !pipesHeld {
		awaitGroup(ctx, cmd.Process)
	}
	lingers := groupIsRunning(cmd.Process)
	if lingers {
		killGroup(cmd.Process)
	}
	outcome.Printed, outcome.Stderr = string(stdout.kept), string(stderr.kept)
	switch {
	case stdout.full:
		outcome.Trouble = Flooded
	case killed:
		outcome.Trouble = TimedOut
	case !cmd.ProcessState.Success():
		outcome.Trouble, outcome.Crash.Message = Crashed, cmd.ProcessState.String()
	case lingers:
		outcome.Trouble = LeftChild
	case pipesHeld:
		outcome.Trouble = LostChild
	}
	return outcome, ctx.Err()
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
type tail struct {
	kept []byte
	most int
}

func (t *tail) Write(text []byte) (int, error) {
	t.kept = append(t.kept, text...)
	t.kept = t.kept[max(len(t.kept)-t.most, 0):]
	return len(text), nil
}
