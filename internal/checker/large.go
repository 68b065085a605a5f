package checker

import (
	"math/rand/v2"
	"slices"

	"wordladder/internal/dictionary"
	"wordladder/internal/problem"
)

// limits returns the most words and letters that a judge allows.
func limits(answer Answer) (words, letters int) {
	if answer == All {
		return 500, 5
	}
	return 5000, 10
}

// speedCases returns the traps, then lists that grow fourfold up to the judge's limit, and then a crowded one.
func speedCases(answer Answer, blocked dictionary.Blocklist) []testCase {
	if answer == moves {
		return nil
	}
	all := traps(answer)
	most, letters := limits(answer)
	for _, words := range []int{most / 16, most / 4, most} {
		all = append(all, testCase{Problem: twoTrees(words, letters, blocked), isLarge: true, grows: true})
	}
	if answer != All {
		// It comes before the largest list, so that a program which is wrong as well as slow is called wrong.
		all = slices.Insert(all, len(all)-1, testCase{Problem: longLadder(blocked), isLarge: true})
		all = append(all, testCase{Problem: crowd(blocked), isLarge: true, miniature: all[0].miniature})
	}
	return all
}

// A grove is a list in which no moves make a cycle, so that the time of a search depends only on how it finds
// neighbours, and not on how it marks them.
type grove struct {
	random  *rand.Rand
	blocked dictionary.Blocklist
	words   []string
	sharing map[string]int // how many words have each pattern
}

// sprout adds a neighbour of a word and of no other, if the one that it tries is such.
func (g *grove) sprout(parent string) (added bool) {
	changed := g.random.IntN(len(parent))
	word := with(parent, changed, alphabet[g.random.IntN(len(alphabet))])
	for at := range word {
		allowed := 0
		if at == changed {
			allowed = 1
		}
		if g.sharing[with(word, at, '*')] > allowed || g.blocked.Has(word) {
			return false
		}
	}
	g.add(word)
	return true
}

func (g *grove) add(word string) {
	g.words = append(g.words, word)
	for at := range word {
		g.sharing[with(word, at, '*')]++
	}
}

func (g *grove) newest() string { return g.words[len(g.words)-1] }

// grow adds words, each beside one that has been added since some place, until there are so many.
func (g *grove) grow(since, until int) {
	for len(g.words) < until {
		g.sprout(g.words[since+g.random.IntN(len(g.words)-since)])
	}
}

// extend adds a chain to the newest word.
func (g *grove) extend(words int) {
	for until := len(g.words) + words; len(g.words) < until; {
		g.sprout(g.newest())
	}
}

// twoTrees has a tree round the start and another near the goal, with a chain between them and one on to the goal.
// The chains are as long as the trees are deep, so a search from one end or from both must see nearly every word.
func twoTrees(words, letters int, blocked dictionary.Blocklist) problem.Problem {
	g := grove{random: rand.New(rand.NewPCG(0, 0)), blocked: blocked, sharing: map[string]int{}}
	chain := min(words/5, 16)
	g.add(alphabet[:letters])
	g.grow(0, words/2-chain)
	g.extend(chain)
	g.grow(len(g.words)-1, words+1-chain)
	g.extend(chain)
	p := problem.Classic(g.words[0], g.newest(), "")
	p.Words = slices.Clone(g.words[1:])
	shuffle(g.random, p.Words)
	return p
}

// longLadder is for programs that take 500 or 1,000 for more than any ladder can have.
func longLadder(blocked dictionary.Blocklist) problem.Problem {
	g := grove{random: rand.New(rand.NewPCG(0, 0)), blocked: blocked, sharing: map[string]int{}}
	g.add(alphabet[:10])
	g.extend(1100)
	p := problem.Classic(g.words[0], g.newest(), "")
	p.Words = slices.Clone(g.words[1:])
	shuffle(g.random, p.Words)
	return p
}

// crowd has many moves for each word, as a real dictionary has, and a goal that none of them reaches.
func crowd(blocked dictionary.Blocklist) problem.Problem {
	words := shape{length: 4, letters: 9, words: 1500}.list(rand.New(rand.NewPCG(0, 0)), blocked)
	stranger := alphabet[slices.IndexFunc([]byte(alphabet), func(letter byte) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return word[0] == letter })
	})]
	p := problem.Classic(words[0], string([]byte{stranger, stranger, stranger, stranger}), "")
	p.Words = append(words[1:], p.To)
	return p
}
