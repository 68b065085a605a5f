//go:build !js

package checker

import (
	"math/rand/v2"
	"slices"

	"wordladder/internal/dictionary"
	"wordladder/internal/mistake"
	"wordladder/internal/problem"
	"wordladder/solver"
)

const alphabet = "abcdefghijklmnopqrstuvwxyz"

// cases returns what a program is tested on. The telltales come first, so that a classic mistake
// shows on a few real words. The trap comes last, so that a program that is merely slow fails before it.
// They are few, since a program may take a quarter of a second to start.
func cases(o Options, blocked dictionary.Blocklist) []problem.Problem {
	all := telltales(o.Ends)
	for _, p := range slices.Concat(examples, detours(blocked), chains()) {
		all = append(all, under(o.Ends, p))
	}
	for _, p := range unlistedEnds {
		p.Ends = o.Ends
		all = append(all, p)
	}
	all = append(all, randomCases(o, blocked)...)
	return append(all, under(o.Ends, trap(o.Answer)))
}

// under restates a classic problem under a rule, and lists its start if the rule needs that.
func under(ends solver.Ends, p problem.Problem) problem.Problem {
	p.Ends = ends
	if ends == solver.EndsBoth {
		return listing(p, p.From)
	}
	return p
}

func listing(p problem.Problem, word string) problem.Problem {
	if !p.Lists(word) {
		p.Words = slices.Concat(p.Words, []string{word})
	}
	return p
}

// telltales returns the cases that tell the mistakes apart.
func telltales(ends solver.Ends) (all []problem.Problem) {
	for _, p := range mistake.Telltales {
		all = append(all, under(ends, p))
	}
	return all
}

// examples are small cases on which programs are known to go wrong.
var examples = []problem.Problem{
	problem.Textbook,
	problem.Classic("hit", "cog", "hot hog dot dog lot log cog"),
	problem.Classic("nay", "ham", "hag ham hap lag lay nap nay"),
	problem.Classic("red", "tax", "ted tex red tax tad den rex pee"), // Two of its ladders share a middle word.
	problem.Classic("cat", "dog", "dog"),
	problem.Classic("stop", "spot", "spot tops pots"), // An anagram is not a move.
	problem.Classic("a", "c", "c"),
	problem.Classic("z", "a", "a b c z"),
	problem.Classic("a", "z", "b"),
}

// unlistedEnds tell the three rules apart.
var unlistedEnds = []problem.Problem{
	problem.Classic("cold", "warm", "cord card ward warm"),
	problem.Classic("cold", "warm", "cold cord card ward"),
	problem.Classic("cold", "warm", "cord card ward"),
}

// chains returns lists that are one long ladder. The first two put every letter in every position.
func chains() []problem.Problem {
	return []problem.Problem{chain(5, 0, 13), chain(5, 13, 26), chain(10, 0, 25)}
}

// chain returns a ladder that moves each position in turn one letter on, from one round to another.
// The list is shuffled, so that its order is no help.
func chain(letters, firstRound, lastRound int) problem.Problem {
	letter := func(round, at int) byte { return alphabet[(round+7*at)%len(alphabet)] }
	start := make([]byte, letters)
	for at := range start {
		start[at] = letter(firstRound, at)
	}
	p := problem.Classic(string(start), string(start), "")
	for round := firstRound + 1; round <= lastRound; round++ {
		for at := range letters {
			p.To = with(p.To, at, letter(round, at))
			p.Words = append(p.Words, p.To)
		}
	}
	shuffle(rand.New(rand.NewPCG(0, 0)), p.Words)
	return p
}

// with returns a word with one letter replaced.
func with(word string, at int, letter byte) string { return word[:at] + string(letter) + word[at+1:] }

func shuffle(random *rand.Rand, words []string) {
	random.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
}
