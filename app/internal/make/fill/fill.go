// Package fill joins words that a ladder must use, with easy words between them.
//
// The best ladder through given words is a travelling salesman's problem, so this one is grown a word at a time.
// A word goes on the end if it can, which keeps the order. One that cannot waits, and is then tried in other places.
// Each leg avoids the words in use and all of the given ones, so nothing repeats.
package fill

import (
	"cmp"
	"context"
	"slices"

	"wordladder/internal/dictionary"
	"wordladder/internal/move"
	"wordladder/internal/sorting"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// Terms say what a ladder may be filled with. The words that are given need not be in the list.
type Terms struct {
	List  *dictionary.List
	Rules solver.Rules
	Most  int  // words in the ladder
	Keep  Legs // These are used in place of a search, wherever their words are free.
	// Quick takes a shortest leg and not the easiest, which is enough to tell how many words can be joined.
	Quick bool
}

// Legs are the words that stand between two given ones, by those two.
type Legs map[[2]string][]string

// LegsOf returns the legs of a ladder through some given words.
func LegsOf(ladder, given []string) Legs {
	legs, last := Legs{}, 0
	for at := 1; at < len(ladder); at++ {
		if slices.Contains(given, ladder[at]) {
			legs[[2]string{ladder[last], ladder[at]}] = ladder[last+1 : at]
			last = at
		}
	}
	return legs
}

// IsLadder reports whether some words were meant as a whole ladder: most steps are moves, or half are and
// the rest come of one slip. Families of rhymes, such as "cat hat mat pig dig wig", are not one.
func IsLadder(words []string) bool {
	var wrong []int
	rhymes := 0
	for i := 1; i < len(words); i++ {
		switch before, word := words[i-1], words[i]; {
		case !move.Every().Adjacent(before, word):
			wrong = append(wrong, i)
		case solver.Change.Adjacent(before, word) && move.Between(before, word).At == 0:
			rhymes++
		}
	}
	right := len(words) - 1 - len(wrong)
	if wrong != nil && right > 2 && rhymes == right {
		return false
	}
	oneSlip := len(wrong) == 1 || len(wrong) == 2 && wrong[1] == wrong[0]+1 // A wrong word spoils two steps.
	return right > len(wrong) || right == len(wrong) && oneSlip
}

// Join returns a ladder through as many of some words as it can, in their order where that works.
// If no two can be joined, it is the first alone. It blocks.
func (t Terms) Join(ctx context.Context, words []string) ([]string, error) {
	j := joiner{Terms: t, ctx: ctx, given: Distinct(words), keepOrder: true}
	return j.best()
}

// Shorten is [Terms.Join] in whatever order makes the ladder short.
func (t Terms) Shorten(ctx context.Context, words []string) ([]string, error) {
	j := joiner{Terms: t, ctx: ctx, given: Distinct(words)}
	return j.best()
}

// Fits returns the words that could take the place of one in a ladder, easiest first. It blocks.
func (t Terms) Fits(ctx context.Context, ladder []string, at int) ([]string, error) {
	before, after := ladder[max(at-1, 0):at], ladder[at+1:min(at+2, len(ladder))]
	beside := slices.Concat(before, after)
	if len(beside) == 0 {
		return nil, nil
	}
	g, err := t.graph(ctx, beside[0])
	if err != nil {
		return nil, err
	}
	fits, err := g.Neighbours(beside[0], t.Rules, solver.WithContext(ctx))
	fits = slices.DeleteFunc(fits, func(word string) bool {
		return slices.Contains(ladder, word) || !t.Rules.Adjacent(word, beside[len(beside)-1])
	})
	sorting.Sort(fits, func(a, b string) int {
		rarityOfA, _ := g.Rarity(a)
		rarityOfB, _ := g.Rarity(b)
		return cmp.Compare(rarityOfA, rarityOfB)
	})
	return fits, err
}

// Distinct returns words without their repeats.
func Distinct(words []string) []string { return Missing(words, nil) }

// Missing returns, once each, those of some words that a ladder lacks.
func Missing(words, ladder []string) (missing []string) {
	seen := map[string]bool{}
	for _, word := range ladder {
		seen[word] = true
	}
	for _, word := range words {
		if !seen[word] {
			seen[word] = true
			missing = append(missing, word)
		}
	}
	return missing
}

func (t Terms) graph(ctx context.Context, word string) (*solver.Graph, error) {
	list := t.List
	if !t.Quick {
		list = list.PreferringClues()
	}
	if move.ChangesLength(t.Rules) {
		return list.Graph(ctx, dictionary.AllLengths)
	}
	return list.Graph(ctx, wordlist.Letters(word))
}

// cost makes two familiar words better than one that is less so, and three with clues better than one without.
// Rarity settles ties.
func (t Terms) cost(rarity int) int {
	const unit = 100_000
	cost := unit
	if t.List.BuiltIn != nil && rarity >= dictionary.Unclued {
		cost, rarity = 3*unit+unit/2, rarity-dictionary.Unclued
	}
	switch {
	case t.List.Scale.Rare(rarity):
		cost += 9 * unit
	case rarity > t.List.Scale.Familiar && (t.List.BuiltIn == nil || cost > unit):
		cost += unit + unit/2
	case rarity > t.List.Scale.Familiar: // A clue for a child was written only if a child would know the word.
		cost += unit / 2
	}
	return cost + min(rarity, 999)
}
