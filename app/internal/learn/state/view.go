package state

import (
	"strconv"

	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/learn/listing"
	"wordladder/app/internal/learn/timeline"
	"wordladder/app/internal/link"
	"wordladder/solver"
)

// A Mode is a way to look at a search.
type Mode uint8

const (
	Watching Mode = iota
	Comparing
	FindingNeighbours
)

// String returns the mode's name in links.
func (m Mode) String() string { return [...]string{"watch", "compare", "neighbours"}[m] }

// Modes are in the order in which they are offered.
var Modes = []Mode{Watching, Comparing, FindingNeighbours}

// setMode also chooses the search to compare with.
func (s *Search) setMode(mode Mode) {
	s.Mode, s.Versus = mode, solver.BreadthFirst
	if mode == Comparing && s.Method == solver.BreadthFirst {
		s.Versus = solver.TwoEnded
	}
}

// A Search is the part of a view that takes work to show. Changing it is a step in the history.
type Search struct {
	Pair   link.Pair
	Method solver.Method
	Mode   Mode
	Versus solver.Method // while comparing
}

// Methods returns the searches to show.
func (s Search) Methods() []solver.Method {
	if s.Mode == Comparing {
		return []solver.Method{s.Method, s.Versus}
	}
	return []solver.Method{s.Method}
}

// A View is what a Learn link holds.
type View struct {
	Search
	Step       int
	Phase      lesson.Phase
	By         string // a unit's name, or "" for the one that suits the search
	Speed      Speed
	Asking     bool
	Presenting bool
	Code       listing.Language
}

// A Speed is a multiple of the usual pace.
type Speed float64

// Speeds are those on offer.
var Speeds = []Speed{0.25, 0.5, 1, 2, 4, 8}

func (s Speed) String() string { return strconv.FormatFloat(float64(s), 'f', -1, 64) }

const lastStep = 99_999_999

func readView(r *link.Reader) View {
	v := View{
		Search: Search{
			Pair:   r.Pair(),
			Method: link.Choice(r, "method", lesson.Methods()...),
		},
		Step:       r.Int("step", 0, lastStep, 0),
		Phase:      link.Choice(r, "quiz", lesson.Watching, lesson.Asked, lesson.Revealed),
		Speed:      link.Choice[Speed](r, "speed", 1, 0.25, 0.5, 2, 4, 8),
		Asking:     r.Switch("ask"),
		Presenting: r.Switch("present"),
		Code:       link.Choice(r, "code", listing.Languages(listing.BreadthFirst)...),
	}
	v.setMode(link.Choice(r, "mode", Modes...))
	if r.Get("versus") != "" {
		v.Mode, v.Versus = Comparing, link.Choice(r, "versus", lesson.Methods()...)
	}
	v.Pair.Via = "" // A search has only two ends.
	if r.Get("by") != "" {
		v.By = link.Choice(r, "by", timeline.ByLine, timeline.ByWord, timeline.ByLayer).String()
	}
	return v
}

// Link returns the view's link.
func (v View) Link() link.Link {
	l := v.Pair.Link("learn").Unless("method", v.Method.String(), solver.BreadthFirst.String())
	if v.Mode == Comparing {
		l = l.With("versus", v.Versus.String())
	} else {
		l = l.Unless("mode", v.Mode.String(), Watching.String())
	}
	return l.Unless("code", v.Code.String(), listing.Pseudocode.String()).
		Switch("present", v.Presenting).
		Switch("ask", v.Asking).
		Unless("speed", v.Speed.String(), "1").
		Unless("by", v.By, "").
		Unless("step", strconv.Itoa(v.Step), "0").
		Unless("quiz", v.Phase.String(), lesson.Watching.String())
}

func (v View) asks() bool { return v.Asking && v.Mode == Watching }

// unit returns how far a key moves in a run.
func (v View) unit(r *lesson.Run) timeline.Unit {
	for unit := range timeline.ByLayer + 1 {
		if unit.String() == v.By {
			return unit
		}
	}
	switch {
	case v.Mode == Watching && r.Map.Small:
		return timeline.ByLine
	case v.Mode == Comparing && !r.Map.Small:
		return timeline.ByLayer
	}
	return timeline.ByWord
}
