package finding

import (
	"slices"
	"strings"

	"wordladder/internal/mistake"
	"wordladder/internal/say"
)

// These rules explain a program that makes its neighbours by trying letters, and did not make one.

func isOfLetters(text string) bool { return strings.Trim(text, "abcdefghijklmnopqrstuvwxyz") == "" }

func (s *search) neverMakes(step int, word, next string) *Finding {
	return s.at(step, MissedNeighbour, say.Text("finding.never-made").
		Word("next", next).Word("word", word).Count("line", s.line(step)))
}

func changeOnePosition() say.Message { return say.Text("cure.one-position") }

// spellsTheWrongLength looks for a variable that is given an alphabet's worth of words that are too long or too short.
func (s *search) spellsTheWrongLength(turn int, next string) *Finding {
	const fewest = 20
	word := s.takes[turn].word
	made := map[string]int{}
	var example string
	step := s.stepIn(turn, func(step int) bool {
		for name, held := range s.Steps[step].Set {
			if len(held.Text) > 1 && isOfLetters(held.Text) && s.target(step) == name {
				made[name]++
				example = held.Text
				return made[name] >= fewest
			}
		}
		return false
	})
	if step < 0 {
		return nil
	}
	instead := say.Text("finding.wrong-length").
		Word("made", example).Count("letters", len(example)).Count("wanted", len(word))
	return s.neverMakes(step, word, next).adding(instead).cured(changeOnePosition())
}

func (s *search) neverSpelt(turn int, next string) *Finding {
	const fewest = 10
	word := s.takes[turn].word
	isMadeUp := func(seen sighting) bool { return !s.isWordOfTheCase(seen.word) && isOfLetters(seen.word) }
	spelt := those(s.looksIn(turn), isMadeUp)
	if len(spelt) < min(fewest, 2*len(word)) || len(word) == 1 {
		return nil
	}
	if stray := first(spelt, func(seen sighting) bool { return len(differences(word, seen.word)) > 1 }); stray != nil {
		instead := say.Text("finding.made-instead").Word("made", stray.word).Word("word", word)
		return s.neverMakes(stray.step, word, next).adding(instead).cured(changeOnePosition())
	}
	position := differences(word, next)[0]
	letter := next[position : position+1]
	making := spelt[0].step
	if s.says(making-1, "yield") { // The line that got the word only loops over a generator.
		making--
	}
	found := s.neverMakes(making, word, next)
	letterLoop, positionLoop := s.loopAbove(making, 1), s.loopAbove(making, 2)
	if differences(word, spelt[0].word)[0] != differences(word, spelt[1].word)[0] { // The position changes faster.
		letterLoop, positionLoop = positionLoop, letterLoop
	}
	switch {
	case !slices.ContainsFunc(spelt, func(seen sighting) bool { return seen.word[position] != word[position] }):
		found.Line = positionLoop
		return found.adding(say.Text("finding.position-unchanged").Count("position", position+1))
	case slices.ContainsFunc(spelt, func(seen sighting) bool { return triesLetter(word, seen.word, next[position]) }):
		untried := say.Text("finding.letter-untried-there").With("letter", letter).Count("position", position+1)
		return found.adding(untried)
	case letter == "z":
		found.named(mistake.NoZ)
	}
	found.Line = letterLoop
	return found.adding(say.Text("finding.letter-untried").With("letter", letter))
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
