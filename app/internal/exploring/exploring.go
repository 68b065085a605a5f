// Package exploring answers questions about one word, or one length, of a list.
package exploring

import (
	"context"

	"wordladder/app/internal/move"
	"wordladder/internal/lexicon"
	"wordladder/internal/progress"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// A Word is the view of a list from one word.
type Word struct {
	Text       string
	Listed     bool
	ByPosition [][]string // its neighbours, by the letter that differs
	Counts     []int      // of words at each distance, from 0
	Farthest   []string
}

// Around explores from a normalized word.
func Around(ctx context.Context, list *lexicon.List, word string) (*Word, error) {
	g, err := list.Graph(ctx, wordlist.Letters(word))
	if err != nil {
		return nil, err
	}
	layers, err := g.Layers(word, solver.WithContext(ctx))
	if err != nil {
		return nil, err
	}
	w := &Word{Text: word, ByPosition: make([][]string, wordlist.Letters(word))}
	_, w.Listed = g.Rarity(word)
	for _, layer := range layers {
		w.Counts = append(w.Counts, len(layer))
	}
	if len(layers) == 1 {
		return w, nil
	}
	w.Farthest = layers[len(layers)-1]
	for _, next := range layers[1] {
		letters, _ := move.Between(word, next)
		for i, l := range letters {
			if l.Kind == move.Changed {
				w.ByPosition[i] = append(w.ByPosition[i], next)
			}
		}
	}
	return w, nil
}

// A Length is the statistics of the words of one length.
type Length struct {
	solver.Stats
	Letters int
	Hubs    []Hub
	Alone   []string // the first few isolated words
}

// A Hub is a well-connected word.
type Hub struct {
	Word       string
	Neighbours int
	Farthest   string
}

// Measure explores a length. It reports its progress through ctx.
func Measure(ctx context.Context, list *lexicon.List, letters int) (*Length, error) {
	g, err := list.Graph(ctx, letters)
	if err != nil {
		return nil, err
	}
	l, within := &Length{Letters: letters}, solver.WithContext(ctx)
	if l.Stats, err = g.Stats(letters, func(done, total int) { progress.Report(ctx, done, total) }, within); err != nil {
		return nil, err
	}
	for _, word := range l.Stats.Hubs {
		layers, err := g.Layers(word, within)
		if err != nil {
			return nil, err
		}
		l.Hubs = append(l.Hubs, Hub{word, len(layers[1]), layers[len(layers)-1][0]})
	}
	for word := range lexicon.Polling(ctx, g.Words(letters)) {
		if len(l.Alone) == min(l.Isolated, 12) {
			break
		}
		if near, err := g.Neighbours(word, within); err == nil && len(near) == 0 {
			l.Alone = append(l.Alone, word)
		}
	}
	return l, ctx.Err()
}
