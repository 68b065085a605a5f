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
		if _, gaveUp := solved[day+1]; day >= today-1 && day-puzzle.Day(run) <= today && !gaveUp {
			current = max(current, run)
		}
	}
	return current, longest
}

// Grades names the groups of [History.Spread].
func Grades() []string { return []string{"Under", "Par", "+1", "+2", "+3", "More", "Gave up"} }

// Spread counts the finished games in each grade.
func (h History) Spread() []int {
	counts := make([]int, len(Grades()))
	for _, g := range h.Games {
		if g.Won() {
			counts[min(max(g.Moves()-g.Par, -1), 4)+1]++
		} else if g.GaveUp {
			counts[len(counts)-1]++
		}
	}
	return counts
}
