package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/move"
	"wordladder/solver/wordlist"
)

// widestRow is the most tiles that the stylesheet fits in a row; more wrap.
const widestRow = 16

func longest(words []string) (letters int) {
	for _, word := range words {
		letters = max(letters, wordlist.Letters(word))
	}
	return min(letters, widestRow)
}

// Rungs returns the list that holds a ladder, with tiles that fit some words.
func Rungs(label string, words []string) app.HTMLOl {
	return app.Ol().Class("rungs", When(longest(words) > 8, "wide")).Aria("label", label).DataSet("letters", longest(words))
}

// Board is [Rungs] for rows of tiles that are not a list of words.
func Board(words []string) app.HTMLDiv {
	return app.Div().Class("rungs").DataSet("letters", longest(words))
}

// Rung returns one word of a ladder, after so many moves.
func Rung(moves int, word string, letters []move.Letter, beside ...app.UI) app.HTMLLi {
	return app.Li().Class("rung").DataSet("word", word).Body(append([]app.UI{
		Span("number", When(moves > 0, strconv.Itoa(moves))).Aria("hidden", true), Tiles(letters), Hidden(word),
	}, beside...)...)
}

// Tiles spells a word, and marks what a move did to it. The tiles carry where
// they came from and what they were, for the stylesheet to animate.
func Tiles(letters []move.Letter) app.UI {
	return app.Span().Class("tiles").Dir("auto").Aria("hidden", true).Body(Each(letters, func(_ int, l move.Letter) app.UI {
		// In capitals, ß would be two letters.
		tile := app.Span().Class("tile", [...]string{"", "new changed", "new added", "new moved"}[l.Kind], When(l.Rune == 'ß', "as-is")).Text(string(l.Rune))
		if l.Kind == move.Changed {
			tile = tile.DataSet("was", string(l.Was))
		}
		if l.Shift != 0 {
			tile = tile.DataSet("shift", min(max(l.Shift, -8), 8))
		}
		if l.Lost != 0 {
			tile = tile.DataSet("lost", string(l.Lost)).Class(When(l.After, "last"))
		}
		return tile
	})...)
}
