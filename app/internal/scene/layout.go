package scene

import (
	"strconv"
	"unicode"

	"wordladder/internal/say"
)

// A Point is in CSS pixels from the top left of the picture.
type Point struct{ X, Y float64 }

// A Layout is a map fitted to a picture. Distance runs along one axis and the
// words of a column spread across the other; on a narrow picture, along is down.
type Layout struct {
	*Map
	Size     Point
	Upright  bool
	Named    bool    // every word is spelt out; otherwise they are dots
	Folded   bool    // Tall columns of names run to several files.
	Font     float64 // of words
	Small    float64 // the font of headings
	Pitch    float64 // between dots
	At       []Point // of each node
	Headings []Heading
	Bands    []Band   // behind every other column of names
	Ripples  []Ripple // by distance

	corner Point
	inset  float64 // the room across that headings over dots take
}

// A Heading names a column. Crowded columns do not all get one.
type Heading struct {
	Column        int
	Text          string
	At, CountedAt Point
}

// A Band is a rectangle.
type Band struct{ Corner, Size Point }

const smallestFont, comfortableFont = 12, 17

// NewLayout fits a map to a picture. zoom scales its text, for a projector.
func NewLayout(m *Map, size Point, zoom float64) *Layout {
	l := &Layout{Map: m, Size: size, Small: 13 * zoom, At: make([]Point, len(m.Nodes))}
	if m.Arrangement != InColumns {
		l.placeLoosely(27 * zoom)
		return l
	}
	if m.Small {
		if fit := l.bestFit(); fit.font >= smallestFont || m.ByHand {
			l.Named, l.Upright, l.Font = true, fit.upright, min(fit.font, 27*zoom)
			l.placeNames(fit.depth)
			return l
		}
	}
	l.Upright, l.Font = size.X < size.Y*1.1, 15*zoom
	l.placeDots()
	return l
}

// Move puts the layout's top left corner somewhere else, within a larger picture.
func (l *Layout) Move(by Point) {
	move := func(p *Point) { p.X, p.Y = p.X+by.X, p.Y+by.Y }
	move(&l.corner)
	for i := range l.At {
		move(&l.At[i])
	}
	for i := range l.Headings {
		move(&l.Headings[i].At)
		move(&l.Headings[i].CountedAt)
	}
	for i := range l.Bands {
		move(&l.Bands[i].Corner)
	}
}

func (l *Layout) point(along, across float64) Point {
	if l.Upright {
		return Point{across, along}
	}
	return Point{along, across}
}

// Ems returns the width of monospaced text, as a multiple of the size of its type.
func Ems(text string) (width float64) {
	for _, r := range text {
		width += 0.63
		if r >= 0x1100 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul) {
			width += 0.4
		}
	}
	return width
}

// Box returns the size of a word's label.
func (l *Layout) Box(text string) Point {
	if l.Named {
		return Point{(Ems(text) + l.padding()) * l.Font, 1.75 * l.Font}
	}
	return Point{(Ems(text) + 0.7) * l.Font, 1.45 * l.Font}
}

func (c Column) short() string {
	switch {
	case c.Distance < 0:
		return "∞"
	case c.Backward && c.Distance > 0:
		return "−" + strconv.Itoa(c.Distance)
	}
	return strconv.Itoa(c.Distance)
}

// Long names the column in words.
func (c Column) Long() say.Message {
	switch {
	case c.Distance < 0:
		return say.Text("picture.out-of-reach")
	case c.Backward:
		return say.Text("picture.moves-from-the-goal").Count("moves", c.Distance)
	}
	return say.Text("count.moves").Count("moves", c.Distance)
}

// Nearest returns the node, among the first n, that is closest to a point and
// within a fingertip of it, or -1.
func (l *Layout) Nearest(p Point, n int) int32 {
	best, least := int32(-1), 22.0*22
	for id, at := range l.At[:n] {
		if d := (at.X-p.X)*(at.X-p.X) + (at.Y-p.Y)*(at.Y-p.Y); d < least {
			best, least = int32(id), d
		}
	}
	return best
}
