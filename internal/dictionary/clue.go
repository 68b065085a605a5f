package dictionary

import (
	"strings"

	"wordladder/internal/say"
)

// Clue turns a word's definition into one that does not give it away. It is zero if there is none.
func (d Definitions) Clue(word string) say.Message {
	definition := d[word]
	if definition == "" {
		return say.Message{}
	}
	base, meaning, inflected := strings.Cut(definition, ": ")
	if !inflected {
		return say.Text("clue.plain").With("meaning", withBlanks(definition, word, word))
	}
	meaning = withBlanks(meaning, word, base)
	for _, ending := range []string{"ing", "est", "er", "ed", "s"} {
		if strings.HasSuffix(word, ending) {
			return say.Text("clue.with-ending").With("meaning", meaning).With("ending", ending)
		}
	}
	return say.Text("clue.in-another-form").With("meaning", meaning)
}

// withBlanks hides a word, its base, and longer words that start with a long base.
func withBlanks(meaning, word, base string) string {
	parts := strings.Fields(meaning)
	for i, part := range parts {
		bare := strings.Trim(part, ",;()")
		derived := len(base) > 3 && strings.HasPrefix(bare, base)
		if bare == word || bare == base || derived {
			parts[i] = strings.Replace(part, bare, "___", 1)
		}
	}
	return strings.Join(parts, " ")
}
