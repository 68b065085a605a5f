package question

import (
	"cmp"
	"context"

	"wordladder/internal/dictionary"
	"wordladder/internal/progress"
	"wordladder/solver"
)

// Surroundings are the view of a list from one word.
type Surroundings struct {
	Word       string
	Listed     bool
	Neighbours []string
	Counts     []int // of the words at each distance, from 0
	Farthest   []string
}

// Around explores from a word as it was typed, which need not be listed. If it
// is not a word, the error is that of Normalize.
func Around(ctx context.Context, list *dictionary.List, typed string, rules solver.Rules) (*Surroundings, error) {
	word, err := list.Normalize(typed)
	if err != nil {
		return nil, err
	}
	p, err := Question{From: word, Rules: rules}.On(ctx, list)
	if err != nil {
		return nil, err
	}
	layers, err := p.Graph.Layers(word, p.Options(ctx)...)
	if err != nil {
		return nil, err
	}
	s := &Surroundings{Word: word, Listed: p.Lists(word)}
	for _, layer := range layers {
		s.Counts = append(s.Counts, len(layer))
	}
	if len(layers) > 1 {
		s.Neighbours, s.Farthest = layers[1], layers[len(layers)-1]
	}
	return s, nil
}

// A Census is the statistics of the words of one length.
type Census struct {
	solver.Stats
	Connected []Hub    // the best-connected words
	Alone     []string // the first few isolated words
}

// A Hub is a well-connected word.
type Hub struct {
	Word       string
	Neighbours int
	Farthest   string
}

const mostAlone = 12

// Count is the part of [Measure] that is quick: everything but the diameter and its ends.
func Count(ctx context.Context, list *dictionary.List, letters int, rules solver.Rules) (solver.Stats, error) {
	g, err := list.Graph(ctx, letters)
	if err != nil {
		return solver.Stats{}, err
	}
	counting, stop := context.WithCancel(ctx)
	defer stop()
	stats, _ := g.Stats(letters, func(int, int) { stop() }, solver.WithContext(stoppable{ctx, counting}), rules)
	stats.Diameter, stats.From, stats.To = 0, "", ""
	return stats, ctx.Err()
}

// A stoppable context still polls the one that it came from, whose Err may let a page draw.
type stoppable struct {
	context.Context
	derived context.Context
}

func (s stoppable) Err() error { return cmp.Or(s.Context.Err(), s.derived.Err()) }

// Measure explores a length. It reports its progress through ctx.
func Measure(ctx context.Context, list *dictionary.List, letters int, rules solver.Rules) (*Census, error) {
	g, err := list.Graph(ctx, letters)
	if err != nil {
		return nil, err
	}
	options := []solver.Option{solver.WithContext(ctx), rules}
	stats, err := g.Stats(letters, func(done, total int) { progress.Report(ctx, done, total) }, options...)
	if err != nil {
		return nil, err
	}
	c := &Census{Stats: stats}
	for _, word := range stats.Hubs {
		around, err := Around(ctx, list, word, rules)
		if err != nil {
			return nil, err
		}
		c.Connected = append(c.Connected, Hub{word, len(around.Neighbours), around.Farthest[0]})
	}
	for word := range dictionary.Polling(ctx, g.Words(letters)) {
		if len(c.Alone) == min(c.Isolated, mostAlone) {
			break
		}
		if near, err := g.Neighbours(word, options...); err == nil && len(near) == 0 {
			c.Alone = append(c.Alone, word)
		}
	}
	return c, ctx.Err()
}
