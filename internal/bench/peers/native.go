//go:build !js

package main

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"
	"testing"

	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// The slowest peers answer only the first pairs, and meet the solver's time for the same.
const (
	fewPairs  = lap
	somePairs = 5 * lap
)

func (t *table) raceQueries(g *solver.Graph, courses []*course) (err error) {
	distanceRow := t.row("Distance, native", "two-ended a–z", pairsPerLength, 150)
	ladderRow := t.row("Ladder, native", "two-ended a–z", pairsPerLength, 50)
	scanRow := t.row("Distance, native", "list scan", fewPairs, 0)
	oneWayRow := t.row("Distance, native", "one-way a–z", somePairs, 0)
	gonumRow := t.row("Distance, native", "gonum A*", somePairs, 0)
	allocations := 0.0
	for _, c := range courses {
		enter := func(name string, pairs int, answer func(from, to string) int) *contender {
			return &contender{items: pairs, do: func(i int) {
				if moves := answer(c.Pairs[i][0], c.Pairs[i][1]); moves != c.Moves[i] && err == nil {
					err = fmt.Errorf("%s makes %v %d moves apart, not %d", name, c.Pairs[i], moves, c.Moves[i])
				}
			}}
		}
		// An error from the solver shows as a wrong distance.
		distance := enter("Distance", pairsPerLength, func(from, to string) int {
			moves, _ := g.Distance(from, to)
			return moves
		})
		ladder := enter("Ladder", pairsPerLength, func(from, to string) int {
			words, _ := g.Ladder(from, to)
			return len(words) - 1
		})
		speller := newSpeller(c.Words)
		twoEnded := enter("two-ended a–z", pairsPerLength, speller.twoEnded)
		scan := enter("list scan", fewPairs, listScan(c.Words))
		oneWay := enter("one-way a–z", somePairs, speller.oneWay)
		gonum := enter("gonum", somePairs, gonumAStar(c))
		race(distance, twoEnded, ladder, scan, oneWay, gonum)
		err = cmp.Or(err, checkLadders(g, c, speller))
		if err != nil {
			return err
		}
		ladderRow.add(ladder.seconds(pairsPerLength), twoEnded.seconds(pairsPerLength))
		peers := map[*row]*contender{distanceRow: twoEnded, scanRow: scan, oneWayRow: oneWay, gonumRow: gonum}
		for r, peer := range peers {
			r.add(distance.seconds(r.pairs), peer.seconds(r.pairs))
		}
		allocations += testing.AllocsPerRun(5, distance.pass)
	}
	t.notes = append(t.notes, fmt.Sprintf("Distance allocates %g times in %d queries (target 0: %s).",
		allocations, len(courses)*pairsPerLength, verdict(allocations == 0)))
	return err
}

// checkLadders checks that each ladder joins its ends by real moves.
func checkLadders(g *solver.Graph, c *course, s *speller) error {
	for _, pair := range c.Pairs {
		ladder, err := g.Ladder(pair[0], pair[1])
		if err != nil {
			return err
		}
		sound := ladder[0] == pair[0] && ladder[len(ladder)-1] == pair[1]
		for i, word := range ladder[1:] {
			id, listed := s.ids[word]
			sound = sound && listed && slices.Contains(c.near[s.ids[ladder[i]]], id)
		}
		if !sound {
			return fmt.Errorf("%v is not a ladder for %v", ladder, pair)
		}
	}
	return nil
}

// raceIndexes times both contenders from the same slice of words. Each builds
// one index for each length.
func (t *table) raceIndexes(l *list) (err error) {
	var byLength [wordlist.MaxLetters + 1][]string
	for _, word := range l.words {
		byLength[wordlist.Letters(word)] = append(byLength[wordlist.Letters(word)], word)
	}
	build := func() *solver.Graph {
		g, failure := l.graph()
		for _, words := range byLength {
			if len(words) > 0 && failure == nil {
				_, failure = g.Distance(words[0], words[0])
			}
		}
		err = cmp.Or(err, failure)
		return g
	}
	var buckets [len(byLength)]map[string][]int32
	ours := &contender{items: 1, do: func(int) { build() }}
	peer := &contender{items: 1, do: func(int) {
		for letters, words := range byLength {
			buckets[letters] = wildcardBuckets(words)
		}
	}}
	race(ours, peer)
	t.row("Building every index", "map of wildcard buckets", 0, 15).add(ours.seconds(1), peer.seconds(1))

	before := liveHeap()
	g := build()
	size := (liveHeap() - before) / float64(len(l.words))
	t.notes = append(t.notes, fmt.Sprintf("The graph with every index holds %.1f bytes a word (target 64: %s).",
		size, verdict(size <= 64)))
	for letters := 1; letters < len(buckets) && err == nil; letters++ {
		edges := int64(0)
		for _, bucket := range buckets[letters] {
			edges += int64(len(bucket)) * int64(len(bucket)-1) / 2
		}
		var stats solver.Stats
		stats, err = g.Stats(letters, nil)
		if err == nil && stats.Edges != edges {
			err = fmt.Errorf("words of %d letters have %d moves in the index and %d in the buckets",
				letters, stats.Edges, edges)
		}
	}
	runtime.KeepAlive(l)
	return err
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // a sync.Pool lasts through one collection
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// raceDiameters gives both contenders their index ready-made.
func (t *table) raceDiameters(g *solver.Graph, courses []*course) (err error) {
	r := t.row("Exact diameter", "a search from every word", 0, 200)
	for _, c := range courses {
		var stats solver.Stats
		ours := &contender{items: 1, do: func(int) { stats, err = g.Stats(c.Letters, nil) }}
		flood, diameter := c.near.newFlood(), 0
		peer := &contender{items: len(c.Words), do: func(id int) {
			reached := flood.from(int32(id))
			diameter = max(diameter, int(flood.depth[reached[len(reached)-1]]))
		}}
		race(ours, peer)
		if err != nil {
			return err
		} else if stats.Diameter != diameter {
			return fmt.Errorf("the diameter at %d letters is %d, not %d", c.Letters, diameter, stats.Diameter)
		}
		r.add(ours.seconds(1), peer.seconds(peer.items))
	}
	return nil
}
