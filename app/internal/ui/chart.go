package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/internal/markup"
	"wordladder/internal/say"
)

// A Bar is one value of a chart. Its Label is short, and its Name is for screen readers.
type Bar struct {
	Label, Name say.Message
	Value       int
}

// Chart returns a bar chart that reads as a list.
func Chart(title say.Message, bars []Bar) app.UI {
	const mostBars = 120
	if len(bars) > mostBars {
		title, bars = say.Text("chart.cut-short").Part("title", title).Count("bars", mostBars), bars[:mostBars]
	}
	most := 1
	for _, b := range bars {
		most = max(most, b.Value)
	}
	return Written(func(w *markup.Writer) {
		w.Open("div", "class", "chart "+When(len(bars) > 7, "crowded"))
		w.Element("p", title.String(), "class", "fine", "aria-hidden", "true")
		w.Open("ol", "aria-label", title.String())
		for _, b := range bars {
			b.write(w, most)
		}
		w.Close("ol")
		w.Close("div")
	})
}

func (b Bar) write(w *markup.Writer, most int) {
	percent := (b.Value*100 + most - 1) / most
	w.Open("li")
	w.Element("span", say.Text("chart.bar").Part("name", b.Name).Count("value", b.Value).String(), "class", "hidden")
	w.Element("span", say.Number(b.Value).String(), "class", "value", "aria-hidden", "true")
	w.Open("svg", "viewBox", "0 0 1 100", "preserveAspectRatio", "none", "aria-hidden", "true")
	w.Element("rect", "", "y", strconv.Itoa(100-percent), "width", "1", "height", strconv.Itoa(percent))
	w.Close("svg")
	w.Element("span", b.Label.String(), "class", "label", "aria-hidden", "true")
	w.Close("li")
}
