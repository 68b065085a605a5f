package scene

import (
	"math"
	"slices"
	"strconv"
)

// A Line runs between two points, and bends towards a third unless that is zero.
type Line struct{ From, To, Bend Point }

// A Drawing is the lines and labels of one still.
type Drawing struct {
	Moves   []Line // all that there are, on a small list
	Tree    []Line // from each word to its parent
	WayBack []Line
	Trying  []Line // from the current word to the neighbour being tried
	Tangled bool   // The way back is too long to follow, so it is drawn thin and unnamed.
	Labels  []Label
}

// A Label is a word in a box.
type Label struct {
	Node               int32
	Text               string
	At, Size           Point   // of its centre, and of its box
	Radius             float64 // of its corners
	State              State
	Look               Look
	BeingTried, Picked bool
}

// A Look is how a word is painted. Looks differ in shape as well as in colour.
type Look uint8

const (
	LookUnseen Look = iota
	LookUnseenGoal
	LookSeen
	LookWaiting
	LookWaitingBackward
	LookCurrent
	LookDone
	LookRung  // It is on the ladder or, among dots, on the way back.
	LookWrong // It is the current word, or a rung, of a search that has gone wrong.
)

var looksByState = [...]Look{
	Unseen:  LookUnseen,
	Seen:    LookSeen,
	Waiting: LookWaiting,
	Current: LookCurrent,
	Done:    LookDone,
}

func (l *Layout) label(s Still, id int32, onAWay bool) Label {
	text := l.Nodes[id].Text
	label := Label{Node: id, Text: text, At: l.At[id], Size: l.Box(text), State: s.State(id)}
	label.Picked, label.BeingTried = slices.Contains(s.Picked, text), id == s.Trying
	label.Look, label.Radius = looksByState[label.State], label.Size.Y/2
	switch {
	case label.State == Current:
		label.Radius = 3
	case onAWay && (s.Current == None || !l.Named):
		label.Look = LookRung
	case label.State == Waiting:
		label.Radius = label.Size.Y / 5
		if s.Backward(id) {
			label.Look = LookWaitingBackward
		}
	case label.State == Unseen && id == l.Goal:
		label.Look = LookUnseenGoal
	}
	if s.Astray && (label.Look == LookCurrent || label.Look == LookRung) {
		label.Look = LookWrong
	}
	return label
}

const (
	mostTreeLines = 1800 // more are a grey wash, and slow to draw
	mostLabels    = 20
)

// DrawsTree reports whether there are few enough words for a line from each to its parent.
func (l *Layout) DrawsTree() bool { return len(l.Nodes) <= mostTreeLines }

// Draw decides everything about the picture of a still, for the page and for slides alike.
// pointedAt is a node to name among dots, or None.
func (l *Layout) Draw(s Still, pointedAt int32) Drawing {
	hidesTree := s.Blank && s.WayBack != nil // The parents would give the ladder away.
	if s.Blank {
		s.WayBack, s.OtherWays, s.Shared = nil, nil, nil
	}
	d := Drawing{Tangled: len(s.WayBack) > 2*len(l.Columns)+mostLabels}
	d.Labels = l.labels(s, pointedAt, d.Tangled)
	for id := 0; id < s.Seen && l.DrawsTree() && !hidesTree; id++ {
		if parent := s.Parent(int32(id)); parent != None {
			d.Tree = append(d.Tree, l.line(parent, int32(id), nil))
		}
	}
	for _, shared := range s.Shared {
		d.Tree = append(d.Tree, l.line(shared[0], shared[1], nil))
	}
	for _, way := range s.ways() {
		for i := 1; i < len(way); i++ {
			d.WayBack = append(d.WayBack, l.line(way[i-1], way[i], d.Labels))
		}
	}
	for _, move := range l.Edges {
		if l.drawsMove(s, move[0], move[1]) {
			d.Moves = append(d.Moves, l.line(move[0], move[1], nil))
		}
	}
	if s.Trying != None {
		d.Trying = []Line{l.line(s.Current, s.Trying, d.Labels)}
	}
	return d
}

func (l *Layout) drawsMove(s Still, a, b int32) bool {
	if s.DrawsMove != nil {
		return s.DrawsMove(a, b)
	}
	return !s.Blind && l.Arrangement != ByAlphabet
}

// Counts returns how many words have been seen in each column.
func (l *Layout) Counts(s Still) []int {
	counts := make([]int, len(l.Columns))
	for c, column := range l.Columns {
		switch ids := column.Nodes; {
		case l.Map.Small:
			counts[c] = s.countSeen(ids)
		case len(ids) == 0 || int(ids[len(ids)-1]) < s.Seen:
			counts[c] = len(ids)
		case int(ids[0]) < s.Seen:
			counts[c], _ = slices.BinarySearch(ids, int32(s.Seen))
		}
	}
	return counts
}

func (s Still) countSeen(ids []int32) (n int) {
	for _, id := range ids {
		if s.State(id) != Unseen {
			n++
		}
	}
	return n
}

func (l *Layout) labels(s Still, pointedAt int32, tangled bool) (labels []Label) {
	onAWay := slices.Concat(s.ways()...)
	label := func(id int32) Label { return l.label(s, id, slices.Contains(onAWay, id)) }
	if l.Named {
		for _, column := range l.Columns {
			for _, id := range column.Nodes {
				next := label(id)
				isTheAim := id == l.Goal && l.Arrangement != InColumns // Only a column would say how far away it is.
				if !s.Blind || next.State != Unseen || next.Picked || isTheAim {
					labels = append(labels, next)
				}
			}
		}
		return labels
	}
	// They go in order of importance, since a label that finds no room is left out.
	wanted := []int32{pointedAt, s.Current, s.Trying, l.Goal, 0}
	namesWayBack := !tangled && !s.Fleeting
	for i, stride := 0, len(s.WayBack)/mostLabels+1; i < len(s.WayBack) && namesWayBack; i += stride {
		wanted = append(wanted, s.WayBack[i])
	}
	for i, id := range wanted {
		if id >= 0 && slices.Index(wanted, id) == i {
			labels = l.squeezeIn(labels, label(id))
		}
	}
	return labels
}

// squeezeIn adds a label on its dot, or just beside it, if it fits without overlap.
func (l *Layout) squeezeIn(labels []Label, label Label) []Label {
	dot := Point{label.At.X - l.corner.X, label.At.Y - l.corner.Y}
	half := Point{label.Size.X / 2, label.Size.Y / 2}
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
			l.corner.X + min(max(dot.X+shift.X, low.X), l.Size.X-half.X-2),
			l.corner.Y + min(max(dot.Y+shift.Y, low.Y), l.Size.Y-half.Y-2),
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

// line joins two nodes. Among dots it goes to their labels, if they are among some, which may have had
// to move. Between named words it keeps to the gaps between columns, so that it never seems to touch a third.
func (l *Layout) line(a, b int32, labels []Label) Line {
	if l.Nodes[a].Column > l.Nodes[b].Column {
		a, b = b, a
	}
	line := Line{From: l.At[a], To: l.At[b]}
	for _, label := range labels {
		switch label.Node {
		case a:
			line.From = label.At
		case b:
			line.To = label.At
		}
	}
	if !l.Named || l.Folded || l.Arrangement != InColumns {
		return line
	}
	// This works in along and across.
	from, to := l.point(line.From.X, line.From.Y), l.point(line.To.X, line.To.Y)
	reach := func(id int32) float64 {
		box := l.Box(l.Nodes[id].Text)
		return l.point(box.X, box.Y).X/2 - 3
	}
	column := l.Columns[l.Nodes[a].Column].Nodes
	if l.Nodes[a].Column != l.Nodes[b].Column {
		from.X, to.X = from.X+reach(a), to.X-reach(b)
	} else if rows := math.Abs(float64(slices.Index(column, a) - slices.Index(column, b))); rows > 1 {
		from.X, to.X = from.X+reach(a), to.X+reach(b)
		line.Bend = l.point(from.X+min(0.8+0.5*rows, 2.4)*l.Font, (from.Y+to.Y)/2)
	}
	line.From, line.To = l.point(from.X, from.Y), l.point(to.X, to.Y)
	return line
}

// Path returns some lines as SVG path data.
func Path(lines []Line) string {
	var path []byte
	for _, line := range lines {
		path = appendPoint(append(path, 'M'), line.From)
		if line.Bend != (Point{}) {
			path = appendPoint(append(path, 'Q'), line.Bend)
		}
		path = appendPoint(path, line.To)
	}
	return string(path)
}

func appendPoint(path []byte, p Point) []byte {
	path = append(strconv.AppendInt(path, int64(p.X+0.5), 10), ' ')
	return append(strconv.AppendInt(path, int64(p.Y+0.5), 10), ' ')
}
