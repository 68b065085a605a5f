//go:build !js

package listing

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"wordladder/app/internal/learn/timeline"
	"wordladder/solver"
)

// A testCase is a question in which the goal must be listed, and the start need not be.
type testCase struct {
	from, to string
	words    []string
}

var (
	classic      = testCase{"hit", "cog", strings.Fields("hot dot dog lot log cog")}
	unlistedGoal = testCase{"hit", "cog", strings.Fields("hot dot dog lot log")}
	emptyList    = testCase{"hit", "cog", nil}
	untidyList   = testCase{"red", "tax", strings.Fields("ted tex red tax tad den rex pee ted tax taxi te")}

	// In wideLetters, U+FA0E wins a tie by code point that U+20000 would win in UTF-16.
	wideLetters = testCase{"èa", "bb", strings.Fields("bb 𠀀b 𠀀a \uFA0Eb \uFA0Ea")}

	// In twoRoutes, the two-ended search finds another ladder than breadth-first search does.
	twoRoutes = testCase{"aa", "mm", strings.Fields("mm ca cb mb ad yd ym ea")}

	fixedCases = []testCase{
		classic,
		unlistedGoal,
		wideLetters,
		{"cat", "cat", []string{"cat"}},
		{"a", "c", strings.Fields("a b c")},
		{"cat", "dog", strings.Fields("cat cot dig dog")},
		untidyList,
	}
)

// seededCases are small, so that ties, dead ends and cut-off goals are common.
func seededCases(count int) (cases []testCase) {
	for seed := range count {
		cases = append(cases, randomCase(seed, 10+seed%50, "abc", 4))
	}
	return cases
}

// randomCase draws an unsorted list, which may have a word twice.
func randomCase(seed, size int, alphabet string, letters int) testCase {
	rng := rand.New(rand.NewPCG(uint64(seed), 1))
	words := make([]string, size+1)
	for i := range words {
		for range letters {
			words[i] += string(alphabet[rng.IntN(len(alphabet))])
		}
	}
	return testCase{from: words[0], to: words[1], words: words[1:]}
}

// largestCase is at the limits of LeetCode 127. Its goal is cut off, so a search sees nearly every word.
func largestCase() testCase {
	c := randomCase(1, 4999, "abc", 8)
	for i := range c.words {
		c.words[i] += "zz"
	}
	return testCase{from: c.from + "zz", to: "yyyyyyyyyy", words: append(c.words, "yyyyyyyyyy")}
}

// deadEndsCase has one ladder, along a corridor, beside a grid with billions of paths that are as long.
func deadEndsCase() testCase {
	const side, corridor = 21, 45
	// Two places differ in one letter only if they are consecutive.
	place := func(n int) string { return string([]rune{rune('a' + (n+1)/2), rune('a' + n/2)}) }
	c := testCase{from: "aaaaaa", to: "aaaa" + place(corridor)}
	for n := range side * side {
		c.words = append(c.words, place(n/side)+place(n%side)+"aa")
	}
	for n := range corridor {
		c.words = append(c.words, "aaaa"+place(n+1))
	}
	return c
}

// shortest is the oracle. It returns every shortest ladder, sorted, with spaces between words.
func (c testCase) shortest() []string {
	if !slices.Contains(c.words, c.to) {
		return nil
	}
	unseen := slices.Compact(slices.Sorted(slices.Values(c.words)))
	layers := [][]string{{c.from}}
	for last := layers[0]; len(last) > 0; last = layers[len(layers)-1] {
		if slices.Contains(last, c.to) {
			return slices.Sorted(slices.Values(laddersTo(c.to, layers[:len(layers)-1])))
		}
		var next, rest []string
		for _, word := range unseen {
			if slices.ContainsFunc(last, func(other string) bool { return oneApart(word, other) }) {
				next = append(next, word)
			} else {
				rest = append(rest, word)
			}
		}
		layers, unseen = append(layers, next), rest
	}
	return nil
}

// laddersTo returns the ladders that take a word from each layer, and then end at word.
func laddersTo(word string, layers [][]string) (ladders []string) {
	if len(layers) == 0 {
		return []string{word}
	}
	for _, previous := range layers[len(layers)-1] {
		if !oneApart(previous, word) {
			continue
		}
		for _, ladder := range laddersTo(previous, layers[:len(layers)-1]) {
			ladders = append(ladders, ladder+" "+word)
		}
	}
	return ladders
}

func oneApart(a, b string) bool {
	x, y := []rune(a), []rune(b)
	if len(x) != len(y) {
		return false
	}
	differences := 0
	for i := range x {
		if x[i] != y[i] {
			differences++
		}
	}
	return differences == 1
}

// classicLength returns the number of words in the first of some ladders, or 0.
func classicLength(ladders []string) int {
	if len(ladders) == 0 {
		return 0
	}
	return len(strings.Fields(ladders[0]))
}

// record runs the page's search.
func (c testCase) record(t *testing.T, method solver.Method) *timeline.Timeline {
	t.Helper()
	graph, err := solver.New(c.words)
	if err != nil {
		t.Fatal(err)
	}
	line, err := timeline.New(graph, c.from, c.to, method, solver.EndsGoal)
	if err != nil {
		t.Fatal(err)
	}
	return line
}

// problem returns the case as the page would give it, with the ladder that the page finds.
func (c testCase) problem(t *testing.T, algorithm Algorithm) Task {
	t.Helper()
	method := solver.BreadthFirst
	if algorithm == TwoEnded {
		method = solver.TwoEnded
	}
	line := c.record(t, method)
	return Task{From: c.from, To: c.to, Words: c.words, Ladder: line.Texts(line.Ladder)}
}
