package finding

import (
	"slices"

	"wordladder/internal/mistake"
	"wordladder/internal/say"
)

// These rules explain a search that goes the right way, and counts wrongly.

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
	found := s.at(end, WrongCount, say.Text("finding.steadily-off").
		Count("line", s.line(end)).With("got", s.Returned).With("want", s.Want))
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
	return found.adding(say.Text("finding.count-starts").
		With("name", counter[0].name).Part("value", say.Integer(counter[0].value)).Count("line", s.line(start)))
}

func (s *search) whatCounts() say.Message {
	if s.Output.Of(2) == 1 {
		return say.Text("cure.count-moves")
	}
	return say.Text("cure.count-words")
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
		jump := say.Text("finding.count-jumps").Count("line", s.line(step)).With("name", is.name).
			Part("was", say.Integer(was.value)).Part("is", say.Integer(is.value))
		switch {
		case further == 0:
			text := say.Text("finding.count-within-layer").Word("before", before.word).Word("word", now.word).
				Part("moves", moves(s.distance[now.word])).Part("jump", jump)
			return s.at(step, WrongCount, text).named(mistake.CountPerWord)
		case is.value == was.value:
			return s.countStandsStill(before, now, *is, step)
		}
		text := say.Text("finding.count-between-layers").
			Word("word", now.word).Word("before", before.word).Part("jump", jump)
		return s.at(step, WrongCount, text).cured(say.Text("cure.one-a-layer"))
	}
	return nil
}

func (s *search) countStandsStill(before, now take, c count, blamed int) *Finding {
	text := say.Text("finding.count-stands-still").
		Word("word", now.word).Word("before", before.word).With("name", c.name).Part("value", say.Integer(c.value))
	if blamed != c.step {
		return s.at(blamed, WrongCount, text).cured(say.Text("cure.one-more-than-finder"))
	}
	loop := now.step - 1
	for loop > before.step && !s.says(loop, "for", "while") {
		loop--
	}
	return s.at(loop, WrongCount, text).
		adding(say.Text("finding.loop-crosses-layers").Count("line", s.line(loop))).
		cured(say.Text("cure.fix-the-layer"))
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

// overwritesAWay looks for a word of a shortest ladder whose distance or parent is replaced by a worse one.
func overwritesAWay(s *search) *Finding {
	if !s.isPlain() {
		return nil
	}
	for _, r := range s.rewrites {
		turn := s.turnAt(r.step)
		distance, isReached := s.distance[r.key]
		if turn < 0 || !isReached || distance+s.left[r.key] != s.distance[s.To] {
			continue
		}
		finder := s.takes[turn].word
		isFurther := r.was.Number != nil && r.is.Number != nil && *r.was.Number > 0 && *r.is.Number > *r.was.Number
		if adjacent(finder, r.key) && s.distance[finder] >= distance && (isFurther || r.is.Text == finder) {
			text := say.Text("finding.overwrites").Word("finder", finder).Word("word", r.key).
				Count("line", s.line(r.step)).With("name", s.nameOf(r.holder)).
				With("was", r.was.scalar()).With("is", r.is.scalar())
			return s.at(r.step, RepeatedWord, text).cured(markOnJoining()).about(r.key)
		}
	}
	return nil
}

// miscounts is for a search in which nothing else was seen to be wrong.
func miscounts(s *search) *Finding {
	if !s.Counts || !s.isPlain() || !s.hasReachedTheGoal() {
		return nil
	}
	end, lastTurn := s.returning(), len(s.takes)-1
	hasJoined := slices.ContainsFunc(s.joins, func(c change) bool { return c.word == s.To })
	if !hasJoined && len(s.looksIn(lastTurn)) == 0 {
		if !s.isInsideALoop(end) {
			return nil
		}
		return s.at(end, WrongReturn, say.Text("finding.returns-before-goal").
			Count("line", s.line(end)).With("got", s.Returned).Word("word", s.takes[lastTurn].word))
	}
	found := s.at(end, WrongCount, say.Text("finding.miscounts").Part("moves", moves(s.distance[s.To])).
		Count("line", s.line(end)).With("got", s.Returned).With("want", s.Want))
	return s.addStartOfCount(found).cured(s.whatCounts())
}
