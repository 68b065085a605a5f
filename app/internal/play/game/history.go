package game

import (
	"encoding/json"
	"slices"

	"wordladder/internal/puzzle"
)

// A History is everything in a [Book].
type History struct {
	Games   []Game
	Newer   []json.RawMessage // games from a later release
	Damaged []string          // data that has been set aside
}

// DailiesIn returns the daily games of one language, each of which has a calendar and a streak of its own.
func (h History) DailiesIn(language string) History {
	other := func(g Game) bool { return g.Day == nil || g.Language != language }
	return History{Games: slices.DeleteFunc(slices.Clone(h.Games), other)}
}

// countsTowardsStreak is true of a daily puzzle that was opened on its own date, wherever the
// player was and whenever it was finished. The first release also stored some that were opened early.
func (g Game) countsTowardsStreak(today puzzle.Day) bool {
	if g.Day == nil || !g.Over() {
		return false
	}
	return g.Started == *g.Day || g.Started < *g.Day && *g.Day <= today
}

// IsLate reports whether the game is of a daily puzzle, and was begun after its day.
func (g Game) IsLate() bool { return g.Day != nil && g.Started > *g.Day }

// StreakWith returns the current streak if a game is the last of it, and otherwise 0.
func (h History) StreakWith(g Game, today puzzle.Day) int {
	if !g.Won() || !g.countsTowardsStreak(today) || *g.Day < today-1 {
		return 0
	}
	current, _ := h.Streak(today)
	return current
}

// Streak returns the run of days up to now on which the daily puzzle was
// solved, and the longest run. Today does not break the run until it is over,
// and a player who has flown west keeps the day that they have already played.
func (h History) Streak(today puzzle.Day) (current, longest int) {
	solved := map[puzzle.Day]bool{}
	for _, g := range h.Games {
		if g.countsTowardsStreak(today) {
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

// A Standing is how far a daily puzzle has got.
type Standing uint8

const (
	Unplayed Standing = iota
	Begun
	Solved
	SolvedLate // It was begun after its day, so it is no part of a streak.
	GivenUp
)

// Standings returns the standing of each day whose puzzle has been played, on its day or later.
func (h History) Standings() map[puzzle.Day]Standing {
	standings := map[puzzle.Day]Standing{}
	for _, g := range h.Games {
		switch {
		case g.Day == nil:
		case g.Won() && g.IsLate():
			standings[*g.Day] = SolvedLate
		case g.Won():
			standings[*g.Day] = Solved
		case g.GaveUp:
			standings[*g.Day] = GivenUp
		default:
			standings[*g.Day] = Begun
		}
	}
	return standings
}
