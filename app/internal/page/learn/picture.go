package learn

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/lesson"
	"wordladder/app/internal/scene"
	"wordladder/app/internal/timeline"
	"wordladder/app/internal/ui"
	"wordladder/internal/phrase"
)

// These stand out on both the light and the dark card.
var waitingDot, doneDot = scene.Colour{0xdd, 0x8f, 0x00}, scene.Colour{0x8c, 0x93, 0xa5}

// A picture draws a run: lines and labels in SVG, and crowds of dots on a
// canvas between the two, outside go-app's update loop.
type picture struct {
	host    *ui.Host
	id      browser.Element
	size    scene.Point // as last measured
	zoom    float64
	layout  *scene.Layout
	dots    *scene.Dots
	canvas  browser.Canvas
	pointer *scene.Point // where a dot is being pointed at
}

func (p *picture) render(run *lesson.Run, f *timeline.Frame, zoom float64) app.UI {
	p.host.After(func() { p.paint(f) })
	box := app.Div().ID(string(p.id)).Class("picture").Role("img")
	if p.size.X < 1 || p.size.Y < 1 {
		return box.Aria("label", "The search")
	}
	if p.layout == nil || p.layout.Map != run.Map || p.layout.Size != p.size || p.zoom != zoom {
		p.layout, p.zoom, p.dots, p.pointer = scene.NewLayout(run.Map, p.size, zoom), zoom, nil, nil
	}
	l, picked := p.layout, timeline.None
	if p.pointer != nil {
		picked = l.Nearest(*p.pointer, f.Seen)
	}
	d := l.Draw(f, picked)
	if !l.Named {
		box = box.Class("dotted").On("pointermove", p.point).On("pointerdown", p.point).On("mouseleave", p.unpoint)
	}
	line := func(class, path string) app.UI { return ui.SVG("path").Class(class).Attr("d", path) }
	return box.Aria("label", describe(l, d)).Body(
		ui.SVG("svg").Body(line("moves", d.Moves), line("tree", d.Tree)),
		ui.Slot(!l.Named, func() app.UI { return app.Elem("canvas").ID(string(p.id) + "-dots") }),
		ui.SVG("svg").Body(
			line("way "+ui.When(d.Tangled, "tangled"), d.WayBack), line("trying", d.Trying),
			ui.SVG("g").Class("headings").Attr("font-size", pixels(l.Small)).Body(headings(l, d)...),
			ui.SVG("g").Attr("font-size", pixels(l.Font)).Body(ui.Each(d.Labels, func(_ int, label scene.Label) app.UI {
				return node(label, l.Named, f.Current == timeline.None)
			})...),
		),
	)
}

func (p *picture) point(_ app.Context, e app.Event) {
	x, y := p.id.Locate(e)
	p.pointer = &scene.Point{X: x, Y: y}
}

func (p *picture) unpoint(app.Context, app.Event) { p.pointer = nil }

// paint runs after each render, when the picture's size can be known.
func (p *picture) paint(f *timeline.Frame) {
	width, height := p.id.Size()
	if size := (scene.Point{X: width, Y: height}); size != p.size {
		p.host.Soon(func() { p.size = size })
		return
	}
	if p.layout == nil || p.layout.Named || width < 1 || height < 1 {
		return
	}
	if p.dots == nil {
		p.dots, p.canvas = scene.NewDots(p.layout, browser.PixelRatio(), waitingDot, doneDot), browser.Canvas{}
	}
	top, bottom := p.dots.Paint(f)
	p.canvas.Put(p.id+"-dots", p.dots.Width, p.dots.Height, p.dots.Pixels, top, bottom)
}

func describe(l *scene.Layout, d scene.Drawing) string {
	var parts []string
	for c, count := range d.Counts {
		if count > 0 {
			parts = append(parts, phrase.Number(count)+" at "+l.Columns[c].Long())
		}
	}
	return "Words seen: " + strings.Join(parts, ", ")
}

func pixels(v float64) string { return strconv.Itoa(int(v + 0.5)) }

func text(at scene.Point, content string) app.HTMLElem {
	return ui.SVG("text").Attr("x", pixels(at.X)).Attr("y", pixels(at.Y)).Text(content)
}

func headings(l *scene.Layout, d scene.Drawing) (nodes []app.UI) {
	for _, h := range l.Headings {
		nodes = append(nodes, text(h.At, h.Text))
		if count := d.Counts[h.Column]; !l.Named {
			nodes = append(nodes, text(h.CountedAt, ui.When(count > 0, strconv.Itoa(count))).Class("count"))
		}
	}
	return nodes
}

// node draws a word. States differ in shape as well as in colour.
func node(label scene.Label, named, ended bool) app.UI {
	class, corner := [...]string{"unseen", "seen", "waits", "current", "done"}[label.State], label.Size.Y/2
	switch {
	case label.State == timeline.Current:
		corner = 2
	case label.OnLadder && (ended || !named):
		class = "rung-node"
	case label.State == timeline.Waiting:
		corner = label.Size.Y / 5
	}
	return ui.SVG("g").Class("node", class, ui.When(label.Goal, "goal"), ui.When(label.Backward, "backward"), ui.When(label.BeingTried, "tried")).Body(
		ui.SVG("rect").Attr("x", pixels(label.At.X-label.Size.X/2)).Attr("y", pixels(label.At.Y-label.Size.Y/2)).
			Attr("width", pixels(label.Size.X)).Attr("height", pixels(label.Size.Y)).Attr("rx", pixels(corner)),
		text(label.At, label.Text),
	)
}
