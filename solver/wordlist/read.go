package wordlist

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
)

const (
	MaxBytes = 100 << 20 // the size of the largest input, before and after unzipping
	MaxWords = 5_000_000 // the most distinct words in a list
)

// Read reads a word list, working out its encoding and format from its content.
// The list's [Report] says what was assumed and what was left out. An empty input
// is an empty list.
//
// Read streams r, takes time in proportion to its size, and polls ctx.Err every
// few milliseconds. It fails with the error of ctx or r, with a [*ReadError] if
// the input is not text or is past a limit, or if the options make no sense.
//
// Under GOOS=js a legacy encoding is not detected. It is taken for Windows-1252,
// and the [Guess] has some lines from which a person can tell what it is.
func Read(ctx context.Context, r io.Reader, o Options) (*List, error) {
	return read(ctx, r, o, MaxWords)
}

func read(ctx context.Context, r io.Reader, o Options, maxWords int) (*List, error) {
	if err := o.check(); err != nil {
		return nil, err
	}
	rd := &reader{options: o, list: &List{}, maxWords: maxWords, settleAt: maxWords, guesses: map[string]guessed{}}
	rd.pacer = pacer{ctx: ctx, err: ctx.Err()}
	rd.report, rd.facts = &rd.list.report, &rd.list.facts
	text := rd.unpack(r)
	if rd.err != nil {
		return nil, rd.err
	}
	decoder := rd.newDecoder(text)
	s := &scanner{pacer: &rd.pacer, r: decoder}
	s.fill()
	s.rest = strings.TrimLeft(s.rest, "\ufeff")
	rd.fail(decoder.refuseText(s.rest))
	if rd.err != nil {
		return nil, rd.err
	}
	rd.parse(s)
	rd.finish()
	if rd.err != nil {
		return nil, rd.err
	}
	decoder.describe()
	if rd.facts.Gzipped {
		rd.report.Format += ", gzipped"
	}
	// Each of these choices shapes the ones after it.
	for _, option := range []string{"encoding", "format", "heading", "column"} {
		if g, made := rd.guesses[option]; made {
			rd.report.Guesses = append(rd.report.Guesses, g.Guess)
			rd.facts.Guesses = append(rd.facts.Guesses, g.fact)
		}
	}
	return rd.list, nil
}

// A reader is the state of one call of Read.
type reader struct {
	pacer
	options Options
	list    *List
	report  *Report
	facts   *Facts
	guesses map[string]guessed // by option

	maxWords   int
	entries    int // words taken, with repeats
	held       int // records in the packs
	settleAt   int // merge repeats when held passes this
	firstCount float64
	uncounted  int  // entries without a count
	undecoded  bool // some entry had bytes that the encoding lacks
}

func (o Options) check() error {
	switch {
	case o.Format != "" && formatLabel(o.Format) == "":
		var names []string
		for _, f := range formats {
			names = append(names, f.Value)
		}
		return fmt.Errorf("there is no format %q: choose from %s", o.Format, strings.Join(names, ", "))
	case o.Heading != "" && o.Heading != "yes" && o.Heading != "no":
		return fmt.Errorf("the heading option is yes or no, not %q", o.Heading)
	case o.Column < 0:
		return fmt.Errorf("there is no column %d: columns count from 1", o.Column)
	}
	return nil
}

func (rd *reader) note(fact Fact) {
	rd.report.Notes = append(rd.report.Notes, fact.sentence())
	rd.facts.Notes = append(rd.facts.Notes, fact)
}

type guessed struct {
	Guess
	fact Fact
}

// guess records a guess. Only the first for each option is reported.
func (rd *reader) guess(option string, fact Fact, chosen string, choices []Choice) {
	if _, made := rd.guesses[option]; !made {
		rd.guesses[option] = guessed{Guess{option, fact.sentence(), chosen, slices.Clone(choices)}, fact}
	}
}

var headingChoices = []Choice{{"yes", "A title or heading"}, {"no", "Part of the list"}}

// heading returns how many of the first lines to pass over: found, unless the
// options say otherwise. It reports a guess if there is any doubt.
func (rd *reader) heading(lines []string, found int, doubt bool) int {
	switch rd.options.Heading {
	case "yes":
		found = max(found, 1)
	case "no":
		found = 0
	default:
		if found == 0 && !doubt {
			return 0
		}
	}
	if len(lines) == 0 {
		return 0
	}
	chosen := "no"
	if found > 0 {
		chosen = "yes"
	}
	fact := Fact{Kind: GuessHeading, Count: found, Text: excerpt(lines[max(found-1, 0)])}
	rd.guess("heading", fact, chosen, headingChoices)
	return found
}

// column returns the index of the place that holds the words: best, unless the
// options say otherwise. It reports a guess if there is any doubt.
func (rd *reader) column(places []Fact, best int, doubt bool) int {
	forced, columns := rd.options.Column, max(len(places), 1)
	if forced > columns {
		rd.fail(refuse(Fact{Kind: RefusedNoColumn, Count: columns},
			"there is no column %d: the list has %s", forced, plural(columns, "column", "columns")))
		return 0
	}
	if forced > 0 {
		best = forced - 1
	}
	rd.facts.Columns = places
	if len(places) > 0 && (doubt || forced > 0) {
		var choices []Choice
		for i, place := range places {
			choices = append(choices, Choice{strconv.Itoa(i + 1), place.placeLabel()})
		}
		rd.guess("column", places[best], choices[best].Value, choices)
	}
	return best
}

func labelOf(choices []Choice, value string) string {
	for _, c := range choices {
		if c.Value == value {
			return c.Label
		}
	}
	return ""
}

// one counts a condition: it is 1 if that holds, and otherwise 0.
func one(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
