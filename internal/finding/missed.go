package finding

import (
	"maps"
	"slices"

	"wordladder/internal/mistake"
	"wordladder/internal/say"
)

// These rules explain a move that was not made.

// missesANeighbour looks for the first move of a shortest ladder that the search did not make in time.
func missesANeighbour(s *search) *Finding {
	if !s.isPlain() {
		return nil
	}
	for turn, t := range s.takes {
		// In the last turn of a search that found something, the rest of the neighbours no longer matter.
		if s.Symptom == TooLong && turn == len(s.takes)-1 {
			break
		}
		for _, next := range append(slices.Clone(s.Words), s.To) {
			if s.leadsOn(t.word, next) && !s.joinsInTime(turn, next) {
				return s.explainMiss(turn, next).about(next)
			}
		}
	}
	return nil
}

// joinsInTime reports whether a word joined before the search went beyond the layer of a turn, or came
// back to its word.
func (s *search) joinsInTime(turn int, word string) bool {
	deadline := len(s.Steps)
	taken := s.takes[turn].word
	isBeyond := func(t take) bool { return s.distance[t.word] > s.distance[taken] || t.word == taken }
	if beyond := first(s.takes[turn+1:], isBeyond); beyond != nil && !s.recursive {
		deadline = beyond.step
	}
	// A program may keep the best count for the goal without ever queueing it.
	isOnlyCounted := word == s.To && s.Symptom == TooLong && s.lookAt(turn, word) != nil
	return isOnlyCounted ||
		slices.ContainsFunc(s.joins, func(c change) bool { return c.word == word && c.step <= deadline })
}

func (s *search) lookAt(turn int, word string) *sighting {
	return first(s.looksIn(turn), func(seen sighting) bool { return seen.word == word })
}

func (s *search) explainMiss(turn int, next string) *Finding {
	if look := s.lookAt(turn, next); look != nil {
		return s.passedOver(turn, *look)
	}
	for _, explain := range []func(int, string) *Finding{
		s.skippedByItsLoop, s.stopsAtOne, s.spellsTheWrongLength, s.neverSpelt, s.turnCutShort, s.notInTheGraph,
	} {
		if found := explain(turn, next); found != nil {
			return found
		}
	}
	loop := s.stepIn(turn, func(step int) bool { return s.says(step, "for", "forEach") })
	text := say.Text("finding.never-looked-at").Word("next", next).Word("word", s.takes[turn].word)
	found := s.at(max(loop, s.takes[turn].step), MissedNeighbour, text)
	return s.addUnlistedStart(s.addWhereNeighboursComeFrom(found, turn))
}

// addWhereNeighboursComeFrom names the map that a turn looped over, if it was made before the search.
func (s *search) addWhereNeighboursComeFrom(found *Finding, turn int) *Finding {
	for _, number := range slices.Sorted(maps.Keys(s.holders)) {
		held := s.holders[number]
		use := s.stepIn(turn, func(step int) bool { return s.says(step, "for") && s.says(step, held.name) })
		switch {
		case held.Shape != Map || held.born > s.takes[0].step || use < 0:
		case held.changed > 0 && held.changed < s.takes[0].step:
			return found.adding(say.Text("finding.not-in-map").
				Count("line", s.line(use)).With("name", held.name).Count("filled", s.line(held.changed)))
		default:
			return found.adding(say.Text("finding.not-in-unfilled-map").
				Count("line", s.line(use)).With("name", held.name).Count("made", s.line(held.born)))
		}
	}
	return found
}

func (s *search) addUnlistedStart(found *Finding) *Finding {
	if s.NeedsStartListed {
		found.adding(say.Text("finding.needs-start").Word("word", s.From))
	}
	return found
}

// passedOver explains a neighbour that was looked at and did not join.
func (s *search) passedOver(turn int, look sighting) *Finding {
	end := len(s.Steps)
	isNextLook := func(other sighting) bool { return other.step > look.step && other.name == look.name }
	if after := first(s.sightings, isNextLook); after != nil {
		end = after.step
	}
	decision := look.step
	for step := look.step; step < end && s.turnAt(step) == turn; step++ {
		goesRound := step > look.step && s.callOf[step] == s.callOf[look.step] && s.line(step) <= s.line(look.step)
		if goesRound && s.says(step, "for", "while") {
			break
		}
		if s.says(step, "if") && s.Steps[step].Depth <= s.Steps[look.step].Depth {
			decision = step
		}
	}
	found := s.at(decision, MissedNeighbour, say.Text("finding.passed-over").Word("next", look.word).
		Word("word", s.takes[turn].word).Count("looked", s.line(look.step)).Count("line", s.line(decision)))
	isBefore := func(m change) bool { return m.step <= decision && s.says(decision, s.holders[m.holder].name) }
	if mark := last(s.marks(s.course, look.word), isBefore); mark != nil {
		found.adding(say.Text("finding.marked-before").Part("mark", s.describeMark(*mark)))
	}
	return found
}

// skippedByItsLoop looks for a list that loses a word while a loop is at that word, so that the next slides past.
func (s *search) skippedByItsLoop(turn int, next string) *Finding {
	for _, c := range s.changes {
		if c.entered || c.following != next || s.holders[c.holder].Shape != List || s.turnAt(c.step) != turn {
			continue
		}
		loop := first(s.looksIn(turn), func(seen sighting) bool {
			return seen.step < c.step && seen.word == c.word && seen.source == c.holder
		})
		if loop != nil {
			text := say.Text("finding.changed-in-loop").Count("line", s.line(c.step)).Word("removed", c.word).
				With("name", s.nameOf(c.holder)).Count("loop", s.line(loop.step)).
				Word("next", next).Word("word", s.takes[turn].word)
			return s.at(c.step, ChangedInLoop, text).named(mistake.ChangedList)
		}
	}
	return nil
}

// stopsAtOne looks for a break that follows straight after a word has joined.
func (s *search) stopsAtOne(turn int, next string) *Finding {
	const soon = 3 // steps
	for _, join := range those(s.joins, func(c change) bool { return s.finderOf(c) == turn }) {
		for step := join.step; step < min(join.step+soon, len(s.Steps)); step++ {
			if s.says(step, "break") && !s.says(step, "if") {
				text := say.Text("finding.stops-at-one").Count("line", s.line(step)).
					Word("found", join.word).Word("next", next).Word("word", s.takes[turn].word)
				return s.at(step, MissedNeighbour, text).cured(say.Text("cure.every-neighbour"))
			}
		}
	}
	return nil
}

// turnCutShort looks for a turn that the program left before it came to a neighbour.
func (s *search) turnCutShort(turn int, next string) *Finding {
	taken := s.takes[turn]
	leaves := []string{"return"}
	isAnInnerLoop := func(step int) bool { return s.says(step, "for") && s.line(step) > s.line(taken.step) }
	if s.stepIn(turn, isAnInnerLoop) < 0 {
		leaves = append(leaves, "break", "continue")
	}
	hasLooked := len(s.looksIn(turn)) > 0
	exit := s.stepIn(turn, func(step int) bool {
		names := s.names[s.line(step)]
		isLeaving := len(names) > 0 && slices.Contains(leaves, names[0])
		// A return after the loops is where every search ends.
		isInside := s.isInsideALoop(step) || s.recursive && !hasLooked
		return s.Steps[step].Depth == s.Steps[taken.step].Depth && isLeaving && isInside
	})
	if exit < 0 {
		return nil
	}
	found := s.at(exit, MissedNeighbour, say.Text("finding.turn-cut-short").
		Count("line", s.line(exit)).Word("word", taken.word).Word("next", next))
	mark := first(s.marks(s.course, taken.word), func(m change) bool { return m.step < taken.step })
	if mark != nil && !hasLooked {
		found.adding(say.Text("finding.marked-before-taken").Word("word", taken.word).
			Part("mark", s.describeMark(*mark)))
	}
	return found
}

// notInTheGraph explains a program that built a graph before it searched, and left a move out of that.
func (s *search) notInTheGraph(turn int, next string) *Finding {
	word := s.takes[turn].word
	built := those(s.links, func(l link) bool { return l.step < s.takes[0].step })
	if len(built) == 0 || slices.ContainsFunc(built, func(l link) bool { return l.key == word && l.word == next }) {
		return nil
	}
	sentence := say.Text("finding.not-in-graph").Word("next", next).Word("word", word).
		Count("line", s.line(built[0].step)).With("name", s.nameOf(built[0].holder))
	found := s.at(built[0].step, MissedNeighbour, sentence)
	if slices.ContainsFunc(built, func(l link) bool { return l.key == next && l.word == word }) {
		return found.adding(say.Text("finding.one-way")).cured(say.Text("cure.both-ways"))
	}
	return s.addUnlistedStart(found)
}

// dropsASecondWay explains a ladder that is missing from a list of them all.
func dropsASecondWay(s *search) *Finding {
	if !s.isPlain() || s.recursive {
		return nil
	}
	for at := 1; at < len(s.Lost); at++ {
		word, next := s.Lost[at-1], s.Lost[at]
		joins := those(s.joins, func(c change) bool { return c.word == next })
		isNoted := slices.ContainsFunc(s.links, func(l link) bool {
			return l.step > s.takes[0].step && (l.key == word && l.word == next || l.key == next && l.word == word)
		})
		marks := s.marks(s.course, next)
		if len(joins) != 1 || len(marks) == 0 || isNoted || s.finderOf(joins[0]) < 0 {
			continue
		}
		if finder := s.takes[s.finderOf(joins[0])].word; finder != word && adjacent(finder, next) {
			text := say.Text("finding.second-way").
				Word("next", next).Word("word", word).Word("finder", finder).Part("mark", s.describeMark(marks[0]))
			return s.at(marks[0].step, MissedNeighbour, text).cured(say.Text("cure.every-parent"))
		}
	}
	return nil
}
