package ladderview

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/host"
	"wordladder/app/internal/ladderview/braid"
	"wordladder/app/internal/ui"
	"wordladder/internal/markup"
	"wordladder/internal/say"
)

// PickedBead is the word of a diagram that was picked last.
const PickedBead host.ID = "picked"

// A Diagram shows all the shortest ladders, with one ladder drawn over them.
// It is drawn again only when its exported fields change.
type Diagram struct {
	app.Compo
	Braid  *braid.Braid
	Ladder []string
	Picked string
	Spelt  []string // the ladder as it is shown, so that another spelling draws the diagram again

	pick func(word string)
}

// Picking lets the diagram's words be picked. pick must capture nothing but its page.
func (d *Diagram) Picking(pick func(word string)) *Diagram {
	d.pick = pick
	return d
}

// These are in the drawing's own units.
const cellWidth, rowHeight = 20, 10

func (d *Diagram) Render() app.UI {
	card := ui.Div("diagram scrolls", ui.Patched(d.write)).Attr("role", "group").Attr("tabindex", 0)
	if d.pick != nil {
		card = ui.OnValue(ui.OnPick(card, "pick", d.pick), "change", d.pick)
	}
	return ui.Named(say.Text("diagram.label"), card)
}

// write lays rows of equal cells over a drawing that is stretched to match, so nothing has to be measured.
func (d *Diagram) write(w *markup.Writer) {
	b, places := d.Braid, d.Braid.Locate(d.Ladder)
	var words []string
	for _, row := range b.Rows {
		words = append(words, row.Words...)
	}
	w.Open("div", "class", "braid", "data-letters", strconv.Itoa(longest(words)), "data-columns",
		strconv.Itoa(b.Columns))
	box := fmt.Sprint("0 0 ", b.Columns*cellWidth, " ", len(b.Rows)*rowHeight)
	w.Open("svg", "viewBox", box, "preserveAspectRatio", "none", "aria-hidden", "true")
	w.Element("path", "", "d", d.everyLink())
	w.Element("path", "", "class", "on", "d", d.linksThrough(places))
	w.Close("svg")
	w.Open("ol")
	for i, row := range b.Rows {
		d.writeRow(w, i, row, places)
	}
	w.Close("ol")
	w.Close("div")
}

func (d *Diagram) everyLink() string {
	var path []byte
	for i, row := range d.Braid.Rows {
		for _, link := range row.Links {
			path = d.appendLink(path, braid.Place{Row: i - 1, Cell: link[0]}, braid.Place{Row: i, Cell: link[1]})
		}
	}
	return string(path)
}

func (d *Diagram) linksThrough(places []braid.Place) string {
	var path []byte
	for i := 1; i < len(places); i++ {
		from, to := places[i-1], places[i]
		if from != braid.Nowhere && to != braid.Nowhere && to.Row == from.Row+1 {
			path = d.appendLink(path, from, to)
		}
	}
	return string(path)
}

// appendLink leaves one word and reaches the next vertically, with a curve between.
func (d *Diagram) appendLink(path []byte, from, to braid.Place) []byte {
	x1, y1 := d.centre(from)
	x2, y2 := d.centre(to)
	between := y2 - rowHeight/2
	return fmt.Appendf(path, "M%d %dv2C%d %d %d %d %d %dv2", x1, y1, x1, between+1, x2, between-1, x2, y2-2)
}

func (d *Diagram) centre(p braid.Place) (x, y int) {
	margin := (d.Braid.Columns - d.Braid.Rows[p.Row].Cells()) * cellWidth / 2
	return margin + p.Cell*cellWidth + cellWidth/2, p.Row*rowHeight + rowHeight/2
}

func (d *Diagram) writeRow(w *markup.Writer, i int, row braid.Row, ladder []braid.Place) {
	w.Open("li")
	for cell, word := range row.Words {
		onLadder := slices.Contains(ladder, braid.Place{Row: i, Cell: cell})
		class := "bead" + ui.When(onLadder, " on") + ui.When(row.Stray && cell == len(row.Words)-1, " stray")
		w.Open("span")
		if d.pick == nil || row.Cells() == 1 {
			w.Element("span", say.Spelt(word), "class", class, "dir", "auto", "translate", "no")
		} else {
			w.Element("button", say.Spelt(word), "class", class, "dir", "auto", "translate", "no", "type", "button",
				"aria-pressed", strconv.FormatBool(onLadder), "data-pick", word,
				"id", ui.When(word == d.Picked, string(PickedBead)))
		}
		w.Close("span")
	}
	if len(row.Others) > 0 {
		w.Open("span")
		d.writeOthers(w, i, row.Others)
		w.Close("span")
	}
	w.Close("li")
}

// writeOthers stands for the words that a row has no room for.
func (d *Diagram) writeOthers(w *markup.Writer, moves int, words []string) {
	const mostOffered = 60
	count := say.Text("diagram.others").Count("count", len(words)).String()
	if d.pick == nil {
		w.Element("span", count, "class", "bead more")
		return
	}
	w.Open("select", "class", "bead more", "aria-label", say.Text("diagram.more-words").Count("moves", moves).String())
	w.Element("option", count, "selected", "selected", "disabled", "disabled")
	for _, word := range words[:min(len(words), mostOffered)] {
		w.Element("option", say.Spelt(word), "value", word, "translate", "no")
	}
	w.Close("select")
}
