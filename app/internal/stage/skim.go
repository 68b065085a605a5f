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

func (p part) mount() app.UI {
	var w markup.Writer
	p.write(&w)
	return browser.Part(p.name, w.String())
}

// Skim brings the picture, the lanes, the code and the tally up to a fleeting frame, with no render of the page.
// A fleeting frame of the same search must have been rendered before it.
func (v *View) Skim(f recording.Frame) {
	parts := []part{v.lanes(f, Still), tally(f)}
	if f.Line != v.skimmedLine {
		parts = append(parts, code(f.Code, f.Line))
	}
	v.skimmedLine = f.Line
	if v.layout != nil && v.layout.Map == f.Map {
		ground, words := v.layers(f, Options{})
		parts = append(parts, words)
		if v.layout.DrawsTree() {
			parts = append(parts, ground)
		}
		v.paint(f.Still)
	}
	for _, p := range parts {
		v.skimWriter.Reset()
		p.write(&v.skimWriter)
		browser.Repatch(p.name, v.skimWriter.String())
	}
}
