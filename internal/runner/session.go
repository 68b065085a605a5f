//go:build !js

package runner

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"
)

// mark starts each of a driver's replies.
const mark = "\x1ewordladder "

const (
	longestReply  = 64 << 20  // bytes
	lastWordsKept = 128 << 10 // bytes of standard error, which is room for a trace of the stack
)

var errEnded = errors.New("the driver has ended")

// A session is one run of a driver.
type session struct {
	cmd      *exec.Cmd
	requests io.WriteCloser
	replies  chan []byte // It is closed when the driver's output ends.
	stderr   *tail
}

func startSession(dir string, command, environment []string) (*session, error) {
	cmd := exec.Command(command[0], command[1:]...)
	s := &session{cmd: cmd, replies: make(chan []byte), stderr: &tail{most: lastWordsKept}}
	cmd.Dir, cmd.Env = dir, append(os.Environ(), environment...)
	cmd.Stderr, cmd.SysProcAttr, cmd.WaitDelay = s.stderr, ownGroup(), grace
	stdout, outErr := cmd.StdoutPipe()
	stdin, inErr := cmd.StdinPipe()
	if err := errors.Join(outErr, inErr, cmd.Start()); err != nil {
		return nil, fmt.Errorf("cannot start %s: %w", command[0], err)
	}
	s.requests = stdin
	go s.listen(bufio.NewReader(stdout))
	return s, nil
}

// listen passes on the replies, and keeps none of the learner's prints, however long their lines are.
func (s *session) listen(output *bufio.Reader) {
	defer close(s.replies)
	var line []byte
	for {
		piece, continues, err := output.ReadLine()
		if err != nil {
			return
		}
		if len(line) < longestReply && (line != nil || bytes.HasPrefix(piece, []byte(mark))) {
			line = append(line, piece...)
		}
		if line != nil && !continues {
			s.replies <- line[len(mark):]
			line = nil
		}
	}
}

// ask sends a request, unless it is "", and waits for the reply.
func (s *session) ask(ctx context.Context, request string, limit time.Duration) (reply []byte, err error) {
	go func() { _, _ = io.WriteString(s.requests, request) }() // A driver that has gone shows by not replying.
	select {
	case line, isOpen := <-s.replies:
		if !isOpen {
			return nil, errEnded
		}
		return line, nil
	case <-time.After(limit):
		return nil, ErrSilent
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// end stops the driver and its children, and returns how it ended and the last of its standard error.
func (s *session) end() (status, lastWords string) {
	killGroup(s.cmd.Process)
	_ = s.cmd.Wait() // The state says all that matters.
	for range s.replies {
	}
	return s.cmd.ProcessState.String(), string(s.stderr.kept)
}
