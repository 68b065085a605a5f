package timeline

import (
	"errors"
	"slices"

	"wordladder/solver"
)

// MostWords is the size of the largest search that is recorded.
const MostWords = 25_000

const (
	mostNeighbours = 1_500_000 // summed over the turns
	longestWalk    = 40        // a longer ladder is walked back in one beat
)

// ErrTooLarge reports a search that saw too many words or moves to record.
var ErrTooLarge = errors.New("the search is too large to record")

// New records a search between two normalized words. A search that runs and
// finds no ladder is no error. The options may include the rules.
func New(g *solver.Graph, from, to string, method solver.Method, options ...solver.Option) (*Timeline, error) {
	r := recorder{Timeline: &Timeline{Method: method, ids: map[string]ID{}}, goal: to, deepest: [2]int{-1, -1}}
	r.beat(Start, None)
	start := r.see(from, None, 0)
	start.queued, start.Estimate = 0, rulesIn(options).Estimate(from, to)
	if method == solver.TwoEnded && from != to {
		goal := r.see(to, None, 0)
		goal.Backward, goal.queued = true, 0
	}
	ladder, err := g.Trace(from, to, r.step, append(slices.Clip(options), method)...)
	unknown, _ := errors.AsType[*solver.UnknownWordError](err)
	unlisted := unknown != nil && unknown.Word != from
	switch {
	case err == nil:
		r.walkBack(ladder)
	case unlisted && method == solver.TwoEnded:
		// There is no second end to start from.
		r.Words = r.Words[:1]
		delete(r.ids, to)
		r.beat(Exhausted, None)
	case unlisted, errors.Is(err, solver.ErrNoLadder):
		r.beat(Empty, None)
		r.beat(Exhausted, None)
	default:
		return nil, err
	}
	return r.finish(), nil
}

func rulesIn(options []solver.Option) solver.Rules {
	for _, option := range options {
		if rules, ok := option.(solver.Rules); ok && rules != 0 {
			return rules
		}
	}
	return solver.Change
}

// A recorder expands the solver's steps into the lines of the listings.
type recorder struct {
	*Timeline
	goal       string
	deepest    [2]int // of the words taken on each side
	neighbours int
}

// finish returns the timeline, once the search has ended.
func (r *recorder) finish() *Timeline {
	var allDone int32
	for id := range r.Words {
		allDone = max(allDone, r.Words[id].done)
		r.Words[id].allDone = allDone
	}
	return r.Timeline
}

func (r *recorder) beat(kind Action, next ID) int32 {
	r.Beats = append(r.Beats, Beat{Action: kind, Turn: int32(max(len(r.Turns)-1, 0)), Next: next})
	return int32(r.Last())
}

// see adds a word, as of the last beat.
func (r *recorder) see(text string, parent ID, depth int) *Word {
	r.ids[text] = ID(len(r.Words))
	r.Words = append(r.Words, Word{
		Text: text, Backward: parent != None && r.Words[parent].Backward,
		queued: never, left: never, done: never,
		routes: []Route{{parent, int32(depth), int32(r.Last())}},
	})
	return &r.Words[len(r.Words)-1]
}

func (r *recorder) step(step solver.Step) error {
	r.neighbours += len(step.Neighbours)
	if r.neighbours > mostNeighbours || len(r.Words) > MostWords {
		return ErrTooLarge
	}
	id := r.ids[step.Word]
	deepest := &r.deepest[r.Words[id].Side()]
	neighbours := make([]string, len(step.Neighbours))
	r.Turns = append(r.Turns, Turn{Word: id, OpensLayer: step.Depth > *deepest, Neighbours: neighbours})
	*deepest = max(*deepest, step.Depth)
	turn := &r.Turns[len(r.Turns)-1]

	if r.Method != solver.TwoEnded {
		r.beat(Check, None)
	} else if turn.OpensLayer {
		r.beat(Check, None)
		r.beat(Choose, None)
	}
	turn.Taken = int(r.beat(Take, None))
	if r.Method == solver.AStar {
		if step.Word == r.goal {
			r.Words[id].left = int32(turn.Taken)
			r.beat(Reach, None)
			return nil
		}
		r.beat(NotGoal, None)
	}
	if r.Method != solver.DepthFirst {
		r.Words[id].left = int32(turn.Taken)
		r.beat(List, None)
	}
	for i, next := range step.Neighbours {
		turn.Neighbours[i] = next.Word
		r.try(turn, step.Depth+1, next)
	}
	// Depth-first leaves a word on the stack for as long as it finds anything.
	staysOnStack := r.Method == solver.DepthFirst && turn.Found != nil
	if r.Beats[r.Last()].Action != Reach && !staysOnStack {
		w := &r.Words[id]
		w.done = r.beat(Finish, None)
		w.left = min(w.left, w.done)
	}
	return nil
}

func (r *recorder) try(turn *Turn, depth int, next solver.Neighbour) {
	id := r.Find(next.Word)
	switch next.Outcome {
	case solver.Untried:
	case solver.Met:
		r.beat(Reach, id)
	case solver.Seen:
		turn.Skipped++
		if r.Method != solver.DepthFirst {
			r.beat(Skip, id)
		}
	case solver.Improved:
		turn.Improved++
		since := r.beat(Improve, id)
		r.Words[id].routes = append(r.Words[id].routes, Route{turn.Word, int32(depth), since})
	case solver.Found:
		id = ID(len(r.Words))
		r.beat(Fresh, id)
		r.beat(Record, id)
		r.see(next.Word, turn.Word, depth).Estimate = next.Estimate
		turn.Found = append(turn.Found, id)
		if r.Method == solver.BreadthFirst || r.Method == solver.DepthFirst {
			if next.Word == r.goal {
				r.beat(Reach, id)
				return
			}
			r.beat(NotGoal, id)
		}
		r.Words[id].queued = r.beat(Push, id)
	}
}

func (r *recorder) walkBack(ladder []string) {
	for _, word := range ladder {
		r.Ladder = append(r.Ladder, r.ids[word])
	}
	if n := len(r.Turns); n > 0 && r.Method != solver.DepthFirst {
		r.Words[r.Turns[n-1].Word].done = int32(len(r.Beats))
	}
	if len(ladder) <= longestWalk {
		// From the meeting place to the start, and then to the goal.
		meeting := r.meeting()
		first := meeting - 1
		if r.Method == solver.TwoEnded {
			first--
		}
		for i := first; i >= 0; i-- {
			r.beat(Walk, r.Ladder[i])
		}
		for _, id := range r.Ladder[meeting+1:] {
			r.beat(Walk, id)
		}
	}
	r.beat(Solved, None)
}
