package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/internal/say"
)

// A Bar is one value of a chart. Its Label is short, and its Name is for screen readers.
type Bar struct {
	Label, Name say.Message
	Value       int
}

// Chart returns a bar chart that reads as a list.
func Chart(title say.Message, bars []Bar) app.UI {
	const height, mostBars = 100, 120
	if len(bars) > mostBars {
		title, bars = say.Text("chart.cut-short").Part("title", title).Count("bars", mostBars), bars[:mostBars]
	}
	most := 1
	for _, b := range bars {
		most = max(most, b.Value)
	}
	bar := func(_ int, b Bar) app.UI {
		length := (b.Value*height + most - 1) / most
		return app.Li().Body(
			Hidden(say.Text("chart.bar").Part("name", b.Name).Count("value", b.Value)),
			Span("value", say.Number(b.Value)).Aria("hidden", true),
			SVG("svg").Attr("viewBox", "0 0 1 100").Attr("preserveAspectRatio", "none").Aria("hidden", true).Body(
				SVG("rect").Attr("y", height-length).Attr("width", 1).Attr("height", length),
			),
			Span("label", b.Label).Aria("hidden", true),
		)
	}
	return app.Div().Class("chart", When(len(bars) > 7, "crowded")).Body(
		app.P().Class("fine").Aria("hidden", true).Text(title.String()),
		app.Ol().Aria("label", title.String()).Body(Each(bars, bar)...),
	)
}
