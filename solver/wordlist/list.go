package wordlist

import (
	"encoding/binary"
	"iter"
	"math"
	"slices"
)

// A List is a set of normalized words. It never changes, so goroutines may share it.
type List struct {
	byLength [MaxLetters + 1]pack
	counts   []float64 // the distinct counts, rising; nil unless ranked
	above    []int32   // for each, the number of words with a higher one
	report   Report
	facts    Facts
}

// Len returns the number of distinct words.
func (l *List) Len() int {
	n := 0
	for i := range l.byLength {
		n += l.byLength[i].n
	}
	return n
}

// Lengths returns the lengths that have words, shortest first.
func (l *List) Lengths() []int {
	var lengths []int
	for letters := range l.byLength {
		if l.Count(letters) > 0 {
			lengths = append(lengths, letters)
		}
	}
	return lengths
}

// Count returns the number of words of a length.
func (l *List) Count(letters int) int {
	if letters < 0 || letters > MaxLetters {
		return 0
	}
	return l.byLength[letters].n
}

// Words yields the words of a length in code-point order, each with its rarity.
// That is 0 unless [Options].Ranked was set, and then the number of words in the
// list with a higher count. A word without a count has a count of 0, and the
// counts of a repeated word add up.
func (l *List) Words(letters int) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		if l.Count(letters) == 0 {
			return
		}
		s := &l.byLength[letters]
		for r := range s.refs() {
			rarity := 0
			if l.counts != nil {
				i, _ := slices.BinarySearch(l.counts, s.weight(r))
				rarity = int(l.above[i])
			}
			if !yield(s.key(r), rarity) {
				return
			}
		}
	}
}

// Report says how the list was understood. Do not change its slices.
func (l *List) Report() Report { return l.report }

// Facts is the [List.Report] without its English. Do not change its slices.
func (l *List) Facts() Facts { return l.facts }

func (l *List) settle(p *pacer) {
	for i := range l.byLength {
		l.byLength[i].settle(p)
	}
}

// rank tallies the counts of a settled list. No count is negative, so they sort as their bits do.
func (l *List) rank(p *pacer) {
	tally := pack{weighted: true}
	var key [8]byte
	for i := range l.byLength {
		s := &l.byLength[i]
		for r := range s.refs() {
			if p.stopped(1) {
				return
			}
			binary.BigEndian.PutUint64(key[:], math.Float64bits(s.weight(r)))
			tally.add(string(key[:]), 1)
		}
	}
	tally.settle(p)
	above := int32(l.Len())
	l.counts, l.above = make([]float64, 0, tally.n), make([]int32, 0, tally.n)
	for r := range tally.refs() {
		if p.stopped(1) {
			return
		}
		above -= int32(tally.weight(r))
		l.counts, l.above = append(l.counts, float(tally.key(r))), append(l.above, above)
	}
}
