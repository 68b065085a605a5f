package finding

import (
	"slices"

	"wordladder/internal/mistake"
)

// These rules explain a search that goes the right way, and returns the wrong thing.

// counter returns the history of the number that the return statement names, or nil.
func (s *search) counter() []count {
	end := s.returning()
	named := last(s.counts, func(c count) bool { return s.callOf[c.step] == s.callOf[end] && s.says(end, c.name) })
	if named == nil {
		return nil
	}
	return those(s.counts, func(c count) bool {
		return c.name == named.name && s.Steps[max(s.callOf[c.step], 0)].Line == s.Steps[max(s.callOf[end], 0)].Line
	})
}

// isSteadilyOff comes before the other rules, since a steady error has nothing to do with the case.
func isSteadilyOff(s *search) *Finding {
	if !s.SteadilyOff {
		return nil
	}
	end := s.returning()
	found := s.at(end, WrongCount, "The search finds a shortest ladder, but line %d returns %s, and the answer is %s. "+
		"It is out by the same amount on every case.", s.line(end), s.Returned, s.Want)
	return s.addStartOfCount(found).cured(s.whatCounts())
}

func (s *search) addStartOfCount(found *Finding) *Finding {
	counter := s.counter()
	if counter == nil {
		return found
	}
	start := counter[0].step
	if s.takes != nil && start >= s.takes[0].step && len(s.joins) > 0 && s.line(start) == s.line(s.takes[0].step) {
		start = s.joins[0].step // The count travels in the queue.
	}
	return found.adding("`%s` starts at %d, on line %d.", counter[0].name, counter[0].value, s.line(start))
}

func (s *search) whatCounts() string {
	if s.Output.Of(2) == 1 {
		return "The answer counts moves, so neighbours are 1 apart."
	}
	return "The answer counts words, both ends included, so two neighbours make a ladder of 2."
}

// losesCount looks for two turns between which the count does not move as the distance does.
func losesCount(s *search) *Finding {
	counter := s.counter()
	if !s.Counts || !s.isPlain() || s.recursive || counter == nil {
		return nil
	}
	previous := 0
	for turn, now := range s.takes {
		if first(s.takes, func(t take) bool { return t.word == now.word }).step < now.step {
			continue // A word that is taken again is rightly counted as further.
		}
		before := s.takes[previous]
		was, is := s.countIn(previous, counter), s.countIn(turn, counter)
		previous = turn
		further := s.distance[now.word] - s.distance[before.word]
		if was == nil || is == nil || further < 0 || is.value-was.value == further {
			continue
		}
		step := is.step
		join := first(s.joins, func(c change) bool { return c.word == now.word })
		if s.line(counter[0].step) == s.line(now.step) && join != nil {
			step = join.step // The count travels in the queue.
		}
		switch {
		case further == 0:
			return s.at(step, WrongCount, "%s and %s are both %s from the start, but line %d takes `%s` from %d to %d between them.",
				before.word, now.word, moves(s.distance[now.word]), s.line(step), is.name, was.value, is.value,
			).
				named(mistake.CountPerWord)
		case is.value == was.value:
			return s.countStandsStill(before, now, *is, step)
		}
		return s.at(
			step,
			WrongCount,
			"%s is one move further than %s, but line %d takes `%s` from %d to %d.",
			now.word,
			before.word,
			s.line(step),
			is.name,
			was.value,
			is.value,
		).cured("Add one to the count for each layer.")
	}
	return nil
}

func (s *search) countStandsStill(before, now take, c count, blamed int) *Finding {
	const text = "%s is one move further from the start than %s, but `%s` is %d for both."
	if blamed != c.step {
		return s.at(blamed, WrongCount, text, now.word, before.word, c.name, c.value).
			cured("Give each new word a count of one more than the word that found it.")
	}
	loop := now.step - 1
	for loop > before.step && !s.says(loop, "for", "while") {
		loop--
	}
	return s.at(loop, WrongCount, text, now.word, before.word, c.name, c.value).
		adding("The loop on line %d goes on to the next layer without the count being raised.", s.line(loop)).
		cured("Take just the words that were waiting when a layer began, and then add one to the count.")
}

// countIn returns the count as it stood once a turn was under way: at its first look at another word, or at its end.
func (s *search) countIn(turn int, counter []count) *count {
	step := s.takes[turn].step
	if looks := s.looksIn(turn); len(looks) > 0 {
		step = looks[0].step
	} else if turn == len(s.takes)-1 {
		step = s.returning()
	}
	return last(counter, func(c count) bool { return c.step <= step })
}

// miscounts is for a search in which nothing else was seen to be wrong.
func miscounts(s *search) *Finding {
	if !s.Counts || !s.isPlain() || !s.hasReachedTheGoal() {
		return nil
	}
	end, lastTurn := s.returning(), len(s.takes)-1
	isTheGoal := func(c change) bool { return c.word == s.To }
	if s.isInsideALoop(end) && !slices.ContainsFunc(s.joins, isTheGoal) && len(s.looksIn(lastTurn)) == 0 {
		return s.at(end, WrongReturn, "Line %d returns %s in the turn of %s, before the goal has been found.",
			s.line(end), s.Returned, s.takes[lastTurn].word)
	}
	if !slices.ContainsFunc(s.joins, isTheGoal) && len(s.looksIn(lastTurn)) == 0 {
		return nil
	}
	found := s.at(end, WrongCount, "The search makes the right moves, and the goal is %s from the start. "+
		"But line %d returns %s, and the answer is %s.", moves(s.distance[s.To]), s.line(end), s.Returned, s.Want)
	return s.addStartOfCount(found).cured(s.whatCounts())
}

func returnsNoAnswer(s *search) *Finding {
	end := s.returning()
	if !s.says(end, "return") {
		return s.at(end, WrongReturn, "After line %d the function ends without returning anything. The answer is %s.",
			s.line(end), s.Want)
	}
	return s.at(end, WrongReturn, "Line %d returns %s, and the answer is %s.", s.line(end), s.Returned, s.Want)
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
	found := s.at(test, WrongReturn, "Line %d returns %s before the search has begun, and the answer is %s.",
		s.line(end), s.Returned, s.Want)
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

// keepsState looks for a collection that had words in it before the call did anything.
func keepsState(s *search) *Finding {
	for _, c := range s.changes {
		held := s.holders[c.holder]
		isArgument := slices.Equal(s.wordsAtBirth(c.holder), s.Words) ||
			held.Shape == Set && len(s.wordsAtBirth(c.holder)) == len(s.Words)
		if !c.atBirth || s.Steps[c.step].Call == nil || c.step > 0 && s.Steps[c.step].Depth > 1 || isArgument {
			continue
		}
		use := 0
		for use < s.lastStep() && (s.Steps[use].Call != nil || !s.says(use, held.name)) {
			use++
		}
		return s.at(use, KeptState, "When the function starts, %s already has %s in it, from the case before.",
			s.nameOf(c.holder), c.word).cured("Make it afresh inside the function.")
	}
	return nil
}

func (s *search) wordsAtBirth(holder int) (words []string) {
	for _, c := range s.changes {
		if c.holder == holder && c.atBirth {
			words = append(words, c.word)
		}
	}
	return words
}
