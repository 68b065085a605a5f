package learn

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/host"
	"wordladder/app/internal/learn/intro"
	"wordladder/app/internal/ui"
	"wordladder/internal/markup"
	"wordladder/internal/say"
)

const sizer host.ID = "sizer"

// costs has the slider for the size of the list, and a bar for each count.
func (p *page) costs(c *intro.Cost) app.UI {
	size := say.Text("intro.cost.size").Count("words", c.Listed)
	if c.Place == c.LastPlace {
		size = say.Text("intro.cost.whole").Count("words", c.Listed)
	}
	// go-app sets attributes in any order, and a value that was set before its maximum would be cut down.
	p.Host.AfterDraw(func() { p.Host.SetInput(sizer, strconv.Itoa(c.Place)) })
	slider := ui.Named(say.Text("intro.cost.slider"), ui.Tag("input", "sizer")).
		Attr("id", string(sizer)).Attr("type", "range").Attr("max", c.LastPlace).Attr("aria-valuetext", size.String())
	return ui.Div("counts-of-work",
		ui.Paragraph("", size),
		ui.OnValue(slider, "input", p.PickOnScreen),
		ui.Patched(func(w *markup.Writer) { writeBars(w, c) }),
	)
}

func writeBars(w *markup.Writer, c *intro.Cost) {
	longest := max(c.Comparisons, c.Lookups)
	bar := func(class string, name say.Message, count int) {
		w.Open("li", "class", class)
		w.Element("span", name.String())
		w.Element("strong", say.Number(count).String())
		w.Open("svg", "aria-hidden", "true")
		w.Element("rect", "", "height", "100%", "width", strconv.Itoa((100*count+longest-1)/longest)+"%")
		w.Close("svg")
		w.Close("li")
	}
	w.Open("ul", "aria-live", "polite")
	taken := say.Text("intro.cost.taken")
	if c.Taken < c.Listed {
		taken = say.Text("intro.cost.taken-of").Count("others", c.Listed-c.Taken)
	}
	bar("", taken, c.Taken)
	bar("", say.Text("intro.cost.edges"), c.Edges)
	w.Element("li", say.Text("intro.cost.ways").String(), "class", "heading")
	bar("finding-work", say.Text("intro.cost.letters"), c.Lookups)
	bar("finding-work", say.Text("intro.cost.scan"), c.Comparisons)
	w.Close("ul")
}
