//go:build !js

package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"

	"wordladder/internal/dictionary"
	"wordladder/internal/puzzle"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

type puzzleCommand struct {
	Letters *int         `placeholder:"N" help:"The length of the words. By default 4, or one that suits the list."`
	Moves   *int         `placeholder:"N" help:"The par. By default 5, or as near as the list allows."`
	Count   int          `default:"1" help:"How many puzzles; with --date, how many days."`
	Seed    *uint64      `placeholder:"N" help:"The same seed gives the same puzzles, here and on a worksheet. By default it is random."`
	Unique  bool         `help:"Only puzzles with exactly one shortest ladder."`
	Date    *puzzle.Day  `placeholder:"YYYY-MM-DD" help:"Print the daily puzzle of this date instead."`
	JSON    bool         `help:"Print a line of JSON for each puzzle."`
	Rules   solver.Rules `default:"change" help:"${rules}"`
	List    listFlags    `embed:""`
}

func (c *puzzleCommand) Validate() error {
	shaped := c.Letters != nil || c.Moves != nil || c.Unique || c.Rules != solver.Change
	switch {
	case c.Date != nil && (shaped || c.Seed != nil || c.List.Words != nil):
		return errors.New("the daily puzzle depends on its date alone, " +
			"so --date goes only with --count, --level and --json")
	case c.Letters != nil && (*c.Letters < 1 || *c.Letters > wordlist.MaxLetters):
		return fmt.Errorf("--letters must be from 1 to %d", wordlist.MaxLetters)
	case c.Moves != nil && *c.Moves < 1:
		return errors.New("--moves must be at least 1")
	case c.Count < 1 || c.Count > puzzle.MostPuzzles && c.Date == nil:
		return fmt.Errorf("--count must be from 1 to %d", puzzle.MostPuzzles)
	}
	return nil
}

func (c *puzzleCommand) Run(e *env) error {
	if c.Date != nil {
		return c.printDailies(e)
	}
	list, err := c.List.open(e)
	if err != nil {
		return err
	}
	request := puzzle.Request{
		Letters: orZero(c.Letters),
		Moves:   orZero(c.Moves),
		Count:   c.Count,
		Seed:    orZero(c.Seed),
		Unique:  c.Unique,
		Rules:   c.Rules,
	}
	if c.Seed == nil {
		request.Seed = rand.Uint64N(1_000_000)
	}
	puzzles, err := puzzle.Generate(e.ctx, list, request)
	if short, ok := errors.AsType[*puzzle.Shortfall](err); ok {
		return explainShortfall(short)
	}
	if c.Seed == nil && err == nil {
		e.note(fmt.Sprint("--seed ", request.Seed, " gives these again"))
	}
	for _, p := range puzzles {
		c.print(e, p)
	}
	return err
}

func (c *puzzleCommand) printDailies(e *env) error {
	level, err := c.List.level()
	if err != nil {
		return err
	}
	if level == dictionary.Young {
		return errors.New("the daily puzzle is not in young readers' words: leave out --date or --level young")
	}
	language, err := c.List.language()
	if err != nil {
		return err
	}
	calendar, err := puzzle.LoadCalendar(language)
	if err != nil {
		return err
	}
	for day := range puzzle.Day(c.Count) {
		c.print(e, calendar.On(*c.Date+day))
	}
	return nil
}

func explainShortfall(s *puzzle.Shortfall) error {
	kind := count(s.Letters, "letter") + " and " + count(s.Moves, "move")
	if s.Unique {
		kind += " with one answer"
	}
	switch s.Lack() {
	case puzzle.TooFew:
		return fmt.Errorf("found only %s of %s; ask for that many, or for other moves", count(s.Found, "puzzle"), kind)
	case puzzle.NoneUnique:
		return fmt.Errorf("found no puzzle of %s, but some with several answers", kind)
	case puzzle.NoneSoLong:
		return fmt.Errorf("found no puzzle of %s; the longest found has %s", kind, count(s.Longest, "move"))
	case puzzle.NoneOfLength:
		return fmt.Errorf("found no ladder between familiar words of %s; try %s",
			count(s.Letters, "letter"), count(s.Instead, "letter"))
	}
	return puzzle.ErrNoPair
}

func orZero[T comparable](flag *T) (value T) {
	if flag == nil {
		return value
	}
	return *flag
}

func (c *puzzleCommand) print(e *env, p puzzle.Puzzle) {
	if c.JSON {
		line, _ := json.Marshal(p) // It has only strings and a number, so this cannot fail.
		e.println(string(line))
		return
	}
	e.println(fmt.Sprint(p.From, " ", p.To, " ", p.Moves))
}
