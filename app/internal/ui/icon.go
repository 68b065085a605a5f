package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/internal/markup"
)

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
	Cross   Icon = "m7 7 10 10M17 7 7 17"
	Check   Icon = "m5 13 4 4L19 7"
	Erase   Icon = "M9 5h12v14H9l-6-7zM12 9l5 6m0-6-5 6"
	Info    Icon = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 11v6M12 7.5v.1"
	Copy    Icon = "M9 9h11v11H9zM5 15H4V4h11v1"
	Edit    Icon = "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4"
	Share   Icon = "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2"
	Globe   Icon = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18"
	Board   Icon = "M3 4h18M5 4v11h14V4M12 15v3m-4 3 4-3 4 3"
	Turn    Icon = "M8 19V5M4 9l4-4 4 4M16 5v14m-4-4 4 4 4-4"
	More    Icon = "M4 11h1v1H4zM11.5 11h1v1h-1zM19 11h1v1h-1z"
)

// Render draws the icon in the colour and at the size of the text around it.
func (i Icon) Render() app.UI { return Written(i.Write) }

// Write is [Icon.Render] for markup that is written as text.
func (i Icon) Write(w *markup.Writer) {
	w.Open("svg", "class", "icon", "viewBox", "0 0 24 24", "aria-hidden", "true")
	w.Element("path", "", "d", string(i))
	w.Close("svg")
}
