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
// few milliseconds. It fails with the error of ctx or r, or with a message meant
// for people if the input is not text or is past a limit.
func Read(ctx context.Context, r io.Reader, o Options) (*List, error) {
	return read(ctx, r, o, MaxWords)
}

func read(ctx context.Context, r io.Reader, o Options, maxWords int) (*List, error) {
	if err := o.check(); err != nil {
		return nil, err
	}
	rd := &reader{pacer: pacer{ctx: ctx, err: ctx.Err()}, options: o, list: &List{}, maxWords: maxWords, settleAt: maxWords}
	rd.report = &rd.list.report
	text, gzipped := rd.unpack(r)
	if rd.err != nil {
		return nil, rd.err
	}
	decoder := rd.newDecoder(text)
	s := &scanner{pacer: &rd.pacer, r: decoder}
	s.fill()
	s.rest = strings.TrimLeft(s.rest, "\ufeff")
	if rd.fail(refuseText(s.rest, o)); rd.err != nil {
		return nil, rd.err
	}
	rd.parse(s)
	if rd.finish(); rd.err != nil {
		return nil, rd.err
	}
	decoder.describe()
	if gzipped {
		rd.report.Format += ", gzipped"
	}
	// Each of these choices shapes the ones after it.
	var guesses []Guess
	for _, option := range []string{"encoding", "format", "heading", "column"} {
		if g, ok := rd.guessed(option); ok {
			guesses = append(guesses, g)
		}
	}
	rd.report.Guesses = guesses
	return rd.list, nil
}

// A reader is the state of one call of Read.
type reader struct {
	pacer
	options Options
	list    *List
	report  *Report

	maxWords   int
	entries    int // words taken, with repeats
	held       int // records on the shelves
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

func (rd *reader) note(sentence string) { rd.report.Notes = append(rd.report.Notes, sentence) }

// guess records a guess. Only the first for each option is reported.
func (rd *reader) guess(option, note, chosen string, choices []Choice) {
	if _, ok := rd.guessed(option); !ok {
		rd.report.Guesses = append(rd.report.Guesses, Guess{option, note, chosen, slices.Clone(choices)})
	}
}

func (rd *reader) guessed(option string) (Guess, bool) {
	for _, g := range rd.report.Guesses {
		if g.Option == option {
			return g, true
		}
	}
	return Guess{}, false
}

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
	note, chosen := "The first line, "+quote(lines[0])+", was read as part of the list.", "no"
	if found == 1 {
		note, chosen = "The first line, "+quote(lines[0])+", was taken for a title or heading.", "yes"
	} else if found > 1 {
		note, chosen = "The first "+strconv.Itoa(found)+" lines, down to "+quote(lines[found-1])+", were taken for a title and heading.", "yes"
	}
	rd.guess("heading", note, chosen, []Choice{{"yes", "A title or heading"}, {"no", "Part of the list"}})
	return found
}

// column returns the index of the column that holds the words: best, unless the
// options say otherwise. It reports a guess if there is any doubt.
func (rd *reader) column(labels []string, best int, doubt bool) int {
	forced := rd.options.Column
	if forced > max(len(labels), 1) {
		rd.fail(fmt.Errorf("there is no column %d: the list has %s", forced, plural(max(len(labels), 1), "column", "columns")))
		return 0
	}
	if forced > 0 {
		best = forced - 1
	}
	if len(labels) > 0 && (doubt || forced > 0) {
		var choices []Choice
		for i, label := range labels {
			choices = append(choices, Choice{strconv.Itoa(i + 1), label})
		}
		rd.guess("column", "The words were taken from "+labels[best]+".", choices[best].Value, choices)
	}
	return best
}

// excerpt returns the start of text, fit to show, and sharing no memory with it.
func excerpt(text string) string {
	var b strings.Builder
	n := 0
	for _, r := range strings.TrimSpace(text) {
		if n++; n > 40 {
			b.WriteRune('…')
			break
		}
		if isControl(r) {
			r = ' '
		}
		b.WriteRune(r)
	}
	return b.String()
}

func isControl(r rune) bool {
	return r < ' ' || 0x7f <= r && r < 0xa0 || r == '\u2028' || r == '\u2029'
}

func quote(text string) string { return "“" + excerpt(text) + "”" }

func plural(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}
