// Package solving is the state of the Solve page.
package solving

import (
	"context"
	"errors"
	"math/big"
	"slices"
	"strings"

	"wordladder/app/internal/asking"
	"wordladder/app/internal/braid"
	"wordladder/app/internal/library"
	"wordladder/app/internal/link"
	"wordladder/internal/phrase"
	"wordladder/internal/query"
	"wordladder/solver"
)

// A Route says which of a pair's ladders to show. The zero value is the best of the shortest.
type Route struct {
	Common  bool   // the one with the fewest rare words, however long
	Through string // the best of the shortest that has this word
}

type preference string

func (p preference) String() string { return string(p) }

// ReadRoute reads a route from a link.
func ReadRoute(r *link.Reader) Route {
	return Route{
		Common:  link.Choice(r, "prefer", preference("short"), "common") == "common",
		Through: strings.Join(r.Words("through"), ","),
	}
}

// Link returns the link to the route for a pair.
func (r Route) Link(pair link.Pair) link.Link {
	l := pair.Link("solve").Unless("through", r.Through, "")
	if r.Common {
		return l.With("prefer", "common")
	}
	return l
}

// An Answer has a ladder, or problems, or an error from loading the words.
type Answer struct {
	asking.Question
	Route    Route
	Leg      link.Pair // the search to watch: the leg that fails, or else the first
	Ladder   []string  // the route's
	Shortest *solver.Ladders
	Count    *big.Int
	Familiar []string // a ladder with fewer rare words than the best of the shortest, if there is one
	Braid    *braid.Braid
	width    int

	Problems []asking.Problem
	Stuck    bool // the words are fine, but the rules do not join them
	Err      error
}

// Solve answers a pair as it was typed, with a diagram for a width. It blocks while words load.
func Solve(ctx context.Context, lib *library.Library, typed link.Pair, route Route, width int) (a Answer) {
	a.width = width
	if a.Question, a.Problems, a.Err = asking.Check(ctx, lib, typed); a.Problems != nil || a.Err != nil {
		return a
	}
	a.Leg = a.Pair
	a.Leg.To, a.Leg.Via = append(a.Query().Via, a.To)[0], ""
	a.Shortest, a.Err = a.Graph.Shortest(a.From, a.To, a.Options(ctx)...)
	if errors.Is(a.Err, solver.ErrNoLadder) {
		return a.explain(ctx)
	} else if a.Err != nil {
		return a
	}
	a.Count = a.Shortest.Count()
	a.Familiar = a.Query().Familiar(ctx, a.Shortest.Best(), a.Graph, a.Source.Scale)
	return a.Reroute(ctx, route)
}

// Reroute returns the answer with another of its ladders on show.
func (a Answer) Reroute(ctx context.Context, route Route) Answer {
	a.Route, a.Ladder = route, a.Shortest.Through(route.Through)
	if a.Ladder == nil {
		a.Route.Through, a.Ladder = "", a.Shortest.Best()
	}
	// The diagram changes only to take in a ladder that it had no room for.
	if a.Braid == nil || !a.Braid.Has(a.Ladder) {
		a.Braid, a.Err = braid.New(a.Graph, a.Shortest, [][]string{a.Ladder}, a.width, a.Options(ctx)...)
	}
	if route.Common && a.Route.Through == "" && a.Familiar != nil {
		a.Ladder = a.Familiar
	}
	return a
}

func (a Answer) explain(ctx context.Context) Answer {
	island, err := query.WhyNot(ctx, a.Graph, a.Query())
	if a.Err = err; err != nil {
		return a
	}
	a.Leg.From, a.Leg.To = island.Leg[0], island.Leg[1]
	p := asking.Problem{
		Field:  asking.To,
		Text:   "No ladder joins " + phrase.Quote(a.Leg.From) + " and " + phrase.Quote(a.Leg.To) + ".",
		Detail: island.Sentence(a.Avoid != ""),
	}
	if slices.Contains(a.Query().Via, island.Word) {
		p.Field, p.Fixes = asking.Via, []asking.Fix{a.WithoutWaypoint(island.Word)}
	}
	if island.Word == a.From {
		p.Field = asking.From
	}
	a.Problems, a.Stuck = []asking.Problem{p}, true
	return a
}

// Remedies returns the changes of list or rule that would give the pair a
// ladder. It may load every word, so it comes after the answer is on show.
func (a Answer) Remedies(ctx context.Context, lib *library.Library) (fixes []asking.Fix) {
	if !a.Stuck && !a.Unequal() {
		return nil
	}
	larger, source := a.Larger(lib)
	for _, r := range query.Remedies(ctx, a.Source, source, a.Query()) {
		pair := a.Pair
		if r.Larger {
			pair = larger
		}
		pair.SetRules(r.Rules)
		pair.Avoid = strings.Join(r.Avoid, ",")
		fixes = append(fixes, asking.Fix{Label: r.Label + " (" + phrase.Count(r.Moves, "move") + ")", Pair: pair})
	}
	return fixes
}

// Rare returns the rare words of a ladder.
func (a Answer) Rare(ladder []string) []string {
	return a.Query().Rare(ladder, a.Graph, a.Source.Scale)
}

// ShowsFamiliar reports whether the ladder on show is the familiar one.
func (a Answer) ShowsFamiliar() bool { return slices.Equal(a.Ladder, a.Familiar) }

// Avoidable reports whether a rung is one that the visitor did not ask for.
func (a Answer) Avoidable(word string) bool {
	return word != a.From && word != a.To && !slices.Contains(a.Query().Via, word)
}

// Headline gives the ladder's length in moves.
func (a Answer) Headline() string { return phrase.Count(len(a.Ladder)-1, "move") }

// Detail gives its length in words, and how it stands among the others.
func (a Answer) Detail() string {
	words, shortest := phrase.Count(len(a.Ladder), "word")+" · ", len(a.Braid.Rows)
	via := ""
	if a.Via != "" {
		via = " via " + phrase.List(a.Query().Via)
	}
	switch {
	case len(a.Ladder) == 1:
		return words + "you are already there"
	case len(a.Ladder) > shortest:
		return words + "in more familiar words; the shortest" + via + " has " + phrase.Count(shortest-1, "move")
	case a.Count.BitLen() == 1:
		return words + "the only shortest ladder" + via
	}
	return words + "one of " + phrase.Big(a.Count) + " shortest ladders" + via
}

// Repeats says which words the ladder uses twice, if any.
func (a Answer) Repeats() string {
	words := query.Repeats(a.Ladder)
	if words == nil {
		return ""
	}
	return "Each leg is as short as it can be, which takes this ladder through " + phrase.List(words) + " more than once."
}

// Text is the ladder as it is copied and shared.
func (a Answer) Text() string { return strings.Join(a.Ladder, " → ") + " (" + a.Headline() + ")" }

// Spoken is the answer as a screen reader announces it.
func (a Answer) Spoken() string {
	return a.Headline() + ", " + phrase.Count(len(a.Ladder), "word") + ": " + strings.Join(a.Ladder, ", ") + "."
}
