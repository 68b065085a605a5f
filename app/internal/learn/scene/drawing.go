package scene

import (
	"math"
	"slices"
	"strconv"

	"wordladder/app/internal/learn/timeline"
)

// A Drawing is the lines and labels of one frame. Lines are SVG path data.
type Drawing struct {
	Moves   string // those that the search has not used
	Tree    string // from each word to its parent
	WayBack string
	Trying  string // from the current word to the neighbour being tried
	Tangled bool   // the way back is too long to follow, so it is drawn thin and unnamed
	Labels  []Label
	Counts  []int // of the words seen in each column
}

// A Label is a word in a box.
type Label struct {
	Text       string
	At, Size   Point
	State      timeline.State
	Goal       bool
	OnLadder   bool // on the way back
	BeingTried bool
	Backward   bool // it was reached from the goal
}

const (
	mostTreeLines = 1800 // more are a grey wash, and slow to draw
	mostLabels    = 20
)

// Draw returns the drawing of a frame. picked is a node to name, or -1.
func (l *Layout) Draw(f *timeline.Frame, picked int32) Drawing {
	d := Drawing{Counts: make([]int, len(l.Columns)), Tangled: len(f.WayBack) > 2*len(l.Columns)+mostLabels}
	var moves, tree, way []byte
	for id := range int32(f.Seen) {
		d.Counts[l.Nodes[id].Column]++
		if parent := f.Route(id).Parent; parent != timeline.None && len(f.Words) <= mostTreeLines {
			tree = l.appendLine(tree, parent, id)
		}
	}
	for i := 1; i < len(f.WayBack); i++ {
		way = l.appendLine(way, f.WayBack[i-1], f.WayBack[i])
	}
	for _, edge := range l.Edges {
		moves = l.appendLine(moves, edge[0], edge[1])
	}
	d.Moves, d.Tree, d.WayBack = string(moves), string(tree), string(way)
	trying := timeline.None
	if f.Current != timeline.None && f.Next != timeline.None {
		trying = f.Next
		d.Trying = string(l.appendLine(nil, f.Current, trying))
	}

	label := func(id int32) Label {
		text := l.Nodes[id].Text
		return Label{
			Text:       text,
			At:         l.At[id],
			Size:       l.Box(text),
			State:      f.State(id),
			Goal:       id == l.Goal,
			OnLadder:   slices.Contains(f.WayBack, id),
			BeingTried: id == trying,
			Backward:   int(id) < f.Seen && f.Words[id].Backward,
		}
	}
	if l.Named {
		for id := range l.Nodes {
			d.Labels = append(d.Labels, label(int32(id)))
		}
		return d
	}
	// In order of importance, since a label that finds no room is left out.
	wanted := []int32{picked, f.Current, trying, l.Goal, 0}
	for i, stride := 0, len(f.WayBack)/mostLabels+1; i < len(f.WayBack) && !d.Tangled; i += stride {
		wanted = append(wanted, f.WayBack[i])
	}
	for i, id := range wanted {
		if id >= 0 && slices.Index(wanted, id) == i {
			d.Labels = l.squeezeIn(d.Labels, label(id))
		}
	}
	return d
}

// squeezeIn adds a label on its dot, or just beside it, if it fits without overlap.
func (l *Layout) squeezeIn(labels []Label, label Label) []Label {
	dot, half := label.At, Point{label.Size.X / 2, label.Size.Y / 2}
	low := Point{half.X + 2, half.Y + l.inset}
	shifts := []Point{{}}
	for _, halves := range []float64{1.1, 2.2, 3.3, 4.4} {
		shifts = append(shifts, Point{0, -halves * half.Y}, Point{0, halves * half.Y})
	}
	if l.Upright {
		low = Point{half.X + l.inset, half.Y + 2}
		shifts = []Point{{}, {-half.X, 0}, {half.X, 0}, {-2.1 * half.X, 0}, {2.1 * half.X, 0}}
	}
	for _, shift := range shifts {
		label.At = Point{
			min(max(dot.X+shift.X, low.X), l.Size.X-half.X-2),
			min(max(dot.Y+shift.Y, low.Y), l.Size.Y-half.Y-2),
		}
		if !slices.ContainsFunc(labels, label.Overlaps) {
			return append(labels, label)
		}
	}
	return labels
}

// Overlaps reports whether two labels touch.
func (a Label) Overlaps(b Label) bool {
	return math.Abs(a.At.X-b.At.X) < (a.Size.X+b.Size.X)/2+1 && math.Abs(a.At.Y-b.At.Y) < (a.Size.Y+b.Size.Y)/2+1
}

// appendLine joins two nodes. Between named words it keeps to the gaps between
// columns, so that it never seems to touch a third word.
func (l *Layout) appendLine(path []byte, a, b int32) []byte {
	if l.Nodes[a].Column > l.Nodes[b].Column {
		a, b = b, a
	}
	from, to := l.At[a], l.At[b]
	if !l.Named {
		return appendPoints(appendPoints(path, 'M', from), 'L', to)
	}
	// Work in along and across.
	from, to = l.point(from.X, from.Y), l.point(to.X, to.Y)
	depth := func(id int32) float64 {
		box := l.Box(l.Nodes[id].Text)
		return l.point(box.X, box.Y).X / 2
	}
	var bend [2]float64
	if column := l.Columns[l.Nodes[a].Column].Nodes; l.Nodes[a].Column != l.Nodes[b].Column {
		from.X, to.X = from.X+depth(a)-2, to.X-depth(b)+2
		bend = [2]float64{(from.X + to.X) / 2, (from.X + to.X) / 2}
	} else if rows := math.Abs(float64(slices.Index(column, a) - slices.Index(column, b))); rows > 1 {
		from.X, to.X = from.X+depth(a)-2, to.X+depth(b)-2
		bulge := min(0.5+0.4*rows, 1.7) * l.Font
		bend = [2]float64{from.X + bulge, to.X + bulge}
	} else {
		bend = [2]float64{from.X, to.X}
	}
	path = appendPoints(path, 'M', l.point(from.X, from.Y))
	return appendPoints(path, 'C', l.point(bend[0], from.Y), l.point(bend[1], to.Y), l.point(to.X, to.Y))
}

func appendPoints(path []byte, command byte, points ...Point) []byte {
	path = append(path, command)
	for _, p := range points {
		path = append(strconv.AppendInt(path, int64(p.X+0.5), 10), ' ')
		path = append(strconv.AppendInt(path, int64(p.Y+0.5), 10), ' ')
	}
	return path
}
