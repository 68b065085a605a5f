package puzzle

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"wordladder/internal/lexicon"
)

// A Day is a date with no time zone: the days since 1 January 1970.
type Day int

const secondsInDay = 24 * 60 * 60

// DayOf returns a date.
func DayOf(year int, month time.Month, day int) Day {
	return Day(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsInDay)
}

func (d Day) time() time.Time { return time.Unix(int64(d)*secondsInDay, 0).UTC() }

// String returns the date as YYYY-MM-DD.
func (d Day) String() string { return d.time().Format(time.DateOnly) }

// Long returns the date in words.
func (d Day) Long() string { return d.time().Format("Monday 2 January 2006") }

// MarshalText writes what [Day.String] returns.
func (d Day) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText accepts what [Day.String] returns.
func (d *Day) UnmarshalText(text []byte) error {
	t, err := time.Parse(time.DateOnly, string(text))
	if err != nil {
		return fmt.Errorf("%q is not a date of the form YYYY-MM-DD", text)
	}
	*d = DayOf(t.Date())
	return nil
}

// CalendarFile has a line for each day, "from to par", and starts again when it
// runs out. It is fixed for good, so that editing the word list changes no day.
const CalendarFile = "puzzles/daily.txt"

// FirstDay is that of the calendar's first line: Monday 7 December 2026.
const FirstDay Day = 20794

// Daily returns the puzzle of a day.
func Daily(fetch lexicon.Fetch, day Day) (Puzzle, error) {
	file, err := fetch(CalendarFile)
	if err != nil {
		return Puzzle{}, fmt.Errorf("loading the daily puzzles: %w", err)
	}
	fields := strings.Fields(file)
	days := len(fields) / 3
	if days == 0 {
		return Puzzle{}, errors.New("loading the daily puzzles: there are none")
	}
	line := fields[3*((int(day-FirstDay)%days+days)%days):]
	moves, err := strconv.Atoi(line[2])
	return Puzzle{line[0], line[1], moves}, err
}
