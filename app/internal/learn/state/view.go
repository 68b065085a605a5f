package state

import (
	"strconv"

	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/learn/listing"
	"wordladder/app/internal/link"
	"wordladder/app/internal/recording"
	"wordladder/solver"
)

// A View is what a Learn link holds.
type View struct {
	Search
	Step                  int
	Phase                 recording.Phase
	By                    string // a unit's name, or "" for the one that suits the search
	Speed                 Speed
	Asking                bool
	Presenting            bool
	Code                  listing.Language
	TableOpen, TableBlank bool
	Picks                 string // while trying or in the introduction, with commas between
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
	v.Step, v.Phase, v.Picks = v.Mode.Traits().firstStep, recording.Watching, ""
	if !v.Seeded {
		v.Sheets = 0
	}
}

func readView(r *link.Reader) View {
	v := newView(readSearch(r))
	v.Step = r.Int("step", 0, lastStep, v.Step)
	v.Phase = link.Choice(r, "quiz", recording.Watching, recording.Asked, recording.Revealed)
	v.Speed = link.Choice[Speed](r, "speed", 1, 0.25, 0.5, 2, 4, 8)
	v.Asking, v.Presenting = r.Switch("ask"), r.Switch("present")
	v.Code = link.Choice(r, "code", listing.Languages(listing.BreadthFirst)...)
	if r.Get("by") != "" {
		v.By = link.Choice(r, "by", recording.ByLine, recording.ByWord, recording.ByLayer).String()
	}
	table := r.OneOf("table", "none", "filled", "blank")
	v.TableOpen, v.TableBlank = table != "none", table == "blank"
	if v.Mode == Trying || v.Mode == Introducing {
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
	mode := link.Choice(r, "mode", append(Modes, Diagnosing, Replaying, Introducing)...)
	if r.Get("versus") != "" && mode.Traits().anyMethod {
		mode = Comparing
	}
	s.setMode(mode)
	modes[mode].read(r, &s)
	return s
}

func (s Search) link() link.Link {
	l := s.Pair.Link("learn")
	if s.hasItsOwnPair() {
		l = link.To("learn")
	}
	l = l.Unless("method", s.Method.String(), solver.BreadthFirst.String()).
		Unless("mode", s.Mode.String(), Watching.String())
	return modes[s.Mode].write(s, l)
}

// Link returns the view's link.
func (v View) Link() link.Link {
	return v.link().Unless("code", v.Code.String(), listing.Pseudocode.String()).
		Switch("present", v.Presenting).
		Switch("ask", v.Asking).
		Unless("speed", v.Speed.String(), "1").
		Unless("by", v.By, "").
		Unless("step", strconv.Itoa(v.Step), strconv.Itoa(newView(v.Search).Step)).
		Unless("quiz", v.Phase.String(), recording.Watching.String()).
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

// Asks reports whether questions are put to the class.
func (v View) Asks() bool { return v.Asking && v.Mode.Traits().Asks }

// unit returns how far a key moves: as far as was chosen or, failing that, as suits the size of the search.
func (v View) unit(isSmall bool) recording.Unit {
	traits := v.Mode.Traits()
	for _, unit := range everyUnit {
		if unit.String() == v.By {
			return max(unit, traits.Units[0])
		}
	}
	if isSmall {
		return traits.onSmallMaps
	}
	return traits.onLargeMaps
}
