// Package asking checks a pair of words as someone typed it. It turns each
// fault into a sentence for the input at fault, with ways to mend it.
package asking

import (
	"context"
	"errors"
	"fmt"
	"unicode"

	"wordladder/app/internal/library"
	"wordladder/app/internal/link"
	"wordladder/internal/english"
	"wordladder/internal/lexicon"
	"wordladder/internal/phrase"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// A Field is an input. Its value is the element's id.
type Field string

const (
	From Field = "from"
	To   Field = "to"
	Via  Field = "via"
)

// In returns the place in a pair that the field fills.
func (f Field) In(p *link.Pair) *string {
	if f == From {
		return &p.From
	}
	return &p.To
}

// A Problem is why a pair has no answer.
type Problem struct {
	Field  Field
	Text   string
	Detail string
	Near   []string // words to put in the field instead
	Fixes  []Fix
}

// A Fix is a nearby question to ask instead.
type Fix struct {
	Label string
	Pair  link.Pair
}

// A Question is a pair that is fit to be searched.
type Question struct {
	link.Pair // with its words normalized
	Source    *lexicon.List
	Graph     *solver.Graph
}

// Options returns the pair's terms as the solver takes them.
func (q Question) Options(ctx context.Context) []solver.Option {
	return q.Query().Options(ctx)
}

// Unequal reports whether both are words, but of lengths that the rules cannot join.
func (q Question) Unequal() bool {
	return q.From != "" && q.To != "" && q.Rules&solver.Resize == 0 && wordlist.Letters(q.From) != wordlist.Letters(q.To)
}

// Check loads the words that a pair needs. It returns a question, or the
// problems with the pair, or the error that kept the words from loading.
func Check(ctx context.Context, lib *library.Library, typed link.Pair) (q Question, problems []Problem, err error) {
	q.Pair = typed
	if q.Source, err = lib.Open(q.List); err != nil {
		return q, nil, err
	}
	for _, field := range []Field{From, To} {
		word, err := q.Source.Normalize(*field.In(&typed))
		if err != nil {
			problems = append(problems, Problem{Field: field, Text: NotAWord(err, field.missing())})
		}
		*field.In(&q.Pair) = word
	}
	if problems != nil {
		return q, problems, nil
	}
	q.Avoid, q.Via = q.respell(typed.Query().Avoid), q.respell(typed.Query().Via)
	if q.Unequal() {
		return q, []Problem{{Field: To, Text: fmt.Sprintf("The words must be the same length: %s has %s and %s has %d.",
			phrase.Quote(q.From), phrase.Count(wordlist.Letters(q.From), "letter"), phrase.Quote(q.To), wordlist.Letters(q.To))}}, nil
	}

	if q.Graph, err = q.Query().Graph(ctx, q.Source); err != nil {
		return q, nil, err
	}
	for _, field := range []Field{From, To} {
		if _, listed := q.Graph.Rarity(*field.In(&q.Pair)); !listed && q.Ends < field.ExcusedBy() {
			problems = append(problems, q.unlisted(ctx, lib, field))
		}
	}
	return q, append(problems, q.conflict()...), nil
}

func (f Field) missing() string {
	if f == From {
		return "Type a word to start from."
	}
	return "Type a word to reach."
}

// ExcusedBy returns the strictest rule under which the field's word need not be listed.
func (f Field) ExcusedBy() solver.Ends {
	if f == From {
		return solver.EndsGoal
	}
	return solver.EndsNone
}

// NotAWord explains an error from [wordlist.Normalize].
func NotAWord(err error, ifEmpty string) string {
	bad, ok := errors.AsType[*wordlist.WordError](err)
	switch {
	case !ok:
		return err.Error()
	case bad.Fault == wordlist.Empty:
		return ifEmpty
	case bad.Fault == wordlist.TooLong:
		return fmt.Sprintf("That is too long: a word can have at most %d letters.", wordlist.MaxLetters)
	case unicode.IsSpace(bad.Char):
		return "Use letters only: one word, with no spaces."
	case !unicode.IsGraphic(bad.Char):
		return fmt.Sprintf("Use letters only: this has a hidden character (%U). Try typing it afresh.", bad.Char)
	}
	return "Use letters only: " + phrase.Quote(string(bad.Char)) + " is not a letter."
}

func (q Question) unlisted(ctx context.Context, lib *library.Library, field Field) Problem {
	word := *field.In(&q.Pair)
	p := Problem{Field: field, Text: phrase.Quote(word) + " is not in the word list.", Near: lexicon.Near(ctx, q.Graph, word, 4)}
	if !q.List.English() {
		p.Text = phrase.Quote(word) + " is not in the word list in use (" + lib.Name(q.List) + ")."
		inEnglish := q.Pair
		inEnglish.List = link.List{}
		if _, problems, err := Check(ctx, lib, inEnglish); problems == nil && err == nil {
			p.Fixes = append(p.Fixes, Fix{"Use the English list", inEnglish})
		}
	}
	if q.Source.HideOffensive && english.Offensive(word) && lib.Offensive(q.List) > 0 {
		p.Text = phrase.Quote(word) + " is not among the words in use: offensive ones are hidden."
	}
	if larger, source := q.Larger(lib); source != nil {
		if g, err := source.Graph(ctx, wordlist.Letters(word)); err == nil {
			if _, listed := g.Rarity(word); listed {
				p.Fixes = append(p.Fixes, Fix{"Use the large list, which has it", larger})
			}
		}
	}
	anyway := q.Pair
	anyway.Ends = field.ExcusedBy()
	p.Fixes = append(p.Fixes, Fix{"Use it anyway", anyway})
	return p
}

// Larger returns the same pair on the large English list, and that list, or
// nil if there is no larger list to offer.
func (q Question) Larger(lib *library.Library) (link.Pair, *lexicon.List) {
	if !q.List.English() || q.List.Level == english.Large {
		return q.Pair, nil
	}
	q.List.Level = english.Large
	source, _ := lib.Open(q.List) // the built-in list always opens
	return q.Pair, source
}
