package slide

import (
	"slices"
	"strings"

	"wordladder/app/internal/learn/scene"
	"wordladder/app/internal/learn/timeline"
	"wordladder/internal/picture"
)

func (p Panel) draw(c *picture.Canvas, r picture.Rect, blank bool) {
	r = p.drawHeading(c, r)
	if p.Map == nil {
		return
	}
	l := scene.NewLayout(p.Map, scene.Point{X: r.Width, Y: r.Height}, 1.35)
	l.Move(scene.Point{X: r.X, Y: r.Y})
	for _, band := range l.Bands {
		c.Box(picture.Rect{X: band.Corner.X, Y: band.Corner.Y, Width: band.Size.X, Height: band.Size.Y}, 10,
			picture.Paint{Fill: picture.Band})
	}
	for _, h := range l.Headings {
		c.Text(h.At.X, h.At.Y, picture.Type{Size: l.Small, Colour: picture.Muted, Anchor: picture.Centre}, h.Text)
	}
	d := l.Draw(p.Still, timeline.None)
	if blank {
		d = withoutTheLadder(d, l.Named)
	}
	if l.Named {
		p.drawMoves(c, d)
	} else {
		p.drawDots(c, l)
	}
	way, pen := picture.Accent, 6.0
	if p.Faulty {
		way = picture.Danger
	}
	if d.Tangled {
		pen = 0.6
	}
	c.Path(scene.Path(d.WayBack), way, pen)
	c.Path(scene.Path(d.Trying), picture.AmberDeep, 6)
	for _, label := range d.Labels {
		if !p.Blind || label.State != timeline.Unseen {
			p.drawLabel(c, label, l.Font, way)
		}
	}
}

// withoutTheLadder leaves a drawing no way to read the answer off it. Among dots, being named is such a way.
func withoutTheLadder(d scene.Drawing, allAreNamed bool) scene.Drawing {
	if d.WayBack == nil {
		return d
	}
	d.WayBack, d.Tree = nil, nil
	if !allAreNamed {
		d.Labels = slices.DeleteFunc(d.Labels, func(label scene.Label) bool { return label.OnLadder && !label.Goal })
	}
	for i := range d.Labels {
		d.Labels[i].OnLadder = false
	}
	return d
}

// drawHeading returns the room that is left below it.
func (p Panel) drawHeading(c *picture.Canvas, r picture.Rect) picture.Rect {
	const row = 38
	if !p.Heading.IsZero() {
		face := picture.Type{Size: 24, Colour: picture.Ink, Bold: true}
		c.Text(r.X, r.Y+row/2-2, face.Fitting(p.Heading.String(), r.Width), p.Heading.String())
		r.Y, r.Height = r.Y+row, r.Height-row
	}
	if p.Line != "" {
		ground, face := picture.GoodSoft, picture.Type{Size: 22, Colour: picture.Good, Mono: true}
		if p.Faulty {
			ground, face.Colour = picture.DangerSoft, picture.Danger
		}
		c.Box(picture.Rect{X: r.X, Y: r.Y, Width: r.Width, Height: row}, 8, picture.Paint{Fill: ground})
		c.Text(r.X+12, r.Y+row/2, face.Fitting(p.Line, r.Width-24), p.Line)
		r.Y, r.Height = r.Y+row+6, r.Height-row-6
	}
	return r
}

func (p Panel) drawMoves(c *picture.Canvas, d scene.Drawing) {
	if !p.Blind {
		c.Path(scene.Path(d.Moves), picture.Control, 1.5)
	}
	c.Path(scene.Path(d.Tree), picture.Muted, 4)
}

func (p Panel) drawDots(c *picture.Canvas, l *scene.Layout) {
	var waiting, done strings.Builder
	for id, at := range l.At {
		dot := "M" + picture.Number(at.X) + " " + picture.Number(at.Y) + "h.1"
		switch p.Still.State(int32(id)) {
		case timeline.Seen, timeline.Waiting:
			waiting.WriteString(dot)
		case timeline.Current, timeline.Done:
			done.WriteString(dot)
		}
	}
	c.Path(done.String(), picture.Control, l.Pitch*0.5)
	c.Path(waiting.String(), picture.AmberDeep, l.Pitch*0.85)
	counts := l.Counts(p.Still)
	for _, h := range l.Headings {
		if count := counts[h.Column]; count > 0 {
			face := picture.Type{Size: l.Small, Colour: picture.Ink, Bold: true, Anchor: picture.Centre}
			c.Text(h.CountedAt.X, h.CountedAt.Y, face, picture.Number(float64(count)))
		}
	}
}

// drawLabel tells states apart by shape as well as by colour, as the page does.
func (p Panel) drawLabel(c *picture.Canvas, label scene.Label, size float64, way picture.Colour) {
	paint := picture.Paint{Fill: picture.Paper, Outline: picture.Muted}
	ink, radius := picture.Muted, label.Size.Y/2
	switch {
	case label.State == timeline.Current:
		paint, ink, radius = picture.Paint{Fill: picture.Navy}, picture.Paper, 3
	case label.OnLadder && p.Still.Current == timeline.None:
		paint, ink = picture.Paint{Fill: way}, picture.Paper
	case label.State == timeline.Waiting && label.Backward:
		paint.Fill, ink, radius = picture.Mint, picture.Ink, label.Size.Y/5
	case label.State == timeline.Waiting:
		paint, ink, radius = picture.Paint{Fill: picture.Amber, Outline: picture.AmberDeep}, picture.Ink, label.Size.Y/5
	case label.State == timeline.Seen:
		paint, ink = picture.Paint{Fill: picture.AmberSoft, Outline: picture.AmberDeep}, picture.Ink
	case label.State == timeline.Done:
		paint.Fill = picture.Sunk
	case label.Goal:
		paint.Outline, paint.Dashed, ink = picture.Accent, true, picture.Accent
	default:
		paint.Dashed = true
	}
	c.Box(picture.Around(label.At.X, label.At.Y, label.Size.X, label.Size.Y), radius, paint)
	face := picture.Type{Size: size, Colour: ink, Mono: true, Bold: true, Anchor: picture.Centre}
	c.Text(label.At.X, label.At.Y, face, label.Text)
}
