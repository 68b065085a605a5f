package ladderview

import (
	"fmt"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/ladderview/braid"
	"wordladder/app/internal/ui"
	"wordladder/internal/say"
)

// Diagram shows all the shortest ladders, with one ladder drawn over them. pick
// is nil if words cannot be picked, and must capture nothing but its page.
func Diagram(b *braid.Braid, ladder []string, pick func(word string)) app.UI {
	return &diagram{Braid: b, Ladder: ladder, pick: pick}
}

// A diagram is drawn again only when its braid or its ladder changes.
type diagram struct {
	app.Compo
	Braid  *braid.Braid
	Ladder []string
	pick   func(word string)
}

// These are in the drawing's own units.
const cellWidth, rowHeight = 20, 10

// Render lays rows of equal cells over a drawing that is stretched to match,
// so nothing has to be measured.
func (d *diagram) Render() app.UI {
	b := d.Braid
	var words []string
	for _, row := range b.Rows {
		words = append(words, row.Words...)
	}
	places := b.Locate(d.Ladder)
	box := fmt.Sprint("0 0 ", b.Columns*cellWidth, " ", len(b.Rows)*rowHeight)
	lines := ui.SVG("svg").Attr("viewBox", box).Attr("preserveAspectRatio", "none").Aria("hidden", true).Body(
		ui.SVG("path").Attr("d", d.everyLink()),
		ui.SVG("path").Class("on").Attr("d", d.linksThrough(places)),
	)
	rows := ui.Each(b.Rows, func(i int, row braid.Row) app.UI { return d.row(i, row, places) })
	grid := app.Div().Class("braid", ui.When(len(b.Rows) > 7, "tall")).
		DataSet("letters", longest(words)).DataSet("columns", b.Columns)
	return app.Div().Class("card diagram scrolls").Role("group").TabIndex(0).
		Aria("label", say.Text("diagram.label").String()).Body(grid.Body(lines, app.Ol().Body(rows...)))
}

func (d *diagram) everyLink() string {
	var path []byte
	for i, row := range d.Braid.Rows {
		for _, link := range row.Links {
			path = d.appendLink(path, braid.Place{Row: i - 1, Cell: link[0]}, braid.Place{Row: i, Cell: link[1]})
		}
	}
	return string(path)
}

func (d *diagram) linksThrough(places []braid.Place) string {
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
func (d *diagram) appendLink(path []byte, from, to braid.Place) []byte {
	x1, y1 := d.centre(from)
	x2, y2 := d.centre(to)
	between := y2 - rowHeight/2
	return fmt.Appendf(path, "M%d %dv2C%d %d %d %d %d %dv2", x1, y1, x1, between+1, x2, between-1, x2, y2-2)
}

func (d *diagram) centre(p braid.Place) (x, y int) {
	margin := (d.Braid.Columns - d.Braid.Rows[p.Row].Cells()) * cellWidth / 2
	return margin + p.Cell*cellWidth + cellWidth/2, p.Row*rowHeight + rowHeight/2
}

func (d *diagram) row(i int, row braid.Row, ladder []braid.Place) app.UI {
	cells := ui.Each(row.Words, func(cell int, word string) app.UI {
		onLadder := slices.Contains(ladder, braid.Place{Row: i, Cell: cell})
		if d.pick == nil || row.Cells() == 1 {
			stray := row.Stray && cell == len(row.Words)-1
			bead := ui.Literal("bead", word).Class(ui.When(onLadder, "on"), ui.When(stray, "stray")).Dir("auto")
			return app.Span().Body(bead)
		}
		bead := app.Button().Type("button").Class("bead", ui.When(onLadder, "on")).Dir("auto").Attr("translate", "no").
			Aria("pressed", onLadder).Text(word).OnClick(ui.On(func() { d.pick(word) }, word))
		return app.Span().Body(bead)
	})
	if len(row.Others) > 0 {
		cells = append(cells, app.Span().Body(d.others(i, row.Others)))
	}
	return app.Li().Body(cells...)
}

// others stands for the words that a row has no room for.
func (d *diagram) others(moves int, words []string) app.UI {
	const mostOffered = 60
	count := say.Text("diagram.others").Count("count", len(words))
	if d.pick == nil {
		return ui.Span("bead more", count)
	}
	offered := words[:min(len(words), mostOffered)]
	choices := append([]ui.Choice[string]{{Label: count}}, ui.Choices(say.Word, offered...)...)
	return ui.Keyed(fmt.Sprint(offered), func() app.UI {
		return ui.Select(say.Text("diagram.more-words").Count("moves", moves), choices, "", d.pick).Class("bead more")
	})
}
