//go:build !js

// Calendar prints a calendar of daily puzzles. It records how
// web/puzzles/daily.txt was made; that file is not to be made again, as every
// day's puzzle would change.
package main

import (
	"context"
	"fmt"
	"log"
	"slices"
	"strings"

	"wordladder/internal/dictionary"
	"wordladder/internal/puzzle"
)

const (
	weeks       = 209 // four years
	daysOfRest  = 21  // before a word can be an end again
	mostBatches = 200

	smallWords = "been duly from into said such than that them then they thus upon very went were what when whom " +
		"with your being could shall since their there these those where which while whose would"
)

// From Monday, the week gets harder.
var week = []puzzle.Request{
	{Letters: 4, Moves: 4}, {Letters: 4, Moves: 5}, {Letters: 5, Moves: 4}, {Letters: 4, Moves: 5},
	{Letters: 4, Moves: 6}, {Letters: 5, Moves: 5}, {Letters: 4, Moves: 7},
}

type planner struct {
	list     *dictionary.List
	pools    [7][]puzzle.Puzzle // by weekday
	batches  uint64
	seen     map[[2]string]bool
	lastUsed map[string]int
}

func main() {
	p := planner{
		list:     dictionary.Bundled().At(dictionary.Large),
		seen:     map[[2]string]bool{},
		lastUsed: map[string]int{},
	}
	for day := range len(week) * weeks {
		chosen := p.draw(day)
		for !p.fits(chosen, day) || !p.plain(chosen) {
			chosen = p.draw(day)
		}
		p.seen[pair(chosen)] = true
		p.lastUsed[chosen.From], p.lastUsed[chosen.To] = day, day
		fmt.Println(chosen.From, chosen.To, chosen.Moves)
	}
}

func pair(z puzzle.Puzzle) [2]string { return [2]string{min(z.From, z.To), max(z.From, z.To)} }

// draw takes the next puzzle of the kind that a day needs.
func (p *planner) draw(day int) puzzle.Puzzle {
	weekday := day % len(week)
	if len(p.pools[weekday]) == 0 {
		p.batches++
		request := week[weekday]
		request.Count, request.Seed = puzzle.MostPuzzles, p.batches
		batch, err := puzzle.Generate(context.Background(), p.list, request)
		if err != nil || p.batches > mostBatches {
			log.Fatalf("no puzzle fits day %d: %v", day, err)
		}
		p.pools[weekday] = batch
	}
	next := p.pools[weekday][0]
	p.pools[weekday] = p.pools[weekday][1:]
	return next
}

// fits keeps out repeats, ends that came up lately, and dull ones.
func (p *planner) fits(z puzzle.Puzzle, day int) bool {
	for _, word := range pair(z) {
		last, used := p.lastUsed[word]
		if isDull(word) || used && day-last < daysOfRest {
			return false
		}
	}
	return !p.seen[pair(z)]
}

func isDull(word string) bool {
	plural := strings.HasSuffix(word, "s") && !strings.HasSuffix(word, "ss")
	return plural || strings.HasSuffix(word, "ed") || slices.Contains(strings.Fields(smallWords), word)
}

// plain reports whether par can be made with none but familiar words.
func (p *planner) plain(z puzzle.Puzzle) bool {
	g, err := p.list.Graph(context.Background(), len(z.From))
	if err != nil {
		log.Fatal(err)
	}
	ladder, _ := g.Ladder(z.From, z.To)
	return !slices.ContainsFunc(ladder, func(word string) bool {
		rarity, _ := g.Rarity(word)
		return rarity > p.list.Scale.Familiar
	})
}
