// Package diagnosis says what is wrong with a program from nothing but its outputs.
package diagnosis

import (
	"slices"
	"strings"

	"wordladder/internal/mistake"
	"wordladder/solver"
)

// A Finding is what some outputs show.
type Finding uint8

const (
	Unasked    Finding = iota // No output has been given.
	Unreadable                // One is not an output.
	AllRight
	Explained
	Unexplained // No one mistake gives them.
)

// A Diagnosis is of one output, or of those on several cases.
type Diagnosis struct {
	Finding  Finding
	Text     string // that could not be read
	Mistakes []mistake.Mistake
	Failure  mistake.Observation // the first that is wrong
	Untried  int                 // cases without an output

	shown           []mistake.Mistake // those of Mistakes that give the wrong output as the page runs them
	needsGoalListed bool              // The wrong output is right for a problem whose goal has to be listed.
}

// Of reads what was typed for each of some problems. A blank is a case that has not been tried.
// It does all of the searching, so that the diagnosis costs nothing to show.
func Of(benches []*mistake.Bench, typed []string) (d Diagnosis) {
	var observations []mistake.Observation
	for i, b := range benches {
		if i >= len(typed) || strings.TrimSpace(typed[i]) == "" {
			d.Untried++
			continue
		}
		output, understood := mistake.ReadOutput(typed[i])
		if !understood {
			return Diagnosis{Finding: Unreadable, Text: typed[i]}
		}
		observations = append(observations, mistake.Observation{Bench: b, Got: output})
	}
	firstWrong := slices.IndexFunc(observations, mistake.Observation.IsWrong)
	switch {
	case observations == nil:
	case firstWrong < 0:
		d.Finding = AllRight
	default:
		d.Finding, d.Failure, d.Mistakes = Explained, observations[firstWrong], mistake.Explain(observations...)
		if d.Mistakes == nil {
			d.Finding = Unexplained
		}
		d.lookCloser()
	}
	return d
}

func (d *Diagnosis) lookCloser() {
	f := d.Failure
	for _, m := range d.Mistakes {
		if f.Matches(f.Result(m)) {
			d.shown = append(d.shown, m)
		}
	}
	if f.Ends == solver.EndsNone {
		stricter := f.Problem
		stricter.Ends = solver.EndsGoal
		bench := mistake.NewBench(stricter)
		bench.Interrupt = f.Interrupt
		d.needsGoalListed = f.Matches(bench.Right())
	}
}

// Shows reports whether a mistake, as the page runs it, gives the output that was wrong.
func (d Diagnosis) Shows(m mistake.Mistake) bool { return slices.Contains(d.shown, m) }
