package query

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"wordladder/internal/lexicon"
	"wordladder/internal/phrase"
	"wordladder/solver"
)

// An Island is why there is no ladder: one word can reach only so many.
type Island struct {
	Word   string    // of the two that cannot be joined, the one that reaches fewer
	Leg    [2]string // the two, in the ladder's order
	Beyond string    // the other
	Size   int       // Word included
	Others []string  // the rest of its words, if they are few enough to read
}

const mostNamed = 24

// WhyNot finds the island that stops a query which has no ladder.
func WhyNot(ctx context.Context, g *solver.Graph, q Query) (Island, error) {
	stops, leg := slices.Concat([]string{q.From}, q.Via, []string{q.To}), q
	leg.Via = nil
	for i := 1; i < len(stops); i++ {
		leg.From, leg.To = stops[i-1], stops[i]
		if _, err := g.Distance(leg.From, leg.To, leg.Options(ctx)...); errors.Is(err, solver.ErrNoLadder) {
			break
		}
	}
	var smallest Island
	for _, ends := range [][2]string{{leg.To, leg.From}, {leg.From, leg.To}} {
		layers, err := g.Layers(ends[0], leg.Options(ctx)...)
		if err != nil {
			return Island{}, err
		}
		island := Island{Word: ends[0], Beyond: ends[1], Leg: [2]string{leg.From, leg.To}}
		for _, layer := range layers {
			island.Size += len(layer)
		}
		if island.Size <= mostNamed {
			island.Others = slices.Sorted(slices.Values(slices.Concat(layers[1:]...)))
		}
		if smallest.Size == 0 || island.Size < smallest.Size {
			smallest = island
		}
	}
	return smallest, nil
}

// Sentence explains the island. avoiding says that some words were ruled out.
func (i Island) Sentence(avoiding bool) string {
	word, prefix := phrase.Quote(i.Word), ""
	if avoiding {
		prefix = "Without the avoided words, "
	}
	switch {
	case i.Size == 1:
		return prefix + word + " has no neighbours: no listed word is one move from it."
	case i.Others != nil:
		return prefix + word + " is on an island of " + phrase.Count(i.Size, "word") + ", with only " + phrase.List(i.Others) + "."
	}
	return prefix + word + " is on an island of " + phrase.Count(i.Size, "word") + ", and " + phrase.Quote(i.Beyond) + " is not among them."
}

// A Remedy is a change to a query under which it has a ladder.
type Remedy struct {
	Query
	Larger bool // the larger list is needed
	Label  string
	Moves  int
}

// mostToTry is the size of the largest list on which other rules are tried unasked.
const mostToTry = 400_000

// Remedies returns the single changes that give a query a ladder or, if none
// does, the first larger change that does. larger may be nil.
func Remedies(ctx context.Context, list, larger *lexicon.List, q Query) (found []Remedy) {
	try := func(r Remedy) {
		source := list
		if r.Larger {
			source = larger
		}
		if source == nil || r.Rules != q.Rules && source.Size > mostToTry {
			return
		}
		g, err := r.Graph(ctx, source)
		if err != nil {
			return
		}
		if r.Moves, err = g.Distance(r.From, r.To, r.Options(ctx)...); err == nil {
			found = append(found, r)
		}
	}
	q.Rules = cmp.Or(q.Rules, solver.Change)
	with := func(rules solver.Rules) Query {
		looser := q
		looser.Rules |= rules
		return looser
	}
	if len(q.Avoid) > 0 {
		free := q
		free.Avoid = nil
		try(Remedy{Query: free, Label: "Stop avoiding words"})
	}
	try(Remedy{Query: q, Larger: true, Label: "Use the large list"})
	for _, rule := range []solver.Rules{solver.Change, solver.Resize, solver.Anagram} {
		if q.Rules&rule == 0 {
			try(Remedy{Query: with(rule), Label: "Allow " + RuleName(rule)})
		}
	}
	every := with(solver.Change | solver.Resize | solver.Anagram)
	if found == nil && every.Rules != q.Rules {
		if try(Remedy{Query: every, Label: "Allow every kind of move"}); found == nil {
			try(Remedy{Query: every, Larger: true, Label: "Allow every kind of move, on the large list"})
		}
	}
	return found
}

// RuleName says what a single rule allows.
func RuleName(rule solver.Rules) string {
	switch rule {
	case solver.Resize:
		return "adding or dropping a letter"
	case solver.Anagram:
		return "rearranging the letters"
	default:
		return "changing a letter"
	}
}
