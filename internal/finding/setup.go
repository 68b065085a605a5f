package finding

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"wordladder/internal/say"
)

// These rules explain a search that is spoilt before it begins.

// keepsState looks for a collection that had words in it before the call did anything.
func keepsState(s *search) *Finding {
	for _, c := range s.changes {
		held, words := s.holders[c.holder], s.wordsAtBirth(c.holder)
		isArgument := slices.Equal(words, s.Words) || held.Shape == Set && len(words) == len(s.Words)
		if !c.atBirth || s.Steps[c.step].Call == nil || isArgument || c.step > 0 && s.hasMet(c.word, c.step) {
			continue
		}
		use := c.step
		for use < s.lastStep() && (s.Steps[use].Call != nil || !s.says(use, held.name)) {
			use++
		}
		text := say.Text("finding.kept-state").With("name", held.name).Word("word", c.word)
		return s.at(use, KeptState, text).cured(say.Text("cure.make-afresh"))
	}
	return nil
}

// hasMet reports whether a variable had held a word by some step, so that the program could have passed it on.
func (s *search) hasMet(word string, step int) bool {
	return slices.ContainsFunc(s.sightings, func(seen sighting) bool { return seen.word == word && seen.step <= step })
}

func (s *search) wordsAtBirth(holder int) (words []string) {
	for _, c := range s.changes {
		if c.holder == holder && c.atBirth {
			words = append(words, c.word)
		}
	}
	return words
}

// firstCollection returns the first step at which a collection passes a test, with its number, or -1.
func (s *search) firstCollection(passes func(Collection) bool) (step, number int) {
	for step, recorded := range s.Steps {
		for _, number := range slices.Sorted(maps.Keys(recorded.Collections)) {
			if passes(recorded.Collections[number]) {
				return step, number
			}
		}
	}
	return -1, 0
}

// keepsLineEnds looks for words that are read from a file and never trimmed.
func keepsLineEnds(s *search) *Finding {
	word := s.Words[0]
	has := func(text string) func(Collection) bool {
		return func(c Collection) bool {
			return slices.ContainsFunc(c.Items, func(item Item) bool { return item.Text == text })
		}
	}
	step, number := s.firstCollection(has(word + "\n"))
	isTrimmed := slices.ContainsFunc(s.changes, func(c change) bool { return c.word != s.From && s.Lists(c.word) })
	if step < 0 || isTrimmed {
		return nil
	}
	text := say.Text("finding.line-ends").
		Count("line", s.line(step)).With("name", s.nameOf(number)).With("text", strconv.Quote(word+"\n"))
	return s.at(step, MissedNeighbour, text).cured(say.Text("cure.trim"))
}

// splitsTheStart looks for a queue that is made from the start's letters, as deque(word) makes one.
func splitsTheStart(s *search) *Finding {
	if s.takes != nil || len(s.From) == 1 {
		return nil
	}
	letters := strings.Split(s.From, "")
	step, number := s.firstCollection(func(c Collection) bool {
		isLetter := func(item Item, letter string) bool { return item.Text == letter }
		return c.Shape == List && slices.EqualFunc(c.Items, letters, isLetter)
	})
	if step < 0 || len(s.holders[number].Items) >= len(letters) {
		return nil
	}
	text := say.Text("finding.split-start").
		Count("line", s.line(step)).With("name", s.nameOf(number)).Word("word", s.From)
	return s.at(step, MissedNeighbour, text).cured(say.Text("cure.wrap-the-start"))
}
