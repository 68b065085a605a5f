package ui

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// An Icon is the outline of a symbol on a 24 by 24 grid.
type Icon string

const (
	Swap    Icon = "M4 8h15m-4-4 4 4-4 4M20 16H5m4-4-4 4 4 4"
	Back    Icon = "m15 5-7 7 7 7"
	Forward Icon = "m9 5 7 7-7 7"
	End     Icon = "m6 5 7 7-7 7M18 5v14"
	Play    Icon = "M7 5v14l12-7z"
	Pause   Icon = "M8 5v14M16 5v14"
	Replay  Icon = "M5 13a7.5 7.5 0 1 0 2-6L4 10m0-5v5h5"
	Copy    Icon = "M9 9h11v11H9zM5 15H4V4h11v1"
	Share   Icon = "M12 15V3M8 7l4-4 4 4M6 11H5v10h14V11h-1"
	Chevron Icon = "m6 9 6 6 6-6"
	Cross   Icon = "m7 7 10 10M17 7 7 17"
	Check   Icon = "m5 13 4 4L19 7"
)

// Render draws the icon in the colour and at the size of the text around it.
func (i Icon) Render() app.UI {
	outline := SVG("path").Attr("d", string(i))
	return SVG("svg").Class("icon").Attr("viewBox", "0 0 24 24").Aria("hidden", true).Body(outline)
}

// SVG returns an element of a drawing.
func SVG(tag string) app.HTMLElem { return app.Elem(tag).XMLNS("http://www.w3.org/2000/svg") }
