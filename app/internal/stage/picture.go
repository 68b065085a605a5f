package stage

import (
	"math"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/host"
	"wordladder/app/internal/recording"
	"wordladder/app/internal/scene"
	"wordladder/app/internal/ui"
	"wordladder/internal/markup"
	"wordladder/internal/say"
)

// These stand out on both the light and the dark card.
var waitingDot, doneDot = scene.Colour{0xdd, 0x8f, 0x00}, scene.Colour{0x8c, 0x93, 0xa5}

// A picture draws a search: lines and labels in SVG, and crowds of dots on a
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

// Options say how a picture is shown.
type Options struct {
	Large    bool   // Its text is for a projector.
	Pickable bool   // Its words are buttons.
	LastPick string // the word that takes the focus
}

// Picture returns the frame's graph.
func (p *picture) Picture(f recording.Frame, o Options) app.UI {
	if f.Map == nil {
		return ui.Paragraph("fine unpictured", say.Text("mistakes.too-many-to-draw"))
	}
	still, zoom := f.Still, 1.0
	if o.Large {
		zoom = 1.35
	}
	p.host.AfterDraw(func() { p.paint(still) })
	box := ui.Div("picture").Attr("id", string(p.id)).Attr("role", "img")
	if o.Pickable {
		box = box.Attr("role", "group")
	}
	if p.size.X < 1 || p.size.Y < 1 {
		return ui.Named(say.Text("picture.label"), box)
	}
	l := p.layOut(f.Map, zoom)
	if !l.Named {
		box = box.Attr("class", "dotted").On("pointermove", p.point).On("pointerdown", p.point).
			On("mouseleave", p.unpoint)
	}
	ground, words := p.layers(f, o)
	return ui.Named(describe(l, l.Counts(still)), box).Body(
		ground.mount(),
		ui.Only(!l.Named, ui.Tag("canvas", "").Attr("id", string(p.canvasID()))),
		words.mount(),
	)
}

// layers returns the picture's two sheets of SVG, which lie under and over the dots.
func (p *picture) layers(f recording.Frame, o Options) (ground, words part) {
	l := p.layout
	pointedAt := scene.None
	if p.pointer != nil {
		pointedAt = l.Nearest(*p.pointer, f.Seen)
	}
	d := l.Draw(f.Still, pointedAt)
	layer := func(name host.ID, write func(*markup.Writer)) part {
		return part{p.id + name, func(w *markup.Writer) {
			// With a viewBox it shrinks to fit on paper, where nothing is measured again.
			w.Open("svg", "viewBox", "0 0 "+pixels(l.Size.X)+" "+pixels(l.Size.Y))
			write(w)
			w.Close("svg")
		}}
	}
	ground = layer("-ground", func(w *markup.Writer) {
		writeRipples(w, l, f.Still)
		writeGround(w, l, d)
	})
	words = layer("-words", func(w *markup.Writer) {
		if !l.Named {
			writeCounts(w, l, l.Counts(f.Still))
		}
		writeWords(w, l, d, f, o)
	})
	return ground, words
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
func (p *picture) paint(still scene.Still) {
	if !still.Fleeting { // Measuring makes the browser lay the page out at once.
		width, height := browser.Size(p.id)
		if size := (scene.Point{X: width, Y: height}); size != p.size {
			p.host.Soon(func() { p.size = size })
			return
		}
	}
	if p.layout == nil || p.layout.Named || p.size.X < 1 || p.size.Y < 1 {
		return
	}
	if p.dots == nil {
		p.dots = scene.NewDots(p.layout, browser.PixelRatio(), waitingDot, doneDot)
		p.canvas = browser.Canvas{}
	}
	top, bottom := p.dots.Paint(still)
	p.canvas.Put(p.canvasID(), p.dots.Width, p.dots.Height, p.dots.Pixels, top, bottom)
}

func describe(l *scene.Layout, counts []int) say.Message {
	const most = 12
	var parts []say.Message
	for c := 0; c < len(counts) && len(parts) < most; c++ {
		if counts[c] > 0 {
			parts = append(parts,
				say.Text("picture.seen-at").Count("count", counts[c]).Part("distance", l.Columns[c].Long()))
		}
	}
	return say.Text("picture.words-seen").Part("counts", say.And(parts))
}

func pixels(v float64) string { return strconv.Itoa(int(math.Floor(v + 0.5))) }

// writeLines prefers a polyline. A path's data is a CSS property, so changing it has the browser work out styles.
func writeLines(w *markup.Writer, class string, lines []scene.Line) {
	if isOneStroke(lines) {
		w.Element("polyline", "", "class", class, "points", pointsOf(lines))
	} else {
		w.Element("path", "", "class", class, "d", scene.Path(lines))
	}
}

// isOneStroke reports whether some lines are straight, and each starts where the last one ended.
func isOneStroke(lines []scene.Line) bool {
	for i, line := range lines {
		if line.Bend != (scene.Point{}) || i > 0 && line.From != lines[i-1].To {
			return false
		}
	}
	return true
}

func pointsOf(stroke []scene.Line) string {
	var points []byte
	add := func(p scene.Point) {
		points = append(strconv.AppendInt(points, int64(p.X+0.5), 10), ',')
		points = append(strconv.AppendInt(points, int64(p.Y+0.5), 10), ' ')
	}
	for i, line := range stroke {
		if i == 0 {
			add(line.From)
		}
		add(line.To)
	}
	return string(points)
}

func writeText(w *markup.Writer, at scene.Point, text string) {
	w.Element("text", text, "x", pixels(at.X), "y", pixels(at.Y))
}

func writeBox(w *markup.Writer, corner, size scene.Point, radius float64) {
	w.Element("rect", "", "x", pixels(corner.X), "y", pixels(corner.Y),
		"width", pixels(size.X), "height", pixels(size.Y), "rx", pixels(radius))
}

// writeRipples starts with the widest, on which the rest lie.
func writeRipples(w *markup.Writer, l *scene.Layout, s scene.Still) {
	if s.Ripples == 0 {
		return
	}
	w.Open("g", "class", "ripples headings", "font-size", pixels(l.Small))
	for distance := s.Ripples; distance >= 0; distance-- {
		r := l.Ripples[distance]
		w.Element("ellipse", "", "class", ui.When(distance > 0 && distance == s.LitRipple, "lit"),
			"cx", pixels(r.Centre.X), "cy", pixels(r.Centre.Y), "rx", pixels(r.Radii.X), "ry", pixels(r.Radii.Y))
	}
	for _, r := range l.Ripples[1 : s.Ripples+1] {
		writeText(w, r.Heading.At, r.Heading.Text)
	}
	w.Close("g")
}

func writeGround(w *markup.Writer, l *scene.Layout, d scene.Drawing) {
	w.Open("g", "class", "bands")
	for _, band := range l.Bands {
		writeBox(w, band.Corner, band.Size, 10)
	}
	w.Close("g")
	w.Open("g", "class", "headings", "font-size", pixels(l.Small))
	for _, h := range l.Headings {
		writeText(w, h.At, h.Text)
	}
	w.Close("g")
	writeLines(w, "moves"+ui.When(l.Folded, " folded"), d.Moves)
	writeLines(w, "tree"+ui.When(l.Folded, " folded"), d.Tree)
}

func writeCounts(w *markup.Writer, l *scene.Layout, counts []int) {
	w.Open("g", "class", "counts", "font-size", pixels(l.Small))
	for _, h := range l.Headings {
		if count := counts[h.Column]; count > 0 {
			writeText(w, h.CountedAt, strconv.Itoa(count))
		}
	}
	w.Close("g")
}

func writeWords(w *markup.Writer, l *scene.Layout, d scene.Drawing, f recording.Frame, o Options) {
	writeLines(w, "way"+ui.When(d.Tangled, " tangled")+ui.When(f.Astray, " wrong"), d.WayBack)
	writeLines(w, "trying", d.Trying)
	w.Open("g", "font-size", pixels(l.Font), "translate", "no")
	for _, label := range d.Labels {
		class := "node " + lookClasses[label.Look]
		class += ui.When(label.BeingTried, " tried") + ui.When(label.Picked, " picked")
		attributes := []string{"class", class}
		if o.Pickable {
			attributes = append(attributes, buttonAttributes(label, stateName(f, label), o.LastPick)...)
		}
		w.Open("g", attributes...)
		writeLabel(w, label)
		w.Close("g")
	}
	w.Close("g")
}

// writeLabel places a word and its box with a viewBox. Unlike x, y and transform, that is not a CSS property, so the
// label can move from frame to frame while the browser works out no styles.
func writeLabel(w *markup.Writer, label scene.Label) {
	centre := scene.Point{X: label.Size.X / 2, Y: label.Size.Y / 2}
	origin := pixels(centre.X-label.At.X) + " " + pixels(centre.Y-label.At.Y)
	w.Open("svg", "viewBox", origin+" 1 1", "width", "1", "height", "1")
	writeBox(w, scene.Point{}, label.Size, label.Radius)
	writeText(w, centre, say.Spelt(label.Text))
	w.Close("svg")
}

func buttonAttributes(label scene.Label, state say.Message, lastPick string) []string {
	name := say.Spelt(label.Text)
	if !state.IsZero() {
		name = say.Text("picture.word-and-state").Word("word", label.Text).Part("state", state).String()
	}
	return []string{
		"role", "button", "tabindex", "0", "data-word", label.Text, "aria-label", name,
		"id", ui.When(label.Text == lastPick, string(host.PickedWord)),
	}
}
