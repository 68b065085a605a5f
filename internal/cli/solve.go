//go:build !js

package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"wordladder/internal/dictionary"
	"wordladder/internal/question"
	"wordladder/solver"
)

type solveCommand struct {
	Asked askingFlags `embed:""`

	Pairs  string   `xor:"many" placeholder:"FILE" help:"Answer each pair in this file (- for standard input), a line for a line."`
	JSON   bool     `xor:"format" help:"Print the answer as JSON, with the number of shortest ladders."`
	Length bool     `xor:"format,all" help:"Print the classic length: the words in a shortest ladder, or 0."`
	All    bool     `xor:"all,many" help:"Print every shortest ladder, as it is worked out."`
	Prefer string   `enum:"short,common" default:"short" help:"short, or common for the ladder with the fewest rare words, even if it is longer."`
	Via    []string `placeholder:"WORD" help:"Pass through these words, in order."`
}

func (c *solveCommand) Validate() error {
	switch {
	case c.Pairs == "" && c.Asked.To == nil && c.Asked.Problem == "":
		return errors.New("give two words, as in `wordladder solve cold warm`, or --pairs FILE")
	case c.Pairs != "" && c.Asked.From != nil:
		return errors.New("give two words or --pairs, not both")
	case c.Pairs != "" && c.Asked.Problem != "":
		return errors.New("give --problem or --pairs, not both")
	case c.Prefer == "common" && (c.All || c.Length):
		return errors.New("--all and --length are about the shortest ladders, so they do not go with --prefer common")
	case c.Pairs == "-" && orZero(c.Asked.List.Words) == "-":
		return errors.New("--pairs and --words cannot both read standard input")
	}
	return nil
}

func (c *solveCommand) Run(e *env) error {
	list, err := c.Asked.open(e)
	if err != nil {
		return err
	}
	if c.Prefer == "common" && list.Scale == (dictionary.Scale{}) {
		e.note("--prefer common makes no difference on a list without ranks; see --ranked")
	}
	if c.Pairs != "" {
		return c.answerPairs(e, list)
	}
	a := c.solve(e, list, *c.Asked.From, *c.Asked.To)
	c.Asked.noteOutput(e, a.posed)
	noteIdleBans(e, a.posed)
	if a.err != nil {
		return c.fail(e, a)
	}
	if c.All {
		c.printAll(e, a)
		return nil
	}
	if repeats := question.Repeats(a.Ladder); repeats != nil {
		e.note("each leg is shortest, which repeats " + and(repeats))
	}
	e.println(c.format(a))
	return nil
}

// An answer is also the JSON that --json prints.
type answer struct {
	From    string     `json:"from"`
	To      string     `json:"to"`
	Moves   *int       `json:"moves"`
	Ladder  []string   `json:"ladder"`
	Count   string     `json:"count"`
	Reason  string     `json:"reason,omitempty"`
	Ladders [][]string `json:"ladders,omitzero"` // printAll streams any that there are.

	posed     question.Posed
	all       *solver.Ladders
	obstacles []question.Obstacle
	err       error
}

func (a answer) failing(err error) answer {
	a.Ladder, a.Count = []string{}, "0"
	a.Reason, a.err = err.Error(), err
	return a
}

// withDistance finds the moves alone, which is much less work than finding the ladders.
func (a answer) withDistance(ctx context.Context) answer {
	moves, err := a.posed.Distance(ctx)
	if err != nil {
		return a.failing(err)
	}
	a.Moves = &moves
	return a
}

func (c *solveCommand) solve(e *env, list *dictionary.List, from, to string) answer {
	posed, obstacles, err := question.Check(e.ctx, list, c.Asked.Terms.question(from, to, c.Via))
	a := answer{From: posed.From, To: posed.To, posed: posed, obstacles: obstacles}
	if obstacles != nil {
		return a.failing(obstacles[0].Err)
	}
	if err != nil {
		return a.failing(err)
	}
	if c.Length {
		return a.withDistance(e.ctx)
	}
	a.all, err = posed.Shortest(e.ctx)
	if err != nil {
		return a.failing(err)
	}
	a.Ladder = a.all.Best()
	if c.Prefer == "common" {
		if familiar := posed.Familiar(e.ctx, a.Ladder); familiar != nil {
			a.Ladder = familiar
		}
	}
	a.Moves = new(len(a.Ladder) - 1)
	if c.JSON {
		a.Count = a.all.Count().String()
	}
	return a
}

func noteIdleBans(e *env, posed question.Posed) {
	for _, word := range posed.Avoid {
		if posed.Graph != nil && !posed.Lists(word) {
			e.note(fmt.Sprintf("avoiding %q makes no difference: it is not among the words in play", word))
		}
	}
}

// fail prints as much of an answer without a ladder as its format has, and returns the reason.
func (c *solveCommand) fail(e *env, a answer) error {
	if c.All {
		a.Ladders = [][]string{}
	}
	if c.JSON || c.Length {
		e.println(c.format(a))
	}
	switch {
	case c.Length: // The classic answer is 0, which is no failure.
		e.note(a.Reason)
		return nil
	case a.obstacles != nil:
		return advise(e, a.posed, a.obstacles[0])
	case errors.Is(a.err, solver.ErrNoLadder):
		return adviseNoLadder(e, a.posed)
	}
	return a.err
}

// printAll streams the ladders, and stops when nobody is reading any more.
func (c *solveCommand) printAll(e *env, a answer) {
	if !c.JSON {
		for ladder := range a.all.All() {
			if !e.print(arrows(ladder) + "\n") {
				return
			}
		}
		return
	}
	before := strings.TrimSuffix(c.format(a), "}") + `,"ladders":[`
	for ladder := range a.all.All() {
		// Words are only letters, which JSON takes as they are.
		if !e.print(before + `["` + strings.Join(ladder, `","`) + `"]`) {
			return
		}
		before = ","
	}
	e.println("]}")
}

func (c *solveCommand) format(a answer) string {
	switch {
	case c.JSON:
		line, _ := json.Marshal(a) // It has only strings and a number, so this cannot fail.
		return string(line)
	case c.Length && orZero(a.Moves) == 0:
		return "0"
	case c.Length:
		return strconv.Itoa(*a.Moves + 1)
	case a.err != nil:
		return "none: " + a.Reason
	}
	return arrows(a.Ladder)
}
