// Package game has the rules of play, and the record of games played. Dates
// arrive as arguments.
package game

import (
	"slices"
	"strconv"
	"strings"

	"wordladder/internal/phrase"
	"wordladder/internal/puzzle"
)

// formatVersion is that of a stored Game, and of an exported history.
const formatVersion = 1

// A Game is one attempt at one puzzle. Its methods return a changed copy. Its
// JSON is stored under game/KEY.
type Game struct {
	Version int         `json:"version"`
	Key     string      `json:"key"`            // daily/DATE, or pair/ and a hash of the puzzle's link
	Day     *puzzle.Day `json:"day,omitempty"`  // of a daily puzzle
	Link    string      `json:"link,omitempty"` // to any other
	Goal    string      `json:"goal"`
	Par     int         `json:"par"`

	Ladder  []string   `json:"ladder"`  // so far, from the start
	Started puzzle.Day `json:"started"` // the player's date at the first action
	Hints   int        `json:"hints,omitempty"`
	Stage   int        `json:"stage,omitempty"` // hints taken at the last word
	GaveUp  bool       `json:"gaveUp,omitempty"`
	// Revision counts actions, so that of two tabs' copies the later is known.
	Revision int `json:"revision"`
}

// New returns a game that has not begun.
func New(key string, p puzzle.Puzzle, day *puzzle.Day) Game {
	return Game{Version: formatVersion, Key: key, Day: day, Goal: p.To, Par: p.Moves, Ladder: []string{p.From}}
}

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
	return g.act(today, func(g *Game) { g.Ladder, g.Stage = append(slices.Clip(g.Ladder), word), 0 })
}

// Undo takes back the last move.
func (g Game) Undo(today puzzle.Day) Game {
	if g.Moves() == 0 {
		return g
	}
	return g.act(today, func(g *Game) { g.Ladder, g.Stage = g.Ladder[:g.Moves()], 0 })
}

// LastStage is the hint that gives the word.
const LastStage = 3

// Hint takes the next stage of hint.
func (g Game) Hint(today puzzle.Day) Game {
	if g.Stage == LastStage {
		return g
	}
	return g.act(today, func(g *Game) { g.Stage, g.Hints = g.Stage+1, g.Hints+1 })
}

// GiveUp ends the game.
func (g Game) GiveUp(today puzzle.Day) Game { return g.act(today, func(g *Game) { g.GaveUp = true }) }

// Result says how a game that is over stands against par.
func (g Game) Result() string {
	switch over := g.Moves() - g.Par; {
	case !g.Won():
		return "Gave up"
	case over < 0:
		return strconv.Itoa(-over) + " under par"
	case over > 0:
		return strconv.Itoa(over) + " over par"
	}
	return "Par"
}

// Brag returns a result to share. It has no word but the puzzle's own: a move
// is a green square if it came nearer the goal, and otherwise a yellow one.
func (g Game) Brag(review Review) string {
	title := g.Ladder[0] + " → " + g.Goal
	if g.Day != nil {
		title = g.Day.String()
	}
	var squares strings.Builder
	for _, nearer := range review.Nearer {
		squares.WriteString(map[bool]string{true: "🟩", false: "🟨"}[nearer])
	}
	score := phrase.Count(g.Moves(), "move")
	if !g.Won() {
		score = "gave up"
		squares.WriteString("⬛")
	}
	if g.Hints > 0 {
		squares.WriteString(" 💡" + strconv.Itoa(g.Hints))
	}
	return "Word Ladder " + title + ": " + score + ", par " + strconv.Itoa(g.Par) + "\n" + squares.String()
}
