//go:build !js

package cli

import (
	"fmt"
	"strings"

	"wordladder/internal/question"
	"wordladder/solver"
)

// termFlags are the terms on which two words are joined.
type termFlags struct {
	Ends  *solver.Ends `placeholder:"RULE" help:"Which end words must be in the list: both (the default), goal or none."`
	Rules solver.Rules `default:"change" help:"${rules}"`
	Avoid []string     `placeholder:"WORD" help:"Keep these words out of the ladder."`
}

func (f termFlags) question(from, to string, via []string) question.Question {
	return question.Question{From: from, To: to, Ends: orZero(f.Ends), Rules: f.Rules, Avoid: f.Avoid, Via: via}
}

// advise returns the error of an obstacle, with why it came about and what would help.
func advise(e *env, posed question.Posed, obstacle question.Obstacle) error {
	var advice []string
	switch obstacle.Cause {
	case question.Unlisted:
		if near := question.Near(e.ctx, posed.Graph, obstacle.Word, 3); near != nil {
			advice = append(advice, "Near it: "+strings.Join(near, ", ")+".")
		}
		if obstacle.Field == question.Via {
			advice = append(advice, "A waypoint has to be listed.")
		} else {
			advice = append(advice, "--ends "+obstacle.Field.ExcusedBy().String()+" allows it.")
		}
	case question.NoLadder:
		advice = append(advice, obstacle.Island.Explain().String())
		advice = append(advice, remedies(e, posed)...)
	case question.OtherLength:
		if _, near := posed.Respellings(e.ctx, 3); near != nil && obstacle.Field != question.Via {
			advice = append(advice, "Did you mean "+strings.Join(near, ", ")+"?")
		}
		advice = append(advice, remedies(e, posed)...)
	}
	if advice == nil {
		return obstacle.Err
	}
	return fmt.Errorf("%w\n  %s", obstacle.Err, strings.Join(advice, "\n  "))
}

// adviseNoLadder is [advise] for a question that has no obstacle but the lack of a ladder.
func adviseNoLadder(e *env, posed question.Posed) error {
	obstacle, err := posed.WhyNot(e.ctx)
	if err != nil {
		return err
	}
	return advise(e, posed, obstacle)
}

func remedies(e *env, posed question.Posed) (lines []string) {
	for _, r := range posed.Remedies(e.ctx) {
		var flags []string
		if r.StopAvoiding {
			flags = append(flags, "Leaving out --avoid")
		}
		if r.LargestList {
			flags = append(flags, "--level large")
		}
		if r.Allow != 0 {
			flags = append(flags, "--rules "+r.Apply(posed.Question).Rules.String())
		}
		lines = append(lines, strings.Join(flags, " ")+" joins them in "+count(r.Moves, "move")+".")
	}
	return lines
}
