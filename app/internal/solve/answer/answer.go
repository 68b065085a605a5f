// Package answer finds what the Solve page shows for a pair.
package answer

import (
	"context"
	"errors"
	"slices"

	"wordladder/app/internal/ladderview/braid"
	"wordladder/app/internal/link"
	"wordladder/app/internal/pairform/asking"
	"wordladder/app/internal/savedlists"
	"wordladder/internal/question"
	"wordladder/internal/say"
	"wordladder/solver"
)

// A Route says which of a pair's ladders to show. The zero value is the best of the shortest.
type Route struct {
	Familiar bool   // the one with the fewest rare words, however long
	Through  string // the best of the shortest that has this word
}

// An Answer has a ladder, or obstacles, or an error from loading the words.
type Answer struct {
	asking.Asked
	Route    Route
	Leg      link.Pair  // the search to watch: the leg that fails, or else the first
	Ladder   []string   // the route's
	Best     []string   // of the shortest
	Familiar []string   // a ladder with fewer rare words than that, if there is one
	Count    say.Digits // of the shortest
	Braid    *braid.Braid

	Obstacles []asking.Obstacle
	Output    say.Message // the answer to a pasted problem, in its own terms
	Err       error

	shortest *solver.Ladders
	width    int
}

// Find answers a pair as it was typed, with a diagram for a width. It blocks while words load.
func Find(ctx context.Context, lists *savedlists.Library, typed link.Pair, route Route, width int) Answer {
	a := Answer{width: width}
	a.Asked, a.Obstacles, a.Err = asking.Check(ctx, lists, typed)
	if a.Err == nil {
		a.Output = a.Asked.Output(ctx, a.Obstacles)
	}
	if a.Obstacles != nil || a.Err != nil {
		return a
	}
	a.Leg = a.Pair
	a.Leg.Via = ""
	if len(a.Via) > 0 {
		a.Leg.To = a.Via[0]
	}
	a.shortest, a.Err = a.Shortest(ctx)
	if errors.Is(a.Err, solver.ErrNoLadder) {
		return a.explain(ctx, lists)
	}
	if a.Err != nil {
		return a
	}
	a.Count, a.Best = say.DigitsOf(a.shortest.Count()), a.shortest.Best()
	a.Familiar = a.Posed.Familiar(ctx, a.Best)
	return a.Reroute(ctx, route)
}

func (a Answer) explain(ctx context.Context, lists *savedlists.Library) Answer {
	obstacle, err := a.WhyNot(ctx)
	a.Err = err
	if err == nil {
		a.Leg.From, a.Leg.To = obstacle.Island.Leg[0], obstacle.Island.Leg[1]
		a.Obstacles = []asking.Obstacle{a.Explain(ctx, lists, obstacle)}
	}
	return a
}

// Reroute returns an answer that has a ladder with another of its ladders on show.
func (a Answer) Reroute(ctx context.Context, route Route) Answer {
	a.Route = route
	a.Ladder = a.shortest.Through(route.Through)
	if a.Ladder == nil {
		a.Route.Through = ""
		a.Ladder = a.Best
	}
	// The diagram changes only to take in a ladder that it had no room for.
	if len(a.Ladder) <= braid.MostRows && (a.Braid == nil || !a.Braid.Has(a.Ladder)) {
		a.Braid, a.Err = braid.New(a.Graph, a.shortest, [][]string{a.Ladder}, a.width, a.Options(ctx)...)
	}
	if route.Familiar && a.Route.Through == "" && a.Familiar != nil {
		a.Ladder = a.Familiar
	}
	return a
}

// Moves counts those of the ladder on show.
func (a Answer) Moves() int { return max(len(a.Ladder)-1, 0) }

// Stuck reports whether the words are fine, but the rules do not join them.
func (a Answer) Stuck() bool {
	return len(a.Obstacles) > 0 && a.Obstacles[0].Cause == question.NoLadder
}

// MayHaveRemedies reports whether another list or rule could give the pair a ladder.
func (a Answer) MayHaveRemedies() bool {
	unequal := len(a.Obstacles) > 0 && a.Obstacles[0].Cause == question.OtherLength &&
		a.Obstacles[0].Field == question.To
	return unequal || a.Stuck()
}

// ShowsFamiliar reports whether the ladder on show is the familiar one.
func (a Answer) ShowsFamiliar() bool { return slices.Equal(a.Ladder, a.Familiar) }
