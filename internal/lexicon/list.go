// Package lexicon gives the pages and the commands one view of a word list,
// wherever it comes from, and loads only the lengths that they ask for.
package lexicon

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"slices"
	"sync"

	"wordladder/internal/english"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// A List is a word list. Once its fields are set, it is safe for concurrent use.
type List struct {
	Lengths       []int // those that may have words, ascending
	Scale         Scale
	IgnoreAccents bool // its words have none, so typed words must lose theirs
	HideOffensive bool

	read   Reader
	mu     sync.Mutex
	graphs map[int]*solver.Graph
}

// A Reader yields the words of one of a list's lengths, each with its rarity,
// until yield returns false.
type Reader func(ctx context.Context, letters int, yield func(string, int) bool) error

// Normalize returns typed text as the list would spell it.
func (l *List) Normalize(text string) (string, error) {
	word, err := wordlist.Normalize(text)
	if err == nil && l.IgnoreAccents {
		return wordlist.Normalize(wordlist.StripAccents(word))
	}
	return word, err
}

// Graph returns a graph that has the list's words of one length. A failure is
// not remembered, so calling again tries again.
func (l *List) Graph(ctx context.Context, letters int) (*solver.Graph, error) {
	l.mu.Lock()
	g := l.graphs[letters]
	l.mu.Unlock()
	if g != nil {
		return g, nil
	}

	var readErr error
	g, err := solver.NewRanked(Polling(ctx, func(yield func(string, int) bool) {
		keep := func(word string, rarity int) bool {
			return l.HideOffensive && english.Offensive(word) || yield(word, rarity)
		}
		if slices.Contains(l.Lengths, letters) {
			readErr = l.read(ctx, letters, keep)
		}
	}))
	if err = cmp.Or(ctx.Err(), readErr, err); err != nil {
		return nil, fmt.Errorf("loading the %d-letter words: %w", letters, err)
	}

	l.mu.Lock()
	defer l.mu.Unlock()
	if l.graphs == nil {
		l.graphs = map[int]*solver.Graph{}
	}
	l.graphs[letters] = g
	return g, nil
}

// Polling yields words until ctx is done, which it checks now and then.
func Polling(ctx context.Context, words iter.Seq2[string, int]) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		count := 0
		words(func(word string, rarity int) bool {
			count++
			return (count%1024 != 0 || ctx.Err() == nil) && yield(word, rarity)
		})
	}
}

// A Fetch returns the content of one of the site's data files.
type Fetch func(name string) (string, error)

// English returns the built-in list at one level.
func English(level english.Level, fetch Fetch) *List {
	return &List{Lengths: english.Lengths(), Scale: englishScale, read: func(_ context.Context, letters int, yield func(string, int) bool) error {
		name, _ := english.File(letters)
		file, err := fetch(name)
		english.Words(file, level)(yield)
		return err
	}}
}

// Custom returns someone's own list. If it is ranked, a word's rarity is the
// number of words that are commoner.
func Custom(lengths []int, ranked, ignoreAccents bool, read Reader) *List {
	l := &List{Lengths: lengths, IgnoreAccents: ignoreAccents, read: read}
	if ranked {
		l.Scale = rankScale
	}
	return l
}

// FromList returns the list that was read from a file with the given options.
func FromList(list *wordlist.List, ranked, ignoreAccents bool) *List {
	return Custom(list.Lengths(), ranked, ignoreAccents, func(_ context.Context, letters int, yield func(string, int) bool) error {
		list.Words(letters)(yield)
		return nil
	})
}

// Of returns a small list of normalized words. It has a rank for each, or none.
func Of(words []string, ranks []int) *List {
	var lengths []int
	for _, word := range words {
		if letters := wordlist.Letters(word); !slices.Contains(lengths, letters) {
			lengths = append(lengths, letters)
		}
	}
	slices.Sort(lengths)
	ranked := len(ranks) == len(words)
	return Custom(lengths, ranked, false, func(_ context.Context, letters int, yield func(string, int) bool) error {
		for i, word := range words {
			rarity := 0
			if ranked {
				rarity = ranks[i]
			}
			if wordlist.Letters(word) == letters && !yield(word, rarity) {
				break
			}
		}
		return nil
	})
}
