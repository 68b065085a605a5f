package game

import (
	"fmt"
	"math"
	"slices"

	"wordladder/app/internal/ladderview/braid"
	"wordladder/solver"
)

// A Review is the one account of a game that is over. The verdict, the remarks on
// its moves and the result to share all come from it.
type Review struct {
	Game   Game
	Costly []bool   // for each move, whether it made the best possible result longer
	Lost   int      // the first such move, from 1; or 0
	Better []string // a ladder that makes par, with as much of the player's as it can; nil if theirs did
	Rarer  []string // the player's words that par's list lacks
}

// Review judges a legal ladder, finished or not.
func (r *Referee) Review(g Game) Review {
	v := Review{Game: g, Rarer: r.rarer(g.Ladder)}
	best := r.bestResults(g)
	for i := 1; i < len(best); i++ {
		v.Costly = append(v.Costly, best[i] > best[i-1])
	}
	v.Lost = slices.Index(v.Costly, true) + 1
	switch {
	case v.Lost > 0:
		v.Better = r.completed(g.Ladder[:v.Lost])
	case !g.Won():
		v.Better = r.completed(g.Ladder)
	}
	return v
}

// bestResults returns, for each word of a ladder, the moves in which the game
// could still have been finished from there: by the way on, or as the player did.
// Beating par counts as making it.
func (r *Referee) bestResults(g Game) []int {
	best := make([]int, len(g.Ladder))
	later := math.MaxInt
	for i := g.Moves(); i >= 0; i-- {
		if way := r.WayOn(g.Ladder[:i+1]); way != nil {
			later = min(later, i+len(way)-1)
		}
		best[i] = max(later, g.Par)
	}
	return best
}

func (r *Referee) completed(ladder []string) []string {
	return slices.Concat(ladder[:len(ladder)-1], r.WayOn(ladder))
}

// Diagram draws a ladder over all the shortest ones: those of par's list or,
// for a ladder that beat them, those of every word allowed.
func (r *Referee) Diagram(ladder []string, width int) (*braid.Braid, error) {
	const mostKept = 12
	g, options := r.Graph, []solver.Option{solver.EndsNone, r.Rules}
	all, err := g.Shortest(r.From, r.To, options...)
	if err == nil && ladder[len(ladder)-1] == r.To && len(ladder) < len(all.Best()) {
		g = r.allowed.Graph
		all, err = g.Shortest(r.From, r.To, options...)
	}
	if err != nil {
		return nil, fmt.Errorf("drawing the shortest ladders: %w", err)
	}
	var keep [][]string
	for _, word := range ladder {
		if through := all.Through(word); through != nil && len(keep) < mostKept {
			keep = append(keep, through)
		}
	}
	b, err := braid.New(g, all, keep, width*3/4, options...) // The rest is for the player's own words.
	if err != nil {
		return nil, err
	}
	b.Overlay(ladder)
	return b, nil
}
