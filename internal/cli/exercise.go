//go:build !js

package cli

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"wordladder/internal/exercise"
)

type exerciseCommand struct {
	Seed  *string `placeholder:"TEXT" help:"Any text, such as a student's number. It gives the same exercise here and on the Learn page. By default it is random."`
	Count int     `default:"1" help:"How many different exercises. Their seeds are TEXT, TEXT-2, TEXT-3 and so on."`
	JSON  bool    `help:"Print a line of JSON for each exercise, without its key."`
}

func (c *exerciseCommand) Validate() error {
	if c.Count < 1 || c.Count > exercise.MostInASet {
		return fmt.Errorf("--count must be from 1 to %d", exercise.MostInASet)
	}
	return nil
}

func (c *exerciseCommand) Run(e *env) error {
	if c.Seed == nil {
		c.Seed = new(strconv.Itoa(rand.IntN(1_000_000)))
	}
	set := exercise.Set(*c.Seed, c.Count)
	if twins := exercise.WarnOfTwins(set); !twins.IsZero() {
		e.note(twins.String())
	}
	for i, next := range set {
		if c.JSON {
			line, _ := json.Marshal(next) // It has only strings, so this cannot fail.
			e.println(string(line))
			continue
		}
		if i > 0 {
			e.println("")
		}
		e.println(fmt.Sprintf("Exercise %s: from %s to %s", next.Seed, next.From, next.To))
		e.println("Words: " + strings.Join(next.Words, " "))
		for _, ladder := range next.Ladders() {
			e.println("Key: " + arrows(ladder))
		}
	}
	return nil
}
