// Package timeline is the compact storage behind the recording of a built-in search. It keeps a beat for each line of
// code that was run, and for each word the beats at which it was seen, queued and done. The state at any step takes
// at most one pass over the words, so seeking never replays the search.
package timeline

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"wordladder/app/internal/scene"
	"wordladder/solver"
)

// A Timeline is a finished search. Steps are indexes into Beats.
type Timeline struct {
	Method solver.Method
	Words  []Word // in the order in which they were seen; the start is first
	Beats  []Beat
	Turns  []Turn
	Ladder []ID // nil if there is none

	All     bool   // It is the search for every shortest ladder.
	Ladders [][]ID // the first few of those

	ids map[string]ID
}

// An ID is an index into Words.
type ID = int32

// None stands for no word.
const None = scene.None

const never = math.MaxInt32

// A Word is a word that the search saw, with the steps at which things happened to it.
type Word struct {
	Text     string
	Backward bool // it was reached from the goal
	Estimate int  // A*'s, of the moves to the goal

	queued, left, done int32
	allDone            int32   // the step by which this word and every earlier one are done
	routes             []Route // the first dates from when it was seen
	shared             []Route // from its other parents
}

// A Route is how a word was reached, as known from some step on.
type Route struct {
	Parent ID
	Depth  int32
	since  int32
}

// A Turn is the work on one word taken from those waiting.
type Turn struct {
	Word       ID
	Taken      int      // the step at which it was
	Neighbours []string // all of them, tried or not
	Found      []ID
	Shared     []ID // They had been found, and gained a parent.
	Skipped    int
	Improved   int
	OpensLayer bool // no word of its depth, on its side, was taken before it
}

// A Beat is one line of code being run.
type Beat struct {
	Action Action
	Turn   int32 // the turn under way, or about to be
	Next   ID    // the neighbour being tried, or the word that walking back has reached
}

// An Action is what a beat does.
type Action uint8

const (
	Start     Action = iota
	Check            // words are waiting
	Choose           // a two-ended search picks a side
	Take             // a word becomes the current one
	List             // its neighbours are worked out
	Skip             // a neighbour has been seen
	Fresh            // it has not
	Record           // it gets its parent
	Improve          // it gets a better one
	Share            // it gets one more, in a search for every ladder
	Queued           // it is waiting already, in that search
	NotGoal          // a goal test fails
	Push             // it starts to wait
	Finish           // the current word has no more neighbours
	Reach            // a goal test succeeds, or the sides meet
	Walk             // a parent is followed
	Solved           // the last beat of a search that succeeded
	Empty            // nothing is waiting
	Exhausted        // the last beat of a search that failed
)

// Last returns the last step.
func (t *Timeline) Last() int { return len(t.Beats) - 1 }

// Find returns a word's ID, or None if the search never saw it.
func (t *Timeline) Find(text string) ID {
	if id, ok := t.ids[text]; ok {
		return id
	}
	return None
}

// Texts spells out words.
func (t *Timeline) Texts(ids []ID) []string {
	texts := make([]string, len(ids))
	for i, id := range ids {
		texts[i] = t.Words[id].Text
	}
	return texts
}

// A Frame is the search as it stands just after one beat.
type Frame struct {
	*Timeline
	Beat
	Step    int
	Current ID      // or None
	Queues  [2][]ID // of the start's side and of the goal's; the next word is first
	Seen    int     // they are Words[:Seen]
	Done    int
	WayBack []ID // to the current word, or as much of the ladder as has been walked

	settled int // Words[:settled] are all done, and so need not be looked at.
}

// At returns the frame of a step.
func (t *Timeline) At(step int) Frame {
	f := Frame{Timeline: t, Beat: t.Beats[step], Step: step, Current: None}
	now := int32(step)
	f.Seen = sort.Search(len(t.Words), func(id int) bool { return t.Words[id].routes[0].since > now })
	f.settled = sort.Search(f.Seen, func(id int) bool { return t.Words[id].allDone > now })
	f.Done = f.settled
	f.Queues[0] = make([]ID, 0, f.Seen-f.settled)
	for id := f.settled; id < f.Seen; id++ {
		w := &t.Words[id]
		if w.done <= now {
			f.Done++
		} else if side := w.Side(); w.queued <= now && now < w.left {
			f.Queues[side] = append(f.Queues[side], ID(id))
		}
	}
	switch t.Method {
	case solver.DepthFirst:
		slices.Reverse(f.Queues[0])
	case solver.AStar:
		slices.SortFunc(f.Queues[0], func(a, b ID) int {
			x, y := &t.Words[a], &t.Words[b]
			return cmp.Or(f.Score(a)-f.Score(b), x.Estimate-y.Estimate, cmp.Compare(x.Text, y.Text))
		})
	}

	switch {
	case f.Action >= Take && f.Action <= Reach:
		f.Current = t.Turns[f.Turn].Word
		for id := f.Current; id != None; id = f.Route(id).Parent {
			f.WayBack = append(f.WayBack, id)
		}
		slices.Reverse(f.WayBack)
	case f.Action == Walk && t.All:
		f.WayBack = t.Ladders[f.Walked()]
	case f.Action == Walk:
		if at := slices.Index(t.Ladder, f.Next); t.Words[f.Next].Backward {
			f.WayBack = t.Ladder[:at+1]
		} else {
			f.WayBack = t.Ladder[at : t.meeting()+1]
		}
	case f.Action == Solved:
		f.WayBack = t.Ladder
	}
	return f
}

// meeting returns the place in the ladder of the first word that was reached
// from the goal, or else of the goal.
func (t *Timeline) meeting() int {
	if at := slices.IndexFunc(t.Ladder, func(id ID) bool { return t.Words[id].Backward }); at >= 0 {
		return at
	}
	return len(t.Ladder) - 1
}

// Side returns 0 for a word of the start's queue, and 1 for one of the goal's.
func (w *Word) Side() int {
	if w.Backward {
		return 1
	}
	return 0
}

// State returns how a word stands. It accepts None.
func (f *Frame) State(id ID) scene.State {
	if id == None || int(id) >= f.Seen {
		return scene.Unseen
	}
	switch w, now := &f.Words[id], int32(f.Step); {
	case id == f.Current:
		return scene.Current
	case int(id) < f.settled, w.done <= now:
		return scene.Done
	case w.queued <= now && now < w.left:
		return scene.Waiting
	}
	return scene.Seen
}

// Route returns how a word that has been seen was reached.
func (f *Frame) Route(id ID) Route {
	routes := f.Words[id].routes
	i := len(routes) - 1
	for i > 0 && routes[i].since > int32(f.Step) {
		i--
	}
	return routes[i]
}

// Score returns what A* orders a word by: the moves made, plus its estimate.
func (f *Frame) Score(id ID) int { return int(f.Route(id).Depth) + f.Words[id].Estimate }

// ShowsLadder reports whether WayBack is a whole ladder, which then takes the queue's place.
func (f *Frame) ShowsLadder() bool { return f.Action == Solved || f.Action == Walk && f.All }

// Waiting counts the words in the queues.
func (f *Frame) Waiting() int { return len(f.Queues[0]) + len(f.Queues[1]) }

// Depth returns the depth of the word that is being taken or is about to be,
// and at the end the ladder's.
func (f *Frame) Depth() int {
	switch {
	case f.Action == Walk, f.Action == Solved:
		return len(f.Ladder) - 1
	case len(f.Turns) == 0:
		return 0
	}
	return int(f.Route(f.Turns[f.Turn].Word).Depth)
}

// Queued returns the step at which a word joined its queue.
func (t *Timeline) Queued(id ID) int { return int(t.Words[id].queued) }

// Search returns what a map of the search needs to know. shortest is the moves to the goal, or -1.
func (t *Timeline) Search(goal string, shortest int) scene.Search {
	s := scene.Search{Method: t.Method, Goal: goal, Shortest: shortest, Seen: make([]scene.Sighting, len(t.Words))}
	for id, w := range t.Words {
		s.Seen[id] = scene.Sighting{Text: w.Text, Depth: int(w.routes[len(w.routes)-1].Depth), Backward: w.Backward}
	}
	return s
}

// Still returns the state of every word, for a map that was made from [Timeline.Search].
func (f *Frame) Still() scene.Still {
	s := scene.Still{
		Seen:     f.Seen,
		Settled:  f.settled,
		State:    f.State,
		Parent:   func(id ID) ID { return f.Route(id).Parent },
		Backward: func(id ID) bool { return int(id) < f.Seen && f.Words[id].Backward },
		WayBack:  f.WayBack,
		Current:  f.Current,
		Trying:   None,
	}
	if f.Current != None {
		s.Trying = f.Next
	}
	if f.Action == Solved {
		s.OtherWays = f.Ladders
	}
	for id := ID(1); f.All && int(id) < f.Seen && len(f.Words) <= scene.MostNamed; id++ {
		for _, parent := range f.Parents(id)[1:] {
			s.Shared = append(s.Shared, [2]ID{parent, id})
		}
	}
	return s
}
