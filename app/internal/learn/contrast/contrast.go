// Package contrast sets a search that has a mistake beside the correct one, step for step.
package contrast

import (
	"slices"

	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/learn/scene"
	"wordladder/app/internal/learn/timeline"
	"wordladder/internal/mistake"
	"wordladder/solver"
)

// A Contrast is the two searches of one problem.
type Contrast struct {
	*mistake.Bench
	Mistake      mistake.Mistake
	Right, Wrong mistake.Run
	Parting      int  // the first step at which they differ
	Parts        bool // They may never.
}

// New runs both.
func New(b *mistake.Bench, m mistake.Mistake) *Contrast {
	c := &Contrast{Bench: b, Mistake: m}
	c.Right, c.Wrong = b.Compare(m)
	c.Parting, c.Parts = mistake.Parting(c.Right, c.Wrong)
	return c
}

// Last returns the step at which both have ended.
func (c *Contrast) Last() int { return max(len(c.Right.Steps), len(c.Wrong.Steps)) - 1 }

// KeySteps returns those that tell the story.
func (c *Contrast) KeySteps() []int { return slices.Compact([]int{0, c.Parting, c.Last()}) }

// QueuesOf names the queues of a run. A stack is drawn from its bottom, so that it lines up with the queue beside it.
func QueuesOf(run mistake.Run) []lesson.Queue {
	switch {
	case run.Steps[0].Queues[1].Size > 0:
		return lesson.QueuesOf(solver.TwoEnded)
	case run.Stack:
		stack := lesson.QueuesOf(solver.DepthFirst)[0]
		return []lesson.Queue{{Name: stack.Name, Front: stack.Back, Back: stack.Front}}
	}
	return lesson.QueuesOf(solver.BreadthFirst)
}

// Marking replays a run up to a step, on a map that has every word.
func Marking(m *scene.Map, run mistake.Run, step int) scene.Marking {
	marking := m.NewMarking()
	now := run.At(step)
	for _, past := range run.Steps[:min(step+1, len(run.Steps))] {
		if past.Kind == mistake.Take {
			marking.States[m.Find(past.Word)] = timeline.Done
		}
		for _, word := range past.Found() {
			id := m.Find(word)
			if marking.States[id] == timeline.Unseen {
				marking.States[id], marking.Parents[id] = timeline.Seen, m.Find(past.Word)
			}
		}
	}
	for side, queue := range now.Queues {
		for _, word := range queue.Words {
			id := m.Find(word)
			marking.States[id], marking.Backward[id] = timeline.Waiting, side == 1
		}
	}
	switch now.Kind {
	case mistake.Take, mistake.Look:
		current := m.Find(now.Word)
		marking.States[current] = timeline.Current
		if parent := marking.Parents[current]; parent != timeline.None {
			marking.WayBack = []int32{parent, current}
		}
	case mistake.End:
		for _, word := range run.Ladder {
			marking.WayBack = append(marking.WayBack, m.Find(word))
		}
	}
	return marking
}
