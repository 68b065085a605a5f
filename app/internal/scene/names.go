package scene

// A fit is a way to arrange a small map's words, and the font that it allows.
type fit struct {
	upright bool
	depth   int // the most words in a file
	font    float64
}

// bestFit keeps each column to one file, and the picture flat, for as long as that is comfortable to read.
func (l *Layout) bestFit() fit {
	tallest := 0
	for _, column := range l.Columns {
		tallest = max(tallest, len(column.Nodes))
	}
	best := l.try(false, tallest)
	for depth := tallest; depth >= 2 && best.font < comfortableFont; depth-- {
		for _, upright := range []bool{false, true} {
			// Folding tangles the lines, so it has to gain something.
			if f := l.try(upright, depth); f.font > best.font && (depth == tallest || best.font < smallestFont+2) {
				best = f
			}
		}
	}
	l.Folded = best.depth < tallest
	return best
}

func files(column Column, depth int) int { return max((len(column.Nodes)+depth-1)/depth, 1) }

// margin returns the room across that headings take.
func (l *Layout) margin(upright bool) float64 {
	if upright {
		return 1.8 * l.Small
	}
	return 2.2 * l.Small
}

// padding returns how much wider a word's box is than its text, in ems.
func (l *Layout) padding() float64 {
	if len(l.Nodes) > 20 {
		return 0.6
	}
	return 1.1
}

// spacing returns, in ems, the room along for a file and between columns, and the room across for a word.
func (l *Layout) spacing(upright bool) (file, gap, across float64) {
	widest := 0.0
	for _, node := range l.Nodes {
		widest = max(widest, Ems(node.Text)+l.padding())
	}
	if upright {
		return 2, 0.8, widest + 0.35
	}
	return widest + 0.25, l.padding() * 1.2, 2
}

func (l *Layout) length(upright bool, depth int) (ems float64) {
	file, gap, _ := l.spacing(upright)
	for _, column := range l.Columns {
		ems += float64(files(column, depth))*file + gap
	}
	return ems
}

func (l *Layout) try(upright bool, depth int) fit {
	along, across := l.Size.X, l.Size.Y
	if upright {
		along, across = across, along
	}
	_, _, word := l.spacing(upright)
	return fit{upright, depth, min(along/l.length(upright, depth), (across-l.margin(upright))/float64(depth)/word)}
}

func (l *Layout) placeNames(depth int) {
	extent := l.point(l.Size.X, l.Size.Y) // Swapped so, it is along and across.
	margin, em := l.margin(l.Upright), extent.X/l.length(l.Upright, depth)
	file, gap, _ := l.spacing(l.Upright)
	edge := 0.0
	for c, column := range l.Columns {
		count := files(column, depth)
		width := (float64(count)*file + gap) * em
		rows := (len(column.Nodes) + count - 1) / count
		pitch := min((extent.Y-margin)/float64(rows), 6*l.Font)
		for i, id := range column.Nodes {
			along := edge + (gap/2+(float64(i%count)+0.5)*file)*em
			l.At[id] = l.point(along, (extent.Y+margin)/2+(float64(i/count)-float64(rows-1)/2)*pitch)
		}
		text := column.Long().String()
		if l.Upright || width <= Ems(text)*0.9*l.Small {
			text = column.short()
		}
		l.Headings = append(l.Headings, Heading{Column: c, Text: text, At: l.point(edge+width/2, 1.1*l.Small)})
		if c%2 == 0 {
			l.Bands = append(l.Bands, Band{l.point(edge, 0), l.point(width, extent.Y)})
		}
		edge += width
	}
}
