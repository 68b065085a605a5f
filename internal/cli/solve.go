//go:build !js

package cli

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"wordladder/internal/lexicon"
	"wordladder/internal/phrase"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

type solveCommand struct {
	From *string `arg:"" optional:"" help:"The first word."`
	To   *string `arg:"" optional:"" help:"The last word."`

	Pairs  string      `placeholder:"FILE" help:"Answer each pair in this file (- for standard input), a line for a line."`
	JSON   bool        `xor:"format" help:"Print the answer as JSON, with the number of shortest ladders."`
	Length bool        `xor:"format" help:"Print the classic length: the words in a shortest ladder, or 0."`
	Ends   solver.Ends `default:"both" help:"Which end words must be in the list: both, goal or none."`
	List   listFlags   `embed:""`
}

func (c *solveCommand) Validate() error {
	switch {
	case c.Pairs == "" && c.To == nil:
		return errors.New("give two words, as in `wordladder solve cold warm`, or --pairs FILE")
	case c.Pairs != "" && c.From != nil:
		return errors.New("give two words or --pairs, not both")
	case c.Pairs == "-" && c.List.Words != nil && *c.List.Words == "-":
		return errors.New("--pairs and --words cannot both read standard input")
	}
	return nil
}

func (c *solveCommand) Run(e *env) error {
	list, err := c.List.open(e)
	if err != nil {
		return err
	}
	if c.Pairs != "" {
		return c.answerPairs(e, list)
	}
	a := c.solve(e, list, *c.From, *c.To)
	if a.err == nil || c.JSON || c.Length {
		e.println(c.format(a))
	}
	if a.err != nil && c.Length {
		e.note(a.err.Error())
		return nil
	}
	return a.err
}

// An answer is also the JSON that --json prints.
type answer struct {
	From   string   `json:"from"`
	To     string   `json:"to"`
	Moves  *int     `json:"moves"`
	Ladder []string `json:"ladder"`
	Count  string   `json:"count"`
	Reason string   `json:"reason,omitempty"`
	err    error
}

func failure(from, to string, err error) answer {
	return answer{From: from, To: to, Ladder: []string{}, Count: "0", Reason: err.Error(), err: err}
}

// loadPair normalizes two words, and loads the graph that might join them.
// What is not a word comes back as it was.
func loadPair(e *env, list *lexicon.List, from, to *string) (*solver.Graph, error) {
	for _, text := range []*string{from, to} {
		word, err := list.Normalize(*text)
		if err != nil {
			return nil, err
		}
		*text = word
	}
	return list.Graph(e.ctx, wordlist.Letters(*from))
}

// advise adds to an unknown word's error the ways to get round it.
func advise(e *env, err error, g *solver.Graph, from string) error {
	unknown, ok := errors.AsType[*solver.UnknownWordError](err)
	if !ok {
		return err
	}
	advice := "--ends none allows it"
	if unknown.Word == from {
		advice = "--ends goal allows it"
	}
	if near := lexicon.Near(e.ctx, g, unknown.Word, 3); near != nil {
		advice = "near it: " + strings.Join(near, ", ") + "; " + advice
	}
	return fmt.Errorf("%w (%s)", err, advice)
}

func (c *solveCommand) solve(e *env, list *lexicon.List, from, to string) answer {
	g, err := loadPair(e, list, &from, &to)
	if err != nil {
		return failure(from, to, err)
	}
	ladder, err := g.Ladder(from, to, c.Ends)
	if err != nil {
		if c.Pairs == "" {
			err = advise(e, err, g, from)
		}
		return failure(from, to, err)
	}
	a := answer{From: from, To: to, Moves: new(len(ladder) - 1), Ladder: ladder}
	if c.JSON {
		count, err := g.Count(from, to, c.Ends)
		if err != nil {
			return failure(from, to, err)
		}
		a.Count = count.String()
	}
	return a
}

func (c *solveCommand) format(a answer) string {
	switch {
	case c.JSON:
		line, _ := json.Marshal(a) // of strings and a number, so it cannot fail
		return string(line)
	case c.Length && len(a.Ladder) < 2:
		return "0"
	case c.Length:
		return strconv.Itoa(len(a.Ladder))
	case a.err != nil:
		return "none: " + a.Reason
	}
	return strings.Join(a.Ladder, " -> ")
}

// answerPairs skips blank lines. Any other line gets a line of output, even
// one that is not a pair, so that answers stay beside their questions.
func (c *solveCommand) answerPairs(e *env, list *lexicon.List) error {
	file, err := e.open(c.Pairs)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	lines, unanswered := bufio.NewReader(file), 0
	for number := 1; err == nil; number++ {
		// Another program may be waiting for the last answer before it asks again.
		if lines.Buffered() == 0 && e.stdout.Flush() != nil {
			return nil // run reports it
		}
		var line string
		line, err = lines.ReadString('\n')
		switch words := splitPair(line); len(words) {
		case 0:
		case 2:
			e.println(c.format(c.solve(e, list, words[0], words[1])))
		default:
			unanswered++
			fault := fmt.Errorf("line %d should have two words, but has %d", number, len(words))
			e.note(fault.Error())
			e.println(c.format(failure("", "", fault)))
		}
	}
	switch {
	case !errors.Is(err, io.EOF):
		return err
	case unanswered > 0:
		return fmt.Errorf("%s could not be read as a pair", phrase.Count(unanswered, "line"))
	}
	return nil
}

func splitPair(line string) []string {
	return strings.FieldsFunc(strings.ReplaceAll(line, "->", " "), func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(",，;→\"\ufeff", r)
	})
}
