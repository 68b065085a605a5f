package ui

import (
	"fmt"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/braid"
	"wordladder/app/internal/browser"
	"wordladder/internal/phrase"
	"wordladder/solver/wordlist"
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
	var paths [2][]byte // of all the links, and of the ladder's
	letters := 0
	for i, row := range d.Rows {
		for _, word := range row.Words {
			letters = max(letters, wordlist.Letters(word))
		}
		for _, link := range row.Links {
			which := 0
			if at := slices.Index(d.Ladder, row.Words[link[1]]); d.on(i, row.Words[link[1]]) && d.on(i-1, d.Rows[i-1].Words[link[0]]) &&
				(len(d.Ladder) == len(d.Rows) || at > 0 && d.Ladder[at-1] == d.Rows[i-1].Words[link[0]]) {
				which = 1
			}
			from, to, y := centre(i-1, link[0]), centre(i, link[1]), i*pitch
			paths[which] = fmt.Appendf(paths[which], "M%d %dv2C%d %d %d %d %d %dv2", from, y-pitch/2, from, y+1, to, y-1, to, y+pitch/2-2)
		}
	}
	return app.Div().Class("card diagram scrolls").Role("group").Aria("label", "All the shortest ways").TabIndex(0).Body(
		app.Div().Class("braid", When(len(d.Rows) > 7, "tall")).DataSet("letters", min(letters, widestRow)).DataSet("columns", d.Columns).Body(
			SVG("svg").Attr("viewBox", fmt.Sprint("0 0 ", d.Columns*cell, " ", len(d.Rows)*pitch)).Attr("preserveAspectRatio", "none").Aria("hidden", true).Body(
				SVG("path").Attr("d", string(paths[0])),
				SVG("path").Class("on").Attr("d", string(paths[1])),
			),
			app.Ol().Body(Each(d.Rows, d.row)...),
		),
	)
}

// on reports whether the ladder has a row's word. A longer ladder may have it later.
func (d Diagram) on(row int, word string) bool {
	if len(d.Ladder) == len(d.Rows) {
		return d.Ladder[row] == word
	}
	return slices.Contains(d.Ladder, word)
}

func (d Diagram) row(i int, row braid.Row) app.UI {
	cells := Each(row.Words, func(_ int, word string) app.UI {
		on := d.on(i, word)
		if d.Pick == nil || row.Cells() == 1 {
			return app.Span().Body(Span("bead "+When(on, "on"), word).Dir("auto"))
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
