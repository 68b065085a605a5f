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

	"wordladder/internal/english"
	"wordladder/internal/lexicon"
	"wordladder/internal/puzzle"
)

const (
	weeks = 209 // four years
	dull  = " been duly from into said such than that them then they thus upon very went were what when whom with your " +
		"being could shall since their there these those where which while whose would "
)

func main() {
	list, ctx := lexicon.English(english.Large, lexicon.Bundled), context.Background()
	// From Monday, the week gets harder.
	week := []puzzle.Request{
		{Letters: 4, Moves: 4}, {Letters: 4, Moves: 5}, {Letters: 5, Moves: 4}, {Letters: 4, Moves: 5},
		{Letters: 4, Moves: 6}, {Letters: 5, Moves: 5}, {Letters: 4, Moves: 7},
	}
	seen, lastUsed := map[[2]string]bool{}, map[string]int{}
	// fits keeps out repeats, ends that came up lately, and dull ones: plurals, past tenses and small words.
	fits := func(p puzzle.Puzzle, day int) bool {
		for _, word := range []string{p.From, p.To} {
			inflected := strings.HasSuffix(word, "s") && !strings.HasSuffix(word, "ss") || strings.HasSuffix(word, "ed") || strings.Contains(dull, " "+word+" ")
			if last, used := lastUsed[word]; inflected || used && day-last < 21 {
				return false
			}
		}
		return !seen[[2]string{min(p.From, p.To), max(p.From, p.To)}]
	}
	pools, seed := make([][]puzzle.Puzzle, len(week)), uint64(0)
	for day := 0; day < len(week)*weeks; {
		pool := &pools[day%len(week)]
		if len(*pool) == 0 {
			request := week[day%len(week)]
			if seed++; seed > 200 {
				log.Fatalf("no puzzle fits day %d", day)
			}
			request.Count, request.Seed = puzzle.MostPuzzles, seed
			var err error
			if *pool, err = puzzle.Generate(ctx, list, request); err != nil {
				log.Fatal(err)
			}
		}
		p := (*pool)[0]
		if *pool = (*pool)[1:]; fits(p, day) && plain(ctx, list, p) {
			seen[[2]string{min(p.From, p.To), max(p.From, p.To)}], lastUsed[p.From], lastUsed[p.To] = true, day, day
			fmt.Println(p.From, p.To, p.Moves)
			day++
		}
	}
}

// plain reports whether par can be made with none but familiar words.
func plain(ctx context.Context, list *lexicon.List, p puzzle.Puzzle) bool {
	g, err := list.Graph(ctx, len(p.From))
	if err != nil {
		log.Fatal(err)
	}
	ladder, _ := g.Ladder(p.From, p.To)
	return !slices.ContainsFunc(ladder, func(word string) bool {
		rarity, _ := g.Rarity(word)
		return rarity > english.Familiar
	})
}
