package intro

import (
	"slices"
	"strconv"

	"wordladder/app/internal/recording"
	"wordladder/app/internal/scene"
	"wordladder/internal/say"
)

// spreading has the learner find the layers. The picks are the words found so far.
type spreading struct{ *world }

// unfinished returns the first layer that is not whole, and the words that it lacks.
func (s spreading) unfinished(picks []string) (distance int, missing []string) {
	for missing == nil {
		distance++
		for _, word := range s.layer(distance) {
			if !slices.Contains(picks, word) {
				missing = append(missing, word)
			}
		}
	}
	return distance, missing
}

func (s spreading) take(picks []string, word string) ([]string, say.Message) {
	distance, missing := s.unfinished(picks)
	switch {
	case slices.Contains(missing, word):
		return append(picks, word), say.Message{}
	case slices.Contains(wayOf(picks), word):
		return nil, say.Text("intro.layers.found-already").Word("word", word)
	case distance == 1:
		return nil, noMove(start, word)
	}
	return nil, say.Text("intro.layers.too-far").Word("word", word).Count("layer", distance-1)
}

func (s spreading) demonstrate(picks []string) []string {
	_, missing := s.unfinished(picks)
	if at := slices.Index(missing, goal); at >= 0 { // The search ends there.
		missing = missing[:at+1]
	}
	return append(picks, missing...)
}

// rippleFrame draws some words as found, of which those in one layer stand out.
func (w *world) rippleFrame(found []string, lit int) recording.Frame {
	m := w.Map.NewMarking()
	for _, word := range found {
		id, distance := w.Map.Find(word), w.distance(word)
		m.States[id] = scene.Done
		if distance == lit {
			m.States[id] = scene.Waiting
		} else if distance > lit {
			m.States[id] = scene.Seen
		}
		isBefore := func(other string) bool { return w.distance(other) < distance }
		neighbours := w.neighbours(word, nil)
		if at := slices.IndexFunc(neighbours, isBefore); at >= 0 {
			m.Parents[id] = w.Map.Find(neighbours[at])
		}
	}
	f := recording.Frame{Map: w.Map, Still: m.Still(), Key: []recording.KeyEntry{
		{Look: scene.LookUnseen, Name: say.Text("picture.state.unseen")},
		keyToNeighbour,
		{Look: scene.LookWaiting, Name: layerName(lit)},
		{Look: scene.LookDone, Name: say.Text("key.earlier")},
	}}
	f.Ripples, f.LitRipple = lit, lit
	return f
}

func layerName(distance int) say.Message {
	if distance == 0 {
		return say.Text("key.start")
	}
	return say.Text("intro.layer").Count("layer", distance)
}

// arrival draws every layer, and the ladder through them.
func (w *world) arrival(found []string) recording.Frame {
	f := w.rippleFrame(found, w.Fewest)
	f.WayBack = w.Map.FindAll(w.shortest())
	f.Key[1] = recording.KeyEntry{Look: scene.LookRung, Name: say.Text("key.ladder")}
	return f
}

func (s spreading) show(picks []string) Scene {
	if slices.Contains(picks, goal) {
		return Scene{
			Frame:   s.arrival(wayOf(picks)),
			Insight: say.Text("intro.layers.done").Count("moves", s.Fewest),
		}
	}
	distance, missing := s.unfinished(picks)
	size := len(s.layer(distance))
	shown := Scene{Frame: s.rippleFrame(wayOf(picks), distance-1), Progress: countdown(size-len(missing), size)}
	if distance == 1 {
		shown.Task = say.Text("intro.neighbours-of").Word("word", start)
		return shown
	}
	shown.Insight = say.Text("intro.layers.whole").Count("moves", distance-1)
	shown.Task = say.Text("intro.layers.task")
	return shown
}

// proving has the learner predict whether a shorter ladder could have been missed, and then see why not.
// The picks are the prediction, and the layer in which such a ladder would have ended.
type proving struct{ *world }

const maybe, no = "maybe", "no"

func (p proving) take(picks []string, pick string) ([]string, say.Message) {
	layer, err := strconv.Atoi(pick)
	switch {
	case len(picks) == 0 && (pick == maybe || pick == no), len(picks) == 1 && layer == p.Fewest-1:
		return append(picks, pick), say.Message{}
	case len(picks) == 1 && err == nil:
		return nil, say.Text("intro.proof.other-layer").Count("layer", layer).Count("moves", p.Fewest-1)
	}
	return picks, say.Message{}
}

func (p proving) demonstrate(picks []string) []string {
	if len(picks) == 0 {
		return []string{no}
	}
	return append(picks, strconv.Itoa(p.Fewest-1))
}

func (p proving) show(picks []string) Scene {
	everyWord, fewer := Pair.List.Split(), p.Fewest-1
	s := Scene{Frame: p.arrival(everyWord)}
	switch len(picks) {
	case 0:
		s.Task = say.Text("intro.proof.predict").Count("moves", p.Fewest).Count("fewer", fewer)
		s.Choices = []Choice{{maybe, say.Text("intro.proof.maybe")}, {no, say.Text("intro.proof.no")}}
	case 1:
		s.Task = say.Text("intro.proof.suppose").Count("fewer", fewer)
		for layer := fewer - 1; layer <= p.Fewest; layer++ {
			s.Choices = append(s.Choices, Choice{strconv.Itoa(layer), layerName(layer)})
		}
	default:
		s.Frame = p.rippleFrame(everyWord, fewer)
		s.Frame.Ripples, s.Frame.Key = p.Fewest, s.Frame.Key[1:]
		s.Insight = say.Text("intro.proof.done").Count("fewer", fewer)
	}
	return s
}
