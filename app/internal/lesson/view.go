package lesson

import (
	"strconv"

	"wordladder/app/internal/link"
	"wordladder/app/internal/timeline"
	"wordladder/solver"
)

// A View is what a Learn link holds.
type View struct {
	Pair      link.Pair
	Method    solver.Method
	Comparing bool
	Versus    solver.Method
	Step      int
	By        string // a unit's name, or "" for the one that suits the search
}

// ReadView reads a link.
func ReadView(r *link.Reader) View {
	v := View{
		Pair:      r.Pair(),
		Method:    link.Choice(r, "method", Methods()...),
		Comparing: r.Get("versus") != "",
		Versus:    link.Choice(r, "versus", Methods()...),
		Step:      r.Int("step", 0, 99_999_999, 0),
	}
	v.Pair.Via = "" // a search has only two ends
	if r.Get("by") != "" {
		v.By = link.Choice(r, "by", timeline.ByLine, timeline.ByWord, timeline.ByLayer).String()
	}
	return v
}

// Link returns the view's link.
func (v View) Link() link.Link {
	l := v.Pair.Link("learn").Unless("method", v.Method.String(), solver.BreadthFirst.String())
	if v.Comparing {
		l = l.With("versus", v.Versus.String())
	}
	return l.Unless("by", v.By, "").Unless("step", strconv.Itoa(v.Step), "0")
}

// Methods returns the searches to show.
func (v View) Methods() []solver.Method {
	if v.Comparing {
		return []solver.Method{v.Method, v.Versus}
	}
	return []solver.Method{v.Method}
}

// Unit returns how far a key moves in a run.
func (v View) Unit(r *Run) timeline.Unit {
	for unit := range timeline.ByLayer + 1 {
		if unit.String() == v.By {
			return unit
		}
	}
	if r.Map.Small {
		return timeline.ByLine
	}
	return timeline.ByWord
}
