package mistake

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"wordladder/internal/sorting"

	"wordladder/internal/problem"
	"wordladder/solver"
)

// A Bench is a problem that has been made ready for many searches, one at a time.
type Bench struct {
	problem.Problem
	// Interrupt, unless it is nil, is called now and then. Once it fails, searches end early and mean nothing.
	Interrupt func() error

	right *Result // once it is known

	words       []string // the list and both ends, in order; a word's place is its ID
	listed      []bool   // by ID; the goal counts as listed if it need not be
	place       []int    // in the list as it was given, by ID
	start, goal int
	buckets     map[string][]int // by pattern, such as h*t
	known       [][]move         // by ID, once they have been worked out
}

// NewBench prepares a problem.
func NewBench(p problem.Problem) *Bench {
	b := &Bench{Problem: p}
	b.words = slices.Concat(p.Words, []string{p.From, p.To})
	slices.Sort(b.words)
	b.words = slices.Compact(b.words)
	b.start, b.goal = b.id(p.From), b.id(p.To)
	b.known = make([][]move, len(b.words))
	b.listed, b.place = make([]bool, len(b.words)), make([]int, len(b.words))
	for place, word := range p.Words {
		b.listed[b.id(word)], b.place[b.id(word)] = true, place
	}
	if p.Ends == solver.EndsNone {
		b.listed[b.goal], b.place[b.goal] = true, len(p.Words)
	}
	return b
}

// interrupted polls at every so many of some count.
func (b *Bench) interrupted(count int) bool {
	const betweenPolls = 64
	return b.Interrupt != nil && count%betweenPolls == 0 && b.Interrupt() != nil
}

func (b *Bench) fillBuckets() {
	b.buckets = map[string][]int{}
	for id, word := range b.words {
		if b.interrupted(id) {
			return
		}
		letters := []rune(word)
		for at := range letters {
			key := pattern(letters, at)
			b.buckets[key] = append(b.buckets[key], id)
		}
	}
}

func (b *Bench) id(word string) int {
	id, _ := slices.BinarySearch(b.words, word)
	return id
}

func pattern(letters []rune, at int) string {
	return string(letters[:at]) + "*" + string(letters[at+1:])
}

// A move puts a letter in one position, and so makes a word.
type move struct {
	to     int
	letter rune
}

// moves returns what trying every letter in each position of a word finds, listed or not, the word included.
func (b *Bench) moves(id int, m Mistake) []move {
	if m == NoRestore {
		return b.tryLetters(id, false)
	}
	if b.known[id] == nil {
		b.known[id] = b.tryLetters(id, true)
	}
	return slices.DeleteFunc(slices.Clone(b.known[id]), func(next move) bool { return m == NoZ && next.letter == 'z' })
}

func (b *Bench) tryLetters(id int, restoring bool) []move {
	if b.buckets == nil {
		b.fillBuckets()
	}
	moves, letters := []move{}, []rune(b.words[id])
	for at := range letters {
		for _, other := range b.buckets[pattern(letters, at)] {
			moves = append(moves, move{other, []rune(b.words[other])[at]})
		}
		if !restoring {
			letters[at] = 'z' // The last letter that was tried stays.
		}
	}
	return moves
}

// An order is the sequence in which a program tries a word's neighbours. The orders from firstShuffle on are
// shuffles, which stand for the order of a hash set.
type order int

const (
	alphabetical order = iota
	byPosition
	byLetter
	asListed
	firstShuffle

	orders = firstShuffle + 12
)

func (b *Bench) sort(moves []move, o order) {
	sorting.Sort(moves, func(x, y move) int {
		switch o {
		case alphabetical:
			return x.to - y.to
		case byPosition:
			return 0
		case byLetter:
			return cmp.Compare(x.letter, y.letter)
		case asListed:
			return b.place[x.to] - b.place[y.to]
		}
		return cmp.Compare(o.shuffle(x.to), o.shuffle(y.to))
	})
}

func (o order) shuffle(id int) uint64 { return rand.NewPCG(uint64(o), uint64(id)).Uint64() }
