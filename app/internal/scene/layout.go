package scene

import (
	"math"
	"strconv"
	"unicode"

	"wordladder/internal/phrase"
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
	Font     float64 // of words
	Small    float64 // the font of headings
	Pitch    float64 // between dots
	At       []Point // of each node
	Headings []Heading

	inset float64 // the room across that headings over dots take
}

// A Heading names a column. Crowded columns do not all get one.
type Heading struct {
	Column        int
	Text          string
	At, CountedAt Point
}

const smallestFont = 12

// NewLayout fits a map to a picture. zoom scales its text, for a projector.
func NewLayout(m *Map, size Point, zoom float64) *Layout {
	l := &Layout{Map: m, Size: size, Small: 13 * zoom, At: make([]Point, len(m.Nodes))}
	if m.Small {
		flat, upright := l.namedFont(false), l.namedFont(true)
		l.Upright = upright > flat && flat < 17
		if l.Font = min(l.namedFont(l.Upright), 26*zoom); l.Font >= smallestFont {
			l.Named = true
			l.placeNames()
			return l
		}
	}
	l.Upright, l.Font = size.X < size.Y*1.1, 15*zoom
	l.placeDots()
	return l
}

func (l *Layout) point(along, across float64) Point {
	if l.Upright {
		return Point{across, along}
	}
	return Point{along, across}
}

// ems returns the width of monospaced text.
func ems(text string) (width float64) {
	for _, r := range text {
		if width += 0.61; r >= 0x1100 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul) {
			width += 0.4
		}
	}
	return width
}

// Box returns the size of a word's label.
func (l *Layout) Box(text string) Point {
	if l.Named {
		return Point{(ems(text) + 1) * l.Font, 1.7 * l.Font}
	}
	return Point{(ems(text) + 0.7) * l.Font, 1.45 * l.Font}
}

// margin returns the room across that headings take.
func (l *Layout) margin(upright bool) float64 {
	if upright {
		return 1.8 * l.Small
	}
	return 2 * l.Small
}

// namedFont returns the largest font at which every word fits, with room for edges.
func (l *Layout) namedFont(upright bool) float64 {
	widest, tallest := 0.0, 0.0
	for _, node := range l.Nodes {
		widest = max(widest, ems(node.Text)+1)
	}
	for _, column := range l.Columns {
		tallest = max(tallest, float64(len(column.Nodes)))
	}
	columns := float64(len(l.Columns))
	if upright {
		return min(l.Size.Y/columns/3, (l.Size.X-l.margin(true))/tallest/(widest+0.6))
	}
	return min(l.Size.X/columns/(widest+1.7), (l.Size.Y-l.margin(false))/tallest/2.2)
}

func (l *Layout) placeNames() {
	extent := l.point(l.Size.X, l.Size.Y) // swapped, it is along and across
	margin, width := l.margin(l.Upright), extent.X/float64(len(l.Columns))
	for c, column := range l.Columns {
		along, n := (float64(c)+0.5)*width, float64(len(column.Nodes))
		gap := min((extent.Y-margin)/n, 7*l.Font)
		for row, id := range column.Nodes {
			l.At[id] = l.point(along, (extent.Y+margin)/2+(float64(row)-(n-1)/2)*gap)
		}
		text := column.short()
		if !l.Upright && width > (ems(column.Long())+0.3)*l.Small {
			text = column.Long()
		}
		l.Headings = append(l.Headings, Heading{Column: c, Text: text, At: l.point(along, l.Small)})
	}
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
func (c Column) Long() string {
	switch {
	case c.Distance < 0:
		return "out of reach"
	case c.Backward:
		return phrase.Count(c.Distance, "move") + " from the goal"
	}
	return phrase.Count(c.Distance, "move")
}

// placeDots gives each column a block of dots, as wide as it needs and at the
// largest pitch that fits, and shares out what room is left.
func (l *Layout) placeDots() {
	extent, inset := l.point(l.Size.X, l.Size.Y), 0.6*l.Font
	length, columns, wanted := extent.X-2*inset, float64(len(l.Columns)), 0.0
	for _, column := range l.Columns {
		wanted += l.headingRoom(column)
	}
	// When counts are crowded they take two rows in turn, and only every fifth distance is given.
	full, rows := l.Small, 1.0
	if !l.Upright && wanted > length {
		rows, wanted = 2, wanted/2
	}
	l.Small = max(full*min(0.8*length/wanted, 1), 10)
	wanted *= l.Small / full
	squeeze := min(0.95*length/wanted, 1) / rows
	margin := (2.1 + 1.1*rows) * l.Small
	if l.Upright {
		margin = 5 * l.Small
	}
	l.inset = margin
	breadth := extent.Y - margin - 6
	files := func(c Column) float64 { return math.Ceil(float64(len(c.Nodes)) / max(math.Floor(breadth/l.Pitch), 1)) }
	// A column's least width holds a label, or else its count, as far as there is room.
	box := l.Box(l.Nodes[0].Text)
	labelRoom := min(l.point(box.X, box.Y).X+4, 0.62*length/columns, (0.95*length-wanted)/columns+l.Small/rows)
	least := func(c Column) float64 { return max(labelRoom, squeeze*l.headingRoom(c)) }
	width := func(c Column) float64 { return max((files(c)+1)*l.Pitch, least(c)) }
	var spare float64
	for l.Pitch = 12; ; l.Pitch -= 0.25 {
		spare = length
		for _, column := range l.Columns {
			spare -= width(column)
		}
		if spare >= 0 || l.Pitch <= 1 {
			break
		}
	}

	edge, clear := inset, [2]float64{} // clear is where the last count of each row ends
	for c, column := range l.Columns {
		room := width(column) + spare/columns
		along, across := edge+room/2, files(column)
		ranks := math.Ceil(float64(len(column.Nodes)) / across)
		for i, id := range column.Nodes {
			row, file := float64(i/int(across)), float64(i%int(across))
			l.At[id] = l.point(along+(file-(across-1)/2)*l.Pitch, margin+(row+0.5)*breadth/ranks)
		}
		if half, row := l.headingRoom(column)/2, c%int(rows); along-half >= clear[row]-0.01 {
			clear[row] = along + half
			h := Heading{c, column.short(), l.point(along, 0.9*l.Small), l.point(along, (2.25+1.1*float64(row))*l.Small)}
			if l.Upright {
				h.CountedAt.X = margin - 1.7*l.Small
			} else if rows > 1 && column.Distance%5 != 0 {
				h.Text = ""
			}
			l.Headings = append(l.Headings, h)
		}
		edge += room
	}
}

// headingRoom returns the room along that a column's heading and count take.
func (l *Layout) headingRoom(c Column) float64 {
	if l.Upright {
		return l.Small
	}
	return (0.62*float64(max(len(strconv.Itoa(len(c.Nodes))), len([]rune(c.short())))) + 0.5) * l.Small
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
