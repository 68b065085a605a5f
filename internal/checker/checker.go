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
	s := &session{Options: o}
	all := cases(o, blocked)
	for done, p := range all {
		progress.Report(ctx, done, len(all))
		t, err := s.observe(ctx, p)
		if err != nil {
			return Report{}, err
		}
		if t.failed() {
			failure, err := s.examine(ctx, t)
			return Report{Cases: done + 1, Failure: failure}, err
		}
	}
	return Report{Passed: true, Cases: len(all)}, nil
}

// A session is the testing of one program.
type session struct {
	Options
	evidence []trial // what a mistake has to explain
}

// A trial is a case, what the program did on it, and the judgement.
type trial struct {
	solution
	execution
	verdict
}

func (s *session) run(ctx context.Context, p problem.Problem) (trial, error) {
	run, err := execute(ctx, s.Command, Input(p), s.Timeout)
	if err != nil {
		return trial{}, err
	}
	right := solve(p)
	return trial{right, run, judge(right, run, s.Options)}, nil
}

// observe adds a case to the evidence, unless it is there already.
func (s *session) observe(ctx context.Context, p problem.Problem) (trial, error) {
	input := Input(p)
	known := slices.IndexFunc(s.evidence, func(t trial) bool { return Input(t.Problem) == input })
	if known >= 0 {
		return s.evidence[known], nil
	}
	t, err := s.run(ctx, p)
	if err == nil {
		s.evidence = append(s.evidence, t)
	}
	return t, err
}

// examine turns a failed case into what is reported.
func (s *session) examine(ctx context.Context, failed trial) (*Failure, error) {
	if err := s.investigate(ctx); err != nil {
		return nil, err
	}
	smallest, err := s.shrink(ctx, failed)
	if err != nil {
		return nil, err
	}
	s.evidence = append(s.evidence, smallest)
	return describe(smallest, s.likelyMistake(), s.Options), nil
}
