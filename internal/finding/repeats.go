package finding

import (
	"slices"

	"wordladder/internal/mistake"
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
		if c.recursive {
			return s.enteredAgain(c, *again).adding("In all, %s is entered %s.", most, s.soOften(times[most]))
		}
		return s.queuedAgain(c, *again).adding("In all, %s joins %s.", most, s.soOften(times[most]))
	}
	return nil
}

func (s *search) soOften(times int) string {
	if !s.Finished {
		return "over and over"
	}
	return withCommas(times) + " times"
}

func (s *search) enteredAgain(c course, again change) *Finding {
	found := s.at(again.step, RepeatedWord, "Line %d enters %s again, and searches everything beyond it once more.",
		s.line(again.step), again.word)
	marks := those(s.marks(c, again.word), func(m change) bool { return m.step < again.step })
	if len(marks) > 1 && marks[0].entered != marks[len(marks)-1].entered {
		found.adding("On the way back, %s, so every path gets tried.", s.describeMark(marks[len(marks)-1]))
	}
	if len(s.courses) > 1 && !s.Counts && s.courses[len(s.courses)-1].takes[0].step < c.takes[0].step {
		return found.cured("Walk back from the goal along each word's parents, so that no dead end is followed.")
	}
	return found.cured("Search a layer at a time with a queue, so that each word is taken once.")
}

func (s *search) queuedAgain(c course, again change) *Finding {
	found := s.at(again.step, RepeatedWord, "Line %d puts %s in %s again, and each copy is searched from.",
		s.line(again.step), again.word, s.nameOf(again.holder))
	marks := s.marks(c, again.word)
	taken := first(c.takes, func(t take) bool { return t.word == again.word })
	switch {
	case !s.Counts && s.carriesPaths(c):
		return found.adding("It joins once for each path that leads to it.").
			cured("Queue each word once and keep its parents. Build the ladders at the end, back from the goal.")
	case len(marks) == 0 && !s.marksAnything(c):
		return found.adding("Nothing marks it as seen.").named(mistake.NoMarks)
	case len(marks) == 0:
		return found.cured("Mark each word when it joins, and let no marked word join.")
	case marks[0].step > again.step && taken != nil && marks[0].step >= taken.step:
		return found.adding("It is marked too late: %s only after it has been taken.", s.describeMark(marks[0])).
			named(mistake.MarkLate)
	case marks[0].step < again.step-1:
		found.adding("It joins although, before that, %s.", s.describeMark(marks[0]))
	}
	return found.cured("Mark each word when it joins, and let no marked word join.")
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

// loopsForEver blames the outermost while loop that was still going round when the recorder gave up.
func loopsForEver(s *search) *Finding {
	const fewestWords, lately = 12, 2000
	if s.Finished || len(s.Words) > fewestWords || len(s.Steps) < 2*lately {
		return nil
	}
	loop := -1
	for step := len(s.Steps) - lately; step < len(s.Steps); step++ {
		if s.says(step, "while") && (loop < 0 || s.line(step) < s.line(loop)) {
			loop = step
		}
	}
	if loop < 0 {
		return nil
	}
	return s.at(loop, EndlessLoop, "The loop on line %d is still going round after %s lines have run.",
		s.line(loop), withCommas(len(s.Steps)))
}
