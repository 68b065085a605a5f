// Package slide composes the frames of one step as a picture in the shape of a slide.
package slide

import (
	"strings"

	"wordladder/app/internal/recording"
	"wordladder/internal/picture"
	"wordladder/internal/say"
)

// A Slide is one search with its code, or two side by side.
type Slide struct {
	Title, Place say.Message
	Frames       []recording.Frame
	Blank        bool // The captions, the lanes and the ladder are left for a class to fill in.
}

const (
	width, height = 1280, 720
	margin, gap   = 32, 24
	inner         = width - 2*margin

	top, graphHeight, lanesTop, captionTop = 64, 430, 502, 612
)

// Picture draws the slide.
func (s Slide) Picture() picture.Picture {
	c := picture.NewCanvas(width, height, s.Title.String())
	c.Prose(picture.Rect{X: margin, Y: 14, Width: inner - 240, Height: 40},
		picture.Type{Size: 26, Colour: picture.Navy}, say.Text("slide.title").Part("title", s.Title))
	c.Text(width-margin, 34, picture.Type{Size: 20, Colour: picture.Muted, Anchor: picture.Right}, s.Place.String())
	share := (inner+gap)/float64(len(s.Frames)) - gap
	for i, f := range s.Frames {
		f.Blank = s.Blank
		column := picture.Rect{X: margin + float64(i)*(share+gap), Y: top, Width: share, Height: graphHeight}
		drawGraph(c, f, s.drawCode(c, f, drawHeading(c, f, column)))
		column.Y = lanesTop
		drawLanes(c, f, column)
	}
	if !s.Blank {
		s.drawCaptions(c, share)
	}
	return c.Picture()
}

// drawCaptions gives each search its own, unless they say the same.
func (s Slide) drawCaptions(c *picture.Canvas, share float64) {
	box, face := picture.Rect{
		X:      margin,
		Y:      captionTop,
		Width:  inner,
		Height: 92,
	}, picture.Type{
		Size:   34,
		Colour: picture.Ink,
	}
	if s.Frames[0].Caption.String() == s.Frames[len(s.Frames)-1].Caption.String() {
		c.Prose(box, face, s.Frames[0].Caption)
		return
	}
	box.Width, face.Size = share, 26
	for _, f := range s.Frames {
		c.Prose(box, face, f.Caption)
		box.X += share + gap
	}
}

const headingRow = 38

// drawHeading returns the room that is left below it.
func drawHeading(c *picture.Canvas, f recording.Frame, r picture.Rect) picture.Rect {
	if f.Heading.IsZero() {
		return r
	}
	middle, half := r.Y+headingRow/2-2, r.Width/2
	name := picture.Type{Size: 24, Colour: picture.Ink, Bold: true}
	c.Text(r.X, middle, name.Fitting(f.Heading.String(), half-gap), f.Heading.String())
	tally := picture.Type{Size: 20, Colour: picture.Muted, Anchor: picture.Right}
	c.Text(r.X+r.Width, middle, tally.Fitting(f.Tally.String(), half), f.Tally.String())
	r.Y, r.Height = r.Y+headingRow, r.Height-headingRow
	return r
}

// drawCode puts a listing beside the graph or, for one of two searches, a line above it.
// It returns the room that is left.
func (s Slide) drawCode(c *picture.Canvas, f recording.Frame, r picture.Rect) picture.Rect {
	switch {
	case f.Code == nil:
	case len(s.Frames) == 1:
		r.Width = 0.6 * inner
		drawListing(c, f, picture.Rect{X: r.X + r.Width + gap, Y: r.Y, Width: 0.4*inner - gap, Height: r.Height})
	default:
		ground, face := picture.GoodSoft, picture.Type{Size: 22, Colour: picture.Good, Mono: true}
		if f.Faulty {
			ground, face.Colour = picture.DangerSoft, picture.Danger
		}
		c.Box(picture.Rect{X: r.X, Y: r.Y, Width: r.Width, Height: headingRow}, 8, picture.Paint{Fill: ground})
		c.Text(r.X+12, r.Y+headingRow/2, face.Fitting(f.Code[0].Text, r.Width-24), f.Code[0].Text)
		r.Y, r.Height = r.Y+headingRow+6, r.Height-headingRow-6
	}
	return r
}

func drawListing(c *picture.Canvas, f recording.Frame, r picture.Rect) {
	leading := min(r.Height/float64(len(f.Code)), 40)
	face := picture.Type{Size: min(leading*0.75, 22), Mono: true}
	for _, line := range f.Code {
		face = face.Fitting(line.Text, r.Width-16)
	}
	top := r.Y + (r.Height-leading*float64(len(f.Code)))/2
	for i, line := range f.Code {
		y := top + float64(i)*leading
		face.Colour = picture.Ink
		if f.Runs(line) {
			c.Box(picture.Rect{X: r.X, Y: y, Width: r.Width, Height: leading}, 6, picture.Paint{Fill: picture.Navy})
			face.Colour = picture.Paper
		}
		indent := len(line.Text) - len(strings.TrimLeft(line.Text, " ")) // Some readers of SVG drop leading spaces.
		c.Text(r.X+8+face.Width(line.Text[:indent]), y+leading/2, face, line.Text[indent:])
	}
}
