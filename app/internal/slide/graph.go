package slide

import (
	"strings"

	"wordladder/app/internal/recording"
	"wordladder/app/internal/scene"
	"wordladder/internal/picture"
	"wordladder/internal/say"
)

// A look is the paint of a word's box, and the colour of its text.
type look struct {
	picture.Paint
	ink picture.Colour
}

// looks are those that the stylesheet gives the page, in its light scheme.
var looks = [...]look{
	scene.LookUnseen: {
		picture.Paint{Fill: picture.Paper, Outline: picture.Muted, Dashed: true},
		picture.Muted,
	},
	scene.LookUnseenGoal: {
		picture.Paint{Fill: picture.Paper, Outline: picture.Accent, Dashed: true},
		picture.Accent,
	},
	scene.LookSeen:            {picture.Paint{Fill: picture.AmberSoft, Outline: picture.AmberDeep}, picture.Ink},
	scene.LookWaiting:         {picture.Paint{Fill: picture.Amber, Outline: picture.AmberDeep}, picture.Ink},
	scene.LookWaitingBackward: {picture.Paint{Fill: picture.Mint, Outline: picture.Muted}, picture.Ink},
	scene.LookCurrent:         {picture.Paint{Fill: picture.Navy}, picture.Paper},
	scene.LookDone:            {picture.Paint{Fill: picture.Sunk, Outline: picture.Muted}, picture.Muted},
	scene.LookRung:            {picture.Paint{Fill: picture.Accent}, picture.Paper},
	scene.LookWrong:           {picture.Paint{Fill: picture.Danger}, picture.Paper},
}

func drawGraph(c *picture.Canvas, f recording.Frame, r picture.Rect) {
	if f.Map == nil {
		return
	}
	l := scene.NewLayout(f.Map, scene.Point{X: r.Width, Y: r.Height}, 1.35)
	l.Move(scene.Point{X: r.X, Y: r.Y})
	for _, band := range l.Bands {
		c.Box(picture.Rect{X: band.Corner.X, Y: band.Corner.Y, Width: band.Size.X, Height: band.Size.Y}, 10,
			picture.Paint{Fill: picture.Band})
	}
	for _, h := range l.Headings {
		c.Text(h.At.X, h.At.Y, picture.Type{Size: l.Small, Colour: picture.Muted, Anchor: picture.Centre}, h.Text)
	}
	d := l.Draw(f.Still, scene.None)
	if l.Named {
		c.Path(scene.Path(d.Moves), picture.Control, 1.5)
		c.Path(scene.Path(d.Tree), picture.Muted, 4)
	} else {
		drawDots(c, l, f.Still)
	}
	way, pen := picture.Accent, 6.0
	if f.Astray {
		way = picture.Danger
	}
	if d.Tangled {
		pen = 0.6
	}
	c.Path(scene.Path(d.WayBack), way, pen)
	c.Path(scene.Path(d.Trying), picture.AmberDeep, 6)
	for _, label := range d.Labels {
		drawWord(c, label, l.Font)
	}
}

func drawWord(c *picture.Canvas, label scene.Label, size float64) {
	look := looks[label.Look]
	c.Box(picture.Around(label.At.X, label.At.Y, label.Size.X, label.Size.Y), label.Radius, look.Paint)
	face := picture.Type{Size: size, Colour: look.ink, Mono: true, Bold: true, Anchor: picture.Centre}
	c.Text(label.At.X, label.At.Y, face, say.Spelt(label.Text))
}

func drawDots(c *picture.Canvas, l *scene.Layout, still scene.Still) {
	var waiting, done strings.Builder
	for id, at := range l.At {
		dot := "M" + picture.Number(at.X) + " " + picture.Number(at.Y) + "h.1"
		switch still.State(int32(id)) {
		case scene.Seen, scene.Waiting:
			waiting.WriteString(dot)
		case scene.Current, scene.Done:
			done.WriteString(dot)
		}
	}
	c.Path(done.String(), picture.Control, l.Pitch*0.5)
	c.Path(waiting.String(), picture.AmberDeep, l.Pitch*0.85)
	counts := l.Counts(still)
	for _, h := range l.Headings {
		if count := counts[h.Column]; count > 0 {
			face := picture.Type{Size: l.Small, Colour: picture.Ink, Bold: true, Anchor: picture.Centre}
			c.Text(h.CountedAt.X, h.CountedAt.Y, face, picture.Number(float64(count)))
		}
	}
}
