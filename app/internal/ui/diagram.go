package ui

import (
	"fmt"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/braid"
	"wordladder/app/internal/browser"
	"wordladder/internal/phrase"
)

// A Diagram shows all the shortest ladders, with one ladder drawn over them.
type Diagram struct {
	*braid.Braid
	Ladder []string
	Pick   func(word string) // nil if words cannot be picked
}

// Render lays rows of equal cells over a drawing that is stretched to match,
// so nothing has to be measured.
func (d Diagram) Render() app.UI {
	const cell, pitch = 20, 10 // in the drawing's units
	centre := func(row, place int) int { return (d.Columns-d.Rows[row].Cells())*cell/2 + place*cell + cell/2 }
	join := func(path []byte, fromRow, from, toRow, to int) []byte {
		x1, y1, x2, y2 := centre(fromRow, from), fromRow*pitch+pitch/2, centre(toRow, to), toRow*pitch+pitch/2
		return fmt.Appendf(path, "M%d %dv2C%d %d %d %d %d %dv2", x1, y1, x1, y2-pitch/2+1, x2, y2-pitch/2-1, x2, y2-2)
	}
	var links, ladder []byte
	var words []string
	for i, row := range d.Rows {
		words = append(words, row.Words...)
		for _, link := range row.Links {
			links = join(links, i-1, link[0], i, link[1])
		}
	}
	for i := 1; i < len(d.Ladder); i++ {
		fromRow, from := d.find(i - 1)
		if toRow, to := d.find(i); from >= 0 && to >= 0 && toRow == fromRow+1 {
			ladder = join(ladder, fromRow, from, toRow, to)
		}
	}
	return app.Div().Class("card diagram scrolls").Role("group").Aria("label", "All the shortest ways").TabIndex(0).Body(
		app.Div().Class("braid", When(len(d.Rows) > 7, "tall")).DataSet("letters", longest(words)).DataSet("columns", d.Columns).Body(
			SVG("svg").Attr("viewBox", fmt.Sprint("0 0 ", d.Columns*cell, " ", len(d.Rows)*pitch)).Attr("preserveAspectRatio", "none").Aria("hidden", true).Body(
				SVG("path").Attr("d", string(links)),
				SVG("path").Class("on").Attr("d", string(ladder)),
			),
			app.Ol().Body(Each(d.Rows, d.row)...),
		),
	)
}

// find returns where a word of the ladder is drawn; the place is -1 if nowhere.
// Waypoints can put a word in two rows, so its own move's row comes first.
func (d Diagram) find(move int) (row, place int) {
	for i := range d.Rows {
		row = (move + i) % len(d.Rows)
		if place = slices.Index(d.Rows[row].Words, d.Ladder[move]); place >= 0 {
			break
		}
	}
	return row, place
}

func (d Diagram) on(row int, word string) bool {
	for move, other := range d.Ladder {
		if other == word {
			if found, _ := d.find(move); found == row {
				return true
			}
		}
	}
	return false
}

func (d Diagram) row(i int, row braid.Row) app.UI {
	cells := Each(row.Words, func(place int, word string) app.UI {
		on := d.on(i, word)
		if d.Pick == nil || row.Cells() == 1 {
			return app.Span().Body(Span("bead "+When(on, "on ")+When(row.Stray && place == len(row.Words)-1, "stray"), word).Dir("auto"))
		}
		return app.Span().Body(app.Button().Type("button").Class("bead", When(on, "on")).Dir("auto").Aria("pressed", on).Text(word).
			OnClick(On(func() { d.Pick(word) }, word)))
	})
	if len(row.Others) > 0 {
		more := app.UI(Span("bead more", "+"+phrase.Number(len(row.Others))))
		if d.Pick != nil {
			const most = 60
			choices := append([]Choice[string]{{Label: "+" + phrase.Number(len(row.Others))}}, Choices(func(word string) string { return word }, row.Others[:min(len(row.Others), most)]...)...)
			more = Keyed(fmt.Sprint(choices), func() app.UI {
				return Select("More words after "+phrase.Count(i, "move"), choices, "", d.Pick).Class("bead more")
			})
		}
		cells = append(cells, app.Span().Body(more))
	}
	return app.Li().Body(cells...)
}

// DiagramWidth returns about how much room the stylesheet gives a diagram.
func DiagramWidth() int {
	if window := browser.Width(); window > 0 && window < 896 {
		return window - 40
	}
	return 470
}
