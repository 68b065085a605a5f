//go:build !js

package checker

import (
	"context"
	"slices"

	"wordladder/internal/mistake"
	"wordladder/internal/problem"
)

// miscounts are the mistakes that spoil only a count, and so cannot explain a printed ladder.
var miscounts = []mistake.Mistake{mistake.Moves, mistake.CountPerWord, mistake.LiveSize}

// investigate runs the program on the telltales, for as long as some mistake could still explain it.
func (s *session) investigate(ctx context.Context) error {
	for _, p := range telltales(s.Ends) {
		if s.explanations() == nil {
			return nil
		}
		if _, err := s.observe(ctx, p); err != nil {
			return err
		}
	}
	if !slices.Contains(s.explanations(), mistake.NoMarks) {
		return nil
	}
	// A program that cannot cope with having no ladder looks the same so far. Only one
	// that never marks is also lost on a long ladder.
	_, err := s.observe(ctx, under(s.Ends, chains()[0]))
	return err
}

// explanations returns the mistakes, each of which would alone account for all the evidence.
func (s *session) explanations() []mistake.Mistake {
	var observations []mistake.Observation
	for _, t := range s.evidence {
		if t.evidence == nil {
			return nil
		}
		observations = append(observations, mistake.Observation{Bench: mistake.NewBench(t.Problem), Got: *t.evidence})
	}
	return mistake.Explain(observations...)
}

// likelyMistake returns the only mistake that fits, or nil.
func (s *session) likelyMistake() *mistake.Mistake {
	fitting := s.explanations()
	if s.Answer != Length {
		fitting = slices.DeleteFunc(fitting, func(m mistake.Mistake) bool { return slices.Contains(miscounts, m) })
	}
	if len(fitting) != 1 {
		return nil
	}
	return &fitting[0]
}

// shows reports whether a mistake, as Learn makes it, goes wrong on a problem.
func shows(m mistake.Mistake, p problem.Problem) bool {
	bench := mistake.NewBench(p)
	return bench.Result(m) != bench.Right()
}
