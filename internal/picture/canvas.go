// Package picture composes pictures for slides and documents, as SVG.
//
// They use only rectangles, paths and text, with every colour and size in an attribute. Office
// programs read that much, and so does web/boot/50-paint.js, which turns a picture into pixels.
package picture

import (
	"math"
	"strconv"

	"wordladder/internal/markup"
)

// A Picture is an SVG document, and its size in pixels.
type Picture struct {
	SVG           string
	Width, Height int
}

// A Colour is 0xRRGGBB. The zero value is no colour at all.
type Colour uint32

// These are the colours of the site's light scheme.
const (
	Paper      Colour = 0xffffff
	Band       Colour = 0xfaf7f0
	Sunk       Colour = 0xece6d6
	Ink        Colour = 0x1b2130
	Muted      Colour = 0x545a6c
	Edge       Colour = 0xc6bea9
	Control    Colour = 0x857e6c
	Navy       Colour = 0x14304d
	Accent     Colour = 0x0b62a4
	Amber      Colour = 0xf6b73c
	AmberDeep  Colour = 0xb87700
	AmberSoft  Colour = 0xfdf1d8
	Rail       Colour = 0xa98258
	Rung       Colour = 0xd8b68e
	Mint       Colour = 0x8fdcc2
	Danger     Colour = 0xa8231a
	DangerSoft Colour = 0xfde3e0
	Good       Colour = 0x1a6f50
	GoodSoft   Colour = 0xdcf3e8
)

func (c Colour) String() string {
	if c == 0 {
		return "none"
	}
	return "#" + strconv.FormatUint(uint64(c)|1<<24, 16)[1:]
}

// A Rect is measured from the top left of the picture.
type Rect struct{ X, Y, Width, Height float64 }

// Around returns the rectangle of a size that has a centre.
func Around(x, y, width, height float64) Rect { return Rect{x - width/2, y - height/2, width, height} }

// A Paint is how a box is filled and outlined.
type Paint struct {
	Fill, Outline Colour
	Dashed        bool
}

// A Canvas is a picture that is being drawn, from back to front.
type Canvas struct {
	out           markup.Writer
	width, height int
}

// NewCanvas returns a white one. Its title is for screen readers.
func NewCanvas(width, height float64, title string) *Canvas {
	c := &Canvas{width: int(math.Ceil(width)), height: int(math.Ceil(height))}
	w, h := strconv.Itoa(c.width), strconv.Itoa(c.height)
	c.out.Open("svg", "xmlns", "http://www.w3.org/2000/svg", "width", w, "height", h, "viewBox", "0 0 "+w+" "+h,
		"role", "img", "aria-label", title, "font-family", sans, "xml:space", "preserve", "translate", "no")
	c.Box(Rect{0, 0, float64(c.width), float64(c.height)}, 0, Paint{Fill: Paper})
	return c
}

// Picture finishes it.
func (c *Canvas) Picture() Picture {
	c.out.Close("svg")
	return Picture{c.out.String(), c.width, c.height}
}

// Number writes a length or a coordinate, for a path.
func Number(v float64) string { return strconv.FormatFloat(math.Round(v*10)/10, 'f', -1, 64) }

// Box draws a rectangle with round corners.
func (c *Canvas) Box(r Rect, radius float64, p Paint) {
	attributes := []string{
		"x", Number(r.X), "y", Number(r.Y), "width", Number(r.Width), "height", Number(r.Height),
		"rx", Number(min(radius, r.Width/2, r.Height/2)), "fill", p.Fill.String(),
	}
	if p.Outline != 0 {
		attributes = append(attributes, "stroke", p.Outline.String(), "stroke-width", "2")
	}
	if p.Dashed {
		attributes = append(attributes, "stroke-dasharray", "6 4")
	}
	c.out.Element("rect", "", attributes...)
}

// Path draws SVG path data with a round pen, so a line of no length is a dot.
func (c *Canvas) Path(data string, colour Colour, width float64) {
	if data != "" {
		c.out.Element("path", "", "d", data, "fill", "none",
			"stroke", colour.String(), "stroke-width", Number(width), "stroke-linecap", "round")
	}
}
