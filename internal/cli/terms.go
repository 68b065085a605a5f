//go:build !js

package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"wordladder/internal/english"
	"wordladder/internal/lexicon"
	"wordladder/internal/phrase"
	"wordladder/internal/query"
	"wordladder/solver"
)

// termFlags are the terms on which two words are joined.
type termFlags struct {
	Ends  solver.Ends  `default:"both" help:"Which end words must be in the list: both, goal or none."`
	Rules solver.Rules `default:"change" help:"What a move may do: any of change, resize and anagram, with commas between."`
	Avoid []string     `placeholder:"WORD" help:"Keep these words out of the ladder."`
}

func (f termFlags) query(from, to string, via []string) query.Query {
	return query.Query{From: from, To: to, Ends: f.Ends, Rules: f.Rules, Avoid: slices.Clone(f.Avoid), Via: slices.Clone(via)}
}

// load normalizes a query's words, and loads the graph that might join them.
// What is not a word stays as it was.
func load(e *env, list *lexicon.List, q *query.Query) (*solver.Graph, error) {
	texts := []*string{&q.From, &q.To}
	for _, words := range [][]string{q.Avoid, q.Via} {
		for i := range words {
			texts = append(texts, &words[i])
		}
	}
	for _, text := range texts {
		word, err := list.Normalize(*text)
		if err != nil {
			return nil, err
		}
		*text = word
	}
	return q.Graph(e.ctx, list)
}

// advise adds to the solver's error why it came about, and what would help.
func advise(e *env, err error, flags *listFlags, list *lexicon.List, g *solver.Graph, q query.Query) error {
	var advice []string
	unknown, isUnknown := errors.AsType[*solver.UnknownWordError](err)
	_, unequal := errors.AsType[*solver.LengthError](err)
	switch {
	case isUnknown:
		if near := lexicon.Near(e.ctx, g, unknown.Word, 3); near != nil {
			advice = append(advice, "Near it: "+strings.Join(near, ", ")+".")
		}
		switch {
		case slices.Contains(q.Via, unknown.Word):
			advice = append(advice, "A waypoint has to be listed.")
		case unknown.Word == q.From:
			advice = append(advice, "--ends goal allows it.")
		default:
			advice = append(advice, "--ends none allows it.")
		}
	case errors.Is(err, solver.ErrNoLadder):
		if island, err := query.WhyNot(e.ctx, g, q); err == nil {
			advice = append(advice, island.Sentence(len(q.Avoid) > 0))
		}
		fallthrough
	case unequal:
		var larger *lexicon.List
		if flags.Words == nil {
			larger = lexicon.English(english.Large, lexicon.Bundled)
		}
		for _, r := range query.Remedies(e.ctx, list, larger, q) {
			advice = append(advice, fmt.Sprintf("%s joins them in %s.", remedyFlags(q, r), phrase.Count(r.Moves, "move")))
		}
	}
	if advice == nil {
		return err
	}
	return fmt.Errorf("%w\n  %s", err, strings.Join(advice, "\n  "))
}

func remedyFlags(q query.Query, r query.Remedy) string {
	var flags []string
	if len(r.Avoid) < len(q.Avoid) {
		flags = append(flags, "Leaving out --avoid")
	}
	if r.Larger {
		flags = append(flags, "--level large")
	}
	if r.Rules != q.Rules {
		flags = append(flags, "--rules "+r.Rules.String())
	}
	return strings.Join(flags, " ")
}
