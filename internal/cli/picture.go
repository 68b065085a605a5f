//go:build !js

package cli

import (
	"fmt"

	"wordladder/internal/picture"
)

type pictureCommand struct {
	From string `arg:"" help:"The first word."`
	To   string `arg:"" help:"The last word."`

	Blank bool      `help:"Leave out the words between the ends."`
	Clues bool      `help:"Put a clue beside each word between the ends."`
	Via   []string  `placeholder:"WORD" help:"Pass through these words, in order."`
	Terms termFlags `embed:""`
	List  listFlags `embed:""`
}

func (c *pictureCommand) Run(e *env) error {
	list, err := c.List.open(e)
	if err != nil {
		return err
	}
	solve := solveCommand{Via: c.Via, Asked: askingFlags{Terms: c.Terms}}
	a := solve.solve(e, list, c.From, c.To)
	switch {
	case a.err != nil:
		return solve.fail(e, a)
	case len(a.Ladder) > picture.MostRungs:
		return fmt.Errorf("the ladder has %d words, and a picture holds %d", len(a.Ladder), picture.MostRungs)
	}
	ladder := picture.Ladder{Words: a.Ladder, Blank: c.Blank}
	if c.Clues {
		definitions, err := list.Define(a.Ladder)
		if err != nil {
			return err
		}
		ladder.Clues = definitions.Between(a.Ladder)
	}
	e.println(ladder.Picture().SVG)
	return nil
}
