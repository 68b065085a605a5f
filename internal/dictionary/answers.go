package dictionary

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"wordladder/internal/pasted"
	"wordladder/solver/wordlist"
)

// Answers are the normalized words that a pupil has to find, which nothing on the pupil's page may show.
type Answers map[string]bool

// AnswersOf returns some words as answers.
func AnswersOf(words []string) Answers {
	answers := Answers{}
	for _, word := range words {
		answers[word] = true
	}
	return answers
}

// has reports whether a word of some text is an answer, or its plural.
func (a Answers) has(word string) bool {
	const shortestWithAPlural = 3 // Otherwise "as" and "is" would count.
	word = strings.ToLower(word)
	singular := strings.TrimSuffix(word, "s")
	return a[word] || a[wordlist.StripAccents(word)] || a[singular] && len(singular) >= shortestWithAPlural
}

// ShowIn reports whether some text has one of the answers.
func (a Answers) ShowIn(text string) bool { return a.BlankedIn(text) != text }

// BlankedIn returns text with a blank for each answer in it.
func (a Answers) BlankedIn(text string) string {
	for answer := range a {
		if first, _ := utf8.DecodeRuneInString(answer); isHan(first) { // No spaces set it apart.
			text = strings.ReplaceAll(text, answer, blank)
		}
	}
	return replaceWords(text, func(word string) string {
		if a.has(word) {
			return blank
		}
		return word
	})
}

// replaceWords changes each run of letters in some text.
func replaceWords(text string, replace func(word string) string) string {
	var replaced strings.Builder
	for word := range pasted.Words(text) {
		before, after, _ := strings.Cut(text, word)
		replaced.WriteString(before + replace(word))
		text = after
	}
	return replaced.String() + text
}

func isHan(r rune) bool { return unicode.Is(unicode.Han, r) }
