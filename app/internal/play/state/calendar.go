package state

import (
	"time"

	"wordladder/app/internal/play/game"
	"wordladder/internal/puzzle"
)

// A Square is one day of a calendar.
type Square struct {
	Puzzle
	Standing game.Standing
	Playable bool
}

func mondayOf(day puzzle.Day) puzzle.Day { return day - puzzle.Day(day.Time().Weekday()+6)%7 }

func squares(h game.History, language string, first puzzle.Day, count int, today puzzle.Day) []Square {
	standings := h.DailiesIn(language).Standings()
	days := make([]Square, count)
	for i := range days {
		day := first + puzzle.Day(i)
		days[i] = Square{Puzzle: Puzzle{Daily: true, Day: day, Language: language},
			Standing: standings[day], Playable: day <= today}
	}
	return days
}

// Month returns the first day of the month on show.
func (h *History) Month() time.Time {
	today := h.host.Today().Time()
	return time.Date(today.Year(), today.Month()-time.Month(h.monthsBack), 1, 0, 0, 0, 0, time.UTC)
}

// Days returns that month's days, and how many of a week that starts on Monday come before them.
func (h *History) Days() (before int, days []Square) {
	first := puzzle.DayOf(h.Month().Date())
	next := puzzle.DayOf(h.Month().AddDate(0, 1, 0).Date())
	return int(first - mondayOf(first)), squares(h.History, h.Language, first, int(next-first), h.host.Today())
}

// TurnMonth goes some months forward, or back if n is negative, but never past this one.
func (h *History) TurnMonth(n int) { h.monthsBack = max(h.monthsBack-n, 0) }

// OnThisMonth reports whether the calendar can go no further forward.
func (h *History) OnThisMonth() bool { return h.monthsBack == 0 }
