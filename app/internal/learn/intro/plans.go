package intro

import (
	"slices"

	"wordladder/app/internal/recording"
	"wordladder/app/internal/scene"
	"wordladder/internal/say"
)

// planning has the learner follow two plans that fail, seeing only what a program would.
// The picks are the moves of the first plan, then secondPlan, and then the moves of that.
type planning struct{ *world }

const secondPlan = "deep"

// wayUnderPlan returns the way that has been walked under the plan in hand.
func wayUnderPlan(picks []string) (way []string, isDeep bool) {
	at := slices.Index(picks, secondPlan)
	return wayOf(picks[at+1:]), at >= 0
}

// next returns the pick that the plan calls for.
func (p planning) next(picks []string) string {
	way, isDeep := wayUnderPlan(picks)
	options := p.neighbours(last(way), way)
	if len(options) == 0 {
		return secondPlan
	}
	best := options[0]
	for _, word := range options {
		if !isDeep && matches(word, goal) > matches(best, goal) {
			best = word
		}
	}
	return best
}

func (p planning) take(picks []string, word string) ([]string, say.Message) {
	way, isDeep := wayUnderPlan(picks)
	switch next := p.next(picks); {
	case word == next:
		return append(picks, word), say.Message{}
	case next == secondPlan:
		return picks, say.Message{}
	case word == last(way):
		return nil, alreadyThere(word)
	case slices.Contains(way, word):
		return nil, say.Text("intro.plans.been").Word("word", word)
	case !p.joins(last(way), word):
		return nil, noMove(last(way), word)
	case isDeep:
		return nil, say.Text("slip.not-first").Word("word", word)
	}
	return nil, say.Text("intro.plans.unlike").Word("word", word)
}

func (p planning) demonstrate(picks []string) []string { return append(picks, p.next(picks)) }

func (p planning) show(picks []string) Scene {
	way, isDeep := wayUnderPlan(picks)
	m := p.Map.NewMarking()
	for _, word := range way {
		m.Mark(scene.Seen, p.neighbours(word, nil)...)
	}
	s := Scene{Frame: p.wayFrame(m, way)}
	s.Frame.Blind = true
	s.Frame.DrawsMove = func(a, b int32) bool { return m.States[a] == scene.Done || m.States[b] == scene.Done }
	s.Frame.Key = []recording.KeyEntry{keyToTheWay, keyToNeighbour, keyToTheGoal}
	switch word := last(way); {
	case word == goal:
		s.Insight = say.Text("intro.plans.done").Count("moves", len(way)-1)
	case p.next(picks) == secondPlan:
		s.Frame.Astray = true
		s.Frame.Key[0].Look = scene.LookWrong
		s.Task = say.Text("intro.plans.stuck").Word("word", word)
		s.Choices = []Choice{{secondPlan, say.Text("intro.plans.other")}}
	case isDeep:
		s.Task = say.Text("intro.plans.deep").Word("word", word)
	default:
		s.Task = say.Text("intro.plans.greedy").Word("word", word)
	}
	return s
}
