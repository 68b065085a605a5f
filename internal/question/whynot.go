package question

import (
	"context"
	"errors"
	"slices"

	"wordladder/solver"
)

// An Island is why there is no ladder: one word can reach only so many.
type Island struct {
	Leg      [2]string // the two words that cannot be joined, in the ladder's order
	Word     string    // the one that reaches fewer
	Beyond   string    // the other
	Size     int       // Word included
	Others   []string  // the rest of its words, if they are few enough to read
	Avoiding bool      // It is the island that is left without the avoided words.
}

const mostNamed = 24

// WhyNot finds the island that stops a question which has no ladder.
func (p Posed) WhyNot(ctx context.Context) (Obstacle, error) {
	unbanned := p
	unbanned.Avoid = nil
	if _, err := unbanned.Distance(ctx); errors.Is(err, solver.ErrNoLadder) {
		p = unbanned // The avoided words play no part.
	}
	leg := p.brokenLeg(ctx)
	fromStart, errFrom := leg.island(ctx, leg.From, leg.To)
	island, errTo := leg.island(ctx, leg.To, leg.From)
	if fromStart.Size < island.Size {
		island = fromStart
	}
	obstacle := Obstacle{
		Cause: NoLadder, Field: p.fieldOf(island.Word), Word: island.Word, Island: island, Err: solver.ErrNoLadder,
	}
	return obstacle, errors.Join(errFrom, errTo)
}

// brokenLeg returns the first stretch between waypoints that has no ladder.
func (p Posed) brokenLeg(ctx context.Context) Posed {
	stops := slices.Concat([]string{p.From}, p.Via, []string{p.To})
	leg := p
	leg.Via = nil
	for i := 1; i < len(stops); i++ {
		leg.From, leg.To = stops[i-1], stops[i]
		if _, err := leg.Distance(ctx); errors.Is(err, solver.ErrNoLadder) {
			break
		}
	}
	return leg
}

func (p Posed) island(ctx context.Context, word, beyond string) (Island, error) {
	layers, err := p.Graph.Layers(word, p.Options(ctx)...)
	if err != nil {
		return Island{}, err
	}
	island := Island{Leg: [2]string{p.From, p.To}, Word: word, Beyond: beyond, Avoiding: len(p.Avoid) > 0}
	for _, layer := range layers {
		island.Size += len(layer)
	}
	if island.Size <= mostNamed {
		island.Others = slices.Concat(layers[1:]...)
		slices.Sort(island.Others)
	}
	return island, nil
}
