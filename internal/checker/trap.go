package checker

import (
	"slices"

	"wordladder/internal/problem"
)

// Marking late changes no answer, so it is caught by time. Such a search queues a word once for every
// shortest way to it, and a diamond (two letters, changed in either order) doubles the ways.
// A right search takes each word once. The goal is out of reach, so that there is little to print.

const trapStart = "aaaaaa"

func traps(answer Answer) []testCase {
	if answer == All {
		return []testCase{
			{Problem: cliqueTrap(), miniature: new(diamonds("aaaa", 4))},
			{Problem: deadEnds("aaaaa", 24), miniature: new(deadEnds("aaaa", 4))},
		}
	}
	return []testCase{{Problem: diamonds(trapStart, 30), miniature: new(diamonds("aaaa", 4))}}
}

// deadEnds is what problem 126 is known for. The one ladder is a plain chain, and beside it are diamonds that lead
// nowhere. A program that carries whole paths, or walks forward from the start, tries every way through those.
func deadEnds(start string, count int) problem.Problem {
	t := trail{end: start}
	t.addDiamonds(count)
	p := problem.Classic(start, start, "")
	p.Words = t.words
	for change := range 2*count + 1 {
		p.To = with(p.To, change%len(start), 'b'+byte(change/len(start)))
		p.Words = append(p.Words, p.To)
	}
	return p
}

// diamonds has some diamonds from each end, so that it catches a search from both ends too.
func diamonds(start string, count int) problem.Problem {
	t := trail{end: start}
	t.addDiamonds(count)
	t.skip()
	t.addDiamonds(count)
	p := problem.Classic(start, t.end, "")
	p.Words = slices.Concat([]string{t.end}, t.words[:len(t.words)-1]) // Shrinking drops the far half first.
	return p
}

// cliqueTrap is for programs that print every ladder. A right one may well follow every shortest way to
// every word, so there are only 256. A search that marks late also queues a word from its own layer,
// and the cliques before the diamonds multiply its work by some hundreds.
func cliqueTrap() problem.Problem {
	t := trail{end: trapStart}
	t.addCliques(12)
	t.addDiamonds(8)
	t.skip()
	p := problem.Classic(trapStart, t.end, "")
	p.Words = slices.Concat([]string{t.end}, t.words)
	return p
}

// A trail changes each position in turn, to z in the first round, to y in the second, and so on. It
// never comes near its earlier words, so they make no short cuts.
type trail struct {
	end     string
	changes int
	words   []string
}

// next uses up the next change.
func (t *trail) next() (at int, letter byte) {
	round, at := t.changes/len(t.end), t.changes%len(t.end)
	t.changes++
	return at, 'z' - byte(round)
}

func (t *trail) addDiamonds(count int) {
	for range count {
		first, firstLetter := t.next()
		second, secondLetter := t.next()
		left, right := with(t.end, first, firstLetter), with(t.end, second, secondLetter)
		t.end = with(left, second, secondLetter)
		t.words = append(t.words, left, right, t.end)
	}
}

// addCliques lists every letter in a position. The one that leads on is late in the
// alphabet, so that most of the others are taken before it and queue it again.
func (t *trail) addCliques(count int) {
	for range count {
		at, onward := t.next()
		for _, letter := range []byte(alphabet) {
			if letter != t.end[at] {
				t.words = append(t.words, with(t.end, at, letter))
			}
		}
		t.end = with(t.end, at, onward)
	}
}

// skip makes two changes and lists neither, which leaves a gap that no ladder crosses.
func (t *trail) skip() {
	for range 2 {
		at, letter := t.next()
		t.end = with(t.end, at, letter)
	}
}
