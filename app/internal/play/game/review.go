package game

import (
	"fmt"
	"math"
	"slices"

	"wordladder/app/internal/ladderview/braid"
	"wordladder/app/internal/link"
	"wordladder/solver"
)

// A Review is the one account of a game that is over. The headline, the verdict, the remarks on its moves, the diagram
// and the result to share all come from it.
//
// It judges the game on one graph: the link's list, and whichever rarer words the player used.
type Review struct {
	Game   Game
	Fewest int      // the moves in a shortest ladder of that graph, which a rarer word may make fewer than par
	Costly []bool   // for each move, whether it made the best possible result longer
	Lost   int      // the first such move, from 1; or 0
	Better []string // a ladder of Fewest moves, with as much of the player's as it can; nil if theirs is one
	Rarer  []string // the player's words that the link's list lacks
	// Shorter is a ladder of fewer moves still, through other words that the game accepts. It is nil if there is none.
	Shorter []string

	referee *Referee
	graph   *solver.Graph
}

// Review judges a legal ladder, finished or not.
func (r *Referee) Review(g Game) Review {
	v := Review{Game: g, Rarer: r.rarer(g.Ladder), referee: r}
	v.graph = r.graphWith(v.Rarer)
	best := v.bestResults()
	v.Fewest = best[0]
	for i := 1; i < len(best); i++ {
		v.Costly = append(v.Costly, best[i] > best[i-1] || best[i] == unreachable)
	}
	v.Lost = slices.Index(v.Costly, true) + 1
	switch {
	case v.Lost > 0:
		v.Better = v.completed(g.Ladder[:v.Lost])
	case !g.Won():
		v.Better = v.completed(g.Ladder)
	}
	if way := r.wayOnIn(r.allowed.Graph, g.Ladder[:1]); len(way)-1 < v.Fewest {
		v.Shorter = way
	}
	return v
}

// graphWith returns the graph of the link's list, with some more of the words that the game accepts.
func (r *Referee) graphWith(more []string) *solver.Graph {
	if len(more) == 0 {
		return r.Graph
	}
	words := func(yield func(string, int) bool) {
		for _, word := range more {
			rarity, _ := r.allowed.Graph.Rarity(word)
			yield(word, rarity)
		}
		for _, letters := range r.Graph.Lengths() {
			r.Graph.Words(letters)(yield)
		}
	}
	g, _ := solver.NewRanked(words) // They come from graphs, so none is refused and yield never stops.
	return g
}

// Pair returns the game's pair on the graph that it is judged on, so that a search there finds [Review.Fewest] moves.
// If the player used rarer words, that graph is no list that a link can name, and its words are written out.
func (v Review) Pair(played link.Pair) link.Pair {
	if v.Rarer == nil {
		return played
	}
	var words []string
	for _, letters := range v.graph.Lengths() {
		for word := range v.graph.Words(letters) {
			words = append(words, word)
		}
	}
	list := link.Inline(words)
	list.Language, list.IgnoreAccents = played.List.Language, v.referee.List.IgnoreAccents
	played.SetList(list)
	return played
}

const unreachable = math.MaxInt

// bestResults returns, for each word of the ladder, the fewest moves in which the game could still have been finished.
func (v Review) bestResults() []int {
	best := make([]int, len(v.Game.Ladder))
	for i := range best {
		best[i] = unreachable
		if way := v.referee.wayOnIn(v.graph, v.Game.Ladder[:i+1]); way != nil {
			best[i] = i + len(way) - 1
		}
	}
	return best
}

func (v Review) completed(ladder []string) []string {
	return slices.Concat(ladder[:len(ladder)-1], v.referee.wayOnIn(v.graph, ladder))
}

// Diagram draws the player's ladder over all the shortest ones.
func (v Review) Diagram(width int) (*braid.Braid, error) {
	const mostKept = 12
	r := v.referee
	options := []solver.Option{solver.EndsNone, r.Rules}
	all, err := v.graph.Shortest(r.From, r.To, options...)
	if err != nil {
		return nil, fmt.Errorf("drawing the shortest ladders: %w", err)
	}
	var keep [][]string
	for _, word := range v.Game.Ladder {
		if through := all.Through(word); through != nil && len(keep) < mostKept {
			keep = append(keep, through)
		}
	}
	b, err := braid.New(v.graph, all, keep, width*3/4, options...) // The rest is for the player's own words.
	if err != nil {
		return nil, err
	}
	b.Overlay(v.Game.Ladder)
	return b, nil
}
