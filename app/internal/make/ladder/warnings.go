package ladder

import (
	"slices"
	"strings"

	"wordladder/app/internal/make/fill"
	"wordladder/internal/dictionary"
	"wordladder/internal/say"
)

// ClueWarnings returns, for each rung, what its clue would do to pupils, or "" if nothing. A clue that the teacher
// wrote may contain a word to be found. In a usual one that word is blanked, and the blank may be taken for the rung's.
func (d Draft) ClueWarnings(w Wording) []string {
	answers, usual := answersAfter(d.Words, 0), d.UsualClues(w)
	warnings := make([]string, len(d.Words))
	for at, word := range d.Words {
		clue, isWritten := d.Clues[word]
		switch {
		case isWritten && answers.ShowIn(clue):
			shown := say.Each(d.answersIn(clue), say.Word)
			warnings[at] = say.Text("make.clue.gives-away").Part("words", say.And(shown)).String()
		case !isWritten && w.blanksAnother(word, usual[at]):
			warnings[at] = say.Text("make.clue.blanked").String()
		}
	}
	return warnings
}

// blanksAnother reports whether a word's usual clue has a blank that it would not have by itself.
func (w Wording) blanksAnother(word, usual string) bool {
	return strings.Contains(usual, "_") && usual != w.Say(w.Definitions.Clue(word, nil)).String()
}

func (d Draft) answersIn(clue string) []string {
	isAbsent := func(word string) bool {
		return word == d.Words[0] || !dictionary.AnswersOf([]string{word}).ShowIn(clue)
	}
	return slices.DeleteFunc(fill.Distinct(slices.Clone(d.Words)), isAbsent)
}

// Merged returns the words to use that come twice once their accents are ignored, one of them with an accent.
func (d Draft) Merged() (words []string) {
	for at, word := range d.Use {
		if d.Typed[word] != "" && slices.Index(d.Use, word) < at && !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	return words
}
