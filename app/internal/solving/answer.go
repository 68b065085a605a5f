// Package solving is the state of the Solve page.
package solving

import (
	"context"
	"errors"
	"math/big"
	"strings"

	"wordladder/app/internal/asking"
	"wordladder/app/internal/library"
	"wordladder/app/internal/link"
	"wordladder/internal/phrase"
	"wordladder/solver"
)

// An Answer has a ladder, or problems, or an error from loading the words.
type Answer struct {
	asking.Question
	Ladder   []string
	Count    *big.Int // of shortest ladders
	Problems []asking.Problem
	Err      error
}

// Solve answers a pair as it was typed. It blocks while words load.
func Solve(ctx context.Context, lib *library.Library, typed link.Pair) (a Answer) {
	if a.Question, a.Problems, a.Err = asking.Check(ctx, lib, typed); a.Problems != nil || a.Err != nil {
		return a
	}
	a.Ladder, a.Err = a.Graph.Ladder(a.From, a.To, a.Options(ctx)...)
	if errors.Is(a.Err, solver.ErrNoLadder) {
		a.Problems, a.Err = []asking.Problem{a.noLadder(ctx, lib)}, nil
	} else if a.Err == nil {
		a.Count, a.Err = a.Graph.Count(a.From, a.To, a.Options(ctx)...)
	}
	return a
}

func (a Answer) noLadder(ctx context.Context, lib *library.Library) asking.Problem {
	p := asking.Problem{
		Field: asking.To,
		Text:  "No ladder joins " + phrase.Quote(a.From) + " and " + phrase.Quote(a.To) + " in this list.",
	}
	if larger, g := a.Larger(ctx, lib); g != nil {
		if _, err := g.Distance(a.From, a.To, a.Options(ctx)...); err == nil {
			p.Fixes = append(p.Fixes, asking.Fix{Label: "Use the large list, which joins them", Pair: larger})
		}
	}
	return p
}

// Headline gives the ladder's length in moves.
func (a Answer) Headline() string { return phrase.Count(len(a.Ladder)-1, "move") }

// Detail gives its length in words, and how many ladders tie with it.
func (a Answer) Detail() string {
	words := phrase.Count(len(a.Ladder), "word")
	switch {
	case len(a.Ladder) == 1:
		return words + " · you are already there"
	case a.Count.BitLen() == 1:
		return words + " · the only shortest ladder"
	}
	return words + " · one of " + phrase.Big(a.Count) + " shortest ladders"
}

// Text is the ladder as it is copied and shared.
func (a Answer) Text() string { return strings.Join(a.Ladder, " → ") + " (" + a.Headline() + ")" }

// Spoken is the answer as a screen reader announces it.
func (a Answer) Spoken() string {
	return a.Headline() + ", " + phrase.Count(len(a.Ladder), "word") + ": " + strings.Join(a.Ladder, ", ") + "."
}
