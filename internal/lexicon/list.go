// Package lexicon gives the pages and the commands one view of a word list,
// wherever it comes from, and loads only the lengths that they ask for.
package lexicon

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"sync"

	"wordladder/internal/english"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// Words is a sequence of words, each with its rarity.
type Words = iter.Seq2[string, int]

// A List is a named word list. It is safe for concurrent use.
type List struct {
	Name     string
	Lengths  []int // those that may have words, ascending
	Familiar int   // the highest rarity of a word that everyone knows

	read   func(ctx context.Context, letters int) (Words, error)
	mu     sync.Mutex
	graphs map[int]*solver.Graph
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

	words := Words(func(func(string, int) bool) {})
	var err error
	if slices.Contains(l.Lengths, letters) {
		if words, err = l.read(ctx, letters); err != nil {
			return nil, fmt.Errorf("loading the %d-letter words: %w", letters, err)
		}
	}
	if g, err = solver.NewRanked(words); err != nil {
		return nil, err
	}

	l.mu.Lock()
	defer l.mu.Unlock()
	if l.graphs == nil {
		l.graphs = map[int]*solver.Graph{}
	}
	l.graphs[letters] = g
	return g, nil
}

// A Fetch returns the content of one of the site's data files.
type Fetch func(name string) (string, error)

// English returns the built-in list at one level.
func English(level english.Level, fetch Fetch) *List {
	return &List{
		Name:     "English, " + level.String(),
		Lengths:  english.Lengths(),
		Familiar: english.Familiar,
		read: func(_ context.Context, letters int) (Words, error) {
			name, _ := english.File(letters)
			file, err := fetch(name)
			return english.Words(file, level), err
		},
	}
}

// Of returns an unranked list of normalized words.
func Of(name string, words []string) *List {
	l := &List{Name: name}
	for _, word := range words {
		if letters := wordlist.Letters(word); !slices.Contains(l.Lengths, letters) {
			l.Lengths = append(l.Lengths, letters)
		}
	}
	slices.Sort(l.Lengths)
	l.read = func(_ context.Context, letters int) (Words, error) {
		return func(yield func(string, int) bool) {
			for _, word := range words {
				if wordlist.Letters(word) == letters && !yield(word, 0) {
					return
				}
			}
		}, nil
	}
	return l
}
