package state

import (
	"slices"

	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/recording"
	"wordladder/internal/mistake"
	"wordladder/solver"
)

// A Segment is one part of the lecture in docs/teaching.md.
type Segment struct {
	Search
	By     recording.Unit
	Asking bool
}

func lessonOn(l *lesson.Lesson) Search { return Search{Pair: l.Pair, All: l.All} }

func making(m mistake.Mistake) Search { return Search{Pair: exampleOf(m), Mode: Mistaking, Mistake: m} }

func racing(l *lesson.Lesson, versus solver.Method) Search {
	return Search{Pair: l.Pair, Mode: Comparing, Versus: versus}
}

// Lecture is what a clicker goes through in Present.
var Lecture = []Segment{
	{Search: lessonOn(lesson.Layers), By: recording.ByLine},
	{Search: lessonOn(lesson.UnlistedGoal), By: recording.ByLayer},
	{Search: lessonOn(lesson.UnlistedGoal.Twin), By: recording.ByLayer},
	{Search: lessonOn(lesson.Parents), By: recording.ByWord},
	{Search: lessonOn(lesson.ByHand), By: recording.ByWord, Asking: true},
	{Search: lessonOn(lesson.Islands), By: recording.ByLayer},
	{Search: lessonOn(lesson.Dictionary), By: recording.ByLayer},
	{Search: racing(lesson.Dictionary, solver.DepthFirst), By: recording.ByLayer},
	{Search: racing(lesson.Dictionary, solver.TwoEnded), By: recording.ByLayer},
	{Search: Search{Pair: lesson.Layers.Pair, Mode: FindingNeighbours}, By: recording.ByWord},
	{Search: lessonOn(lesson.EveryLadder), By: recording.ByLayer},
	{Search: making(mistake.Moves), By: recording.ByLayer},
	{Search: making(mistake.Stack), By: recording.ByLayer},
	{Search: making(mistake.MarkLate), By: recording.ByLayer},
}

// segment returns the place in the lecture from which a move of n leaves, or -1. If the search on show has been changed
// from the lecture's, as by choosing another method, the move passes over every segment that is like it.
func (p *Page) segment(n int) int {
	shown := p.inEnglish()
	for _, isAlike := range []func(Segment) bool{
		func(s Segment) bool { return s.Search == shown },
		func(s Segment) bool { return s.Pair == shown.Pair && s.Mode == shown.Mode },
		func(s Segment) bool { return s.Pair == shown.Pair && s.Mode == Watching },
	} {
		at := slices.IndexFunc(Lecture, isAlike)
		for at >= 0 && n > 0 && at+1 < len(Lecture) && isAlike(Lecture[at+1]) {
			at++
		}
		if at >= 0 {
			return at
		}
	}
	return -1
}

// segmentBeyond returns the view that a move leads to, if it runs off either end of a segment in Present.
func (p *Page) segmentBeyond(n int) (view View, leaves bool) {
	if !p.Presenting() || p.Player == nil || p.segment(n) < 0 {
		return View{}, false
	}
	view = p.View
	view.Step, view.Phase = 0, recording.Watching
	at := p.segment(n)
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
