package intro

import (
	"slices"

	"wordladder/app/internal/learn/timeline"
	"wordladder/app/internal/learn/turn"
	"wordladder/app/internal/recording"
	"wordladder/internal/say"
)

// tracking stops the real search at three moments, at which it needs its queue, its marks and its parents.
// The picks are the word that is taken, the word that joins the queue, runOn, and then the way back from the goal.
type tracking struct{ *world }

// These count the picks that have been made when each question is asked.
const askingForQueue, askingForMarks, askingToRunOn, askingForParents = 0, 1, 2, 3

const runOn = "on"

// moment returns the turn of the last word of layer 1, when the queue has words of two layers.
func (t tracking) moment() timeline.Turn { return t.Timeline.Turns[len(t.layer(1))] }

// answers returns all the right picks.
func (t tracking) answers() []string {
	wayBack := t.shortest()
	slices.Reverse(wayBack)
	takenAndFound := t.Timeline.Texts([]timeline.ID{t.moment().Word, t.moment().Found[0]})
	return slices.Concat(takenAndFound, []string{runOn}, wayBack[1:])
}

// child returns the word whose parent is wanted.
func (t tracking) child(picks []string) string {
	return last(append([]string{goal}, picks[askingForParents:]...))
}

func (t tracking) take(picks []string, word string) ([]string, say.Message) {
	answers := t.answers()
	before := t.Timeline.At(t.moment().Taken - 1)
	switch {
	case word == answers[len(picks)]:
		return append(picks, word), say.Message{}
	case len(picks) == askingToRunOn:
		return picks, say.Message{}
	case len(picks) >= askingForParents:
		return nil, turn.Slip{Reason: turn.NotTheParent, Word: word, Other: t.child(picks)}.Explain()
	case len(picks) == askingForMarks && word == picks[0]:
		return nil, alreadyThere(word)
	case len(picks) == askingForMarks && t.joins(picks[0], word):
		return nil, turn.Slip{Reason: turn.SeenAlready, Word: word}.Explain()
	case len(picks) == askingForMarks:
		return nil, noMove(picks[0], word)
	case slices.Contains(t.Timeline.Texts(before.Queues[0]), word):
		return nil, say.Text("intro.tools.too-soon").Word("word", word)
	}
	return nil, say.Text("intro.tools.not-waiting").Word("word", word)
}

func (t tracking) demonstrate(picks []string) []string { return t.answers()[:len(picks)+1] }

func (t tracking) show(picks []string) (s Scene) {
	switch taken := t.moment().Taken; {
	case len(picks) == askingForQueue:
		s.Frame = t.Frame(taken - 1)
		s.Frame.Lanes[1].Front = say.Text("intro.tools.row")
		s.Task = say.Text("intro.tools.queue")
	case len(picks) == askingForMarks:
		s.Frame = t.Frame(taken)
		s.Insight = say.Text("intro.tools.queue.named")
		s.Task = say.Text("intro.tools.marks").Word("word", picks[0])
	case len(picks) == askingToRunOn:
		s.Frame = t.Frame(t.Timeline.Queued(t.moment().Found[0]))
		s.Task = say.Text("intro.tools.marks.named").Word("word", picks[askingForMarks])
		s.Choices = []Choice{{runOn, say.Text("intro.tools.run-on")}}
	default:
		s = t.walkingBack(picks)
	}
	if len(picks) < askingForParents {
		s.Frame.Lanes[1].Back = say.Text("intro.tools.end") // Its usual name is that of a button here.
	}
	s.Frame.Ripples = t.Fewest
	return s
}

func (t tracking) walkingBack(picks []string) (s Scene) {
	s.Frame = t.Frame(t.Timeline.Last())
	way := t.shortest()
	way = way[slices.Index(way, t.child(picks)):]
	s.Frame.WayBack, s.Frame.OtherWays = t.Map.FindAll(way), nil
	s.Frame.Lanes = recording.CoveredBy(recording.ChipsOf(way), nil)
	if way[0] == start {
		s.Insight = say.Text("intro.tools.done")
		return s
	}
	s.Task = say.Text("turn.walk").Word("word", way[0])
	if way[0] == goal {
		s.Task = say.Text("intro.tools.first-parent")
	}
	return s
}
