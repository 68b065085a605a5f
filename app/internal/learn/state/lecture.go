package state

import (
	"slices"

	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/learn/timeline"
	"wordladder/internal/mistake"
	"wordladder/solver"
)

// A Segment is one part of the lecture in docs/teaching.md.
type Segment struct {
	Search
	By     timeline.Unit
	Asking bool
}

func watching(l *lesson.Lesson) Search { return Search{Pair: l.Pair, All: l.All} }

func making(m mistake.Mistake) Search { return Search{Pair: exampleOf(m), Mode: Mistaking, Mistake: m} }

func racing(l *lesson.Lesson, versus solver.Method) Search {
	return Search{Pair: l.Pair, Mode: Comparing, Versus: versus}
}

// Lecture is what a clicker goes through in Present.
var Lecture = []Segment{
	{Search: watching(lesson.Layers), By: timeline.ByLine},
	{Search: watching(lesson.UnlistedGoal), By: timeline.ByLayer},
	{Search: watching(lesson.UnlistedGoal.Twin), By: timeline.ByLayer},
	{Search: watching(lesson.Parents), By: timeline.ByWord},
	{Search: watching(lesson.ByHand), By: timeline.ByWord, Asking: true},
	{Search: watching(lesson.Islands), By: timeline.ByLayer},
	{Search: watching(lesson.Dictionary), By: timeline.ByLayer},
	{Search: racing(lesson.Dictionary, solver.DepthFirst), By: timeline.ByLayer},
	{Search: racing(lesson.Dictionary, solver.TwoEnded), By: timeline.ByLayer},
	{Search: Search{Pair: lesson.Layers.Pair, Mode: FindingNeighbours}, By: timeline.ByWord},
	{Search: watching(lesson.EveryLadder), By: timeline.ByLayer},
	{Search: making(mistake.Moves), By: timeline.ByLayer},
	{Search: making(mistake.Stack), By: timeline.ByLayer},
	{Search: making(mistake.MarkLate), By: timeline.ByLayer},
}

// segment returns the place in the lecture of the search on show or, failing that, of its lesson; or -1.
func (p *Page) segment() int {
	at := slices.IndexFunc(Lecture, func(s Segment) bool { return s.Search == p.inEnglish() })
	if at < 0 {
		return slices.IndexFunc(Lecture,
			func(s Segment) bool { return s.Pair == p.inEnglish().Pair && s.Mode != Mistaking })
	}
	return at
}

// segmentBeyond returns the view that a move leads to, if it runs off either end of a segment in Present.
func (p *Page) segmentBeyond(n int) (view View, leaves bool) {
	if !p.Presenting() || p.Player == nil || p.segment() < 0 {
		return View{}, false
	}
	view = p.View
	view.Step, view.Phase = 0, lesson.Watching
	at := p.segment()
	switch {
	case n > 0 && p.Player.AtEnd() && at+1 < len(Lecture):
		at++
	case n < 0 && p.Player.AtStart() && at > 0:
		at--
		view.Step = lastStep
	default:
		return View{}, false
	}
	next := Lecture[at]
	view.Search, view.By, view.Asking = next.Search, next.By.String(), next.Asking
	if next.Pair == lesson.Dictionary.Pair {
		view.Pair = p.dictionaryPair(p.Host.Lists.Chosen())
	}
	return view, true
}

// CanMove reports whether [Page.Move] would do anything.
func (p *Page) CanMove(n int) bool {
	_, leaves := p.segmentBeyond(n)
	return leaves || n > 0 && !p.Player.AtEnd() || n < 0 && !p.Player.AtStart()
}
