package scene

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"unicode/utf8"
)

// A crowd is the working of [Layout.placeDots]. Each column gets a block of dots,
// as wide as it needs and at the largest pitch that fits, and a share of what is left.
type crowd struct {
	*Layout
	length, breadth float64 // of the room for dots, along and across
	countRows       float64 // Crowded counts take two rows in turn, and only every fifth distance is given.
	squeeze         float64 // how much of the room that it wants each heading gets
	labelRoom       float64 // the least width of a column, so that it can hold a label
}

const largestPitch, pitchStep = 12, 0.25

func (l *Layout) placeDots() {
	extent, padding := l.point(l.Size.X, l.Size.Y), 0.6*l.Font
	c := crowd{Layout: l, length: extent.X - 2*padding, countRows: 1}
	c.fitHeadings()
	c.breadth = extent.Y - l.inset - 6
	l.Pitch = largestPitch
	for c.spare() < 0 && l.Pitch > 1 {
		l.Pitch -= pitchStep
	}

	share := c.spare() / float64(len(l.Columns))
	edge := padding
	var countsEnd [2]float64 // along each row of counts
	for i, column := range l.Columns {
		room := c.width(column) + share
		middle := edge + room/2
		edge += room
		c.placeBlock(column, middle)
		half, row := l.headingRoom(column)/2, i%int(c.countRows)
		if middle-half >= countsEnd[row]-0.01 {
			countsEnd[row] = middle + half
			l.Headings = append(l.Headings, c.heading(i, middle, row))
		}
	}
}

// fitHeadings chooses their font and their rows, which decide the room that is left for dots.
func (c *crowd) fitHeadings() {
	wanted := 0.0
	for _, column := range c.Columns {
		wanted += c.headingRoom(column)
	}
	if !c.Upright && wanted > c.length {
		c.countRows = 2
		wanted /= 2
	}
	fullSize := c.Small
	c.Small = max(fullSize*min(0.8*c.length/wanted, 1), 10)
	wanted *= c.Small / fullSize
	c.squeeze = min(0.95*c.length/wanted, 1) / c.countRows

	c.inset = (2.1 + 1.1*c.countRows) * c.Small
	if c.Upright {
		c.inset = 5 * c.Small
	}
	columns, box := float64(len(c.Columns)), c.Box(c.Nodes[0].Text)
	besideHeadings := (0.95*c.length-wanted)/columns + c.Small/c.countRows
	c.labelRoom = min(c.point(box.X, box.Y).X+4, 0.62*c.length/columns, besideHeadings)
}

// headingRoom returns the room along that a column's heading and count take.
func (l *Layout) headingRoom(c Column) float64 {
	if l.Upright {
		return l.Small
	}
	characters := max(len(strconv.Itoa(len(c.Nodes))), utf8.RuneCountInString(c.short()))
	return (0.62*float64(characters) + 0.5) * l.Small
}

// files returns how many dots wide a column's block is.
func (c *crowd) files(column Column) float64 {
	inAFile := max(math.Floor(c.breadth/c.Pitch), 1)
	return math.Ceil(float64(len(column.Nodes)) / inAFile)
}

func (c *crowd) width(column Column) float64 {
	return max((c.files(column)+1)*c.Pitch, c.labelRoom, c.squeeze*c.headingRoom(column))
}

func (c *crowd) spare() float64 {
	spare := c.length
	for _, column := range c.Columns {
		spare -= c.width(column)
	}
	return spare
}

func (c *crowd) placeBlock(column Column, middle float64) {
	files := c.files(column)
	ranks := math.Ceil(float64(len(column.Nodes)) / files)
	nodes := column.Nodes
	if c.scattered {
		nodes = scatter(nodes)
	}
	for i, id := range nodes {
		rank, file := float64(i/int(files)), float64(i%int(files))
		c.At[id] = c.point(middle+(file-(files-1)/2)*c.Pitch, c.inset+(rank+0.5)*c.breadth/ranks)
	}
}

// scatter orders nodes so that any run of them is spread evenly, as multiples of the golden ratio are.
func scatter(nodes []int32) []int32 {
	place := func(id int32) float64 { return math.Mod(0.5+float64(id)*math.Phi, 1) }
	return slices.SortedFunc(slices.Values(nodes), func(a, b int32) int { return cmp.Compare(place(a), place(b)) })
}

func (c *crowd) heading(column int, middle float64, row int) Heading {
	h := Heading{
		Column:    column,
		Text:      c.Columns[column].short(),
		At:        c.point(middle, 0.9*c.Small),
		CountedAt: c.point(middle, (2.25+1.1*float64(row))*c.Small),
	}
	if c.Upright {
		h.CountedAt.X = c.inset - 1.7*c.Small
	} else if c.countRows > 1 && c.Columns[column].Distance%5 != 0 {
		h.Text = ""
	}
	return h
}
