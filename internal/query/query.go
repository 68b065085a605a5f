// Package query is a question about a ladder as the pages and the commands both
// put it, and the explanation when it has no answer.
package query

import (
	"context"
	"slices"

	"wordladder/internal/lexicon"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// A Query has normalized words.
type Query struct {
	From, To   string
	Ends       solver.Ends
	Rules      solver.Rules
	Avoid, Via []string
}

// Options returns the query's terms as the solver takes them.
func (q Query) Options(ctx context.Context) []solver.Option {
	return []solver.Option{solver.WithContext(ctx), q.Ends, q.Rules, solver.Avoid(q.Avoid...), solver.Via(q.Via...)}
}

// Graph loads as much of a list as the query needs.
func (q Query) Graph(ctx context.Context, list *lexicon.List) (*solver.Graph, error) {
	if q.Rules&solver.Resize != 0 {
		return list.Graph(ctx, lexicon.AllLengths)
	}
	return list.Graph(ctx, wordlist.Letters(q.From))
}

// Repeats returns the words that a ladder uses more than once, as one through waypoints may.
func Repeats(ladder []string) (words []string) {
	uses := map[string]int{}
	for _, word := range ladder {
		if uses[word]++; uses[word] == 2 {
			words = append(words, word)
		}
	}
	return words
}

// Rare returns the rare words of a ladder, but for those that the query itself names.
func (q Query) Rare(ladder []string, g *solver.Graph, scale lexicon.Scale) (words []string) {
	for _, word := range ladder {
		if rarity, _ := g.Rarity(word); scale.Rare(rarity) && word != q.From && word != q.To && !slices.Contains(q.Via, word) {
			words = append(words, word)
		}
	}
	return words
}

// Familiar returns the cheapest ladder if it has fewer rare words than the
// shortest one given, and otherwise nil.
func (q Query) Familiar(ctx context.Context, shortest []string, g *solver.Graph, scale lexicon.Scale) []string {
	rare := len(q.Rare(shortest, g, scale))
	if rare == 0 {
		return nil
	}
	if cheapest, err := g.Cheapest(q.From, q.To, scale.Cost, q.Options(ctx)...); err == nil && len(q.Rare(cheapest, g, scale)) < rare {
		return cheapest
	}
	return nil
}
