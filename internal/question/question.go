// Package question is a question about a word list as the pages and the commands
// both put it: whether it can be asked, why it has no answer, and what would help.
package question

import (
	"context"
	"slices"

	"wordladder/internal/dictionary"
	"wordladder/internal/move"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// A Question is two words, and the terms on which to join them.
type Question struct {
	From, To   string
	Ends       solver.Ends
	Rules      solver.Rules
	Avoid, Via []string
}

// Options returns the question's terms as the solver takes them.
func (q Question) Options(ctx context.Context) []solver.Option {
	return []solver.Option{solver.WithContext(ctx), q.Ends, q.Rules, solver.Avoid(q.Avoid...), solver.Via(q.Via...)}
}

// Names reports whether the question itself puts a word in the ladder.
func (q Question) Names(word string) bool {
	return word == q.From || word == q.To || slices.Contains(q.Via, word)
}

// Graph loads as much of a list as some rules can reach from a word of one length.
func Graph(ctx context.Context, list *dictionary.List, letters int, rules solver.Rules) (*solver.Graph, error) {
	if move.ChangesLength(rules) {
		letters = dictionary.AllLengths
	}
	return list.Graph(ctx, letters)
}

// A Posed question has been put to a list. Its words are spelt as the list spells them.
type Posed struct {
	Question
	List  *dictionary.List
	Graph *solver.Graph // It is nil if the words were too faulty to load it for.
}

// On returns the same question on another list, or on other terms, with its words loaded.
func (q Question) On(ctx context.Context, list *dictionary.List) (Posed, error) {
	g, err := Graph(ctx, list, wordlist.Letters(q.From), q.Rules)
	return Posed{q, list, g}, err
}

// Lists reports whether the list has a word, of a length that is in play.
func (p Posed) Lists(word string) bool {
	_, listed := p.Graph.Rarity(word)
	return listed
}

// Shortest returns every shortest ladder.
func (p Posed) Shortest(ctx context.Context) (*solver.Ladders, error) {
	return p.Graph.Shortest(p.From, p.To, p.Options(ctx)...)
}

// Distance returns the moves in a shortest ladder.
func (p Posed) Distance(ctx context.Context) (int, error) {
	return p.Graph.Distance(p.From, p.To, p.Options(ctx)...)
}

// IsRare reports whether a word is one that many people would not know.
func (p Posed) IsRare(word string) bool {
	rarity, _ := p.Graph.Rarity(word)
	return p.List.Scale.Rare(rarity)
}

// Rare returns the rare words of a ladder, but for those that the question itself names.
func (p Posed) Rare(ladder []string) (words []string) {
	for _, word := range ladder {
		if p.IsRare(word) && !p.Names(word) {
			words = append(words, word)
		}
	}
	return words
}

// Familiar returns the cheapest ladder if it has fewer rare words than the
// shortest one given, and otherwise nil.
func (p Posed) Familiar(ctx context.Context, shortest []string) []string {
	rare := len(p.Rare(shortest))
	if rare == 0 {
		return nil
	}
	cheapest, err := p.Graph.Cheapest(p.From, p.To, p.List.Scale.Cost, p.Options(ctx)...)
	if err != nil || len(p.Rare(cheapest)) >= rare {
		return nil
	}
	return cheapest
}

// Repeats returns the words that a ladder uses more than once, as one through waypoints may.
func Repeats(ladder []string) (words []string) {
	uses := map[string]int{}
	for _, word := range ladder {
		uses[word]++
		if uses[word] == 2 {
			words = append(words, word)
		}
	}
	return words
}
