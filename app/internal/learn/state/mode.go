package state

import (
	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/link"
	"wordladder/internal/exercise"
	"wordladder/internal/mistake"
	"wordladder/internal/problem"
	"wordladder/solver"
)

// A Mode is a way to look at a search.
type Mode uint8

const (
	Watching Mode = iota
	Trying
	Mistaking
	Comparing
	FindingNeighbours
	Diagnosing // It is reached from Mistaking.
)

// String returns the mode's name in links.
func (m Mode) String() string {
	return [...]string{"watch", "try", "mistakes", "compare", "neighbours", "diagnose"}[m]
}

// showsDots reports whether a mode can draw a search of a whole dictionary.
func (m Mode) showsDots() bool { return m != Trying && m != Mistaking && m != Diagnosing }

// Modes are in the order in which they are offered.
var Modes = []Mode{Watching, Trying, Mistaking, Comparing, FindingNeighbours}

// A Search is the part of a view that takes work to show. Changing it is a step in the history.
// What its mode has no use for is zero, so that searches which look alike are equal.
type Search struct {
	Pair   link.Pair
	Method solver.Method
	All    bool // It finds every shortest ladder, in place of what Method does.
	Mode   Mode

	Versus solver.Method // while comparing

	Seeded bool // While trying, the pair is the exercise of Seed.
	Seed   string

	Mistake mistake.Mistake

	// While diagnosing, these are what a program gave: on the pair, and on the telltales with commas between.
	Gave, Outputs string
}

// Methods returns the searches to show.
func (s Search) Methods() []solver.Method {
	if s.Mode == Comparing {
		return []solver.Method{s.Method, s.Versus}
	}
	return []solver.Method{s.Method}
}

// setMode keeps the pair, and the method wherever there is a choice of one.
func (s *Search) setMode(mode Mode) {
	if mode == s.Mode {
		return
	}
	*s = Search{Pair: s.Pair, Method: s.Method, Mode: mode}
	switch {
	case !mode.showsDots():
		s.Method = solver.BreadthFirst
	case mode == Comparing && s.Method == solver.BreadthFirst:
		s.Versus = solver.TwoEnded
	}
}

// setPair leaves the exercise, if the pair is another.
func (s *Search) setPair(pair link.Pair) {
	if pair != s.Pair {
		s.Pair, s.Seeded, s.Seed = pair, false, ""
	}
}

func (s *Search) setSeed(seed string) {
	e := exercise.New(seed)
	s.Pair, s.Seeded, s.Seed = pairOf(e), true, e.Seed
}

func pairOf(e exercise.Exercise) link.Pair {
	return link.Pair{From: e.From, To: e.To, List: link.Inline(e.Words)}
}

// setMistake moves on to the mistake's own example, unless the problem is the visitor's.
func (s *Search) setMistake(m mistake.Mistake) {
	if s.OnItsExample() {
		s.Pair = exampleOf(m)
	}
	s.setMode(Mistaking)
	s.Mistake = m
}

func exampleOf(m mistake.Mistake) link.Pair {
	p := m.Describe().Example
	return link.Pair{From: p.From, To: p.To, List: link.Inline(p.Words), Ends: p.Ends}
}

// OnItsExample reports whether a mistake is shown on the list that was chosen to expose it.
func (s Search) OnItsExample() bool { return s.Mode == Mistaking && s.Pair == exampleOf(s.Mistake) }

// isStock reports whether the pair is one that the page supplied.
func (s Search) isStock() bool {
	current, _ := lesson.Find(s.Pair)
	return current != nil || s.Seeded || s.OnItsExample()
}

// Lesson returns the lesson on show and its place, or nil and -1.
func (s Search) Lesson() (*lesson.Lesson, int) {
	current, place := lesson.Find(s.Pair)
	if current != nil && s.Mode == Watching && current.All && !s.All {
		return nil, -1
	}
	return current, place
}

// supplyPair gives a search the pair that its mode implies, if it does.
func (s *Search) supplyPair() (supplied bool) {
	switch s.Mode {
	case Mistaking:
		s.Pair = exampleOf(s.Mistake)
	case Diagnosing:
		s.Pair = link.Posing(problem.Textbook)
	default:
		return s.Seeded
	}
	return true
}
