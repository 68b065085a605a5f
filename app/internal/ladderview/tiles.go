// Package ladderview draws ladders: one as rungs of tiles, or all the shortest as a diagram.
package ladderview

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/ui"
	"wordladder/internal/move"
	"wordladder/internal/say"
)

// widestRow is the most tiles that the stylesheet fits in a row; more wrap.
const widestRow = 16

func longest(words []string) (letters int) {
	for _, word := range words {
		letters = max(letters, len(move.Tiles(move.Spell(word))))
	}
	return min(letters, widestRow)
}

// Rungs returns the list that holds a ladder, with tiles that fit some words.
func Rungs(words []string) app.HTMLOl {
	letters := longest(words)
	return app.Ol().Class("rungs", ui.When(letters > 8, "wide"), ui.Case(words...)).DataSet("letters", letters).
		Aria("label", say.Text("ladder.label").String())
}

// Board is [Rungs] for rows of tiles that are not a list of words.
func Board(words []string) app.HTMLDiv {
	return app.Div().Class("rungs", ui.Case(words...)).DataSet("letters", longest(words))
}

// Rung returns one word of a ladder, after so many moves.
func Rung(moves int, word string, letters []move.Letter, beside ...app.UI) app.HTMLLi {
	parts := []app.UI{Number(moves), Tiles(letters), ui.Literal("hidden", word)}
	return app.Li().Class("rung").DataSet("word", word).Body(append(parts, beside...)...)
}

// Number returns the number beside a rung. The first has none.
func Number(moves int) app.UI {
	return app.Span().Class("number").Aria("hidden", true).Text(ui.When(moves > 0, strconv.Itoa(moves)))
}

// Blank returns the tiles of a word that is not shown.
func Blank(letters int) []move.Letter { return move.Spell(strings.Repeat(" ", letters)) }

// Tiles spells a word, and marks what a move did to it.
func Tiles(letters []move.Letter) app.UI {
	return app.Span().Class("tiles").Dir("auto").Attr("translate", "no").Aria("hidden", true).
		Body(ui.Each(move.Tiles(letters), tile)...)
}

var fateClasses = [...]string{move.Changed: "new changed", move.Added: "new added", move.Moved: "new moved"}

// A tile carries where it came from and what it was, for the stylesheet to animate.
func tile(_ int, l move.Tile) app.UI {
	const farthestShift = 8
	tile := app.Span().Class("tile", fateClasses[l.Fate]).Text(l.Text)
	if l.Fate == move.Changed {
		tile = tile.DataSet("was", l.WasText)
	}
	if l.Shift != 0 {
		tile = tile.DataSet("shift", min(max(l.Shift, -farthestShift), farthestShift))
	}
	if l.Lost != 0 {
		tile = tile.DataSet("lost", string(l.Lost)).Class(ui.When(l.After, "last"))
	}
	return tile
}

// Chain returns a ladder as one line of text.
func Chain(ladder ...string) app.HTMLSpan { return ui.Literal("chain", strings.Join(ladder, " → ")) }
