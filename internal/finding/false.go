package finding

import (
	"slices"

	"wordladder/internal/mistake"
	"wordladder/internal/say"
	"wordladder/solver"
)

// These rules explain a ladder that is shorter than can be, or is none at all.

// takesAFalseStep looks for a word that joined without being listed, or without being a neighbour.
func takesAFalseStep(s *search) *Finding {
	if s.takes == nil {
		return nil
	}
	for _, join := range s.joins {
		finder := s.finderOf(join)
		if finder < 0 || join.word == s.From || join.word == s.To && s.twoEnded {
			continue
		}
		if !s.Lists(join.word) && join.word != s.To {
			text := say.Text("finding.unlisted-word").Count("line", s.line(join.step)).Word("word", join.word)
			return s.at(join.step, NotANeighbour, text).cured(say.Text("cure.listed-only"))
		}
		// A whole layer may join at once, so any word that has been taken could have found this one.
		couldFind := func(t take) bool { return adjacent(t.word, join.word) || t.word == join.word }
		if !s.twoEnded && !slices.ContainsFunc(s.takes[:finder+1], couldFind) {
			return s.falseMove(join.step, s.takes[finder].word, join.word).about(join.word)
		}
	}
	return nil
}

// falseMove blames the line that built the graph, if the move came from one.
func (s *search) falseMove(step int, word, next string) *Finding {
	cure := say.Text("cure.exactly-one")
	letters := len(differences(word, next))
	built := first(s.links, func(l link) bool { return l.key == word && l.word == next && l.step < step })
	if built != nil {
		text := say.Text("finding.false-edge").Count("line", s.line(built.step)).
			Word("next", next).Word("word", word).With("name", s.nameOf(built.holder)).Count("letters", letters)
		return s.at(built.step, NotANeighbour, text).cured(cure)
	}
	text := say.Text("finding.false-move").
		Count("line", s.line(step)).Word("word", word).Word("next", next).Count("letters", letters)
	return s.at(step, NotANeighbour, text).cured(cure)
}

func acceptsAnUnlistedGoal(s *search) *Finding {
	_, isNear := s.distance[s.To]
	if s.Lists(s.To) || s.Ends == solver.EndsNone || !isNear {
		return nil
	}
	end := s.returning()
	if s.isPlain() && !s.hasSeenTheGoal() {
		return nil
	}
	text := say.Text("finding.unlisted-goal").Word("goal", s.To).Count("line", s.line(end)).With("got", s.Returned)
	return s.at(end, NotANeighbour, text).named(mistake.GoalUnchecked).about(s.To)
}

// hasSeenTheGoal reports whether the search came to the goal, or stopped in the turn of one of its neighbours.
func (s *search) hasSeenTheGoal() bool {
	lastTurn := len(s.takes) - 1
	hasJoined := slices.ContainsFunc(s.joins, func(c change) bool { return c.word == s.To })
	return hasJoined || adjacent(s.takes[lastTurn].word, s.To) && (s.recursive || s.isInsideALoop(s.returning()))
}
