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
	Size          int   // in words; 0 for the built-in list
	Scale         Scale
	IgnoreAccents bool // its words have none, so typed words must lose theirs
	HideOffensive bool

	read   Reader
	warm   func() // if set, starts loading every length at once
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

// AllLengths asks [List.Graph] for the whole list.
const AllLengths = 0

// Graph returns a graph that has the list's words of one length. A failure is
// not remembered, so calling again tries again.
func (l *List) Graph(ctx context.Context, letters int) (*solver.Graph, error) {
	l.mu.Lock()
	g := l.graphs[letters]
	l.mu.Unlock()
	if g != nil {
		return g, nil
	}

	if letters == AllLengths && l.warm != nil {
		l.warm()
	}
	var readErr error
	g, err := solver.NewRanked(Polling(ctx, func(yield func(string, int) bool) {
		more := true
		keep := func(word string, rarity int) bool {
			more = l.HideOffensive && english.Offensive(word) || yield(word, rarity)
			return more
		}
		for _, length := range l.Lengths {
			if more && readErr == nil && (letters == length || letters == AllLengths) {
				readErr = l.read(ctx, length, keep)
			}
		}
	}))
	if err = cmp.Or(ctx.Err(), readErr, err); err != nil {
		return nil, fmt.Errorf("loading the words: %w", err)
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

// A Fetch returns the content of one of the site's data files. Asking again should be cheap.
type Fetch func(name string) (string, error)

// English returns the built-in list at one level.
func English(level english.Level, fetch Fetch) *List {
	warm := func() {
		var all sync.WaitGroup
		for _, letters := range english.Lengths() {
			name, _ := english.File(letters)
			all.Go(func() { _, _ = fetch(name) }) // reading it will report a failure
		}
		all.Wait()
	}
	return &List{Lengths: english.Lengths(), Scale: englishScale, warm: warm, read: func(_ context.Context, letters int, yield func(string, int) bool) error {
		name, _ := english.File(letters)
		file, err := fetch(name)
		english.Words(file, level)(yield)
		return err
	}}
}

// Custom returns someone's own list. If it is ranked, a word's rarity is the
// number of words that are commoner.
func Custom(lengths []int, size int, ranked, ignoreAccents bool, read Reader) *List {
	l := &List{Lengths: lengths, Size: size, IgnoreAccents: ignoreAccents, read: read}
	if ranked {
		l.Scale = rankScale(size)
	}
	return l
}

// FromList returns the list that was read from a file with the given options.
func FromList(list *wordlist.List, ranked, ignoreAccents bool) *List {
	return Custom(list.Lengths(), list.Len(), ranked, ignoreAccents, func(_ context.Context, letters int, yield func(string, int) bool) error {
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
	return Custom(lengths, len(words), ranked, false, func(_ context.Context, letters int, yield func(string, int) bool) error {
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
