//go:build !js

package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"

	"wordladder/internal/english"
	"wordladder/internal/lexicon"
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
	Rules   solver.Rules `default:"change" help:"What a move may do: any of change, resize and anagram, with commas between."`
	List    listFlags    `embed:""`
}

func (c *puzzleCommand) Validate() error {
	switch {
	case c.Date != nil && (c.Letters != nil || c.Moves != nil || c.Seed != nil || c.Unique || c.List.Words != nil || c.Rules != solver.Change):
		return errors.New("the daily puzzle depends on its date alone, so --date goes only with --count, --level and --json")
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
		for day := range puzzle.Day(c.Count) {
			p, err := puzzle.Daily(lexicon.Bundled, *c.Date+day)
			if err != nil {
				return err
			}
			c.print(e, p)
		}
		return nil
	}
	list, err := c.List.open(e)
	if err != nil {
		return err
	}
	if c.List.Words == nil {
		list = lexicon.English(english.Large, lexicon.Bundled)
	}
	request := puzzle.Request{Letters: orZero(c.Letters), Moves: orZero(c.Moves), Count: c.Count, Seed: orZero(c.Seed), Unique: c.Unique, Rules: c.Rules}
	if c.Seed == nil {
		request.Seed = rand.Uint64N(1_000_000)
	}
	puzzles, err := puzzle.Generate(e.ctx, list, request)
	if c.Seed == nil && err == nil {
		e.note(fmt.Sprint("--seed ", request.Seed, " gives these again"))
	}
	for _, p := range puzzles {
		c.print(e, p)
	}
	return err
}

func orZero[T int | uint64](flag *T) T {
	if flag == nil {
		return 0
	}
	return *flag
}

func (c *puzzleCommand) print(e *env, p puzzle.Puzzle) {
	if c.JSON {
		line, _ := json.Marshal(p) // of strings and a number, so it cannot fail
		e.println(string(line))
		return
	}
	e.println(fmt.Sprint(p.From, " ", p.To, " ", p.Moves))
}
