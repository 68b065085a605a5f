package checker

import (
	"math/rand/v2"
	"slices"
	"strings"

	"wordladder/internal/problem"
	"wordladder/internal/source"
	"wordladder/solver"
)

// A Course is the dictionary that an assignment comes with.
type Course struct {
	lists [][]string // its words of a to z, by length, with the lengths that puzzles usually have first
	file  []byte
}

// NewCourse takes a dictionary as it has been read, and as it is on disk.
func NewCourse(dictionary *solver.Graph, file []byte) *Course {
	c := &Course{file: file}
	for _, letters := range []int{4, 5, 3, 6, 7, 8, 2, 9, 10, 1} {
		var words []string
		for word := range dictionary.Words(letters) {
			if strings.Trim(word, alphabet) == "" {
				words = append(words, word)
			}
		}
		if len(words) > 1 {
			c.lists = append(c.lists, words)
		}
	}
	return c
}

// HasCases reports whether the dictionary has any ladder to ask for.
func (c *Course) HasCases() bool { return c.cases(Options{}) != nil }

// cases returns a few pairs for each of up to three lengths. Half are as far apart as they can be.
func (c *Course) cases(o Options) (all []testCase) {
	const mostLengths, pairsOfALength, mostLadders = 3, 4, 200
	random := rand.New(rand.NewPCG(uint64(o.Seed), 2))
	for _, words := range c.lists {
		graph := graphOf(words)
		var found []testCase
		for try := 0; try < 10*pairsOfALength && len(found) < pairsOfALength; try++ {
			p := problem.Classic(words[random.IntN(len(words))], "", "")
			layers, _ := graph.Layers(p.From)
			if len(layers) < 2 {
				continue
			}
			layer := layers[len(layers)-1]
			if len(found)%2 == 0 {
				layer = layers[min(len(layers)-1, 3)]
			}
			p.To, p.Words = layer[random.IntN(len(layer))], words
			count, _ := graph.Count(p.From, p.To)
			if o.Answer != All || count.IsInt64() && count.Int64() <= mostLadders {
				found = append(found, testCase{Problem: p, isLarge: len(words) > mostInALink})
			}
		}
		all = append(all, found...)
		if len(all) >= mostLengths*pairsOfALength {
			break
		}
	}
	for i := range all {
		if o.solution != nil && o.solution.Container == source.Path && c.readsAlike(all[i].Problem) {
			all[i].file = c.file
		}
	}
	return all
}

// readsAlike reports whether a program that takes the file's lines as they are would get the problem's own words.
// If it would not, its right answer would depend on how it treats capitals and accents.
func (c *Course) readsAlike(p problem.Problem) bool {
	isUnfit := func(word string) bool { return len([]rune(word)) != len(p.From) }
	written := slices.DeleteFunc(strings.Fields(string(c.file)), isUnfit)
	slices.Sort(written)
	return slices.Equal(slices.Compact(written), slices.Sorted(slices.Values(p.Words)))
}
