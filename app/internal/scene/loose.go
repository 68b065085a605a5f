package scene

import (
	"math"
	"slices"
	"strconv"

	"wordladder/internal/say"
)

// An Arrangement is a way to place the words of a small map.
type Arrangement uint8

const (
	InColumns  Arrangement = iota
	InRipples              // Each distance has an arc round the start.
	ByAlphabet             // Position says nothing of distance.
)

// A Ripple is an ellipse that holds every word within some moves of the start.
type Ripple struct {
	Centre, Radii Point
	Heading       Heading
}

// placeLoosely is for the arrangements that have no columns.
func (l *Layout) placeLoosely(largestFont float64) {
	shares := l.sharesByAlphabet()
	if l.Arrangement == InRipples {
		shares = l.sharesInRipples()
		l.Upright = l.Size.X < narrowestFlat && l.Size.Y > shortestUpright
		l.placeRipples()
	}
	l.Named, l.Font = true, min(l.spread(shares), largestFont)
}

// Ripples run downwards in a picture that is narrow, and tall enough. These are in pixels.
const narrowestFlat, shortestUpright = 420, 190

// scaled turns shares of the picture's length and breadth into pixels.
func (l *Layout) scaled(share Point) Point {
	p := l.point(share.X, share.Y)
	return Point{p.X * l.Size.X, p.Y * l.Size.Y}
}

// spread places the words, and returns the largest font at which they stay apart and inside the picture.
func (l *Layout) spread(shares []Point) (font float64) {
	box := Point{0, 2.35} // in ems, with room round it
	for id, share := range shares {
		l.At[id] = l.scaled(share)
		box.X = max(box.X, Ems(l.Nodes[id].Text)+l.padding()+0.5)
	}
	font = math.Inf(1)
	for id, a := range l.At {
		font = min(font, 2*min(a.X, l.Size.X-a.X)/box.X, 2*min(a.Y, l.Size.Y-a.Y)/box.Y)
		for _, b := range l.At[:id] {
			font = min(font, max(math.Abs(a.X-b.X)/box.X, math.Abs(a.Y-b.Y)/box.Y))
		}
	}
	return font
}

// These are shares of the picture: where the start stands along it, the room between the words of one ripple,
// and how much broader each ripple is than the last.
const rippleOrigin, ripplePitch, rippleGrowth = 0.09, 0.28, 0.5

// rippleRadii returns the radii of the ellipse through the words at a distance.
func (l *Layout) rippleRadii(distance float64) Point {
	step := (1 - 2*rippleOrigin) / float64(max(len(l.Columns)-1, 1))
	return Point{distance * step, distance * rippleGrowth}
}

// alongRipple returns the place on the ripple of a distance that is some way across from the middle.
func (l *Layout) alongRipple(distance, offset float64) Point {
	radii := l.rippleRadii(distance)
	sine := offset / max(radii.Y, rippleGrowth)
	return Point{rippleOrigin + radii.X*math.Sqrt(1-sine*sine), 0.5 + offset}
}

// sharesInRipples suits a map with no more than three words at a distance.
func (l *Layout) sharesInRipples() []Point {
	shares := make([]Point, len(l.Nodes))
	for distance, column := range l.Columns {
		for i, id := range column.Nodes {
			offset := (float64(i) - float64(len(column.Nodes)-1)/2) * ripplePitch
			shares[id] = l.alongRipple(float64(distance), offset)
		}
	}
	return shares
}

func (l *Layout) placeRipples() {
	for distance := range l.Columns {
		ripple := Ripple{
			Centre: l.scaled(Point{rippleOrigin, 0.5}),
			Radii:  l.scaled(l.rippleRadii(float64(distance) + 0.5)),
		}
		if distance > 0 {
			ripple.Heading.Text = say.Text("intro.layer").Count("layer", distance).String()
			ripple.Heading.At = l.scaled(l.alongRipple(float64(distance), 0.45))
		}
		if distance > 0 && l.Upright {
			ripple.Heading.Text = strconv.Itoa(distance)
		}
		l.Ripples = append(l.Ripples, ripple)
	}
}

// sharesByAlphabet puts a few words in a ring, where no line crosses a third word, and more of them in rows.
func (l *Layout) sharesByAlphabet() []Point {
	const mostInARing = 12
	var texts []string
	for _, node := range l.Nodes {
		texts = append(texts, node.Text)
	}
	slices.Sort(texts)
	count := float64(len(texts))
	perRow := math.Ceil(math.Sqrt(count * l.Size.X / l.Size.Y / 2))
	shares := make([]Point, len(texts))
	for i, text := range texts {
		place, id := float64(i), l.Find(text)
		if len(texts) <= mostInARing {
			sine, cosine := math.Sincos(2 * math.Pi * place / count)
			shares[id] = Point{0.5 + 0.39*sine, 0.5 - 0.42*cosine}
		} else {
			row := math.Floor(place / perRow)
			shares[id] = Point{(place - row*perRow + 0.5) / perRow, (row + 0.5) / math.Ceil(count/perRow)}
		}
	}
	return shares
}
