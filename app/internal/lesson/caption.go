package lesson

import (
	"strconv"

	"wordladder/app/internal/timeline"
	"wordladder/internal/phrase"
	"wordladder/solver"
)

func mark(word string) string { return "*" + word + "*" }

// marked lists words, or the first few of them.
func marked(words []string) string {
	const most = 7
	var items []string
	for i, word := range words {
		if i == most-1 && len(words) > most {
			items = append(items, phrase.Number(len(words)-i)+" more")
			break
		}
		items = append(items, mark(word))
	}
	return phrase.List(items)
}

func moves(n int) string { return phrase.Count(n, "move") }

// Caption says in one sentence what has just happened.
func (r *Run) Caption(f *timeline.Frame) string {
	switch f.Kind {
	case timeline.Start:
		if r.Method == solver.TwoEnded && len(f.Words) > 1 {
			return "Start with " + mark(r.From) + " in one queue and " + mark(r.To) + " in the other."
		}
		return "Start with only " + mark(r.From) + " in the " + Frontier(r.Method) + ", and look for " + mark(r.To) + "."
	case timeline.Walk:
		child := f.WayBack[1]
		if f.Words[f.Next].Backward {
			child = f.WayBack[len(f.WayBack)-2]
		}
		return "Walk back: the parent of " + mark(f.Words[child].Text) + " is " + mark(f.Words[f.Next].Text) + "."
	case timeline.Solved:
		return r.solved(f)
	case timeline.Empty:
		if r.Method == solver.TwoEnded {
			return "One queue is empty, so that side has nowhere left to go."
		}
		return "The " + Frontier(r.Method) + " is empty, so there is nothing left to try."
	case timeline.Exhausted:
		return r.exhausted(f)
	case timeline.Check, timeline.Choose:
		return r.between(f)
	case timeline.Take, timeline.List, timeline.Finish:
		return r.aboutWord(f)
	}
	return r.aboutNeighbour(f)
}

// origin returns the end from which a word was reached.
func (r *Run) origin(f *timeline.Frame, id timeline.ID) string {
	if f.Words[id].Backward {
		return mark(r.To)
	}
	return mark(r.From)
}

func (r *Run) between(f *timeline.Frame) string {
	turn, waiting := f.Turns[f.Turn], phrase.Count(f.Waiting(), "word")
	depth := int(f.Route(turn.Word).Depth)
	switch {
	case f.Kind == timeline.Choose && len(f.Queues[0]) == len(f.Queues[1]):
		return "The queues are equally long, so the side of " + r.origin(f, turn.Word) + " goes next."
	case f.Kind == timeline.Choose:
		return "The side of " + r.origin(f, turn.Word) + " has the shorter queue, so its whole layer goes next."
	case r.Method == solver.TwoEnded:
		return "Both sides have words waiting: " + phrase.Number(len(f.Queues[0])) + " from " + mark(r.From) +
			" and " + phrase.Number(len(f.Queues[1])) + " from " + mark(r.To) + "."
	case r.Method == solver.BreadthFirst && turn.OpensLayer && depth > 0:
		return "Layer " + strconv.Itoa(depth-1) + " is done: the queue holds exactly the " + waiting + " " + moves(depth) + " from " + mark(r.From) + "."
	}
	return "The " + Frontier(r.Method) + " holds " + waiting + ", so the search goes on."
}

// sum spells out a word's A* score.
func sum(f *timeline.Frame, id timeline.ID) string {
	return moves(int(f.Route(id).Depth)) + " + " + phrase.Count(f.Words[id].Estimate, "letter") + " wrong = " + strconv.Itoa(f.Score(id))
}

func (r *Run) aboutWord(f *timeline.Frame) string {
	turn, word := f.Turns[f.Turn], mark(f.Words[f.Current].Text)
	neighbours := phrase.Count(len(turn.Neighbours), "neighbour")
	switch {
	case f.Kind == timeline.Take && r.Method == solver.DepthFirst:
		return word + " is on top of the stack, so the search goes on from there."
	case f.Kind == timeline.Take && r.Method == solver.AStar:
		return word + " leaves the queue, as nothing scores lower: " + sum(f, f.Current) + "."
	case f.Kind == timeline.Take:
		return word + " leaves the front of the queue: it is " + moves(f.Depth()) + " from " + r.origin(f, f.Current) + "."
	case r.Method == solver.DepthFirst:
		return word + " has no unseen neighbour, so it leaves the stack and the search backs up."
	case len(turn.Neighbours) == 0:
		return word + " has no neighbours: no listed word is one move away."
	case f.Kind == timeline.List:
		return word + " has " + neighbours + " to try: " + marked(turn.Neighbours) + "."
	}
	tally := phrase.Number(len(turn.Found)) + " new, "
	if turn.Improved > 0 {
		tally += phrase.Number(turn.Improved) + " reached sooner, "
	}
	tally += phrase.Number(turn.Skipped) + " seen before"
	if next := int(f.Turn) + 1; r.Method == solver.TwoEnded && next < len(f.Turns) && f.Turns[next].OpensLayer {
		tally += "; that ends its layer, so the shorter queue goes next"
	}
	return word + " is done, with " + neighbours + ": " + tally + "."
}

func (r *Run) aboutNeighbour(f *timeline.Frame) string {
	word := mark(f.Words[f.Current].Text)
	if f.Next == timeline.None { // A* tests the word that it takes
		if f.Kind == timeline.Reach {
			return word + " is the goal, and nothing still waiting could reach it sooner."
		}
		return word + " is not the goal."
	}
	next, depth := mark(f.Words[f.Next].Text), moves(f.Depth()+1)
	switch f.Kind {
	case timeline.Skip:
		if r.Method == solver.AStar {
			return next + " has been reached in as few moves already, so skip it."
		}
		return next + " has been seen already, so skip it."
	case timeline.Fresh:
		if r.Method == solver.DepthFirst {
			return next + " is the first neighbour of " + word + " that has not been seen."
		}
		return next + " has not been seen before."
	case timeline.Record:
		return "Remember that " + next + " came from " + word + ", its parent."
	case timeline.Improve:
		return "This way to " + next + " is shorter, at " + depth + ", so " + word + " becomes its parent."
	case timeline.NotGoal:
		return next + " is not the goal."
	case timeline.Reach:
		if r.Method == solver.TwoEnded {
			return "The sides meet: " + word + " is next to " + next + ", which the other side has seen."
		}
		return next + " is the goal, found next to " + word + " after " + depth + "."
	}
	switch r.Method {
	case solver.DepthFirst:
		return next + " goes on top of the stack, " + depth + " along this path."
	case solver.AStar:
		return next + " joins the queue in order of its score: " + sum(f, f.Next) + "."
	}
	return next + " joins the back of the queue, " + depth + " from " + r.origin(f, f.Next) + "."
}

func (r *Run) solved(f *timeline.Frame) string {
	n := len(f.Ladder) - 1
	length := moves(n) + ", " + phrase.Count(n+1, "word")
	ties := "no other ladder ties"
	if r.Ties.BitLen() > 1 {
		ties = phrase.Big(r.Ties) + " ladders tie"
	}
	switch {
	case n == 0:
		return mark(r.From) + " is the goal already: " + length + "."
	case r.Method == solver.DepthFirst && n > r.Shortest:
		return length + ", yet the shortest ladder has " + moves(r.Shortest) + ": depth-first takes the first path that it finds."
	case r.Method == solver.DepthFirst:
		return length + ": that is the shortest, but only by luck, as depth-first promises no such thing."
	case n == 1:
		return length + ": nothing is shorter than one move, and " + ties + "."
	case r.Method == solver.TwoEnded:
		return length + ": nothing is shorter, or the sides would have met a layer sooner; " + ties + "."
	case r.Method == solver.AStar:
		return length + ": nothing is shorter, as a move mends one wrong letter at most; " + ties + "."
	}
	return length + ": nothing is shorter, as every word within " + moves(n-1) + " was seen before " + mark(r.To) + "; " + ties + "."
}

func (r *Run) exhausted(f *timeline.Frame) string {
	if _, listed := r.Graph.Rarity(r.To); !listed && r.Ends != solver.EndsNone {
		return "No ladder, so the classic length is 0: " + mark(r.To) + " is not in the list, and no word can lead to it."
	}
	backward := r.Method == solver.TwoEnded && len(f.Queues[0]) > 0
	here, there, island := r.From, r.To, 0
	if backward {
		here, there = there, here
	}
	for _, w := range f.Words {
		if w.Backward == backward {
			island++
		}
	}
	return "No ladder: " + mark(here) + " is on an island of " + phrase.Count(island, "word") + ", and " + mark(there) + " is not on it."
}
