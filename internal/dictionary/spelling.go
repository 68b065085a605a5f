package dictionary

import (
	"strings"
	"unicode"

	"wordladder/solver/wordlist"
)

// A Spelling is how a list writes its words, and so how typed text has to be read.
type Spelling struct {
	Language      string // its code
	IgnoreAccents bool
	Letters       string // those that look accented but are letters of their own, as ñ is in Spanish
}

// HasOwnCapitals reports whether a language pairs capitals with other small letters than
// the rest do. Unicode names two: in Turkish and Azerbaijani, I goes with ı, and İ with i.
func HasOwnCapitals(language string) bool { return language == "tr" || language == "az" }

// Lower returns text with a language's own capitals made small. [wordlist.Normalize] does the rest.
func Lower(language, text string) string {
	if !HasOwnCapitals(language) {
		return text
	}
	return strings.ToLowerSpecial(unicode.TurkishCase, strings.ReplaceAll(text, "I\u0307", "İ"))
}

// Normalize returns typed text as the list would spell it.
func (s Spelling) Normalize(text string) (string, error) {
	word, err := wordlist.Normalize(Lower(s.Language, text))
	if err != nil || !s.IgnoreAccents {
		return word, err
	}
	var plain strings.Builder
	for at := strings.IndexAny(word, s.Letters); at >= 0; at = strings.IndexAny(word, s.Letters) {
		rest := strings.TrimLeft(word[at:], s.Letters)
		plain.WriteString(wordlist.StripAccents(word[:at]) + word[at:len(word)-len(rest)])
		word = rest
	}
	return wordlist.Normalize(plain.String() + wordlist.StripAccents(word))
}

// Spell is [Spelling.Normalize] that returns text which is no word as it is.
func (s Spelling) Spell(text string) string {
	if word, err := s.Normalize(text); err == nil {
		return word
	}
	return text
}

// Reading returns the options with which the reader spells a file in the same way.
func (s Spelling) Reading(o wordlist.Options) wordlist.Options {
	if HasOwnCapitals(s.Language) || s.IgnoreAccents && s.Letters != "" {
		o.IgnoreAccents, o.Normalize = false, s.Normalize
	}
	return o
}
