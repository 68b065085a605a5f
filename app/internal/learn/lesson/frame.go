package lesson

import (
	"slices"
	"strconv"
	"strings"

	"wordladder/app/internal/learn/timeline"
	"wordladder/app/internal/recording"
	"wordladder/internal/say"
	"wordladder/solver"
)

var _ recording.Recording = (*Run)(nil)

func (r *Run) Steps() int { return len(r.Timeline.Beats) }

func (r *Run) Stops(unit recording.Unit) []int { return r.Timeline.Stops(unit) }

// Frame leaves the code to the caller, who chooses its language. The frame's line is the action of the step's beat.
func (r *Run) Frame(step int) recording.Frame {
	f := r.Timeline.At(step)
	n := narrator{r, &f}
	return recording.Frame{
		Map:     r.Map,
		Still:   f.Still(),
		Lanes:   append(n.queueLanes(), n.parentsLane()),
		Line:    int(f.Action),
		Caption: r.Caption(&f),
		Tally:   n.tally(),
	}
}

// tally counts in the terms of the table of scores. A word on a stack is not waiting for its visit: it has had it.
func (n narrator) tally() say.Message {
	if n.Method == solver.DepthFirst {
		return say.Text("learn.counters.stack").
			Count("seen", n.Seen).Count("visited", n.Done+n.Waiting()).Count("stacked", n.Waiting())
	}
	return say.Text("learn.counters").Count("seen", n.Seen).Count("done", n.Done).Count("waiting", n.Waiting())
}

// queueLanes returns the current word and the queues, which a ladder covers once there is one.
func (n narrator) queueLanes() []recording.Lane {
	lanes, current, taken := recording.QueueLanes(n.Method), "", 0
	for side := range lanes {
		lanes[side].Chips, lanes[side].Omitted = n.waitingChips(n.Queues[side])
	}
	if n.Current != timeline.None {
		current = n.text(n.Current)
	}
	if n.Current != timeline.None && n.Method != solver.DepthFirst { // Its current word stays on the stack.
		taken = n.Turns[n.Turn].Taken
		lanes[n.Words[n.Current].Side()].Advanced = taken
	}
	lanes = slices.Insert(lanes, 0, recording.CurrentLane(current, taken))
	if n.ShowsLadder() {
		return recording.CoveredBy(n.ladderChips(), lanes)
	}
	return lanes
}

// waitingChips gives a long queue of a large search chips for only its first words and its last.
func (n narrator) waitingChips(ids []timeline.ID) (chips []recording.Chip, omitted int) {
	const mostFromTheFront = 16
	if !n.run.Map.Small && len(ids) > mostFromTheFront+1 {
		omitted = len(ids) - mostFromTheFront - 1
		ids = append(ids[:mostFromTheFront:mostFromTheFront], ids[len(ids)-1])
	}
	chips = slices.Grow(chips, len(ids))
	for _, id := range ids {
		chip := recording.Chip{Word: n.text(id), Joined: n.Queued(id)}
		if n.Method == solver.AStar {
			chip.Note = strconv.Itoa(n.Score(id))
		}
		chips = append(chips, chip)
	}
	return chips, omitted
}

func (n narrator) ladderChips() []recording.Chip {
	chips := recording.ChipsOf(n.Texts(n.WayBack))
	// On a small list the picture has room for the other ladders, and so has the lane.
	for i := 1; i < len(n.Ladders) && n.Action == timeline.Solved && n.run.Map.Small; i++ {
		words := say.AllSpelt(n.Texts(n.Ladders[i]))
		chips = append(chips, recording.Chip{Word: strings.Join(words, " "), Style: recording.Other})
	}
	return chips
}

// parentsLane has the last few words that have a parent, latest first.
// While the ladder is walked back, it has only the ladder's words.
func (n narrator) parentsLane() recording.Lane {
	const most = 14
	lane := recording.Lane{Role: recording.Parents, Name: say.Text("learn.reached-from")}
	lane.Chips = make([]recording.Chip, 0, most)
	walking := (n.Action == timeline.Walk || n.Action == timeline.Solved) && !n.All && n.Seen > most/2+2
	for id := timeline.ID(n.Seen - 1); id > 0 && len(lane.Chips) < most; id-- {
		if n.Route(id).Parent == timeline.None || walking && !slices.Contains(n.Ladder, id) {
			continue
		}
		chip := recording.Chip{Word: n.text(id), Note: strings.Join(say.AllSpelt(n.Texts(n.Parents(id))), ", ")}
		if id == n.Next || slices.Contains(n.WayBack, id) {
			chip.Style = recording.OnTheWay
		}
		lane.Chips = append(lane.Chips, chip)
	}
	return lane
}
