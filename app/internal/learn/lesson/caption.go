package lesson

import (
	"slices"

	"wordladder/app/internal/learn/timeline"
	"wordladder/internal/say"
	"wordladder/solver"
)

const mostListed = 7

// someWords lists words, or the first few of them.
func someWords(words []string) say.Message { return say.Some(say.Each(words, say.Word), mostListed) }

// A narrator words one frame of a run.
type narrator struct {
	run *Run
	*timeline.Frame
}

// Caption says in one sentence what has just happened.
func (r *Run) Caption(f *timeline.Frame) say.Message {
	n := narrator{r, f}
	if f.All && !n.forEveryLadder().IsZero() {
		return n.forEveryLadder()
	}
	switch f.Action {
	case timeline.Start:
		return n.start()
	case timeline.Check:
		return n.check()
	case timeline.Choose:
		return n.choose()
	case timeline.Take:
		return n.take()
	case timeline.List, timeline.Finish:
		return n.neighbours()
	case timeline.NotGoal, timeline.Reach:
		return n.goalTest()
	case timeline.Push:
		return n.push()
	case timeline.Walk:
		return n.walk()
	case timeline.Solved:
		return n.solved()
	case timeline.Empty:
		return n.empty()
	case timeline.Exhausted:
		return n.exhausted()
	}
	return n.tryNeighbour()
}

func (n narrator) text(id timeline.ID) string { return n.Words[id].Text }

// origin returns the end from which a word was reached.
func (n narrator) origin(id timeline.ID) string {
	if n.Words[id].Backward {
		return n.run.To
	}
	return n.run.From
}

// score spells out what A* orders a word by.
func (n narrator) score(id timeline.ID) say.Message {
	if n.run.Rules != solver.Change {
		return say.Text("caption.score-at-least").
			Count("moves", int(n.Route(id).Depth)).Count("left", n.Words[id].Estimate).Count("score", n.Score(id))
	}
	return say.Text("caption.score").
		Count("moves", int(n.Route(id).Depth)).Count("wrong", n.Words[id].Estimate).Count("score", n.Score(id))
}

func (n narrator) start() say.Message {
	from, to := n.run.From, n.run.To
	switch {
	case n.Method == solver.TwoEnded && len(n.Words) > 1:
		return say.Text("caption.start.two-queues").Word("from", from).Word("to", to)
	case n.Method == solver.DepthFirst:
		return say.Text("caption.start.stack").Word("from", from).Word("to", to)
	}
	return say.Text("caption.start.queue").Word("from", from).Word("to", to)
}

func (n narrator) check() say.Message {
	depth := n.Depth()
	switch {
	case n.Method == solver.TwoEnded:
		return say.Text("caption.check.two-queues").
			Count("forward", len(n.Queues[0])).Word("from", n.run.From).
			Count("backward", len(n.Queues[1])).Word("to", n.run.To)
	case n.Method == solver.DepthFirst:
		return say.Text("caption.check.stack").Count("words", n.Waiting())
	case n.Method == solver.BreadthFirst && n.Turns[n.Turn].OpensLayer && depth > 0:
		return say.Text("caption.check.layer-done").
			Count("layer", depth-1).Count("words", n.Waiting()).Count("moves", depth).Word("from", n.run.From)
	}
	return say.Text("caption.check.queue").Count("words", n.Waiting())
}

func (n narrator) choose() say.Message {
	end := n.origin(n.Turns[n.Turn].Word)
	if len(n.Queues[0]) == len(n.Queues[1]) {
		return say.Text("caption.choose.tie").Word("end", end)
	}
	return say.Text("caption.choose.shorter").Word("end", end)
}

func (n narrator) take() say.Message {
	word := n.text(n.Current)
	switch n.Method {
	case solver.DepthFirst:
		return say.Text("caption.take.top").Word("word", word)
	case solver.AStar:
		return say.Text("caption.take.lowest").Word("word", word).Part("score", n.score(n.Current))
	}
	return say.Text("caption.take.front").Word("word", word).Count("moves", n.Depth()).Word("end", n.origin(n.Current))
}

func (n narrator) neighbours() say.Message {
	word, turn := n.text(n.Current), n.Turns[n.Turn]
	count, found := len(turn.Neighbours), len(turn.Found)
	nextTurn := int(n.Turn) + 1
	endsLayer := nextTurn < len(n.Turns) && n.Turns[nextTurn].OpensLayer
	switch {
	case n.Method == solver.DepthFirst:
		return say.Text("caption.finish.back-up").Word("word", word)
	case n.Action == timeline.List && n.besideUnlistedStart() && count == 0:
		return say.Text("caption.list.none-but-the-start").Word("word", word).Word("start", n.run.From)
	case n.Action == timeline.List && n.besideUnlistedStart():
		return say.Text("caption.list.but-the-start").Word("word", word).
			Count("count", count).Part("words", someWords(turn.Neighbours)).Word("start", n.run.From)
	case count == 0:
		return say.Text("caption.list.none").Word("word", word)
	case n.Action == timeline.List:
		return say.Text("caption.list").Word("word", word).
			Count("count", count).Part("words", someWords(turn.Neighbours))
	case turn.Improved > 0:
		return say.Text("caption.finish.improved").Word("word", word).
			Count("count", count).Count("new", found).Count("sooner", turn.Improved).Count("seen", turn.Skipped)
	case n.Method == solver.TwoEnded && endsLayer:
		return say.Text("caption.finish.layer").Word("word", word).
			Count("count", count).Count("new", found).Count("seen", turn.Skipped)
	}
	return say.Text("caption.finish").Word("word", word).
		Count("count", count).Count("new", found).Count("seen", turn.Skipped)
}

// besideUnlistedStart reports whether the picture has a move from the current word that the search will not try.
func (n narrator) besideUnlistedStart() bool {
	from := n.run.From
	return n.run.Rules.Adjacent(n.text(n.Current), from) && !slices.Contains(n.Turns[n.Turn].Neighbours, from)
}

func (n narrator) tryNeighbour() say.Message {
	word, next := n.text(n.Current), n.text(n.Next)
	switch {
	case n.Action == timeline.Skip && n.Method == solver.AStar:
		return say.Text("caption.skip.no-sooner").Word("next", next)
	case n.Action == timeline.Skip:
		return say.Text("caption.skip.seen").Word("next", next)
	case n.Action == timeline.Fresh && n.Method == solver.DepthFirst:
		return say.Text("caption.fresh.first").Word("next", next).Word("word", word)
	case n.Action == timeline.Fresh:
		return say.Text("caption.fresh").Word("next", next)
	case n.Action == timeline.Improve:
		return say.Text("caption.improve").Word("next", next).Count("moves", n.Depth()+1).Word("word", word)
	}
	return say.Text("caption.record").Word("next", next).Word("word", word)
}

// goalTest is of the neighbour being tried, unless the search tests the word that it takes.
func (n narrator) goalTest() say.Message {
	word := n.text(n.Current)
	tested := word
	if n.Next != timeline.None {
		tested = n.text(n.Next)
	}
	switch {
	case n.Action == timeline.NotGoal:
		return say.Text("caption.not-goal").Word("word", tested)
	case n.Method == solver.AStar:
		return say.Text("caption.reach.taken").Word("goal", tested)
	case n.Method == solver.TwoEnded:
		return say.Text("caption.reach.meet").Word("word", word).Word("next", tested)
	}
	return say.Text("caption.reach").Word("goal", tested).Word("word", word).Count("moves", n.Depth()+1)
}

func (n narrator) push() say.Message {
	next, moves := n.text(n.Next), n.Depth()+1
	switch n.Method {
	case solver.DepthFirst:
		return say.Text("caption.push.top").Word("next", next).Count("moves", moves)
	case solver.AStar:
		return say.Text("caption.push.by-score").Word("next", next).Part("score", n.score(n.Next))
	}
	return say.Text("caption.push.back").Word("next", next).Count("moves", moves).Word("end", n.origin(n.Next))
}

func (n narrator) walk() say.Message {
	child := n.WayBack[1]
	if n.Words[n.Next].Backward {
		child = n.WayBack[len(n.WayBack)-2]
	}
	return say.Text("caption.walk").Word("child", n.text(child)).Word("parent", n.text(n.Next))
}

func (n narrator) empty() say.Message {
	switch n.Method {
	case solver.TwoEnded:
		return say.Text("caption.empty.one-side")
	case solver.DepthFirst:
		return say.Text("caption.empty.stack")
	}
	return say.Text("caption.empty.queue")
}

func (n narrator) solved() say.Message {
	moves := len(n.Ladder) - 1
	length := say.Text("caption.length").Count("moves", moves).Count("words", moves+1)
	ties := say.Text("caption.ties").BigCount("ladders", n.run.Ties)
	switch {
	case moves == 0:
		return say.Text("caption.solved.at-once").Word("from", n.run.From).Part("length", length)
	case n.Method == solver.DepthFirst && moves > n.run.Fewest:
		return say.Text("caption.solved.too-long").Part("length", length).Count("fewest", n.run.Fewest)
	case n.Method == solver.DepthFirst:
		return say.Text("caption.solved.by-luck").Part("length", length)
	case moves == 1:
		return say.Text("caption.solved.one-move").Part("length", length).Part("ties", ties)
	case n.Method == solver.TwoEnded:
		return say.Text("caption.solved.met").Part("length", length).Part("ties", ties)
	case n.Method == solver.AStar:
		return say.Text("caption.solved.by-score").Part("length", length).Part("ties", ties)
	}
	return say.Text("caption.solved").
		Part("length", length).Count("within", moves-1).Word("to", n.run.To).Part("ties", ties)
}

func (n narrator) exhausted() say.Message {
	if n.run.GoalIsBarred() {
		return say.Text("caption.exhausted.unlisted").Word("to", n.run.To)
	}
	backward := n.Method == solver.TwoEnded && len(n.Queues[0]) > 0
	here, there := n.run.From, n.run.To
	if backward {
		here, there = there, here
	}
	island := 0
	for _, w := range n.Words {
		if w.Backward == backward {
			island++
		}
	}
	return say.Text("caption.exhausted.island").Word("here", here).Count("size", island).Word("there", there)
}
