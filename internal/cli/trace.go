//go:build !js

package cli

import (
	"encoding/json"
	"errors"

	"wordladder/internal/question"
	"wordladder/internal/tracetable"
	"wordladder/solver"
)

type traceCommand struct {
	Asked askingFlags `embed:""`

	JSON   bool          `help:"Print JSON, with the ladder."`
	Method solver.Method `default:"bfs" help:"The search to run: bfs, dfs, two-ended or astar."`
}

type traceStep struct {
	Word  string   `json:"word"`
	Depth int      `json:"depth"`
	Found []string `json:"found"`
}

func (c *traceCommand) Validate() error {
	if c.Asked.To == nil && c.Asked.Problem == "" {
		return errors.New("give two words, as in `wordladder trace cold warm`, or --problem FILE")
	}
	return nil
}

func (c *traceCommand) Run(e *env) error {
	list, err := c.Asked.open(e)
	if err != nil {
		return err
	}
	posed, obstacles, err := question.Check(e.ctx, list, c.Asked.Terms.question(*c.Asked.From, *c.Asked.To, nil))
	if err != nil {
		return err
	}
	c.Asked.noteOutput(e, posed)
	// The search for a goal that is not listed runs all the same, so the solver is asked even with obstacles.
	if posed.Graph != nil {
		err = c.trace(e, posed)
	}
	switch {
	case obstacles != nil:
		return advise(e, posed, obstacles[0])
	case errors.Is(err, solver.ErrNoLadder):
		return adviseNoLadder(e, posed)
	}
	return err
}

func (c *traceCommand) trace(e *env, posed question.Posed) error {
	steps, taken := []traceStep{}, 0
	visit := func(step solver.Step) error {
		taken++
		if c.JSON {
			steps = append(steps, traceStep{step.Word, step.Depth, tracetable.Found(step)})
			return nil
		}
		if taken == 1 {
			e.println(tracetable.CSVHeading)
		}
		e.println(tracetable.NewRow(taken, step, c.Method).CSV())
		return nil
	}
	ladder, err := posed.Graph.Trace(posed.From, posed.To, visit, append(posed.Options(e.ctx), c.Method)...)
	switch {
	case taken == 0 && err != nil:
	case c.JSON:
		err = errors.Join(err, json.NewEncoder(e.stdout).Encode(struct {
			Steps  []traceStep `json:"steps"`
			Ladder []string    `json:"ladder"`
		}{steps, neverNull(ladder)}))
	case taken == 0:
		e.println(tracetable.CSVHeading)
	}
	return err
}
