package asking

import (
	"context"
	"math/rand/v2"
	"strings"

	"wordladder/app/internal/library"
	"wordladder/app/internal/link"
	"wordladder/internal/phrase"
	"wordladder/internal/puzzle"
	"wordladder/solver/wordlist"
)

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

// The example on which the site opens.
const ExampleFrom, ExampleTo = "cold", "warm"

// Opening chooses the pair for a link that has no words: the example, or one
// that suits the visitor's own list. A link without a list gets the current one.
func Opening(ctx context.Context, lib *library.Library, pair link.Pair, namesList bool) (_ link.Pair, own bool) {
	if !namesList {
		pair.List = lib.Current()
	}
	pair.From, pair.To = ExampleFrom, ExampleTo
	if list, err := lib.Open(pair.List); err == nil && !pair.List.English() {
		if from, to, err := puzzle.Surprise(ctx, list, pair.Query(), rand.New(rand.NewPCG(1, 1))); err == nil {
			pair.From, pair.To = from, to
		}
	}
	return pair, !pair.List.English()
}
