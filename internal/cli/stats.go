//go:build !js

package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"wordladder/internal/lexicon"
	"wordladder/internal/query"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

type statsCommand struct {
	Letters int          `xor:"subject" placeholder:"N" help:"Describe the words of this length."`
	Word    string       `xor:"subject" help:"Describe what can be reached from this word."`
	JSON    bool         `help:"Print JSON."`
	Rules   solver.Rules `default:"change" help:"What a move may do: change, anagram, and with --word resize, with commas between."`
	List    listFlags    `embed:""`
}

func (c *statsCommand) Validate() error {
	switch {
	case c.Word != "":
	case c.Letters < 1 || c.Letters > wordlist.MaxLetters:
		return fmt.Errorf("give --letters, from 1 to %d, or --word", wordlist.MaxLetters)
	case c.Rules&solver.Resize != 0:
		return errors.New("resize leads out of one length, so it does not go with --letters")
	}
	return nil
}

func (c *statsCommand) Run(e *env) error {
	list, err := c.List.open(e)
	if err != nil {
		return err
	}
	if c.Word != "" {
		return c.around(e, list)
	}
	g, err := list.Graph(e.ctx, c.Letters)
	if err != nil {
		return err
	}
	s, err := g.Stats(c.Letters, nil, c.Rules)
	if err != nil {
		return err
	}
	if s.Words == 0 {
		e.note(fmt.Sprintf("the list has no words of %d letters", c.Letters))
	}
	if c.JSON {
		return json.NewEncoder(e.stdout).Encode(struct {
			Words      int   `json:"words"`
			Edges      int64 `json:"edges"`
			Components int   `json:"components"`
			Isolated   int   `json:"isolated"`
			Largest    int   `json:"largest"`
			Diameter   int   `json:"diameter"`
		}{s.Words, s.Edges, s.Components, s.Isolated, s.Largest, s.Diameter})
	}
	e.println(fmt.Sprintf("words       %d\nedges       %d\ncomponents  %d\nisolated    %d\nlargest     %d\ndiameter    %d",
		s.Words, s.Edges, s.Components, s.Isolated, s.Largest, s.Diameter))
	if s.Diameter > 0 {
		e.println("farthest    " + s.From + " " + s.To + "\nhubs        " + strings.Join(s.Hubs, " "))
	}
	return nil
}

func (c *statsCommand) around(e *env, list *lexicon.List) error {
	q := query.Query{From: c.Word, To: c.Word, Rules: c.Rules}
	g, err := load(e, list, &q)
	if err != nil {
		return err
	}
	layers, err := g.Layers(q.From, c.Rules)
	if err != nil {
		return err
	}
	view := struct {
		Word       string   `json:"word"`
		Neighbours []string `json:"neighbours"`
		Layers     []int    `json:"layers"`
		Farthest   []string `json:"farthest"`
	}{q.From, []string{}, nil, []string{}}
	for _, layer := range layers {
		view.Layers = append(view.Layers, len(layer))
	}
	if len(layers) > 1 {
		view.Neighbours, view.Farthest = layers[1], layers[len(layers)-1]
	}
	if c.JSON {
		return json.NewEncoder(e.stdout).Encode(view)
	}
	e.println("neighbours  " + strings.Join(view.Neighbours, " "))
	e.println("layers      " + strings.Trim(fmt.Sprint(view.Layers), "[]"))
	e.println("farthest    " + strings.Join(view.Farthest, " "))
	return nil
}
