//go:build !js

package cli

import (
	"encoding/json"
	"errors"

	"wordladder/internal/tracetable"
	"wordladder/solver"
)

type traceCommand struct {
	From string `arg:"" help:"The first word."`
	To   string `arg:"" help:"The last word."`

	JSON   bool          `help:"Print JSON, with the ladder."`
	Method solver.Method `default:"bfs" help:"The search to run: bfs, dfs, two-ended or astar."`
	Terms  termFlags     `embed:""`
	List   listFlags     `embed:""`
}

type traceStep struct {
	Word  string   `json:"word"`
	Depth int      `json:"depth"`
	Found []string `json:"found"`
}

func (c *traceCommand) Run(e *env) error {
	list, err := c.List.open(e)
	if err != nil {
		return err
	}
	q := c.Terms.query(c.From, c.To, nil)
	g, err := load(e, list, &q)
	if err != nil {
		return err
	}
	steps, taken := []traceStep{}, 0
	ladder, err := g.Trace(q.From, q.To, func(step solver.Step) error {
		if taken++; c.JSON {
			steps = append(steps, traceStep{step.Word, step.Depth, tracetable.Found(step)})
			return nil
		}
		if taken == 1 {
			e.println(tracetable.Heading.CSV())
		}
		e.println(tracetable.NewRow(taken, step, c.Method).CSV())
		return nil
	}, append(q.Options(e.ctx), c.Method)...)
	switch {
	case taken == 0 && err != nil:
	case c.JSON:
		err = errors.Join(err, json.NewEncoder(e.stdout).Encode(struct {
			Steps  []traceStep `json:"steps"`
			Ladder []string    `json:"ladder"`
		}{steps, append([]string{}, ladder...)}))
	case taken == 0:
		e.println(tracetable.Heading.CSV())
	}
	return advise(e, err, &c.List, list, g, q)
}
