package solver

import (
	"cmp"
	"iter"
	"math"
	"math/big"
	"slices"

	"wordladder/solver/wordlist"
)

// Ladders is every shortest ladder between two words. It is safe for concurrent use.
type Ladders struct {
	// This is a layered graph of just the words that lie on a shortest ladder. A
	// rung leads to the next layer through hubs, which are the index's groups cut
	// down to that layer, so the size is linear even when the moves are not.
	rungs []rung // layer by layer: the start is first and the goal last
	exits lists  // the hubs of each rung
	hubs  lists  // the rungs of each hub
}

type rung struct {
	end
	rarity int32
}

// fold gives each rung a value, working back from the goal: step's result for
// the merged values of the rungs that it leads to. The goal steps from last.
func fold(l *Ladders, last int64, merge func(a, b int64) int64, step func(int32, int64) int64) []int64 {
	values := make([]int64, len(l.rungs)+int(l.hubs.len()))
	values, hubValues := values[:len(l.rungs)], values[len(l.rungs):]
	mergeAll := func(from []int64, ids []int32) int64 {
		merged := from[ids[0]]
		for _, id := range ids[1:] {
			merged = merge(merged, from[id])
		}
		return merged
	}
	goal := int32(len(l.rungs) - 1)
	values[goal] = step(goal, last)
	// Hubs are numbered layer by layer, and lead only to rungs after this one.
	hub := l.hubs.len()
	for i := goal - 1; i >= 0; i-- {
		for _, exit := range l.exits.at(i) {
			for ; hub > exit; hub-- {
				hubValues[hub-1] = mergeAll(values, l.hubs.at(hub-1))
			}
		}
		values[i] = step(i, mergeAll(hubValues, l.exits.at(i)))
	}
	return values
}

// Count returns the exact number of ladders.
func (l *Ladders) Count() *big.Int {
	// The values are places in counts. A generic fold would link all of package big into a program.
	counts := []*big.Int{big.NewInt(1)}
	sum := func(a, b int64) int64 {
		counts = append(counts, new(big.Int).Add(counts[a], counts[b]))
		return int64(len(counts) - 1)
	}
	first := fold(l, 0, sum, func(_ int32, place int64) int64 { return place })[0]
	return counts[first]
}

// Layers returns the words that lie on some ladder, by their distance from the
// start. Each layer is in code-point order.
func (l *Ladders) Layers() (layers [][]string) {
	for first, end := range l.layers {
		words := make([]string, 0, end-first)
		for _, r := range l.rungs[first:end] {
			words = append(words, r.word)
		}
		slices.Sort(words)
		layers = append(layers, words)
	}
	return layers
}

// layers yields the range of rungs of each layer. A layer's first rung is the
// first of the first hub that the layer before it leads to.
func (l *Ladders) layers(yield func(first, end int32) bool) {
	var end int32
	for first := int32(0); int(first) < len(l.rungs); first = end {
		end = int32(len(l.rungs))
		if len(l.exits.at(first)) > 0 {
			end = l.hubs.at(l.exits.at(first)[0])[0]
		}
		if !yield(first, end) {
			return
		}
	}
}

// All yields the ladders in code-point order, working out each only when it is
// wanted. The caller may keep the slices.
func (l *Ladders) All() iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		var walk func(ladder []string, at int32) bool
		walk = func(ladder []string, at int32) bool {
			ladder = append(ladder, l.rungs[at].word)
			var onward []int32
			for _, hub := range l.exits.at(at) {
				onward = append(onward, l.hubs.at(hub)...)
			}
			if onward == nil {
				return yield(slices.Clone(ladder))
			}
			slices.SortFunc(onward, func(a, b int32) int { return cmp.Compare(l.rungs[a].id, l.rungs[b].id) })
			return !slices.ContainsFunc(onward, func(next int32) bool { return !walk(ladder, next) })
		}
		walk(nil, 0)
	}
}

// Best returns the ladder that [Graph.Ladder] does.
func (l *Ladders) Best() []string { return l.best(0, 0, 0) }

// Through returns the best of the ladders that include a word, or nil if none
// does. Of a word in several layers, it means the first.
func (l *Ladders) Through(word string) []string {
	word, err := wordlist.Normalize(word)
	if err != nil {
		return nil
	}
	at := int32(slices.IndexFunc(l.rungs, func(r rung) bool { return r.word == word }))
	for first, end := range l.layers {
		if first <= at && at < end {
			return l.best(first, end, at)
		}
	}
	return nil
}

// best returns the best ladder that, of the rungs from first to end, uses only
// the one. It needs two passes, because the least total must be sought only
// among the ladders whose rarest word is the best possible.
func (l *Ladders) best(first, end, only int32) []string {
	const never = math.MaxInt64
	least := func(a, b int64) int64 { return min(a, b) }
	rarity := func(i int32) int64 {
		if first <= i && i < end && i != only {
			return never
		}
		return int64(l.rungs[i].rarity)
	}
	var totals []int64 // all 0 when nil
	if first < end || slices.ContainsFunc(l.rungs, func(r rung) bool { return r.rarity > 0 }) {
		rarest := fold(l, 0, least, func(i int32, rest int64) int64 { return max(rarity(i), rest) })[0]
		totals = fold(l, 0, least, func(i int32, rest int64) int64 {
			if rarity(i) > rarest || rest == never {
				return never
			}
			return rarity(i) + rest
		})
	}
	before := func(a, b int32) bool {
		if totals != nil && totals[a] != totals[b] {
			return totals[a] < totals[b]
		}
		return l.rungs[a].id < l.rungs[b].id
	}

	ladder := append(make([]string, 0, min(len(l.rungs), 16)), l.rungs[0].word)
	for at := int32(0); len(l.exits.at(at)) > 0; {
		exits := l.exits.at(at)
		at = l.hubs.at(exits[0])[0]
		for _, hub := range exits {
			for _, next := range l.hubs.at(hub) {
				if before(next, at) {
					at = next
				}
			}
		}
		ladder = append(ladder, l.rungs[at].word)
	}
	return ladder
}
