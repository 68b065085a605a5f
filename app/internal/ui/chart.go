package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/internal/phrase"
)

// A Bar is one value of a chart. Its Label is short, and its Name is for screen readers.
type Bar struct {
	Label, Name string
	Value       int
}

// Chart returns a bar chart that reads as a list.
func Chart(title string, bars []Bar) app.UI {
	const height = 100
	most := 1
	for _, b := range bars {
		most = max(most, b.Value)
	}
	return app.Div().Class("chart", When(len(bars) > 7, "crowded")).Body(
		app.P().Class("fine").Aria("hidden", true).Text(title),
		app.Ol().Aria("label", title).Body(Each(bars, func(_ int, b Bar) app.UI {
			length := (b.Value*height + most - 1) / most
			return app.Li().Body(
				Hidden(b.Name+": "),
				Span("value", phrase.Number(b.Value)),
				SVG("svg").Attr("viewBox", "0 0 1 100").Attr("preserveAspectRatio", "none").Aria("hidden", true).Body(
					SVG("rect").Attr("y", height-length).Attr("width", 1).Attr("height", length),
				),
				Span("label", b.Label).Aria("hidden", true),
			)
		})...),
	)
}
