package state

import (
	"strconv"

	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/learn/listing"
	"wordladder/app/internal/learn/timeline"
	"wordladder/app/internal/link"
	"wordladder/internal/mistake"
	"wordladder/solver"
)

// A View is what a Learn link holds.
type View struct {
	Search
	Step                  int
	Phase                 lesson.Phase
	By                    string // a unit's name, or "" for the one that suits the search
	Speed                 Speed
	Asking                bool
	Presenting            bool
	Code                  listing.Language
	TableOpen, TableBlank bool
	Picks                 string // while trying, with commas between
	Sheets                int    // of a class set, or 0
}

// A Speed is a multiple of the usual pace.
type Speed float64

// Speeds are those on offer.
var Speeds = []Speed{0.25, 0.5, 1, 2, 4, 8}

func (s Speed) String() string { return strconv.FormatFloat(float64(s), 'f', -1, 64) }

const (
	lastStep    = 99_999_999
	partingStep = -1 // where a mistake first shows, wherever that is
)

func newView(s Search) View {
	v := View{Search: s, Speed: 1}
	v.rewind()
	return v
}

// rewind goes to where a search opens.
func (v *View) rewind() {
	v.Step, v.Phase, v.Picks = 0, lesson.Watching, ""
	if v.Mode == Mistaking {
		v.Step = partingStep
	}
	if !v.Seeded {
		v.Sheets = 0
	}
}

func readView(r *link.Reader) View {
	v := newView(readSearch(r))
	v.Step = r.Int("step", 0, lastStep, v.Step)
	v.Phase = link.Choice(r, "quiz", lesson.Watching, lesson.Asked, lesson.Revealed)
	v.Speed = link.Choice[Speed](r, "speed", 1, 0.25, 0.5, 2, 4, 8)
	v.Asking, v.Presenting = r.Switch("ask"), r.Switch("present")
	v.Code = link.Choice(r, "code", listing.Languages(listing.BreadthFirst)...)
	if r.Get("by") != "" {
		v.By = link.Choice(r, "by", timeline.ByLine, timeline.ByWord, timeline.ByLayer).String()
	}
	table := r.OneOf("table", "none", "filled", "blank")
	v.TableOpen, v.TableBlank = table != "none", table == "blank"
	if v.Mode == Trying {
		v.Picks = r.Get("picks")
	}
	if v.Seeded {
		v.Sheets = r.Int("sheets", 1, MostSheets, 0)
	}
	return v
}

func readSearch(r *link.Reader) Search {
	s := Search{Pair: r.Pair(), Method: link.Choice(r, "method", lesson.Methods()...)}
	s.Pair.Via = "" // A search has only two ends.
	s.setMode(link.Choice(r, "mode", append(Modes, Diagnosing)...))
	switch {
	case s.Mode == Trying:
		if r.Has("seed") {
			s.setSeed(r.Get("seed"))
		}
	case s.Mode == Mistaking:
		s.Mistake = link.Choice(r, "mistake", mistake.All...)
	case s.Mode == Diagnosing:
		s.Gave, s.Outputs = r.Get("gave"), r.Get("outputs")
	case r.Get("versus") != "":
		s.Mode, s.Versus = Comparing, link.Choice(r, "versus", lesson.Methods()...)
	case s.Mode == Watching && r.Switch("all"):
		s.Method, s.All = solver.BreadthFirst, true
	}
	return s
}

func (s Search) link() link.Link {
	l := link.To("learn")
	if !s.Seeded && !s.OnItsExample() {
		l = s.Pair.Link("learn")
	}
	l = l.Unless("method", s.Method.String(), solver.BreadthFirst.String()).Switch("all", s.All)
	if s.Mode == Comparing {
		return l.With("versus", s.Versus.String())
	}
	l = l.Unless("mode", s.Mode.String(), Watching.String())
	switch {
	case s.Seeded:
		return l.With("seed", s.Seed)
	case s.Mode == Mistaking:
		return l.With("mistake", s.Mistake.String())
	}
	return l.Unless("gave", s.Gave, "").Unless("outputs", s.Outputs, "")
}

// Link returns the view's link.
func (v View) Link() link.Link {
	return v.link().Unless("code", v.Code.String(), listing.Pseudocode.String()).
		Switch("present", v.Presenting).
		Switch("ask", v.Asking).
		Unless("speed", v.Speed.String(), "1").
		Unless("by", v.By, "").
		Unless("step", strconv.Itoa(v.Step), strconv.Itoa(newView(v.Search).Step)).
		Unless("quiz", v.Phase.String(), lesson.Watching.String()).
		Unless("table", v.table(), "none").
		Unless("sheets", strconv.Itoa(v.Sheets), "0").
		Unless("picks", v.Picks, "")
}

func (v View) table() string {
	switch {
	case v.TableBlank:
		return "blank"
	case v.TableOpen:
		return "filled"
	}
	return "none"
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
