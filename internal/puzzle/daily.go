package puzzle

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"wordladder/internal/dictionary"
)

// A Day is a date with no time zone: the days since 1 January 1970.
type Day int

const secondsInDay = 24 * 60 * 60

// DayOf returns a date.
func DayOf(year int, month time.Month, day int) Day {
	return Day(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsInDay)
}

// Time returns the start of the day in UTC.
func (d Day) Time() time.Time { return time.Unix(int64(d)*secondsInDay, 0).UTC() }

// String returns the date as YYYY-MM-DD.
func (d Day) String() string { return d.Time().Format(time.DateOnly) }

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

// A Calendar has a puzzle for each day, and starts again when it runs out. Its
// file is fixed for good, so that editing the word list changes no day.
type Calendar struct {
	First   Day
	puzzles []Puzzle
}

// LoadCalendar reads the calendar of a built-in list. It may block.
func LoadCalendar(list *dictionary.BuiltIn) (*Calendar, error) {
	file, err := list.Files.Read(list.Calendar)
	if err != nil {
		return nil, fmt.Errorf("loading the daily puzzles: %w", err)
	}
	c := &Calendar{}
	for line := range strings.Lines(file) {
		from, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		to, number, _ := strings.Cut(rest, " ")
		moves, err := strconv.Atoi(number)
		if err != nil {
			return nil, fmt.Errorf("%s: %q is not a puzzle", list.Calendar, line)
		}
		c.puzzles = append(c.puzzles, Puzzle{from, to, moves})
	}
	if c.puzzles == nil {
		return nil, fmt.Errorf("%s has no puzzles", list.Calendar)
	}
	return c, c.First.UnmarshalText([]byte(list.FirstDay))
}

// On returns the puzzle of a day.
func (c *Calendar) On(day Day) Puzzle {
	days := len(c.puzzles)
	return c.puzzles[(int(day-c.First)%days+days)%days]
}
