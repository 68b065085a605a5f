package dictionary

import (
	"strings"
	"unicode"

	"wordladder/internal/say"
	"wordladder/solver/wordlist"
)

const blank = "___"

// Clue turns a word's definition into one that does not give it away. It is
// zero if there is no definition, if too little would be left of it, or if the
// word is an irregular form, to which its base's meaning does not lead.
func (d Definitions) Clue(word string) say.Message {
	definition := d[word]
	if _, meaning, pronounced := strings.Cut(definition, " · "); pronounced {
		definition = meaning
	}
	base, meaning, inflected := strings.Cut(definition, ": ")
	if !inflected {
		base, meaning = word, definition
	}
	a := answer{word, base}
	meaning, readable := a.blankedIn(meaning)
	if !readable {
		return say.Message{}
	}
	if !inflected {
		return say.Text("clue.plain").With("meaning", meaning)
	}
	ending, regular := a.ending()
	clue := say.Text("clue.with-ending").With("meaning", meaning).With("ending", ending)
	if !regular || a.showsIn(clue.String()) { // The note of the ending can hold a word, such as "ends".
		return say.Message{}
	}
	return clue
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

// blankedIn blanks the words of a meaning that show the answer. What is left is
// readable if it has more than twice as many words as blanks.
func (a answer) blankedIn(meaning string) (blanked string, readable bool) {
	notLetter := func(r rune) bool { return !unicode.IsLetter(r) }
	var text strings.Builder
	kept, blanks := 0, 0
	for word := range strings.FieldsFuncSeq(meaning, notLetter) {
		before, after, _ := strings.Cut(meaning, word)
		meaning = after
		text.WriteString(before)
		if a.showsIn(word) {
			text.WriteString(blank)
			blanks++
		} else {
			text.WriteString(word)
			kept++
		}
	}
	return text.String() + meaning, kept > 2*blanks
}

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
