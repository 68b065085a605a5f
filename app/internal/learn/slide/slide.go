// Package slide composes one step of a search as a picture in the shape of a slide.
package slide

import (
	"strings"

	"wordladder/app/internal/learn/listing"
	"wordladder/app/internal/learn/scene"
	"wordladder/app/internal/learn/timeline"
	"wordladder/internal/picture"
	"wordladder/internal/say"
)

// A Slide is one search with its code, or two side by side.
type Slide struct {
	Title, Place say.Message
	Panels       []Panel
	Code         []listing.Line
	Running      timeline.Kind
	Caption      say.Message
	Blank        bool // The caption, the queues and the ladder are left for a class to fill in.
}

// A Panel is one search as it stands.
type Panel struct {
	Map     *scene.Map // It is nil if there are too many words to draw.
	Still   scene.Still
	Heading say.Message
	Line    string // of code
	Faulty  bool
	Blind   bool // The words that have not been seen are hidden.
	Lanes   []Lane
}

// A Lane is a row of words, such as a queue.
type Lane struct {
	Label say.Message
	Words []string // or the first few
	Count int
}

const (
	width, height = 1280, 720
	margin, gap   = 32, 24
	inner         = width - 2*margin
)

// Picture draws the slide.
func (s Slide) Picture() picture.Picture {
	c := picture.NewCanvas(width, height, s.Title.String())
	c.Prose(picture.Rect{X: margin, Y: 14, Width: inner - 240, Height: 40},
		picture.Type{Size: 26, Colour: picture.Navy}, say.Text("slide.title").Part("title", s.Title))
	c.Text(width-margin, 34, picture.Type{Size: 20, Colour: picture.Muted, Anchor: picture.Right}, s.Place.String())

	const top, graphHeight, lanesTop, captionTop = 64, 430, 502, 612
	share := (inner+gap)/float64(len(s.Panels)) - gap
	for i, panel := range s.Panels {
		left := margin + float64(i)*(share+gap)
		graph := picture.Rect{X: left, Y: top, Width: share, Height: graphHeight}
		if s.Code != nil {
			graph.Width = 0.6 * inner
			s.drawCode(c,
				picture.Rect{X: left + graph.Width + gap, Y: top, Width: 0.4*inner - gap, Height: graphHeight})
		}
		panel.draw(c, graph, s.Blank)
		laneWidth := (share+gap)/float64(len(panel.Lanes)) - gap
		for j, lane := range panel.Lanes {
			lane.draw(c, picture.Rect{X: left + float64(j)*(laneWidth+gap), Y: lanesTop, Width: laneWidth}, s.Blank)
		}
	}
	if !s.Blank {
		c.Prose(picture.Rect{X: margin, Y: captionTop, Width: inner, Height: 92},
			picture.Type{Size: 34, Colour: picture.Ink}, s.Caption)
	}
	return c.Picture()
}

func (s Slide) drawCode(c *picture.Canvas, r picture.Rect) {
	leading := min(r.Height/float64(len(s.Code)), 40)
	face := picture.Type{Size: min(leading*0.75, 22), Mono: true}
	for _, line := range s.Code {
		face = face.Fitting(line.Text, r.Width-16)
	}
	top := r.Y + (r.Height-leading*float64(len(s.Code)))/2
	for i, line := range s.Code {
		y := top + float64(i)*leading
		face.Colour = picture.Ink
		if line.Runs(s.Running) {
			c.Box(picture.Rect{X: r.X, Y: y, Width: r.Width, Height: leading}, 6, picture.Paint{Fill: picture.Navy})
			face.Colour = picture.Paper
		}
		indent := len(line.Text) - len(strings.TrimLeft(line.Text, " ")) // Some readers of SVG drop leading spaces.
		c.Text(r.X+8+face.Width(line.Text[:indent]), y+leading/2, face, line.Text[indent:])
	}
}

func (l Lane) draw(c *picture.Canvas, r picture.Rect, blank bool) {
	const labelRoom, laneHeight, chipHeight, roomForDots = 30, 70, 50, 36
	small := picture.Type{Size: 20, Colour: picture.Muted}
	c.Text(r.X, r.Y+14, small.Fitting(l.Label.String(), r.Width), l.Label.String())
	r.Y, r.Height = r.Y+labelRoom, laneHeight
	c.Box(r, 0, picture.Paint{Fill: picture.Rail})
	c.Box(picture.Rect{X: r.X, Y: r.Y + 3, Width: r.Width, Height: r.Height - 6}, 0,
		picture.Paint{Fill: picture.AmberSoft})
	face := picture.Type{Size: 30, Colour: picture.Ink, Mono: true, Bold: true, Anchor: picture.Centre}
	x, middle := r.X+10, r.Y+r.Height/2
	for i := 0; i < l.Count && !blank; i++ {
		if i == len(l.Words) || x+face.Width(l.Words[i])+24 > r.X+r.Width-roomForDots {
			c.Text(x+12, middle, face, "…")
			return
		}
		chip := face.Width(l.Words[i]) + 24
		c.Box(picture.Around(x+chip/2, middle, chip, chipHeight), 9,
			picture.Paint{Fill: picture.Amber, Outline: picture.AmberDeep})
		c.Text(x+chip/2, middle, face, l.Words[i])
		x += chip + 10
	}
}
