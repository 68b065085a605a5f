package turn

import (
	"wordladder/app/internal/recording"
	"wordladder/solver"
)

// A search by hand is a recording that grows: step n is how it stood after n picks.
var _ recording.Recording = (*Search)(nil)

func (s *Search) Steps() int { return len(s.Picks) + 1 }

func (s *Search) Stops(recording.Unit) []int { return recording.EveryStep(s.Steps()) }

func (s *Search) Frame(step int) recording.Frame {
	then := s
	if step < len(s.Picks) {
		then = New(s.Question, s.Map)
		for _, pick := range s.Picks[:step] {
			then.Pick(pick)
		}
	}
	return recording.Frame{Map: s.Map, Still: then.Still(), Lanes: then.lanes(), Caption: then.Prompt()}
}

func (s *Search) lanes() []recording.Lane {
	queue := recording.QueueLanes(solver.BreadthFirst)[0]
	queue.Advanced = s.takenAt
	for _, word := range s.Queue {
		queue.Chips = append(queue.Chips, recording.Chip{Word: word, Joined: s.joinedAt[word]})
	}
	lanes := []recording.Lane{recording.CurrentLane(s.Current, s.takenAt), queue}
	if s.Task == Walking || s.Task == Solved {
		return recording.CoveredBy(recording.ChipsOf(s.Ladder()), lanes)
	}
	return lanes
}
