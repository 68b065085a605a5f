package recording

import (
	"strconv"

	"wordladder/app/internal/scene"
)

// A Fit is how a lane's chips go into a box with none cut off. The page and the slides both go by it.
type Fit struct {
	Size  int // an index into [ChipSizes]
	Shown int // the chips that are drawn from the front
	Gap   int // the words between those and the last chip, for which a count stands; 0 if every chip is drawn
}

// A ChipSize is the type of a lane's chips as a share of the lane's height, and how many rows they may fill.
type ChipSize struct {
	Font float64
	Rows int
}

// ChipSizes are from the largest down. The stylesheet has the same.
var ChipSizes = []ChipSize{{0.46, 1}, {0.38, 1}, {0.31, 1}, {0.27, 2}, {0.22, 2}}

// These are in ems. The stylesheet has the same.
const (
	ChipPadding = 0.4 // on each side
	ChipSpacing = 0.3
	NoteSize    = 0.7
)

const smallestFont = 10 // pixels

// Ems returns the width of a chip.
func (c Chip) Ems() float64 {
	width := scene.Ems(c.Word) + 2*ChipPadding
	if c.Note != "" {
		width += NoteSize * scene.Ems(" "+c.Note)
	}
	return width
}

// GapText returns what stands for the words that are left out.
func (f Fit) GapText() string { return "+" + strconv.Itoa(f.Gap) }

// Fit returns how the lane goes into a box of some pixels. A queue keeps its size from step to step, and leaves words
// out. A ladder is the answer, so it shrinks first.
func (l Lane) Fit(width, height float64) Fit {
	var fit Fit
	for size, s := range ChipSizes {
		font := s.Font * height
		if size > 0 && font < smallestFont {
			break
		}
		fit = l.fitInRows(width/font-ChipSpacing, s.Rows)
		fit.Size = size
		showsEnough := fit.Shown > 0 && l.Role != Ladder
		if fit.Gap == 0 || showsEnough {
			break
		}
	}
	return fit
}

// fitInRows leaves out as few chips as it must, in rows of some ems.
func (l Lane) fitInRows(width float64, rows int) Fit {
	whole := flow{width: width, rowsLeft: rows - 1}
	fit := Fit{Gap: max(l.Len()-1, 0)}
	for shown, chip := range l.Chips {
		withGap := Fit{Shown: shown, Gap: l.Len() - shown - 1}
		if rest := whole; rest.add(Chip{Word: withGap.GapText()}.Ems()) && rest.add(l.Chips[len(l.Chips)-1].Ems()) {
			fit = withGap
		}
		if !whole.add(chip.Ems()) {
			return fit
		}
	}
	if l.Omitted > 0 {
		return fit
	}
	return Fit{Shown: len(l.Chips)}
}

// A flow places things in rows, as text wraps.
type flow struct {
	width, used float64
	rowsLeft    int
}

// add reports whether there is room for one more thing.
func (f *flow) add(ems float64) bool {
	ems += ChipSpacing
	if f.used+ems > f.width && f.rowsLeft > 0 {
		f.used, f.rowsLeft = 0, f.rowsLeft-1
	}
	f.used += ems
	return f.used <= f.width
}

// Drawn returns the chips that a fit shows, with nil in the place of its gap.
func (l Lane) Drawn(fit Fit) (chips []*Chip) {
	for i := range fit.Shown {
		chips = append(chips, &l.Chips[i])
	}
	if fit.Gap > 0 {
		chips = append(chips, nil)
	}
	if fit.Shown < len(l.Chips) {
		chips = append(chips, &l.Chips[len(l.Chips)-1])
	}
	return chips
}

// CutTo returns the lane without the chips that a fit leaves out.
func (l Lane) CutTo(fit Fit) Lane {
	if fit.Gap > 0 {
		l.Chips, l.Omitted = append(l.Chips[:fit.Shown:fit.Shown], l.Chips[len(l.Chips)-1]), fit.Gap
	}
	return l
}
