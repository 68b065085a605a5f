package game

import (
	"encoding/json"

	"wordladder/internal/puzzle"
)

// A History is everything in a [Book].
type History struct {
	Games   []Game
	Newer   []json.RawMessage // games from a later release
	Damaged []string          // data that has been set aside
}

// Streak returns the run of days up to now on which the daily puzzle was
// solved, and the longest run.
//
// A day counts if its puzzle was begun by that date, wherever the player was
// and whenever it was finished. Today does not break the run until it is over,
// and a player who has flown west keeps the day that they have already played.
func (h History) Streak(today puzzle.Day) (current, longest int) {
	solved := map[puzzle.Day]bool{}
	for _, g := range h.Games {
		if g.Day != nil && g.Started <= *g.Day && g.Over() {
			solved[*g.Day] = g.Won()
		}
	}
	for day, won := range solved {
		if !won || solved[day+1] {
			continue
		}
		run := 0
		for solved[day-puzzle.Day(run)] {
			run++
		}
		longest = max(longest, run)
		_, gaveUpNext := solved[day+1]
		reachesToday := day >= today-1 && day-puzzle.Day(run) <= today
		if reachesToday && !gaveUpNext {
			current = max(current, run)
		}
	}
	return current, longest
}

// A Grade is how a finished game stands against par. Those between AtPar and FarOver count the moves over.
type Grade int

const (
	UnderPar Grade = iota
	AtPar
	FarOver  = AtPar + 4
	Unsolved = FarOver + 1
)

// Spread counts the finished games in each grade.
func (h History) Spread() (counts [Unsolved + 1]int) {
	for _, g := range h.Games {
		if g.Won() {
			over := Grade(g.Moves() - g.Par)
			counts[min(max(AtPar+over, UnderPar), FarOver)]++
		} else if g.GaveUp {
			counts[Unsolved]++
		}
	}
	return counts
}
