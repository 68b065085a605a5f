package contrast

import (
	"slices"

	"wordladder/app/internal/recording"
	"wordladder/app/internal/scene"
	"wordladder/internal/mistake"
	"wordladder/internal/problem"
	"wordladder/internal/say"
	"wordladder/solver"
)

// A side is one of the two searches, as a recording.
type side struct {
	*Contrast
	run    mistake.Run
	faulty bool
	graph  *scene.Map // It is nil if there are too many words to draw.
}

// Recordings returns the correct search and the faulty one, on a map of their problem. They have the same steps.
func (c *Contrast) Recordings(m *scene.Map) []recording.Recording {
	if !m.Small {
		m = nil
	}
	return []recording.Recording{side{c, c.Right, false, m}, side{c, c.Wrong, true, m}}
}

func (s side) Steps() int { return s.Last() + 1 }

// Stops takes for layers the steps that tell the story: the start, the parting and the end.
func (s side) Stops(unit recording.Unit) []int {
	if unit == recording.ByLayer {
		return slices.Compact([]int{0, s.Parting, s.Last()})
	}
	return recording.EveryStep(s.Steps())
}

// Frame has for its code only the line that differs. Its caption is about both searches.
func (s side) Frame(step int) recording.Frame {
	about := s.Describe(s.Mistake)
	f := recording.Frame{Map: s.graph, Lanes: s.lanes(step), Caption: s.Caption(step), Faulty: s.faulty}
	f.Heading, f.Code = say.Text("mistakes.correct"), []recording.CodeLine{{Text: about.Right}}
	if s.faulty {
		f.Heading, f.Code = say.Text("mistakes.with-the-mistake"), []recording.CodeLine{{Text: about.Wrong}}
	}
	switch {
	case s.Mistake.IsOnlySlow():
		f.Tally = say.Text("mistakes.checks").Count("checks", s.run.At(step).Checks)
	case s.Mistake != mistake.FirstMeeting: // That search keeps a count at each end.
		f.Tally = s.counter(s.run.At(step).Length)
	}
	if s.graph != nil {
		f.Still = s.marking(step).Still()
	}
	f.Astray = s.faulty && s.Parts && step >= s.Parting
	return f
}

// counter shows the program's variable, which is named for what the problem counts.
func (s side) counter(words int) say.Message {
	if s.Problem.Output == problem.Moves {
		return say.Text("mistakes.moves").Count("moves", s.Count(words))
	}
	return say.Text("mistakes.length").Count("length", words)
}

func (s side) lanes(step int) []recording.Lane {
	lanes := recording.QueueLanes(solver.BreadthFirst)
	switch {
	case s.run.Steps[0].Queues[1].Size > 0:
		lanes = recording.QueueLanes(solver.TwoEnded)
	case s.run.Stack: // A stack is drawn from its bottom, so that it lines up with the queue beside it.
		lanes = recording.QueueLanes(solver.DepthFirst)
		lanes[0].Front, lanes[0].Back = lanes[0].Back, lanes[0].Front
	}
	now := s.run.At(step)
	for end := range lanes {
		queue := now.Queues[end]
		chips := recording.ChipsOf(queue.Words)
		if now.Backward == (end == 1) {
			for i := max(len(chips)-len(now.Joined), 0); i < len(chips); i++ {
				chips[i].Joined = step
			}
		}
		if queue.Size > len(chips) { // The run has kept only the words at the two ends.
			chips = append(chips[:len(chips)/2], chips[len(chips)-1])
		}
		lanes[end].Chips, lanes[end].Omitted = chips, queue.Size-len(chips)
	}
	return lanes
}

// marking replays the run up to a step.
func (s side) marking(step int) scene.Marking {
	m, now := s.graph, s.run.At(step)
	marking := m.NewMarking()
	for _, past := range s.run.Steps[:min(step+1, len(s.run.Steps))] {
		if past.Action == mistake.Take {
			marking.Mark(scene.Done, past.Word)
		}
		for _, id := range m.FindAll(past.Found()) {
			if marking.States[id] == scene.Unseen {
				marking.States[id], marking.Parents[id] = scene.Seen, m.Find(past.Word)
			}
		}
	}
	for end, queue := range now.Queues {
		for _, id := range m.FindAll(queue.Words) {
			marking.States[id], marking.Backward[id] = scene.Waiting, end == 1
		}
	}
	switch now.Action {
	case mistake.Take, mistake.Look:
		current := m.Find(now.Word)
		marking.States[current] = scene.Current
		if parent := marking.Parents[current]; parent != scene.None {
			marking.WayBack = []int32{parent, current}
		}
	case mistake.End:
		marking.WayBack = m.FindAll(s.run.Ladder)
	}
	return marking
}
