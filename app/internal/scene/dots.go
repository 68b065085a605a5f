package scene

import (
	"math"
)

// Dots paints a layout's words into pixels. Each dot has a square of its own,
// so going from any frame to any other repaints only the dots that differ. One
// copy to the canvas then costs far less than thousands of calls into JavaScript.
type Dots struct {
	Width, Height int
	Pixels        []byte // RGBA, row by row

	side    int   // of a dot's square
	corners []int // each dot's first pixel, or -1 if it falls outside
	sprites [Done + 1][]byte
	painted []State

	settled, seen int // in the still that is painted
}

// A Colour is red, green and blue.
type Colour = [3]byte

// NewDots returns a clear picture with scale pixels to a CSS pixel. Words that
// wait are diamonds, and the rest are smaller circles, so colour is not the only sign.
func NewDots(l *Layout, scale float64, waiting, done Colour) *Dots {
	d := &Dots{
		Width: int(l.Size.X * scale), Height: int(l.Size.Y * scale),
		side: max(int(l.Pitch*scale), 1), painted: make([]State, len(l.At)),
	}
	d.Pixels = make([]byte, 4*d.Width*d.Height)
	firstPixel := func(centre float64) int { return int(math.Floor(centre*scale - float64(d.side)/2 + 0.5)) }
	for _, at := range l.At {
		x, y := firstPixel(at.X), firstPixel(at.Y)
		if x < 0 || y < 0 || x+d.side > d.Width || y+d.side > d.Height {
			x, y = -1, 0
		}
		d.corners = append(d.corners, y*d.Width+x)
	}
	diamond := d.sprite(waiting, func(x, y float64) bool { return math.Abs(x)+math.Abs(y) <= 0.52 || d.side < 3 })
	circle := d.sprite(done, func(x, y float64) bool { return x*x+y*y <= 0.1+0.25/l.Pitch || d.side < 2 })
	d.sprites = [...][]byte{
		Unseen: make([]byte, len(circle)),
		Seen:   diamond, Waiting: diamond, Current: circle, Done: circle,
	}
	return d
}

// sprite smooths a shape in the square from -½ to ½ by sampling each pixel 16 times.
func (d *Dots) sprite(c Colour, inside func(x, y float64) bool) (pixels []byte) {
	at := func(pixel, sample int) float64 { return (float64(4*pixel+sample)+0.5)/float64(4*d.side) - 0.5 }
	for i := range d.side * d.side {
		covered := 0
		for sample := range 16 {
			if inside(at(i%d.side, sample%4), at(i/d.side, sample/4)) {
				covered++
			}
		}
		pixels = append(pixels, c[0], c[1], c[2], byte(covered*255/16))
	}
	return pixels
}

// Paint brings the pixels up to a still, and returns the rows that changed: top <= row < bottom.
func (d *Dots) Paint(s Still) (top, bottom int) {
	top = d.Height
	first, end := min(d.settled, s.Settled), max(d.seen, s.Seen) // No other dot can differ.
	d.settled, d.seen = s.Settled, s.Seen
	for id := first; id < end; id++ {
		state, corner := s.State(int32(id)), d.corners[id]
		if state == d.painted[id] || corner < 0 {
			continue
		}
		d.painted[id] = state
		for row, width := 0, 4*d.side; row < d.side; row++ {
			copy(d.Pixels[4*(corner+row*d.Width):], d.sprites[state][row*width:(row+1)*width])
		}
		top, bottom = min(top, corner/d.Width), max(bottom, corner/d.Width+d.side)
	}
	return min(top, bottom), bottom
}
