// Package asking checks a pair of words as someone typed it. It turns each
// fault into a sentence for the input at fault, with ways to mend it.
package asking

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"unicode"

	"wordladder/app/internal/library"
	"wordladder/app/internal/link"
	"wordladder/internal/english"
	"wordladder/internal/lexicon"
	"wordladder/internal/phrase"
	"wordladder/internal/puzzle"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// A Field is an input. Its value is the element's id.
type Field string

const (
	From Field = "from"
	To   Field = "to"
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
	Field Field
	Text  string
	Near  []string // words to put in the field instead
	Fixes []Fix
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
	return []solver.Option{solver.WithContext(ctx), q.Ends}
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
	letters := wordlist.Letters(q.From)
	if other := wordlist.Letters(q.To); other != letters {
		return q, []Problem{{Field: To, Text: fmt.Sprintf("The words must be the same length: %s has %s and %s has %d.",
			phrase.Quote(q.From), phrase.Count(letters, "letter"), phrase.Quote(q.To), other)}}, nil
	}

	if q.Graph, err = q.Source.Graph(ctx, letters); err != nil {
		return q, nil, err
	}
	for _, field := range []Field{From, To} {
		if _, listed := q.Graph.Rarity(*field.In(&q.Pair)); !listed && q.Ends < field.excusedBy() {
			problems = append(problems, q.unlisted(ctx, lib, field))
		}
	}
	return q, problems, nil
}

func (f Field) missing() string {
	if f == From {
		return "Type a word to start from."
	}
	return "Type a word to reach."
}

// excusedBy returns the strictest rule under which the field's word need not be listed.
func (f Field) excusedBy() solver.Ends {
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
	if q.Source.HideOffensive && english.Offensive(word) && lib.Offensive(q.List) > 0 {
		p.Text = phrase.Quote(word) + " is not among the words in use: offensive ones are hidden."
	}
	if larger, g := q.Larger(ctx, lib); g != nil {
		if _, listed := g.Rarity(word); listed {
			p.Fixes = append(p.Fixes, Fix{"Use the large list, which has it", larger})
		}
	}
	anyway := q.Pair
	anyway.Ends = field.excusedBy()
	p.Fixes = append(p.Fixes, Fix{"Use it anyway", anyway})
	return p
}

// Larger returns the same pair on the large English list, with that list's
// graph, or a nil graph if there is no larger list to offer.
func (q Question) Larger(ctx context.Context, lib *library.Library) (link.Pair, *solver.Graph) {
	if !q.List.English() || q.List.Level == english.Large {
		return q.Pair, nil
	}
	q.List.Level = english.Large
	source, err := lib.Open(q.List)
	if err != nil {
		return q.Pair, nil
	}
	g, _ := source.Graph(ctx, wordlist.Letters(q.From))
	return q.Pair, g
}

// TypedList reads a small list as someone typed or pasted it, and says what it
// guessed or left out. With no words at all, the list is the built-in one.
func TypedList(text string) (list link.List, notes []string) {
	read, err := wordlist.Read(context.Background(), strings.NewReader(text), wordlist.Options{})
	if err != nil {
		return list, []string{phrase.Sentence(err.Error())}
	}
	var words []string
	for _, letters := range read.Lengths() {
		for word := range read.Words(letters) {
			words = append(words, word)
		}
	}
	if words != nil {
		list = link.Inline(words)
	}
	for _, guess := range read.Report().Guesses {
		notes = append(notes, guess.Note+" The Words page can read it another way.")
	}
	for _, skip := range read.Report().Skipped {
		notes = append(notes, "Skipped "+phrase.Number(skip.Count)+": "+skip.Reason+" ("+strings.Join(skip.Examples, ", ")+").")
	}
	return list, notes
}

// Opening chooses the pair for a link that has no words: the example, or one
// that suits the visitor's own list. A link without a list gets the current one.
func Opening(ctx context.Context, lib *library.Library, pair link.Pair, namesList bool) (_ link.Pair, own bool) {
	if !namesList {
		pair.List = lib.Current()
	}
	pair.From, pair.To = "cold", "warm"
	if list, err := lib.Open(pair.List); err == nil && !pair.List.English() {
		if from, to, err := puzzle.Surprise(ctx, list, rand.New(rand.NewPCG(1, 1))); err == nil {
			pair.From, pair.To = from, to
		}
	}
	return pair, !pair.List.English()
}
