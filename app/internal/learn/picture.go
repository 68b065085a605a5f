package learn

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/host"
	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/learn/scene"
	"wordladder/app/internal/learn/timeline"
	"wordladder/app/internal/ui"
	"wordladder/internal/say"
)

// These stand out on both the light and the dark card.
var waitingDot, doneDot = scene.Colour{0xdd, 0x8f, 0x00}, scene.Colour{0x8c, 0x93, 0xa5}

// A picture draws a run: lines and labels in SVG, and crowds of dots on a
// canvas between the two, outside go-app's update loop.
type picture struct {
	host    *host.Host
	id      host.ID
	size    scene.Point // as last measured
	zoom    float64
	layout  *scene.Layout
	dots    *scene.Dots
	canvas  browser.Canvas
	pointer *scene.Point // where a dot is being pointed at
}

func (p *picture) render(run *lesson.Run, f *timeline.Frame, zoom float64) app.UI {
	p.host.AfterDraw(func() { p.paint(f) })
	box := app.Div().ID(string(p.id)).Class("picture").Role("img")
	if p.size.X < 1 || p.size.Y < 1 {
		return box.Aria("label", say.Text("picture.label").String())
	}
	l := p.layOut(run.Map, zoom)
	picked := timeline.None
	if p.pointer != nil {
		picked = l.Nearest(*p.pointer, f.Seen)
	}
	d := l.Draw(f, picked)
	if !l.Named {
		box = box.Class("dotted").On("pointermove", p.point).On("pointerdown", p.point).On("mouseleave", p.unpoint)
	}
	ended := f.Current == timeline.None
	nodes := ui.Each(d.Labels, func(_ int, label scene.Label) app.UI { return node(label, l.Named, ended) })
	return box.Aria("label", describe(l, d).String()).Body(
		ui.SVG("svg").Body(line("moves", d.Moves), line("tree", d.Tree)),
		ui.Slot(!l.Named, func() app.UI { return app.Elem("canvas").ID(string(p.canvasID())) }),
		ui.SVG("svg").Body(
			line("way", d.WayBack).Class(ui.When(d.Tangled, "tangled")),
			line("trying", d.Trying),
			ui.SVG("g").Class("headings").Attr("font-size", pixels(l.Small)).Body(headings(l, d)...),
			ui.SVG("g").Attr("font-size", pixels(l.Font)).Attr("translate", "no").Body(nodes...),
		),
	)
}

func (p *picture) canvasID() host.ID { return p.id + "-dots" }

func (p *picture) layOut(m *scene.Map, zoom float64) *scene.Layout {
	current := p.layout != nil && p.layout.Map == m && p.layout.Size == p.size && p.zoom == zoom
	if !current {
		p.layout, p.zoom = scene.NewLayout(m, p.size, zoom), zoom
		p.dots, p.pointer = nil, nil
	}
	return p.layout
}

func (p *picture) point(_ app.Context, e app.Event) {
	x, y := browser.Locate(p.id, e)
	p.pointer = &scene.Point{X: x, Y: y}
}

func (p *picture) unpoint(app.Context, app.Event) { p.pointer = nil }

// paint runs after each render, when the picture's size can be known.
func (p *picture) paint(f *timeline.Frame) {
	width, height := browser.Size(p.id)
	if size := (scene.Point{X: width, Y: height}); size != p.size {
		p.host.Soon(func() { p.size = size })
		return
	}
	if p.layout == nil || p.layout.Named || width < 1 || height < 1 {
		return
	}
	if p.dots == nil {
		p.dots = scene.NewDots(p.layout, browser.PixelRatio(), waitingDot, doneDot)
		p.canvas = browser.Canvas{}
	}
	top, bottom := p.dots.Paint(f)
	p.canvas.Put(p.canvasID(), p.dots.Width, p.dots.Height, p.dots.Pixels, top, bottom)
}

func describe(l *scene.Layout, d scene.Drawing) say.Message {
	var parts []say.Message
	for c, count := range d.Counts {
		if count > 0 {
			parts = append(parts, say.Text("picture.seen-at").
				Count("count", count).Part("distance", l.Columns[c].Long()))
		}
	}
	return say.Text("picture.words-seen").Part("counts", say.Some(parts, 12))
}

func pixels(v float64) string { return strconv.Itoa(int(v + 0.5)) }

func line(class, path string) app.HTMLElem { return ui.SVG("path").Class(class).Attr("d", path) }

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

var stateClasses = [...]string{
	timeline.Unseen:  "unseen",
	timeline.Seen:    "seen",
	timeline.Waiting: "waits",
	timeline.Current: "current",
	timeline.Done:    "done",
}

// node draws a word. States differ in shape as well as in colour.
func node(label scene.Label, named, ended bool) app.UI {
	class, corner := stateClasses[label.State], label.Size.Y/2
	switch {
	case label.State == timeline.Current:
		corner = 2
	case label.OnLadder && (ended || !named):
		class = "rung-node"
	case label.State == timeline.Waiting:
		corner = label.Size.Y / 5
	}
	box := ui.SVG("rect").Attr("x", pixels(label.At.X-label.Size.X/2)).Attr("y", pixels(label.At.Y-label.Size.Y/2)).
		Attr("width", pixels(label.Size.X)).Attr("height", pixels(label.Size.Y)).Attr("rx", pixels(corner))
	return ui.SVG("g").Class("node", class).
		Class(ui.When(label.Goal, "goal"), ui.When(label.Backward, "backward"), ui.When(label.BeingTried, "tried")).
		Body(box, text(label.At, label.Text))
}
