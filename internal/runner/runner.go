// Package runner runs a learner's program on cases, and reports what happened. It judges nothing.
//
// A [Command] is a whole program, which is started for each case. A [Function] is called by a driver in its own
// language, which is started once with four arguments: the class (or ""), the function, the form of its words (list,
// set or path) and their place among its arguments. The driver then reads a request from each line,
//
//	MODE START GOAL WORD…
//
// and replies with JSON, which in a process is a line that starts with a mark, unlike the learner's prints. The
// first reply comes unasked, and says whether the program loaded. The modes are run; pace, which runs a good solution
// instead; and for Python and JavaScript, record and profile.
package runner

import (
	"context"
	"strings"
	"time"

	"wordladder/internal/finding"
)

// A Runner runs one program, on one case at a time.
// Its errors mean that there is no verdict: the program could not be started, or the context ended.
type Runner interface {
	// Run stops the program if it takes longer than limit.
	Run(ctx context.Context, c Case, limit time.Duration) (Outcome, error)
	// Slowness returns how many times longer than usual a good solution takes here, on a case at the judges' limits.
	Slowness(ctx context.Context, c Case) (float64, error)
	// Forget makes the next run start the program afresh.
	Forget()
}

// A Watcher is a runner that can see into its program. It returns nil if it could not.
type Watcher interface {
	CanWatch() bool
	Record(ctx context.Context, c Case) (*finding.Recording, error)
	Profile(ctx context.Context, c Case) (*finding.Profile, error)
}

// WatcherOf returns a runner as a watcher, or nil if its program's language has no recorder.
func WatcherOf(r Runner) Watcher {
	if watcher, isWatcher := r.(Watcher); isWatcher && watcher.CanWatch() {
		return watcher
	}
	return nil
}

// A Locator is a runner that can take more trouble over a crash that came without a line.
type Locator interface {
	// Locate runs a case that crashes once more. It returns a zero crash if it learns nothing.
	Locate(ctx context.Context, c Case) Crash
}

// A Case is what a program is given, spelt as the program is to see it.
type Case struct {
	From, To string
	Words    []string
	File     []byte // for a function that takes a path, if that is not to have just the words
}

// Input returns the two lines that a command is given.
func (c Case) Input() string { return c.From + " " + c.To + "\n" + strings.Join(c.Words, " ") + "\n" }

// Request returns the line, without its end, that asks a driver to run the case in some mode.
func (c Case) Request(mode string) string {
	return strings.Join(append([]string{mode, c.From, c.To}, c.Words...), " ")
}

// A Trouble is a way for a run to give no answer.
type Trouble uint8

const (
	NoTrouble Trouble = iota
	Crashed
	TimedOut
	Flooded   // A command printed too much.
	LeftChild // A command's child outlived it, and has been stopped.
	LostChild // The same, but the child is outside the process group, so it could not be stopped.
)

// An Outcome is what one run did.
type Outcome struct {
	Trouble  Trouble
	Printed  string // by a command
	Returned *Value // by a function
	Time     time.Duration
	Crash    Crash
	Stderr   string // the end of it
}

// A Crash is an exception, a compiler's complaint, or the end of a process.
type Crash struct {
	Message     string `json:"error"`
	Line        int    `json:"line"` // of the learner's own text, or 0
	OutOfMemory bool   `json:"outOfMemory"`
	TooDeep     bool   `json:"tooDeep"`
	Python2     bool   `json:"python2"`
}

// A LoadError reports a program that does not compile or load.
type LoadError struct {
	Crash
	NeverFinishes bool // The code outside its function was stopped.
}

func (e *LoadError) Error() string { return e.Message }
