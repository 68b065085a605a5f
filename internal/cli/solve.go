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
	"wordladder/internal/query"
	"wordladder/solver"
)

type solveCommand struct {
	From *string `arg:"" optional:"" help:"The first word."`
	To   *string `arg:"" optional:"" help:"The last word."`

	Pairs  string    `xor:"many" placeholder:"FILE" help:"Answer each pair in this file (- for standard input), a line for a line."`
	JSON   bool      `xor:"format" help:"Print the answer as JSON, with the number of shortest ladders."`
	Length bool      `xor:"format,all" help:"Print the classic length: the words in a shortest ladder, or 0."`
	All    bool      `xor:"all,many" help:"Print every shortest ladder, as it is worked out."`
	Prefer string    `enum:"short,common" default:"short" help:"short, or common for the ladder with the fewest rare words, even if it is longer."`
	Via    []string  `placeholder:"WORD" help:"Pass through these words, in order."`
	Terms  termFlags `embed:""`
	List   listFlags `embed:""`
}

func (c *solveCommand) Validate() error {
	switch {
	case c.Pairs == "" && c.To == nil:
		return errors.New("give two words, as in `wordladder solve cold warm`, or --pairs FILE")
	case c.Pairs != "" && c.From != nil:
		return errors.New("give two words or --pairs, not both")
	case c.Prefer == "common" && (c.All || c.Length):
		return errors.New("--all and --length are about the shortest ladders, so they do not go with --prefer common")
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
	if c.Prefer == "common" && list.Scale == (lexicon.Scale{}) {
		e.note("--prefer common makes no difference on a list without ranks; see --ranked")
	}
	if c.Pairs != "" {
		return c.answerPairs(e, list)
	}
	a := c.solve(e, list, *c.From, *c.To)
	if repeats := query.Repeats(a.Ladder); repeats != nil && !c.All {
		e.note("each leg is shortest, which repeats " + phrase.List(repeats))
	}
	if c.All && a.err == nil {
		return c.printAll(e, a)
	}
	if c.All {
		a.Ladders = [][]string{}
	}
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
	From    string     `json:"from"`
	To      string     `json:"to"`
	Moves   *int       `json:"moves"`
	Ladder  []string   `json:"ladder"`
	Count   string     `json:"count"`
	Reason  string     `json:"reason,omitempty"`
	Ladders [][]string `json:"ladders,omitzero"` // printAll streams any that there are

	all *solver.Ladders
	err error
}

func failure(from, to string, err error) answer {
	return answer{From: from, To: to, Ladder: []string{}, Count: "0", Reason: err.Error(), err: err}
}

func (c *solveCommand) solve(e *env, list *lexicon.List, from, to string) answer {
	q := c.Terms.query(from, to, c.Via)
	g, err := load(e, list, &q)
	if err != nil {
		return failure(q.From, q.To, err)
	}
	for _, word := range q.Avoid {
		if _, listed := g.Rarity(word); !listed && c.Pairs == "" {
			e.note(fmt.Sprintf("avoiding %q makes no difference: it is not among the words in play", word))
		}
	}
	a := answer{From: q.From, To: q.To}
	if a.all, err = g.Shortest(q.From, q.To, q.Options(e.ctx)...); err != nil {
		if a = failure(q.From, q.To, err); c.Pairs == "" && !c.Length {
			a.err = advise(e, err, &c.List, list, g, q)
		}
		return a
	}
	if a.Ladder = a.all.Best(); c.Prefer == "common" {
		if familiar := q.Familiar(e.ctx, a.Ladder, g, list.Scale); familiar != nil {
			a.Ladder = familiar
		}
	}
	if a.Moves = new(len(a.Ladder) - 1); c.JSON {
		a.Count = a.all.Count().String()
	}
	return a
}

// printAll streams the ladders, and stops when nobody is reading any more.
func (c *solveCommand) printAll(e *env, a answer) error {
	text := ""
	if c.JSON {
		text = strings.TrimSuffix(c.format(a), "}") + `,"ladders":[`
	}
	for ladder := range a.all.All() {
		if c.JSON {
			// Words are only letters, which JSON takes as they are.
			text += `["` + strings.Join(ladder, `","`) + `"]`
		} else {
			text = strings.Join(ladder, " -> ") + "\n"
		}
		if _, err := e.stdout.WriteString(text); err != nil {
			return nil // run reports it
		}
		text = ","
	}
	if c.JSON {
		e.println("]}")
	}
	return nil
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
