// Package dictionary gives the pages and the commands one view of a word list,
// wherever it comes from, and loads only the lengths that they ask for.
package dictionary

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"slices"
	"sync"

	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// A List is a word list. Once its fields are set, it is safe for concurrent use.
type List struct {
	Lengths []int // those that may have words, ascending
	Size    int   // in words; 0 for a built-in list
	Scale   Scale
	Spelling
	Hidden  Blocklist // These are left out, though the source has them.
	BuiltIn *BuiltIn  // nil for someone's own list
	Accents Accents   // of someone's own list, if it ignores them

	selection       *Selection // nil unless the list is such a level
	read            Reader
	mu              sync.Mutex
	graphs          map[int]*solver.Graph
	preferringClues *List
}

// A Reader yields the words of one of a list's lengths, each with its rarity,
// until yield returns false.
type Reader func(ctx context.Context, letters int, yield func(string, int) bool) error

// Own returns someone's own list. If it is ranked, a word's rarity is the number
// of words that are commoner.
func Own(lengths []int, size int, ranked bool, read Reader) *List {
	l := &List{Lengths: lengths, Size: size, read: read}
	if ranked {
		l.Scale = rankScale(size)
	}
	return l
}

// FromFile returns the list that was read from a file with the given options.
func FromFile(file *wordlist.List, options wordlist.Options) *List {
	read := func(_ context.Context, letters int, yield func(string, int) bool) error {
		file.Words(letters)(yield)
		return nil
	}
	l := Own(file.Lengths(), file.Len(), options.Ranked && file.Report().Counts, read)
	l.IgnoreAccents = options.IgnoreAccents
	return l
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
	read := func(_ context.Context, letters int, yield func(string, int) bool) error {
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
	}
	return Own(lengths, len(words), ranked, read)
}

// Largest returns the list with every word of its source, which may be the list itself.
func (l *List) Largest() *List {
	if l.BuiltIn == nil {
		return l
	}
	return l.BuiltIn.At(Large)
}

// UpTo returns the list without its words of more than some letters.
func (l *List) UpTo(letters int) *List {
	lengths := slices.DeleteFunc(slices.Clone(l.Lengths), func(length int) bool { return length > letters })
	return &List{
		Lengths: lengths, Scale: l.Scale, Spelling: l.Spelling, Hidden: l.Hidden, BuiltIn: l.BuiltIn,
		selection: l.selection, read: l.read,
	}
}

// ForPuzzles returns the list in which puzzles are found. That is the largest, so that a puzzle
// has one par at every level, except that young readers' puzzles keep to their own words.
func (l *List) ForPuzzles() *List {
	if l.selection != nil {
		return l
	}
	return l.Largest()
}

// PuzzleShape returns the lengths of word that are likely to have ladders, best first, and the usual moves of a puzzle.
func (l *List) PuzzleShape() (letters []int, moves int) {
	if l.BuiltIn == nil || len(l.BuiltIn.PuzzleLetters) == 0 {
		return []int{4, 5, 3, 6, 7}, 5
	}
	return l.BuiltIn.PuzzleLetters, cmp.Or(l.BuiltIn.PuzzleMoves, 5)
}

// SuitsAnEnd reports whether a word may be chosen to start or end a puzzle.
func (l *List) SuitsAnEnd(word string) bool {
	return l.BuiltIn == nil || !slices.Contains(l.BuiltIn.NeverAnEnd, word)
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

	g, err := l.load(ctx, letters)
	if err != nil {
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

func (l *List) load(ctx context.Context, letters int) (*solver.Graph, error) {
	if letters == AllLengths && l.BuiltIn != nil {
		l.fetchEveryLength()
	}
	var readErr error
	words := func(yield func(string, int) bool) {
		more := true
		keep := func(word string, rarity int) bool {
			more = l.Hidden.Has(word) || yield(word, rarity)
			return more
		}
		for _, length := range l.Lengths {
			wanted := letters == length || letters == AllLengths
			if wanted && more && readErr == nil {
				readErr = cmp.Or(l.loadAccents(length), l.read(ctx, length, keep))
			}
		}
	}
	g, err := solver.NewRanked(Polling(ctx, words))
	return g, cmp.Or(ctx.Err(), readErr, err)
}

// Polling yields words until ctx is done, which it checks now and then.
func Polling(ctx context.Context, words iter.Seq2[string, int]) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		count := 0
		for word, rarity := range words {
			count++
			if count%1024 == 0 && ctx.Err() != nil || !yield(word, rarity) {
				return
			}
		}
	}
}
