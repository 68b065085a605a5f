package checker

import (
	"math/rand/v2"
	"slices"
	"strings"

	"wordladder/internal/dictionary"
	"wordladder/internal/problem"
)

// Some mistakes show only if a word's neighbours are tried in an unlucky order, and a hash set's order
// is anyone's guess. So such a case is run in several disguises, which keep its graph and change its order.

// forks have a ladder of four words and one of seven. Of the classic mistakes, only a stack takes the long way.
func forks(blocked dictionary.Blocklist) []problem.Problem {
	return disguises(problem.Classic("aaa", "bbb", "baa bba bbb aac acc ccc cbc cbb"), 8, blocked)
}

// triangles have a start whose neighbours are each other's too. A stack marks them all at once, so only a recursion
// goes from one to the next.
func triangles(blocked dictionary.Blocklist) []problem.Problem {
	return disguises(problem.Classic("aaa", "dba", "baa caa daa eaa dba"), 4, blocked)
}

// clique has twenty neighbours of each other, and a goal that is out of reach.
func clique() problem.Problem {
	p := problem.Classic("aqq", "zzz", "zzz")
	for _, letter := range []byte(alphabet[1:21]) {
		p.Words = append(p.Words, with(p.From, 0, letter))
	}
	return p
}

// detours have a ladder that is one word too long, which a stack may take and on which two ends may meet first.
func detours(blocked dictionary.Blocklist) []problem.Problem {
	return slices.Concat(
		disguises(problem.Classic("call", "talk", "talk tall walk wall"), 7, blocked),
		disguises(problem.Classic("dark", "cage", "bare bark cage care dare"), 2, blocked),
		disguises(crowdedMeeting(), 5, blocked),
	)
}

// crowdedMeeting has one short ladder and 25 longer ones, so that few orders are lucky.
func crowdedMeeting() problem.Problem {
	p := problem.Classic("aa", "bb", "ac bc bb")
	for _, first := range "defgh" {
		p.Words = append(p.Words, string(first)+"a", "b"+string(first))
		for _, second := range "defgh" {
			p.Words = append(p.Words, string(first)+string(second))
		}
	}
	return p
}

func disguises(p problem.Problem, count int, blocked dictionary.Blocklist) (all []problem.Problem) {
	random := rand.New(rand.NewPCG(0, 0))
	for len(all) < count {
		disguised := disguise(p, random)
		if !slices.ContainsFunc(strings.Fields(Input(disguised)), blocked.Has) {
			all = append(all, disguised)
		}
	}
	return all
}

// disguise shuffles the alphabet, the positions and the list.
func disguise(p problem.Problem, random *rand.Rand) problem.Problem {
	letters, positions := random.Perm(len(alphabet)), random.Perm(len(p.From))
	respell := func(word string) string {
		spelling := make([]byte, len(word))
		for at, source := range positions {
			spelling[at] = alphabet[letters[word[source]-'a']]
		}
		return string(spelling)
	}
	disguised := problem.Classic(respell(p.From), respell(p.To), "")
	for _, word := range p.Words {
		disguised.Words = append(disguised.Words, respell(word))
	}
	shuffle(random, disguised.Words)
	return disguised
}
