package timeline

import (
	"slices"

	"wordladder/solver"
)

// mostWalked is how many of the shortest ladders are shown, each in a beat of its own.
const mostWalked = 8

// NewAll records the breadth-first search that finds every shortest ladder. A word keeps
// every parent in the layer before its own, so the search goes on until it takes the goal.
// barred says that no move may lead to the goal.
func NewAll(g *solver.Graph, from, to string, barred bool, options ...solver.Option) (*Timeline, error) {
	r := recorder{Timeline: &Timeline{All: true, ids: map[string]ID{}}, goal: to, deepest: [2]int{-1, -1}}
	r.beat(Start, None)
	r.see(from, None, 0).queued = 0
	// Words leave the queue in the order in which they were seen.
	for id := ID(0); int(id) < len(r.Words); id++ {
		word := r.Words[id].Text
		neighbours, err := g.Neighbours(word, options...)
		if err != nil {
			return nil, err
		}
		at, listed := slices.BinarySearch(neighbours, to)
		if !listed && !barred && rulesIn(options).Adjacent(word, to) {
			neighbours = slices.Insert(neighbours, at, to)
		}
		r.neighbours += len(neighbours)
		if r.neighbours > mostNeighbours || len(r.Words) > MostWords {
			return nil, ErrTooLarge
		}
		if r.takeForAll(id, neighbours) {
			r.walkEveryWayBack(id)
			return r.finish(), nil
		}
	}
	r.beat(Empty, None)
	r.beat(Exhausted, None)
	return r.finish(), nil
}

func (r *recorder) takeForAll(id ID, neighbours []string) (isGoal bool) {
	depth := int(r.Words[id].routes[0].Depth)
	r.Turns = append(r.Turns, Turn{Word: id, OpensLayer: depth > r.deepest[0], Neighbours: neighbours})
	r.deepest[0] = depth
	turn := &r.Turns[len(r.Turns)-1]
	r.beat(Check, None)
	r.Words[id].left = r.beat(Take, None)
	turn.Taken = r.Last()
	if r.Words[id].Text == r.goal {
		r.Words[id].done = r.beat(Reach, None) + 1
		return true
	}
	r.beat(NotGoal, None)
	r.beat(List, None)
	for _, word := range neighbours {
		r.tryForAll(turn, depth+1, word)
	}
	r.Words[id].done = r.beat(Finish, None)
	return false
}

func (r *recorder) tryForAll(turn *Turn, depth int, word string) {
	switch id := r.Find(word); {
	case id == None:
		id = ID(len(r.Words))
		r.beat(Fresh, id)
		r.beat(Record, id)
		r.see(word, turn.Word, depth)
		r.Words[id].queued = r.beat(Push, id)
		turn.Found = append(turn.Found, id)
	case int(r.Words[id].routes[0].Depth) == depth:
		since := r.beat(Share, id)
		r.Words[id].shared = append(r.Words[id].shared, Route{turn.Word, int32(depth), since})
		r.beat(Queued, id)
		turn.Shared = append(turn.Shared, id)
	default:
		r.beat(Skip, id)
		turn.Skipped++
	}
}

func (r *recorder) walkEveryWayBack(goal ID) {
	end := Frame{Timeline: r.Timeline, Step: r.Last()}
	var walk func(way []ID)
	walk = func(way []ID) {
		parents := end.Parents(way[0])
		if parents == nil {
			r.Ladders = append(r.Ladders, way)
			r.beat(Walk, None)
		}
		for _, parent := range parents {
			if len(r.Ladders) < mostWalked {
				walk(append([]ID{parent}, way...))
			}
		}
	}
	walk([]ID{goal})
	r.Ladder = r.Ladders[0]
	r.beat(Solved, None)
}

// Parents returns the parents that a word has so far. Only a search for every ladder gives it more than one.
func (f *Frame) Parents(id ID) (parents []ID) {
	if first := f.Route(id).Parent; first != None {
		parents = append(parents, first)
	}
	for _, route := range f.Words[id].shared {
		if int(route.since) <= f.Step {
			parents = append(parents, route.Parent)
		}
	}
	return parents
}

// Walked returns the place in Ladders of the one that a Walk beat follows.
func (f *Frame) Walked() int { return len(f.Ladders) - (f.Last() - f.Step) }
