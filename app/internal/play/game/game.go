// Package game has the rules of play, and the record of games played. Dates
// arrive as arguments.
package game

import (
	"slices"

	"wordladder/internal/puzzle"
)

// formatVersion is the version of the JSON in which a Game is stored and a history is exported.
const formatVersion = 1

// A Game is one attempt at one puzzle. Its methods return a changed copy. Its
// JSON is stored under game/KEY.
type Game struct {
	Version  int         `json:"version"`
	Key      string      `json:"key"`                // daily/[LANGUAGE/]DATE, or pair/ and a hash of the link
	Day      *puzzle.Day `json:"day,omitempty"`      // of a daily puzzle
	Language string      `json:"language,omitempty"` // of a daily puzzle, as in a link
	Link     string      `json:"link,omitempty"`     // to any other
	Goal     string      `json:"goal"`
	Par      int         `json:"par"`

	Ladder  []string   `json:"ladder"`  // so far, from the start
	Started puzzle.Day `json:"started"` // the player's date on opening the puzzle
	Hints   int        `json:"hints,omitempty"`
	Stage   int        `json:"stage,omitempty"` // hints taken at the last word
	GaveUp  bool       `json:"gaveUp,omitempty"`
	// Revision counts actions, so that of two tabs' copies the later is known.
	Revision int `json:"revision"`
	// Played is the Unix time of the last action, or 0 if that was not recorded.
	Played int64 `json:"played,omitempty"`
}

// New returns a game that has not begun.
func New(key string, p puzzle.Puzzle, day *puzzle.Day) Game {
	return Game{Version: formatVersion, Key: key, Day: day, Goal: p.To, Par: p.Moves, Ladder: []string{p.From}}
}

// Afresh returns the same puzzle, not yet begun.
func (g Game) Afresh() Game {
	fresh := New(g.Key, puzzle.Puzzle{From: g.Start(), To: g.Goal, Moves: g.Par}, g.Day)
	fresh.Link, fresh.Language = g.Link, g.Language
	return fresh
}

// Start returns the first word.
func (g Game) Start() string { return g.Ladder[0] }

// Last returns the word at which the player stands.
func (g Game) Last() string { return g.Ladder[len(g.Ladder)-1] }

// Moves counts the moves that stand; undone ones are free.
func (g Game) Moves() int { return len(g.Ladder) - 1 }

// Won reports whether the goal has been reached.
func (g Game) Won() bool { return g.Last() == g.Goal }

// Over reports whether there is nothing more to do.
func (g Game) Over() bool { return g.Won() || g.GaveUp }

func (g Game) act(today puzzle.Day, change func(*Game)) Game {
	if g.Over() {
		return g
	}
	if g.Revision == 0 {
		g.Started = today
	}
	g.Revision++
	change(&g)
	return g
}

// Move adds a word that the [Referee] has allowed.
func (g Game) Move(word string, today puzzle.Day) Game {
	return g.act(today, func(g *Game) {
		g.Ladder = append(slices.Clip(g.Ladder), word)
		g.Stage = 0
	})
}

// Undo takes back the last move.
func (g Game) Undo(today puzzle.Day) Game {
	if g.Moves() == 0 {
		return g
	}
	return g.act(today, func(g *Game) {
		g.Ladder = g.Ladder[:g.Moves()]
		g.Stage = 0
	})
}

// LastStage is the hint that gives the word.
const LastStage = 3

// Hint takes the next stage of hint.
func (g Game) Hint(today puzzle.Day) Game {
	if g.Stage == LastStage {
		return g
	}
	return g.act(today, func(g *Game) {
		g.Stage++
		g.Hints++
	})
}

// GiveUp ends the game.
func (g Game) GiveUp(today puzzle.Day) Game { return g.act(today, func(g *Game) { g.GaveUp = true }) }

// Outranks reports whether g is to be kept rather than another copy of the same
// game. A result is final, so a puzzle counts as it was first played.
func (g Game) Outranks(other Game) bool {
	return g.Over() || !other.Over() && g.Revision >= other.Revision
}
