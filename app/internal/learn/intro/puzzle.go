package intro

import (
	"slices"

	"wordladder/app/internal/recording"
	"wordladder/app/internal/scene"
	"wordladder/internal/say"
)

// climbing has the learner make a ladder. The picks are its words after the start.
type climbing struct{ *world }

func (c climbing) take(picks []string, word string) ([]string, say.Message) {
	way := wayOf(picks)
	switch at := slices.Index(way, word); {
	case word == last(way):
		return nil, alreadyThere(word)
	case at >= 0:
		return picks[:at], say.Message{}
	case !c.joins(last(way), word):
		return nil, noMove(last(way), word)
	}
	return append(picks, word), say.Message{}
}

func alreadyThere(word string) say.Message {
	return say.Text("intro.already-there").Word("word", word)
}

// demonstrate takes the next move towards the goal, which from a dead end is a move back.
func (c climbing) demonstrate(picks []string) []string {
	onward, _ := c.Graph.Ladder(last(wayOf(picks)), goal) // Every word of the world has a ladder to the goal.
	after, _ := c.take(picks, onward[1])
	return after
}

func (c climbing) show(picks []string) Scene {
	way := wayOf(picks)
	s := Scene{Frame: c.wayFrame(c.Map.NewMarking(), way)}
	s.Frame.DrawsMove = func(_, _ int32) bool { return false }
	s.Frame.Key = []recording.KeyEntry{keyToTheWay, keyToTheGoal}
	switch word := last(way); {
	case word == goal:
		s.Insight = say.Text("intro.puzzle.done").Count("moves", len(picks))
	case len(c.neighbours(word, way)) == 0:
		s.Task = say.Text("intro.puzzle.stuck").Word("word", word)
	default:
		s.Task = say.Text("intro.puzzle.task").Word("word", word)
	}
	return s
}

// joining has the learner find one word's neighbours. The picks are those found so far.
type joining struct{ *world }

// hub is the word with the most neighbours.
const hub = "bag"

func (j joining) take(picks []string, word string) ([]string, say.Message) {
	switch {
	case word == hub:
		return nil, alreadyThere(word)
	case slices.Contains(picks, word):
		return nil, say.Text("slip.picked-already").Word("word", word)
	case !j.joins(hub, word):
		return nil, noMove(hub, word)
	}
	return append(picks, word), say.Message{}
}

func (j joining) demonstrate(picks []string) []string {
	return append(picks, j.neighbours(hub, picks)[0])
}

func (j joining) show(picks []string) Scene {
	m := j.Map.NewMarking()
	m.Mark(scene.Current, hub)
	m.Mark(scene.Seen, picks...)
	s := Scene{Frame: recording.Frame{Map: j.Map, Still: m.Still()}}
	s.Frame.Key = []recording.KeyEntry{
		{Look: scene.LookSeen, Name: say.Text("key.one-move").Word("word", hub)},
	}
	wanted := len(j.neighbours(hub, nil))
	if len(picks) == wanted {
		s.Insight = say.Text("intro.graph.done")
		return s
	}
	s.Task = say.Text("intro.neighbours-of").Word("word", hub)
	s.Progress = countdown(len(picks), wanted)
	s.Frame.DrawsMove = func(a, b int32) bool {
		ends := []scene.State{m.States[a], m.States[b]}
		return slices.Contains(ends, scene.Current) && slices.Contains(ends, scene.Seen)
	}
	return s
}
