// Package puzzle chooses pairs of words that make good ladders.
package puzzle

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"wordladder/internal/dictionary"
	"wordladder/internal/question"
	"wordladder/solver"
)

// ErrNoPair reports a list in which no ladder could be found.
var ErrNoPair = errors.New("found no two words in this list that a ladder joins")

// Surprise returns the ends of a ladder that is pleasant to watch: familiar
// words, several moves apart. On a list with no such pair it settles for less.
// Of terms, it heeds the rules and the avoided words.
func Surprise(
	ctx context.Context, list *dictionary.List, terms question.Question, rng *rand.Rand,
) (from, to string, err error) {
	// The first length with any ladder is used. The best three take turns, with the very best first most often.
	best, _ := list.PuzzleShape()
	var lengths []int
	for _, place := range [][]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}}[rng.IntN(3)] {
		lengths = append(lengths, best[min(place, len(best)-1)])
	}
	lengths = append(lengths, list.Lengths...)
	for _, letters := range lengths {
		g, err := question.Graph(ctx, list, letters, terms.Rules)
		if err != nil {
			return "", "", err
		}
		for _, limit := range []int{list.Scale.Familiar, math.MaxInt32} {
			unsuitable := func(word string) bool { return !list.SuitsAnEnd(word) }
			ladder, err := sample(ctx, g, slices.DeleteFunc(wordsUpTo(ctx, g, letters, limit), unsuitable), terms, rng)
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
	for word, rarity := range dictionary.Polling(ctx, g.Words(letters)) {
		if rarity > limit {
			continue
		}
		count++
		if count%stride == 0 {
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
func sample(
	ctx context.Context, g *solver.Graph, ends []string, terms question.Question, rng *rand.Rand,
) (best []string, err error) {
	const mostTries, enoughLadders = 20_000, 12
	bestFaults, found, options := 0, 0, terms.Options(ctx)
	for try := 0; try < mostTries && found < enoughLadders && len(ends) > 1; try++ {
		ladder, _ := g.Ladder(ends[rng.IntN(len(ends))], ends[rng.IntN(len(ends))], options...)
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if len(ladder) < 2 {
			continue
		}
		found++
		if faults := faultsOf(g, ladder); best == nil || faults < bestFaults {
			best, bestFaults = ladder, faults
		}
	}
	return best, nil
}

// faultsOf weighs first how far a ladder is from a pleasant length, and then its rarest word.
func faultsOf(g *solver.Graph, ladder []string) int {
	const fewestWords, mostWords = 5, 9
	const weightOfLength = 1 << 20
	rarest := 0
	for _, word := range ladder {
		rarity, _ := g.Rarity(word)
		rarest = max(rarest, rarity)
	}
	offLength := max(fewestWords-len(ladder), len(ladder)-mostWords, 0)
	return offLength*weightOfLength + min(rarest, weightOfLength-1)
}
