//go:build !js

// Package checker tests someone's word-ladder program by running it on cases, a process for each.
// It shrinks the first failure, and names the classic mistake behind it if exactly one fits.
//
// It is no sandbox: the program can do whatever its user can.
package checker

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"wordladder/internal/dictionary"
	"wordladder/internal/problem"
	"wordladder/internal/progress"
	"wordladder/solver"
)

// These stand in for options that are left out.
const (
	DefaultTimeout = 2 * time.Second
	DefaultSite    = "http://127.0.0.1:8080/"
)

// Options say what to test, and how.
type Options struct {
	Command []string      // the program and its arguments; no shell reads them
	Answer  Answer        // Length, if it is left out
	Ends    solver.Ends   // The zero value is EndsBoth; LeetCode's rule is EndsGoal.
	Seed    int64         // of the random cases
	Timeout time.Duration // for each run
	Site    string        // the address that a link starts with
}

// Run tests a program until it fails a case. An error means that there is no
// verdict: the command could not be started, or the context ended.
func Run(ctx context.Context, o Options) (Report, error) {
	if len(o.Command) == 0 {
		return Report{}, errors.New("there is no command to check")
	}
	o.Answer = cmp.Or(o.Answer, Length)
	o.Timeout = cmp.Or(o.Timeout, DefaultTimeout)
	o.Site = cmp.Or(o.Site, DefaultSite)
	blocked, err := dictionary.Bundled().Blocklist()
	if err != nil {
		return Report{}, err
	}
	q := &inquiry{Options: o, blocked: blocked}
	all := cases(o, blocked)
	for done, p := range all {
		progress.Report(ctx, done, len(all))
		t, err := q.observe(ctx, p)
		if err != nil {
			return Report{}, err
		}
		if t.failed() {
			failure, err := q.examine(ctx, t)
			return Report{Cases: done + 1, Failure: failure}, err
		}
	}
	return Report{Passed: true, Cases: len(all)}, nil
}

// An inquiry is the testing of one program.
type inquiry struct {
	Options
	blocked  dictionary.Blocklist
	evidence []trial // what a mistake has to explain
}

// A trial is a case, what the program did on it, and the judgement.
type trial struct {
	solution
	execution
	verdict
}

func (q *inquiry) run(ctx context.Context, p problem.Problem) (trial, error) {
	run, err := execute(ctx, q.Command, Input(p), q.Timeout)
	if err != nil {
		return trial{}, err
	}
	right := solve(p)
	return trial{right, run, judge(right, run, q.Options)}, nil
}

// observe adds a case to the evidence, unless it is there already.
func (q *inquiry) observe(ctx context.Context, p problem.Problem) (trial, error) {
	input := Input(p)
	known := slices.IndexFunc(q.evidence, func(t trial) bool { return Input(t.Problem) == input })
	if known >= 0 {
		return q.evidence[known], nil
	}
	t, err := q.run(ctx, p)
	if err == nil {
		q.evidence = append(q.evidence, t)
	}
	return t, err
}

// examine turns a failed case into what is reported.
func (q *inquiry) examine(ctx context.Context, failed trial) (*Failure, error) {
	if err := q.investigate(ctx); err != nil {
		return nil, err
	}
	smallest, err := q.shrink(ctx, failed)
	if err != nil {
		return nil, err
	}
	q.evidence = append(q.evidence, smallest)
	return describe(smallest, q.likelyMistake(), q.Options), nil
}
