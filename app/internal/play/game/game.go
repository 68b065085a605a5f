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

	Ladder []string `json:"ladder"` // so far, from the start
	// Descent has the words played from the goal's end, in order, until the two ends meet and they join the ladder.
	Descent []string `json:"descent,omitempty"`
	// FromGoal says that the next move is at that end.
	FromGoal bool       `json:"fromGoal,omitempty"`
	Started  puzzle.Day `json:"started"` // the player's date on opening the puzzle
	Hints    int        `json:"hints,omitempty"`
	Stage    int        `json:"stage,omitempty"` // hints taken at the last word
	GaveUp   bool       `json:"gaveUp,omitempty"`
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

// Last returns the word at which the player stands, at whichever end they are working.
func (g Game) Last() string {
	working, _ := g.Ends()
	return working[len(working)-1]
}

// Ends returns the words of the end that is being worked, and those of the other. Each begins with the start or
// the goal.
func (g Game) Ends() (working, other []string) {
	fromGoal := append([]string{g.Goal}, g.Descent...)
	if g.FromGoal {
		return fromGoal, g.Ladder
	}
	return g.Ladder, fromGoal
}

// Moves counts the moves that stand, at both ends; undone ones are free.
func (g Game) Moves() int { return len(g.Ladder) - 1 + len(g.Descent) }

// movesBy counts the moves of the whole ladder, if a way from the last word to a word of the other end is played.
func (g Game) movesBy(way []string) int {
	working, other := g.Ends()
	return len(working) - 1 + len(way) - 1 + slices.Index(other, way[len(way)-1])
}

// Won reports whether the goal has been reached.
func (g Game) Won() bool { return g.Ladder[len(g.Ladder)-1] == g.Goal }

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

// Move adds a word that the [Referee] has allowed. If the other end has that word, the ladder is whole,
// and any words that the other end went on to are left out.
func (g Game) Move(word string, today puzzle.Day) Game {
	return g.act(today, func(g *Game) {
		working, other := g.Ends()
		g.Stage = 0
		switch meeting := slices.Index(other, word); {
		case meeting >= 0:
			g.Ladder = slices.Concat(working, reversed(other[:meeting+1]))
			if g.FromGoal {
				g.Ladder = reversed(g.Ladder)
			}
			g.Descent, g.FromGoal = nil, false
		case g.FromGoal:
			g.Descent = append(slices.Clip(g.Descent), word)
		default:
			g.Ladder = append(slices.Clip(g.Ladder), word)
		}
	})
}

func reversed(words []string) []string {
	words = slices.Clone(words)
	slices.Reverse(words)
	return words
}

// Turn goes to work at the other end.
func (g Game) Turn(today puzzle.Day) Game {
	return g.act(today, func(g *Game) { g.FromGoal, g.Stage = !g.FromGoal, 0 })
}

// Undo takes back the last move at the end that is being worked or, if that has none, at the other.
func (g Game) Undo(today puzzle.Day) Game {
	if g.Moves() == 0 {
		return g
	}
	return g.act(today, func(g *Game) {
		if working, _ := g.Ends(); len(working) == 1 {
			g.FromGoal = !g.FromGoal
		}
		if g.FromGoal {
			g.Descent = g.Descent[:len(g.Descent)-1]
		} else {
			g.Ladder = g.Ladder[:len(g.Ladder)-1]
		}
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

// GiveUp ends the game. Its review is of the words from the start.
func (g Game) GiveUp(today puzzle.Day) Game {
	return g.act(today, func(g *Game) { g.GaveUp, g.Descent, g.FromGoal = true, nil, false })
}

// Outranks reports whether g is to be kept rather than another copy of the same
// game. A result is final, so a puzzle counts as it was first played.
func (g Game) Outranks(other Game) bool {
	return g.Over() || !other.Over() && g.Revision >= other.Revision
}
