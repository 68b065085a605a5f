package finding

import (
	"slices"
	"strings"

	"wordladder/internal/mistake"
	"wordladder/internal/say"
	"wordladder/solver"
)

// These rules explain a function that returns at the wrong moment, or returns the wrong thing.

func returnsNoAnswer(s *search) *Finding {
	end := s.returning()
	if s.says(end, "return") {
		text := say.Text("finding.returns-other").
			Count("line", s.line(end)).With("got", s.Returned).With("want", s.Want)
		return s.at(end, WrongReturn, text)
	}
	text := say.Text("finding.returns-nothing").Count("line", s.line(end)).With("want", s.Want)
	found := s.at(end, WrongReturn, text)
	if hasNoLadder := slices.Contains([]string{"0", "-1", "[]"}, s.Want); hasNoLadder && s.From != s.To {
		found.cured(say.Text("cure.no-ladder").With("want", s.Want))
	}
	return found
}

// returnsEarly looks for a return before the search has begun, with a loop below it that never ran.
func returnsEarly(s *search) *Finding {
	end := s.returning()
	if s.takes != nil || !s.says(end, "return") || !s.skipsALoop(s.line(end)) || s.isInsideALoop(end) {
		return nil
	}
	test := end
	if end > 0 && !s.says(end, "if") && s.says(end-1, "if") {
		test = end - 1
	}
	found := s.at(test, WrongReturn, say.Text("finding.returns-early").
		Count("line", s.line(end)).With("got", s.Returned).With("want", s.Want))
	if s.NeedsStartListed {
		found.named(mistake.StartRequired)
	}
	return s.addUnlistedStart(found)
}

// skipsALoop reports whether a line is in a branch, and the program has a while loop after it that never ran.
func (s *search) skipsALoop(line int) bool {
	for later, names := range s.names {
		hasRun := slices.ContainsFunc(s.Steps, func(step Step) bool { return step.Line == later })
		isOutside := s.Program.Indent(later) <= s.Program.Indent(line)
		if later > line && hasAny(names, "while", "return") && isOutside && !hasRun {
			return true
		}
	}
	return false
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

// stopsShort explains a search that made every move that it should have, up to a point, and still found nothing.
func stopsShort(s *search) *Finding {
	if !s.isPlain() {
		return nil
	}
	end := s.returning()
	if goal := first(s.takes, func(t take) bool { return t.word == s.To }); goal != nil {
		return s.at(end, WrongReturn, say.Text("finding.passes-goal").
			Word("goal", s.To).Count("taken", s.line(goal.step)).Count("line", s.line(end)).With("got", s.Returned))
	}
	for _, join := range s.joins {
		isTaken := slices.ContainsFunc(s.takes, func(t take) bool { return t.word == join.word })
		if !isTaken && s.distance[join.word]+s.left[join.word] == s.distance[s.To] {
			return s.at(end, WrongReturn, say.Text("finding.left-waiting").
				Word("word", join.word).With("name", s.nameOf(join.holder)).Count("joined", s.line(join.step)).
				Count("line", s.line(end)).With("got", s.Returned))
		}
	}
	return nil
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
		text := say.Text("finding.runs-out").Word("goal", s.To).Count("line", s.line(end)).With("got", s.Returned)
		return s.at(end, WrongReturn, text).cured(say.Text("cure.no-ladder").With("want", s.Want))
	case !isInTheTurn || word == s.To || adjacent(word, s.To):
		return nil
	case s.lookAt(lastTurn, s.To) != nil:
		return s.falseMove(end, word, s.To)
	}
	return s.at(end, WrongReturn, say.Text("finding.returns-away").
		Count("line", s.line(end)).With("got", s.Returned).Word("word", word))
}

// sharesOnePath looks for the list that is returned getting a word after one that did not find it.
func sharesOnePath(s *search) *Finding {
	for _, c := range s.changes {
		held, turn := s.holders[c.holder], s.turnAt(c.step)
		if !c.entered || c.atBirth || c.preceding == "" || held.Shape != List || turn < 0 {
			continue
		}
		finder := s.takes[turn].word
		isReturned := strings.Contains(s.Returned, `"`+strings.Join(held.words, `","`)+`"`)
		// The last turn runs on into whatever follows the search, so the word must have joined the queue in it.
		isFound := slices.ContainsFunc(s.joins, func(join change) bool {
			return join.word == c.word && s.finderOf(join) == turn
		})
		if isReturned && isFound && adjacent(finder, c.word) && c.preceding != finder && held.words[0] == s.From {
			text := say.Text("finding.shared-path").Word("finder", finder).Word("word", c.word).
				Count("line", s.line(c.step)).With("name", held.name).Word("before", c.preceding)
			return s.at(c.step, WrongReturn, text).cured(say.Text("cure.own-path"))
		}
	}
	return nil
}

func buildsABadLadder(s *search) *Finding {
	if !s.isPlain() || !s.hasReachedTheGoal() {
		return nil
	}
	end := s.returning()
	return s.at(end, WrongReturn, say.Text("finding.bad-ladder").Count("line", s.line(end)).With("got", s.Returned))
}

// stopsAtTheFirstLadder explains a search for every ladder that returns in the middle of a layer.
func stopsAtTheFirstLadder(s *search) *Finding {
	end := s.returning()
	if !s.isPlain() || s.recursive || !s.isInsideALoop(end) || strings.Contains(s.Returned, "],[") {
		return nil
	}
	isTheGoal := func(c change) bool { return c.word == s.To }
	last := s.takes[len(s.takes)-1].word
	lostWord := s.Lost[len(s.Lost)-2]
	isLeftWaiting := slices.ContainsFunc(s.joins, func(c change) bool { return c.word == lostWord }) &&
		!slices.ContainsFunc(s.takes, func(t take) bool { return t.word == lostWord })
	if !isLeftWaiting && (last != s.To || len(those(s.joins, isTheGoal)) < 2) {
		return nil
	}
	text := say.Text("finding.first-ladder-only").Count("line", s.line(end)).Word("word", lostWord)
	return s.at(end, WrongReturn, text).cured(say.Text("cure.finish-the-layer"))
}
