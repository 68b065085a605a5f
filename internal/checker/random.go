package checker

import (
	"math/rand/v2"
	"slices"

	"wordladder/internal/dictionary"
	"wordladder/internal/problem"
	"wordladder/solver"
)

// A shape is the size of a random list. Few letters make its words neighbours, and
// few words leave gaps, so that ladders wind and are not many.
type shape struct{ length, letters, words int }

var shapes = []shape{{2, 6, 10}, {3, 4, 16}, {3, 6, 36}, {4, 3, 24}, {4, 4, 50}, {5, 3, 60}}

const listsOfAShape = 3

// randomCases returns the cases that depend on the seed, smallest first.
func randomCases(o Options, blocked dictionary.Blocklist) (all []problem.Problem) {
	random := rand.New(rand.NewPCG(uint64(o.Seed), 0))
	for _, s := range shapes {
		for range listsOfAShape {
			all = append(all, randomEnds(random, s.list(random, blocked), o.Ends))
		}
	}
	return all
}

// fillers returns many more random cases for a function, whose calls cost next to nothing. Most are tiny, and those
// come first, smallest first. Lists of single letters come after them, since a recording of one is hard to read.
func fillers(o Options, blocked dictionary.Blocklist) (all []testCase) {
	if o.solution == nil {
		return nil
	}
	random := rand.New(rand.NewPCG(uint64(o.Seed), 1))
	add := func(s shape, lists int) {
		for range lists {
			all = append(all, testCase{Problem: randomEnds(random, s.list(random, blocked), o.Ends), isFiller: true})
		}
	}
	for words := 2; words <= 9; words++ {
		add(shape{2, 4, words}, 25)
		add(shape{3, 3, words}, 25)
	}
	for words := 2; words <= 5; words++ {
		add(shape{1, 6, words}, 5)
	}
	for _, s := range shapes[:4] {
		add(s, 20)
	}
	return all
}

func (s shape) list(random *rand.Rand, blocked dictionary.Blocklist) (words []string) {
	letters := random.Perm(len(alphabet))[:s.letters]
	for len(words) < s.words {
		spelling := make([]byte, s.length)
		for at := range spelling {
			spelling[at] = alphabet[letters[random.IntN(len(letters))]]
		}
		word := string(spelling)
		if !blocked.Has(word) && !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	return words
}

// randomEnds mostly puts the goal as far from the start as can be, and sometimes leaves an end out of the list.
func randomEnds(random *rand.Rand, words []string, ends solver.Ends) problem.Problem {
	p := problem.Problem{From: words[0], To: words[1], Words: words, Ends: ends, Output: problem.Words}
	layers, _ := graphOf(words).Layers(p.From)
	if len(layers) > 1 && random.IntN(4) > 0 {
		farthest := layers[len(layers)-1]
		p.To = farthest[random.IntN(len(farthest))]
	}
	shuffle(random, p.Words)
	switch random.IntN(8) {
	case 0:
		return without(p, p.To)
	case 1, 2:
		return without(p, p.From)
	}
	return p
}
