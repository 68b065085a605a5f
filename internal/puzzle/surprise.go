// Package puzzle chooses pairs of words that make good ladders.
package puzzle

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"wordladder/internal/lexicon"
	"wordladder/internal/query"
	"wordladder/solver"
)

// ErrNoPair reports a list in which no ladder could be found.
var ErrNoPair = errors.New("found no two words in this list that a ladder joins")

// Surprise returns the ends of a ladder that is pleasant to watch: familiar
// words, several moves apart. On a list with no such pair it settles for less.
// Of terms, it heeds the rules and the avoided words.
func Surprise(ctx context.Context, list *lexicon.List, terms query.Query, rng *rand.Rand) (from, to string, err error) {
	// Short words join up best. The first length with any ladder is used.
	lengths := slices.Concat([][]int{{4, 5, 3}, {4, 3, 5}, {5, 4, 3}}[rng.IntN(3)], list.Lengths)
	for _, letters := range lengths {
		terms.From = strings.Repeat("a", letters)
		g, err := terms.Graph(ctx, list)
		if err != nil {
			return "", "", err
		}
		for _, limit := range []int{list.Scale.Familiar, 1<<31 - 1} {
			ladder, err := sample(ctx, g, wordsUpTo(ctx, g, letters, limit), terms, rng)
			if err != nil {
				return "", "", err
			}
			if len(ladder) > 1 {
				return ladder[0], ladder[len(ladder)-1], nil
			}
		}
	}
	return "", "", ErrNoPair
}

// wordsUpTo returns the words that are no rarer than limit, or an even sample if there are very many.
func wordsUpTo(ctx context.Context, g *solver.Graph, letters, limit int) (words []string) {
	const most = 1 << 15
	count, stride := 0, 1
	for word, rarity := range lexicon.Polling(ctx, g.Words(letters)) {
		if rarity > limit {
			continue
		}
		if count++; count%stride == 0 {
			words = append(words, word)
		}
		if len(words) == most {
			for i := range most / 2 {
				words[i] = words[2*i+1]
			}
			words, stride = words[:most/2], 2*stride
		}
	}
	return words
}

// sample tries random pairs, and returns the ladder that it likes best.
func sample(ctx context.Context, g *solver.Graph, ends []string, terms query.Query, rng *rand.Rand) (best []string, err error) {
	const enough, shortest, longest = 12, 5, 9 // ladders to choose from, and their words
	bestFaults, found, options := 0, 0, terms.Options(ctx)
	for try := 0; try < 20000 && found < enough && len(ends) > 1; try++ {
		ladder, _ := g.Ladder(ends[rng.IntN(len(ends))], ends[rng.IntN(len(ends))], options...)
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if len(ladder) < 2 {
			continue
		}
		found++
		rarest := 0
		for _, word := range ladder {
			rarity, _ := g.Rarity(word)
			rarest = max(rarest, rarity)
		}
		faults := max(shortest-len(ladder), len(ladder)-longest, 0)<<20 + min(rarest, 1<<20-1)
		if best == nil || faults < bestFaults {
			best, bestFaults = ladder, faults
		}
	}
	return best, nil
}
