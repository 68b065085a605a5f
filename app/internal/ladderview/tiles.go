// Package ladderview draws ladders: one as rungs of tiles, or all the shortest as a diagram.
package ladderview

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/ui"
	"wordladder/internal/markup"
	"wordladder/internal/move"
	"wordladder/internal/say"
)

// The stylesheet fits so many tiles in a row, and so many rows in a window. More wrap, or scroll.
const widestRow, tallestLadder = 16, 12

func longest(words []string) (tiles int) {
	for _, word := range words {
		tiles = max(tiles, len(move.Tiles(move.Spell(word))))
	}
	return min(tiles, widestRow)
}

// Frame returns the rails round some rows, with tiles sized for some words.
func Frame(words []string, rows int, body ...app.UI) ui.Element {
	letters := longest(words)
	return ui.Div("rungs "+ui.When(letters > 7, "wide ")+ui.Case(words...), body...).
		Attr("data-letters", letters).Attr("data-rows", min(rows, tallestLadder))
}

// Ladder returns the list of a ladder's rungs.
func Ladder(rungs ...app.UI) ui.Element {
	return ui.Named(say.Text("ladder.label"), ui.Tag("ol", "", rungs...))
}

// A Rung is one row of a ladder.
type Rung struct {
	Moves   int // Its number is left out if this is 0.
	Word    string
	Letters []move.Letter
	Goal    string   // If it is set, the letters that are already as it has them are marked.
	Sounds  []string // how each tile is said, or nil
	Beside  func(*markup.Writer)
}

// Item returns the rung as a word of the ladder.
func (r Rung) Item(class string) ui.Element {
	return ui.Tag("li", "rung "+class, r.step()).Attr("data-word", r.Word)
}

// WriteItem is [Rung.Item] for a ladder that is written as text, with any more attributes.
func (r Rung) WriteItem(w *markup.Writer, class string, attributes ...string) {
	w.Open("li", append(attributes, "class", strings.TrimSpace("rung "+class), "data-word", r.Word)...)
	r.Write(w)
	w.Close("li")
}

// Row returns a rung that is not, or not yet, a word of it.
func (r Rung) Row(class string) ui.Element { return ui.Div("rung "+class, r.step()) }

func (r Rung) step() app.UI { return ui.Patched(r.Write) }

// Write writes what is inside the rung.
func (r Rung) Write(w *markup.Writer) {
	w.Open("div", "class", "step")
	w.Element("span", ui.When(r.Moves > 0, strconv.Itoa(r.Moves)), "class", "number", "aria-hidden", "true")
	w.Open("span", "class", "tiles "+Direction(r.Word), "translate", "no", "aria-hidden", "true")
	goal := move.Tiles(move.Spell(r.Goal))
	for i, tile := range move.Tiles(r.Letters) {
		sound := ""
		if i < len(r.Sounds) {
			sound = r.Sounds[i]
		}
		writeTile(w, tile, sound, i < len(goal) && goal[i].Text == tile.Text)
	}
	w.Close("span")
	w.Element("span", say.Spelt(r.Word), "class", "hidden", "translate", "no")
	if r.Beside != nil {
		r.Beside(w)
	}
	w.Close("div")
}

// Direction returns the class that lays a word's tiles out from the right, if it is written so.
func Direction(word string) string { return ui.When(move.RunsLeftwards(word), "leftwards") }

// Blank returns the tiles of a word that is not shown.
func Blank(tiles int) []move.Letter { return move.Spell(strings.Repeat(" ", tiles)) }

var fateClasses = [...]string{move.Changed: " new changed", move.Added: " new added", move.Moved: " new moved"}

// A tile carries where it came from and what it was, for the stylesheet to animate.
func writeTile(w *markup.Writer, t move.Tile, sound string, matches bool) {
	const farthestShift = 8
	w.Open("span",
		"class", "tile"+fateClasses[t.Fate]+ui.When(matches, " matches")+ui.When(t.After, " last")+
			ui.When(sound != "", " sounded"),
		"data-was", ui.When(t.Fate == move.Changed, t.WasText),
		"data-shift", ui.When(t.Shift != 0, strconv.Itoa(min(max(t.Shift, -farthestShift), farthestShift))),
		"data-lost", ui.When(t.Lost != 0, string(t.Lost)),
	)
	w.Text(t.Shown)
	if sound != "" {
		w.Element("small", "", "data-sound", sound)
	}
	w.Close("span")
}

// Chain returns a ladder as one line of text, or the start of a very long one.
func Chain(ladder ...string) ui.Element {
	const most = 120
	text := strings.Join(say.AllSpelt(ladder[:min(len(ladder), most)]), " → ")
	return ui.Literal("chain", text+ui.When(len(ladder) > most, " → …"))
}
