package finding

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"wordladder/internal/mistake"
)

// These rules explain a ladder that was not found.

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
				return s.explainMiss(turn, next)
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
	beyond := first(
		s.takes[turn+1:],
		func(t take) bool { return s.distance[t.word] > s.distance[taken] || t.word == taken },
	)
	if beyond != nil && !s.recursive {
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
		s.skippedByItsLoop, s.stopsAtOne, s.neverSpelt, s.turnCutShort, s.notInTheGraph,
	} {
		if found := explain(turn, next); found != nil {
			return found
		}
	}
	word := s.takes[turn].word
	loop := s.stepIn(turn, func(step int) bool { return s.says(step, "for", "forEach") })
	found := s.at(max(loop, s.takes[turn].step), MissedNeighbour,
		"%s is a neighbour of %s, but in the turn of %s it is never looked at.", next, word, word)
	s.addWhereNeighboursComeFrom(found, turn)
	return s.addUnlistedStart(found)
}

// addWhereNeighboursComeFrom names the map that a turn looped over, if it was made before the search.
func (s *search) addWhereNeighboursComeFrom(found *Finding, turn int) {
	for _, number := range slices.Sorted(maps.Keys(s.holders)) {
		held := s.holders[number]
		use := s.stepIn(turn, func(step int) bool { return s.says(step, "for") && s.says(step, held.name) })
		if held.Shape != Map || held.born > s.takes[0].step || use < 0 {
			continue
		}
		found.adding("Line %d does not find it in %s", s.line(use), s.nameOf(number))
		if held.changed > 0 && held.changed < s.takes[0].step {
			found.Text += fmt.Sprintf(", which line %d fills.", s.line(held.changed))
		} else {
			found.Text += fmt.Sprintf(", which nothing has been added to since line %d.", s.line(held.born))
		}
		return
	}
}

func (s *search) addUnlistedStart(found *Finding) *Finding {
	if s.NeedsStartListed {
		found.adding(
			"It gets this case right if the start, %s, is added to the list, but the start need not be there.",
			s.From,
		)
	}
	return found
}

// passedOver explains a neighbour that was looked at and did not join.
func (s *search) passedOver(turn int, look sighting) *Finding {
	word := s.takes[turn].word
	end := len(s.Steps)
	if after := first(
		s.sightings,
		func(o sighting) bool { return o.step > look.step && o.name == look.name },
	); after != nil {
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
	found := s.at(decision, MissedNeighbour,
		"%s is a neighbour of %s, and line %d looks at it, but after line %d the search does not go on to it.",
		look.word, word, s.line(look.step), s.line(decision))
	isBefore := func(m change) bool { return m.step <= decision && s.says(decision, s.holders[m.holder].name) }
	if mark := last(s.marks(s.course, look.word), isBefore); mark != nil {
		found.adding("Before that, %s.", s.describeMark(*mark))
	}
	return found
}

// skippedByItsLoop looks for a list that loses a word while a loop is at that word, so that the next slides past.
func (s *search) skippedByItsLoop(turn int, next string) *Finding {
	for _, c := range s.changes {
		if c.entered || c.following != next || s.holders[c.holder].Shape != List || s.turnAt(c.step) != turn {
			continue
		}
		isTheLoop := func(seen sighting) bool { return seen.step < c.step && seen.word == c.word && seen.source == c.holder }
		if loop := first(s.looksIn(turn), isTheLoop); loop != nil {
			return s.at(c.step, ChangedInLoop,
				"Line %d removes %s from %s while line %d is going through that list. The next word, %s, slides into "+
					"its place and is skipped, though it is a neighbour of %s.",
				s.line(c.step), c.word, s.nameOf(c.holder), s.line(loop.step), next, s.takes[turn].word,
			).named(mistake.ChangedList)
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
				return s.at(
					step,
					MissedNeighbour,
					"Line %d leaves the loop as soon as %s has been found, so %s, another neighbour of %s, is never looked at.",
					s.line(
						step,
					),
					join.word,
					next,
					s.takes[turn].word,
				).cured("Go on through all of a word's neighbours.")
			}
		}
	}
	return nil
}

// neverSpelt explains a program that makes its neighbours by trying letters, and did not make one.
func (s *search) neverSpelt(turn int, next string) *Finding {
	const fewest = 10
	word := s.takes[turn].word
	spelt := those(s.looksIn(turn), func(seen sighting) bool {
		return !s.isWordOfTheCase(seen.word) && strings.Trim(seen.word, "abcdefghijklmnopqrstuvwxyz") == ""
	})
	if len(spelt) < min(fewest, 2*len(word)) || len(word) == 1 {
		return nil
	}
	const neverMade = "%s is a neighbour of %s, but line %d never makes it."
	if stray := first(spelt, func(seen sighting) bool { return len(differences(word, seen.word)) > 1 }); stray != nil {
		return s.at(stray.step, MissedNeighbour, neverMade, next, word, s.line(stray.step)).
			adding("It makes %s instead, which differs from %s in more than one letter.", stray.word, word).
			cured("Make each new word from the word that was taken, with just one position changed.")
	}
	position, line := differences(word, next)[0], s.line(spelt[0].step)
	there := those(spelt, func(seen sighting) bool { return seen.word[position] != word[position] })
	found := s.at(spelt[0].step, MissedNeighbour, neverMade, next, word, line)
	letterLoop, positionLoop := s.loopAbove(spelt[0].step, 1), s.loopAbove(spelt[0].step, 2)
	if differences(word, spelt[0].word)[0] != differences(word, spelt[1].word)[0] { // The position changes faster.
		letterLoop, positionLoop = positionLoop, letterLoop
	}
	switch {
	case len(there) == 0:
		found.Line = positionLoop
		return found.adding("It never changes letter %d of the word.", position+1)
	case slices.ContainsFunc(spelt, func(seen sighting) bool { return triesLetter(word, seen.word, next[position]) }):
		return found.adding("It never tries %c as letter %d.", next[position], position+1)
	case next[position] == 'z':
		found.named(mistake.NoZ)
	}
	found.Line = letterLoop
	return found.adding("The letter %c is never tried.", next[position])
}

func triesLetter(word, spelt string, letter byte) bool {
	return spelt[differences(word, spelt)[0]] == letter
}

// loopAbove returns the line of the nth loop that had started before a step, counting back from it.
func (s *search) loopAbove(step, nth int) int {
	var lines []int
	for at := step; at > s.takes[s.turnAt(step)].step && len(lines) < nth; at-- {
		if s.says(at, "for", "while") && !slices.Contains(lines, s.line(at)) {
			lines = append(lines, s.line(at))
		}
	}
	if len(lines) < nth {
		return s.line(step)
	}
	return lines[nth-1]
}

// turnCutShort looks for a turn that the program left before it came to a neighbour.
func (s *search) turnCutShort(turn int, next string) *Finding {
	word, depth := s.takes[turn].word, s.Steps[s.takes[turn].step].Depth
	leaves := []string{"return"}
	hasLooped := s.stepIn(
		turn,
		func(step int) bool { return s.says(step, "for") && s.line(step) > s.line(s.takes[turn].step) },
	) >= 0
	if !hasLooped {
		leaves = append(leaves, "break", "continue")
	}
	exit := s.stepIn(turn, func(step int) bool {
		names := s.names[s.line(step)]
		// A return after the loops is where every search ends.
		isInside := s.isInsideALoop(step) || s.recursive && len(s.looksIn(turn)) == 0
		return s.Steps[step].Depth == depth && len(names) > 0 && slices.Contains(leaves, names[0]) && isInside
	})
	if exit < 0 {
		return nil
	}
	found := s.at(exit, MissedNeighbour, "Line %d ends the turn of %s before its neighbour %s has been looked at.",
		s.line(exit), word, next)
	if mark := first(
		s.marks(s.course, word),
		func(m change) bool { return m.step < s.takes[turn].step },
	); mark != nil &&
		len(s.looksIn(turn)) == 0 {
		found.adding("Before %s was even taken, %s.", word, s.describeMark(*mark))
	}
	return found
}

// isInsideALoop reports whether a step's line is indented under a loop of its function.
func (s *search) isInsideALoop(step int) bool {
	indent := s.Program.Indent(s.line(step))
	for line := s.line(step) - 1; line > s.Steps[max(s.callOf[step], 0)].Line; line-- {
		if len(s.names[line]) == 0 || s.Program.Indent(line) >= indent {
			continue
		}
		if hasAny(s.names[line][:1], "for", "while") {
			return true
		}
		indent = s.Program.Indent(line)
	}
	return false
}

// notInTheGraph explains a program that built a graph before it searched, and left a move out of that.
func (s *search) notInTheGraph(turn int, next string) *Finding {
	word := s.takes[turn].word
	built := those(s.links, func(l link) bool { return l.step < s.takes[0].step })
	if len(built) == 0 || slices.ContainsFunc(built, func(l link) bool { return l.key == word && l.word == next }) {
		return nil
	}
	found := s.at(built[0].step, MissedNeighbour,
		"%s is a neighbour of %s, but line %d, which fills %s, never puts it under %s.",
		next, word, s.line(built[0].step), s.nameOf(built[0].holder), word)
	if slices.ContainsFunc(built, func(l link) bool { return l.key == next && l.word == word }) {
		return found.adding("The move is there only the other way round.").cured("Add each move in both directions.")
	}
	return s.addUnlistedStart(found)
}

// stopsShort explains a search that made every move that it should have, up to a point, and still found nothing.
func stopsShort(s *search) *Finding {
	if !s.isPlain() {
		return nil
	}
	end := s.returning()
	if goal := first(s.takes, func(t take) bool { return t.word == s.To }); goal != nil {
		return s.at(end, WrongReturn, "The search comes to the goal, %s, on line %d. Even so, line %d returns %s.",
			s.To, s.line(goal.step), s.line(end), s.Returned)
	}
	for _, join := range s.joins {
		isTaken := slices.ContainsFunc(s.takes, func(t take) bool { return t.word == join.word })
		if !isTaken && s.distance[join.word]+s.left[join.word] == s.distance[s.To] {
			return s.at(end, WrongReturn, "%s joins %s on line %d, but has not been taken when line %d returns %s.",
				join.word, s.nameOf(join.holder), s.line(join.step), s.line(end), s.Returned)
		}
	}
	return nil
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
			return s.at(
				marks[0].step,
				MissedNeighbour,
				"%s is as near by way of %s as by way of %s. When %s finds it, %s, and the way through %s is never kept.",
				next,
				word,
				finder,
				finder,
				s.describeMark(marks[0]),
				word,
			).cured("Mark a layer's words only when the layer is finished, and keep every parent that a word has in it.")
		}
	}
	return nil
}
