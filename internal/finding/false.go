package finding

import (
	"slices"

	"wordladder/internal/mistake"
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
			return s.at(join.step, NotANeighbour, "Line %d goes on to %s, which is not in the list.",
				s.line(join.step), join.word).cured("Go on only to words that are in the list.")
		}
		// A whole layer may join at once, so any word that has been taken could have found this one.
		couldFind := func(t take) bool { return adjacent(t.word, join.word) || t.word == join.word }
		if !s.twoEnded && !slices.ContainsFunc(s.takes[:finder+1], couldFind) {
			return s.falseMove(join.step, s.takes[finder].word, join.word)
		}
	}
	return nil
}

// falseMove blames the line that built the graph, if the move came from one.
func (s *search) falseMove(step int, word, next string) *Finding {
	const cure = "Two words are neighbours only if they differ in exactly one position."
	letters := len(differences(word, next))
	if built := first(
		s.links,
		func(l link) bool { return l.key == word && l.word == next && l.step < step },
	); built != nil {
		return s.at(built.step, NotANeighbour, "Line %d puts %s under %s in %s, but they differ in %d letters.",
			s.line(built.step), next, word, s.nameOf(built.holder), letters).cured(cure)
	}
	return s.at(step, NotANeighbour, "Line %d goes from %s to %s, but they differ in %d letters.",
		s.line(step), word, next, letters).cured(cure)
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
	return s.at(end, NotANeighbour, "The goal, %s, is not in the list, so no ladder can end on it. Line %d returns %s.",
		s.To, s.line(end), s.Returned).named(mistake.GoalUnchecked)
}

// hasSeenTheGoal reports whether the search came to the goal, or stopped in the turn of one of its neighbours.
func (s *search) hasSeenTheGoal() bool {
	lastTurn := len(s.takes) - 1
	hasJoined := slices.ContainsFunc(s.joins, func(c change) bool { return c.word == s.To })
	return hasJoined || adjacent(s.takes[lastTurn].word, s.To) && (s.recursive || s.isInsideALoop(s.returning()))
}

// returnsAwayFromTheGoal explains a ladder that is claimed by a search that never came to the goal.
func returnsAwayFromTheGoal(s *search) *Finding {
	if !s.isPlain() {
		return nil
	}
	end, lastTurn := s.returning(), len(s.takes)-1
	word := s.takes[lastTurn].word
	isInTheTurn := s.isInsideALoop(end)
	mayEnd := s.Lists(s.To) || s.Ends == solver.EndsNone
	if mayEnd && s.hasReachedTheGoal() && (!isInTheTurn || word == s.To || adjacent(word, s.To)) {
		return nil
	}
	switch {
	case !isInTheTurn && !s.hasSeenTheGoal():
		return s.at(end, WrongReturn, "The search runs out of words without coming to %s, but line %d returns %s.",
			s.To, s.line(end), s.Returned).cured("When the words run out there is no ladder, so return " + s.Want + ".")
	case !isInTheTurn || word == s.To || adjacent(word, s.To):
		return nil
	case s.lookAt(lastTurn, s.To) != nil:
		return s.falseMove(end, word, s.To)
	}
	return s.at(
		end,
		WrongReturn,
		"Line %d returns %s in the turn of %s, which is neither the goal nor a neighbour of it.",
		s.line(end),
		s.Returned,
		word,
	)
}

func buildsABadLadder(s *search) *Finding {
	if !s.isPlain() || !s.hasReachedTheGoal() {
		return nil
	}
	end := s.returning()
	return s.at(
		end,
		WrongReturn,
		"The search makes only true moves, but what line %d returns, %s, is not the way that it came.",
		s.line(end),
		s.Returned,
	)
}
