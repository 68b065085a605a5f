package game

import (
	"context"
	"encoding/hex"
	"errors"
	"path"
	"strings"

	"wordladder/app/internal/link"
	"wordladder/app/internal/pairform/asking"
	"wordladder/app/internal/savedlists"
	"wordladder/internal/digest"
	"wordladder/internal/puzzle"
	"wordladder/internal/question"
	"wordladder/internal/say"
	"wordladder/solver"
)

// A Table is a puzzle set up for play, or the obstacles with it, or an error.
type Table struct {
	Pair      link.Pair
	Referee   *Referee
	Game      Game
	Number    int // of a daily puzzle, from 1
	Obstacles []asking.Obstacle
	Err       error
}

// Ready reports whether the game can be played.
func (t Table) Ready() bool { return t.Referee != nil && t.Err == nil }

// SetUp prepares a pair that someone chose. Its par is that of its own list.
func SetUp(ctx context.Context, lists *savedlists.Library, pair link.Pair) Table {
	pair.Avoid, pair.Via = "", ""
	pair.SetEnds(pair.Ends)
	asked, obstacles, err := asking.Check(ctx, lists, pair)
	if obstacles != nil || err != nil {
		return Table{Obstacles: obstacles, Err: err}
	}
	par, err := asked.Distance(ctx)
	switch {
	case errors.Is(err, solver.ErrNoLadder):
		obstacle, err := asked.WhyNot(ctx)
		return Table{Obstacles: []asking.Obstacle{asked.Explain(ctx, lists, obstacle)}, Err: err}
	case err != nil:
		return Table{Err: err}
	case par == 0:
		obstacle := asking.Obstacle{
			Obstacle: question.Obstacle{Field: question.To},
			Text:     say.Text("play.needs-two-words"),
		}
		return Table{Obstacles: []asking.Obstacle{obstacle}}
	}
	address := asked.Pair.Link("play").String()
	t := Table{Pair: asked.Pair}
	t.Game = New(pairKey(address), puzzle.Puzzle{From: asked.From, To: asked.To, Moves: par}, nil)
	t.Game.Link = address
	t.Referee, t.Err = NewReferee(ctx, asked.Posed)
	return t
}

// SetUpReview prepares the ends of a ladder from elsewhere, which may be rarer than its list's level.
func SetUpReview(ctx context.Context, lists *savedlists.Library, pair link.Pair) Table {
	t := SetUp(ctx, lists, pair)
	if t.Obstacles != nil && pair.List.BuiltIn() {
		pair.UseLargestList()
		return SetUp(ctx, lists, pair)
	}
	return t
}

// splitAm spells the Thai and Lao vowel am in a link as it was when the first keys were made.
var splitAm = strings.NewReplacer("%E0%B8%B3", "%E0%B9%8D%E0%B8%B2", "%E0%BA%B3", "%E0%BB%8D%E0%BA%B2")

// pairKey hashes a link, which is too long for a key if it has its list inside.
func pairKey(address string) string {
	sum := digest.Of([]byte(splitAm.Replace(address)))
	return "pair/" + hex.EncodeToString(sum[:10])
}

func dailyKey(language string, day puzzle.Day) string {
	return path.Join("daily", language, day.String())
}

// SetUpDaily prepares a day's puzzle in a language, which is as in a link.
func SetUpDaily(ctx context.Context, lists *savedlists.Library, language string, day puzzle.Day) Table {
	calendar, err := puzzle.LoadCalendar(lists.Files.Language(language))
	if err != nil {
		return Table{Err: err}
	}
	p := calendar.On(day)
	t := SetUp(ctx, lists, link.Pair{From: p.From, To: p.To, List: link.InLanguage(language)})
	t.Game, t.Number = New(dailyKey(language, day), p, &day), int(day-calendar.First)+1
	t.Game.Language = language
	return t
}
