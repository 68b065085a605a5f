package solver_test

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"wordladder/solver"
)

// An oracle is a word list with rarities, searched in the plainest way.
type oracle map[string]int

// moveApart tries each rule in the plainest way.
func moveApart(rules solver.Rules, a, b string) bool {
	x, y := []rune(a), []rune(b)
	if len(x) < len(y) {
		x, y = y, x
	}
	without := func(letters []rune, i int) string { return string(letters[:i]) + string(letters[i+1:]) }
	for i := range x {
		if rules&solver.Change != 0 && len(x) == len(y) && x[i] != y[i] && without(x, i) == without(y, i) ||
			rules&solver.Resize != 0 && without(x, i) == string(y) {
			return true
		}
	}
	slices.Sort(x)
	slices.Sort(y)
	return rules&solver.Anagram != 0 && a != b && slices.Equal(x, y)
}

// ladders lists every shortest ladder in code-point order. Either end may be unlisted.
func (w world) ladders(from, to string) [][]string {
	o := w.oracle
	words := slices.Compact(slices.Sorted(slices.Values(append(slices.Collect(maps.Keys(o)), to))))
	used := map[string]bool{from: true}
	for paths := [][]string{{from}}; len(paths) > 0; {
		var done, longer [][]string
		for _, path := range paths {
			last := path[len(path)-1]
			if last == to {
				done = append(done, path)
			}
			for _, word := range words {
				if !used[word] && moveApart(w.rules, last, word) {
					longer = append(longer, append(slices.Clone(path), word))
				}
			}
		}
		if done != nil {
			return done
		}
		for _, path := range longer {
			used[path[len(path)-1]] = true
		}
		paths = longer
	}
	return nil
}

func (o oracle) best(ladders [][]string) []string {
	score := func(ladder []string) (rarest, total int) {
		for _, word := range ladder {
			rarest, total = max(rarest, o[word]), total+o[word]
		}
		return rarest, total
	}
	return slices.MinFunc(ladders, func(a, b []string) int {
		aRarest, aTotal := score(a)
		bRarest, bTotal := score(b)
		return cmp.Or(cmp.Compare(aRarest, bRarest), cmp.Compare(aTotal, bTotal), slices.Compare(a, b))
	})
}

// A world is a small random list. Its letters take one to four bytes.
type world struct {
	oracle
	graph    *solver.Graph
	rng      *rand.Rand
	alphabet []rune
	letters  int
	rules    solver.Rules
}

func newWorld(t *testing.T, seed uint64) world {
	t.Helper()
	rng := rand.New(rand.NewPCG(seed, 0))
	alphabet := []rune("abzé中𐐨")
	rng.Shuffle(len(alphabet), func(i, j int) { alphabet[i], alphabet[j] = alphabet[j], alphabet[i] })
	w := world{oracle: oracle{}, rng: rng, alphabet: alphabet[:2+rng.IntN(4)], letters: 1 + rng.IntN(5)}
	w.rules = solver.Change
	if rng.IntN(2) == 0 {
		w.rules = solver.Rules(1 + rng.IntN(7))
	}
	rarities := 1 + 4*rng.IntN(2)
	for range rng.IntN(70) {
		w.oracle[w.word()] = rng.IntN(rarities)
	}
	var err error
	w.graph, err = solver.NewRanked(maps.All(w.oracle))
	if err != nil {
		t.Fatal(err)
	}
	if seed%2 == 1 {
		w.graph.DropFlatLists(w.letters, w.rules)
	}
	if seed%5 == 0 {
		w.graph.AgeStamps(w.letters, w.rules)
	}
	return w
}

func (w world) word() string {
	word := make([]rune, w.letters)
	if w.rules&solver.Resize != 0 {
		word = word[:1+w.rng.IntN(w.letters)]
	}
	for i := range word {
		word[i] = w.alphabet[w.rng.IntN(len(w.alphabet))]
	}
	return string(word)
}

// end returns a word that is usually listed.
func (w world) end() string {
	if len(w.oracle) == 0 || w.rng.IntN(4) == 0 {
		return w.word()
	}
	return slices.Sorted(maps.Keys(w.oracle))[w.rng.IntN(len(w.oracle))]
}
