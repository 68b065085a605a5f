//go:build !js

package main

import (
	"context"
	"fmt"
	"io"
	"slices"

	"wordladder/internal/dictionary"
	"wordladder/internal/puzzle"
	"wordladder/solver"
)

const (
	weeks       = 209 // four years
	daysOfRest  = 60  // before a word can be an end again
	mostBatches = 200
)

// movesByWeekday starts on Monday. Hardly any familiar words are six moves apart.
var movesByWeekday = []int{3, 3, 3, 4, 4, 4, 5}

type planner struct {
	list     *dictionary.List
	graph    *solver.Graph
	pools    map[int][]puzzle.Puzzle // by moves
	batches  uint64
	seen     map[[2]string]bool
	lastUsed map[string]int
}

// printCalendar records how daily.txt was made. That file is not to be made
// again, as every day's puzzle would change.
func printCalendar(out io.Writer, list *dictionary.List) error {
	graph, err := list.Graph(context.Background(), ladderLength)
	if err != nil {
		return err
	}
	p := planner{
		list:     list,
		graph:    graph,
		pools:    map[int][]puzzle.Puzzle{},
		seen:     map[[2]string]bool{},
		lastUsed: map[string]int{},
	}
	for day := range weeks * len(movesByWeekday) {
		chosen, err := p.choose(day)
		if err != nil {
			return fmt.Errorf("no puzzle fits day %d: %w", day, err)
		}
		p.seen[pair(chosen)] = true
		p.lastUsed[chosen.From] = day
		p.lastUsed[chosen.To] = day
		if _, err := fmt.Fprintln(out, chosen.From, chosen.To, chosen.Moves); err != nil {
			return err
		}
	}
	return nil
}

func pair(z puzzle.Puzzle) [2]string { return [2]string{min(z.From, z.To), max(z.From, z.To)} }

// choose takes the next puzzle that fits a day.
func (p *planner) choose(day int) (puzzle.Puzzle, error) {
	moves := movesByWeekday[day%len(movesByWeekday)]
	for {
		if len(p.pools[moves]) == 0 {
			if err := p.refill(moves); err != nil {
				return puzzle.Puzzle{}, err
			}
		}
		next := p.pools[moves][0]
		p.pools[moves] = p.pools[moves][1:]
		if p.fits(next, day) && p.plain(next) {
			return next, nil
		}
	}
}

func (p *planner) refill(moves int) (err error) {
	const batchSize = 80
	p.batches++
	if p.batches > mostBatches {
		return fmt.Errorf("tried %d batches", mostBatches)
	}
	request := puzzle.Request{Letters: ladderLength, Moves: moves, Count: batchSize, Seed: p.batches}
	p.pools[moves], err = puzzle.Generate(context.Background(), p.list, request)
	return err
}

// fits keeps out repeats, and ends that came up lately.
func (p *planner) fits(z puzzle.Puzzle, day int) bool {
	for _, word := range pair(z) {
		last, used := p.lastUsed[word]
		if used && day-last < daysOfRest {
			return false
		}
	}
	return !p.seen[pair(z)]
}

// plain reports whether the ladder that the site shows has none but familiar words.
// Too few long ladders do, so those may have any everyday word.
func (p *planner) plain(z puzzle.Puzzle) bool {
	const longLadder = 5
	rarest := familiar
	if z.Moves >= longLadder {
		rarest = common
	}
	ladder, err := p.graph.Ladder(z.From, z.To)
	return err == nil && !slices.ContainsFunc(ladder, func(word string) bool {
		rarity, _ := p.graph.Rarity(word)
		return rarity > rarest
	})
}
