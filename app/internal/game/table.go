package game

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"

	"wordladder/app/internal/asking"
	"wordladder/app/internal/braid"
	"wordladder/app/internal/library"
	"wordladder/app/internal/link"
	"wordladder/app/internal/solving"
	"wordladder/internal/puzzle"
	"wordladder/solver"
)

// A Table is a puzzle set up for play, or the problems with it, or an error.
type Table struct {
	Referee  *Referee
	Game     Game
	Problems []asking.Problem
	Err      error
}

// SetUp prepares a pair that someone chose. Its par is that of its own list.
func SetUp(ctx context.Context, lib *library.Library, pair link.Pair) Table {
	pair.Avoid, pair.Via = "", ""
	a := solving.Solve(ctx, lib, pair, solving.Route{}, 0)
	if a.Ladder == nil {
		return Table{Problems: a.Problems, Err: a.Err}
	}
	if len(a.Ladder) == 1 {
		return Table{Problems: []asking.Problem{{Field: asking.To, Text: "A puzzle needs two different words."}}}
	}
	// A link with its list inside is too long for a key.
	sum := sha256.Sum256([]byte(a.Link("play").String()))
	t := Table{Game: New("pair/"+hex.EncodeToString(sum[:10]), puzzle.Puzzle{From: a.From, To: a.To, Moves: len(a.Ladder) - 1}, nil)}
	t.Game.Link = a.Link("play").String()
	t.Referee, t.Err = NewReferee(ctx, lib, a.Question)
	return t
}

// SetUpDaily prepares a day's puzzle.
func SetUpDaily(ctx context.Context, lib *library.Library, day puzzle.Day) Table {
	p, err := puzzle.Daily(lib.File, day)
	if err != nil {
		return Table{Err: err}
	}
	t := SetUp(ctx, lib, link.Pair{From: p.From, To: p.To})
	t.Game = New("daily/"+day.String(), p, &day)
	return t
}

// Diagram draws a ladder over all the shortest ones: those of par's list or,
// for a ladder that beat them, those of every word allowed.
func (r *Referee) Diagram(ladder []string, width int) (*braid.Braid, error) {
	g, options := r.Graph, []solver.Option{solver.EndsNone, r.Rules}
	all, err := g.Shortest(r.From, r.To, options...)
	if err == nil && ladder[len(ladder)-1] == r.To && len(ladder) < len(all.Best()) {
		g = r.allowed
		all, err = g.Shortest(r.From, r.To, options...)
	}
	if err != nil {
		return nil, errors.Join(errors.New("drawing the shortest ladders"), err)
	}
	var keep [][]string
	for _, word := range ladder {
		if through := all.Through(word); through != nil {
			keep = append(keep, through)
		}
	}
	b, err := braid.New(g, all, keep[:min(len(keep), 12)], width*3/4, options...)
	if err != nil {
		return nil, err
	}
	b.Overlay(ladder)
	return b, nil
}
