package dictionary

import (
	"strings"

	"wordladder/internal/say"
	"wordladder/solver/wordlist"
)

// blank stands for a word to be found: a clue's own answer, or that of another clue on the same sheet.
const blank = "___"

// Clue turns a word's definition into one that gives away neither the word nor any of some other answers.
// It is zero if there is no definition, or if too little would be left of it.
func (d Definitions) Clue(word string, others Answers) say.Message {
	definition := d.Meaning(word)
	// A definition in Chinese has no spaces to go by.
	if strings.ContainsFunc(definition, isHan) && !strings.ContainsAny(definition, "aeiou") {
		return say.Verbatim(AnswersOf([]string{word}).BlankedIn(others.BlankedIn(definition)))
	}
	base, meaning, inflected := strings.Cut(definition, ": ")
	if !inflected {
		base, meaning = word, definition
	}
	a := answer{word, base}
	meaning, readable := a.blankedIn(meaning, others)
	if !readable {
		return say.Message{}
	}
	if !inflected {
		return say.Text("clue.plain").With("meaning", meaning)
	}
	clue := a.clueToTheForm(meaning)
	if a.showsIn(clue.String()) { // The note of the form can hold a word, such as "ends".
		return say.Message{}
	}
	return clue
}

// clueToTheForm adds to the meaning of a base how the answer comes from it. It is zero if that cannot be told.
func (a answer) clueToTheForm(meaning string) say.Message {
	firstWord, _, _ := strings.Cut(meaning, " ")
	switch ending, regular := a.ending(); {
	case regular:
		return say.Text("clue.with-ending").With("meaning", meaning).With("ending", ending)
	case firstWord == "a" || firstWord == "an":
		return say.Text("clue.plural").With("meaning", meaning)
	case firstWord == "to" && a.base != "be" && !strings.HasSuffix(a.word, "s") && !strings.HasSuffix(a.word, "ing"):
		return say.Text("clue.past").With("meaning", meaning)
	}
	return say.Message{}
}

// Between returns a clue for each word of a ladder, which is zero for its ends.
func (d Definitions) Between(ladder []string) []say.Message {
	clues := make([]say.Message, len(ladder))
	if len(ladder) < 3 {
		return clues
	}
	answers := AnswersOf(ladder[1 : len(ladder)-1])
	for i := 1; i < len(ladder)-1; i++ {
		clues[i] = d.Clue(ladder[i], answers)
	}
	return clues
}

// An answer is what a clue must hide: a word, and its base, which may be the word itself.
type answer struct{ word, base string }

// showsIn reports whether some text has the answer, even inside a longer word.
// A base as short as "be" is in many words by chance, so it counts only if it is the whole text.
func (a answer) showsIn(text string) bool {
	const shortestTellingBase = 3
	text = strings.ToLower(text)
	hasBase := wordlist.Letters(a.base) >= shortestTellingBase && strings.Contains(text, a.base)
	return hasBase || text == a.base || strings.Contains(text, a.word)
}

// blankedIn blanks the words of a meaning that show the answer or another. What is left is readable if it has
// more than twice as many words as blanks for the answer, and more words than blanks for the others.
func (a answer) blankedIn(meaning string, others Answers) (blanked string, readable bool) {
	kept, ownBlanks, otherBlanks := 0, 0, 0
	blanked = replaceWords(meaning, func(word string) string {
		switch {
		case a.showsIn(word):
			ownBlanks++
			return blank
		case others.has(word):
			otherBlanks++
			return blank
		}
		kept++
		return word
	})
	return withoutIdleBlanks.Replace(blanked), kept > 2*ownBlanks && kept > otherBlanks
}

// withoutIdleBlanks drops a blank that is only one of two alternatives, as in "by ___ or interlacing".
var withoutIdleBlanks = strings.NewReplacer(" "+blank+" or ", " ", " or "+blank+" ", " ")

// ending returns what a regular inflection adds to its base, whose last letter may change, as in "cried".
func (a answer) ending() (ending string, regular bool) {
	letters := []rune(a.base)
	stem := string(letters[:max(len(letters)-1, 0)])
	if !strings.HasPrefix(a.word, stem) || len(a.word) <= len(a.base) {
		return "", false
	}
	for _, ending := range []string{"ing", "est", "er", "ed", "s"} {
		if strings.HasSuffix(a.word, ending) {
			return ending, true
		}
	}
	return "", false
}
