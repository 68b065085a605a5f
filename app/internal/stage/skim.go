package stage

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/host"
	"wordladder/app/internal/recording"
	"wordladder/internal/markup"
)

// A part is an element that changes from frame to frame. It has one writer, whether it is rendered or skimmed.
type part struct {
	name  host.ID
	write func(*markup.Writer)
}

func (p part) markup() string {
	var w markup.Writer
	p.write(&w)
	return w.String()
}

func (p part) mount() app.UI { return browser.Part(p.name, p.markup()) }

// Skim brings the picture, the lanes, the code and the tally up to a fleeting frame, with no render of the page.
// A fleeting frame of the same search must have been rendered before it.
func (v *View) Skim(f recording.Frame) {
	parts := []part{v.lanes(f, Still), tally(f)}
	if f.Line != v.skimmedLine {
		parts = append(parts, code(f.Code, f.Line))
	}
	v.skimmedLine = f.Line
	if v.layout != nil && v.layout.Map == f.Map {
		ground, counts, words := v.layers(f, Options{})
		parts = append(parts, counts, words)
		if v.layout.DrawsTree() {
			parts = append(parts, ground)
		}
		v.paint(f.Still)
	}
	for _, p := range parts {
		browser.Repatch(p.name, p.markup())
	}
}
