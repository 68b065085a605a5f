package finding

import (
	"slices"

	"wordladder/internal/mistake"
	"wordladder/internal/say"
)

// These rules explain a search that does not finish.

// oftenEnough is more times than a right program has a word join, even one that lets each neighbour queue it and skips
// the repeats later, on the small cases that are recorded.
const oftenEnough = 7

// repeatsAWord looks for a word that joins again and again.
func repeatsAWord(s *search) *Finding {
	for _, c := range s.courses {
		times := map[string]int{}
		var again *change
		most := ""
		for at, join := range c.joins {
			times[join.word]++
			// A copy of a layer is no repeat, and nor is a single return to the start.
			isSecond := times[join.word] > 1 && !join.atBirth && (join.word != c.takes[0].word || times[join.word] > 2)
			if again == nil && isSecond {
				again = &c.joins[at]
			}
			if times[join.word] > times[most] {
				most = join.word
			}
		}
		if times[most] < oftenEnough || again == nil {
			continue
		}
		inAll := say.Text("finding.comes-up-often").Word("word", most).Count("times", times[most])
		if !s.Finished {
			inAll = say.Text("finding.comes-up-endlessly")
		} else if most != again.word {
			inAll = say.Text("finding.repeats-multiply").Word("word", most).Count("times", times[most])
		}
		if c.recursive {
			return s.enteredAgain(c, *again).adding(inAll).about(again.word)
		}
		return s.queuedAgain(c, *again).adding(inAll).about(again.word)
	}
	return nil
}

func markOnJoining() say.Message { return say.Text("cure.mark-on-joining") }

func keepParents() say.Message { return say.Text("cure.keep-parents") }

func (s *search) enteredAgain(c course, again change) *Finding {
	found := s.at(again.step, RepeatedWord, say.Text("finding.entered-again").
		Count("line", s.line(again.step)).Word("word", again.word))
	marks := those(s.marks(c, again.word), func(m change) bool { return m.step < again.step })
	if len(marks) > 1 && marks[0].entered != marks[len(marks)-1].entered {
		found.adding(say.Text("finding.unmarked").Part("mark", s.describeMark(marks[len(marks)-1])))
	}
	if len(s.courses) > 1 && !s.Counts && s.courses[len(s.courses)-1].takes[0].step < c.takes[0].step {
		return found.cured(say.Text("cure.walk-back"))
	}
	return found.cured(say.Text("cure.use-a-queue"))
}

func (s *search) queuedAgain(c course, again change) *Finding {
	found := s.at(again.step, RepeatedWord, say.Text("finding.queued-again").
		Count("line", s.line(again.step)).Word("word", again.word).With("name", s.nameOf(again.holder)))
	marks := s.marks(c, again.word)
	taken := first(c.takes, func(t take) bool { return t.word == again.word })
	switch {
	case !s.Counts && s.carriesPaths(c):
		return found.adding(say.Text("finding.once-a-path")).cured(keepParents())
	case len(marks) == 0 && !s.marksAnything(c):
		return found.adding(say.Text("finding.never-marked")).named(mistake.NoMarks)
	case len(marks) == 0:
	case marks[0].step > again.step && taken != nil && marks[0].step >= taken.step:
		late := say.Text("finding.marked-late").Part("mark", s.describeMark(marks[0]))
		return found.adding(late).named(mistake.MarkLate)
	case marks[0].step < again.step-1:
		found.adding(say.Text("finding.joins-though-marked").Part("mark", s.describeMark(marks[0])))
	}
	return found.cured(markOnJoining())
}

// multipliesPaths looks for a map that keeps, under one word, every path that leads to it.
func multipliesPaths(s *search) *Finding {
	isAPath := func(item Item) bool { return len(item.Items) > 2 && item.Items[0].Text == s.From }
	var word string
	var paths int
	step, number := s.firstCollection(func(c Collection) bool {
		for _, pair := range c.Items {
			if c.Shape == Map && len(pair.Items) == 2 {
				word, paths = pair.Items[0].Text, len(those(pair.Items[1].Items, isAPath))
			}
			if paths >= oftenEnough {
				return true
			}
		}
		return false
	})
	if step < 0 {
		return nil
	}
	text := say.Text("finding.paths-multiply").
		Count("line", s.line(step)).With("name", s.nameOf(number)).Count("paths", paths).Word("word", word)
	return s.at(step, RepeatedWord, text).cured(keepParents())
}

// carriesPaths reports whether the items of a course's queue are whole ladders.
func (s *search) carriesPaths(c course) bool {
	const longerThanAPair = 3
	var isPath func(Item) bool
	isPath = func(item Item) bool {
		return len(item.Items) > longerThanAPair && item.Items[0].Text == s.From ||
			slices.ContainsFunc(item.Items, isPath)
	}
	return slices.ContainsFunc(c.joins, func(join change) bool {
		return slices.ContainsFunc(s.Steps[join.step].Collections[join.holder].Items, isPath)
	})
}

func (s *search) marksAnything(c course) bool {
	return slices.ContainsFunc(s.Words, func(word string) bool { return len(s.marks(c, word)) > 0 })
}

// loopsForEver blames the outermost loop that was still going round when the recorder gave up.
// A for loop is blamed only if there is no while loop, and no recursion that could be at fault instead.
func loopsForEver(s *search) *Finding {
	const fewestWords, lately, fewestTurns, deepInARecursion = 12, 2000, 3, 5
	if s.Finished || len(s.Words) > fewestWords {
		return nil
	}
	keywords := []string{"while"}
	if s.Steps[len(s.Steps)-1].Depth < deepInARecursion {
		keywords = append(keywords, "for")
	}
	for _, keyword := range keywords {
		loop, turns := -1, map[int]int{}
		for step := max(len(s.Steps)-lately, len(s.Steps)/2); step < len(s.Steps); step++ {
			if !s.says(step, keyword) {
				continue
			}
			line := s.line(step)
			turns[line]++
			if turns[line] == fewestTurns && (loop < 0 || line < s.line(loop)) {
				loop = step
			}
		}
		if loop >= 0 {
			return s.at(loop, EndlessLoop, say.Text("finding.endless-loop").
				Count("line", s.line(loop)).Count("steps", len(s.Steps)))
		}
	}
	return nil
}
