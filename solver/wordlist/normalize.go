// Package wordlist decides what a word is, and reads lists of them.
package wordlist

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxLetters is the length of the longest word.
const MaxLetters = 64

// A Fault is a reason why some text is not a word.
type Fault uint8

const (
	Empty      Fault = iota + 1 // nothing but white space
	NotLetters                  // holds something that is neither a letter nor a mark
	TooLong                     // more than MaxLetters letters
)

// A WordError reports text that is not a word.
type WordError struct {
	Text  string // as it was given
	Fault Fault
	Char  rune // for NotLetters, the first offender
}

func (e *WordError) Error() string {
	switch e.Fault {
	case Empty:
		return "the word is empty"
	case TooLong:
		return fmt.Sprintf("%.20q… has more than %d letters", e.Text, MaxLetters)
	default:
		return fmt.Sprintf("%.64q is not a word: %q is not a letter", e.Text, e.Char)
	}
}

// Normalize returns text in the form in which words are compared: trimmed, in
// Unicode form NFKC and in lower case. Joiners and soft hyphens are dropped, and
// the Thai and Lao vowel am stays whole. Each code point of the result is one
// letter. If text is not a word, the error is a [*WordError].
//
// Normalizing twice changes nothing, and a lower-case ASCII word costs no allocation.
func Normalize(text string) (string, error) {
	if isPlain(text) || isSettled(text) {
		return text, nil
	}
	word := toNFKC(dropInvisible(strings.TrimFunc(text, isBlank)))
	if lowered := lower(word); lowered != word {
		// Some letters compose with a mark only in lower case.
		word = toNFKC(lowered)
	}
	word = rejoinAm(word)
	letters := 0
	for _, r := range word {
		if !isLetter(r) {
			return "", &WordError{Text: text, Fault: NotLetters, Char: r}
		}
		letters++
	}
	switch {
	case letters == 0:
		return "", &WordError{Text: text, Fault: Empty}
	case letters > MaxLetters:
		return "", &WordError{Text: text, Fault: TooLong}
	}
	return word, nil
}

var (
	// These shape a word, as in Persian, or let it break; they do not spell it.
	dropInvisible = strings.NewReplacer("\u200c", "", "\u200d", "", "\u00ad", "").Replace
	// NFKC makes two letters of what its readers and keyboards have as one.
	rejoinAm = strings.NewReplacer("\u0e4d\u0e32", "\u0e33", "\u0ecd\u0eb2", "\u0eb3").Replace
)

// Letters returns the length of a normalized word.
func Letters(word string) int {
	ascii := 0
	for ; len(word)-ascii >= 4; ascii += 4 {
		if four := word[ascii : ascii+4]; four[0]|four[1]|four[2]|four[3] >= utf8.RuneSelf {
			break
		}
	}
	return ascii + utf8.RuneCountInString(word[ascii:])
}

func isPlain(text string) bool {
	for i := range len(text) {
		if text[i]-'a' > 'z'-'a' {
			return false
		}
	}
	return text != "" && len(text) <= MaxLetters
}

// isSettled spares the commonest letters beyond ASCII the cost of normalizing:
// these have no other form, and none combines with its neighbour.
func isSettled(text string) bool {
	letters := 0
	for _, r := range text {
		switch {
		case 'a' <= r && r <= 'z', 'а' <= r && r <= 'џ', '一' <= r && r <= '龥':
		case 'ß' <= r && r <= 'ž' && r != 'ĳ' && r != 'ŀ' && r != 'ŉ' && unicode.IsLower(r):
		default:
			return false
		}
		letters++
	}
	return 0 < letters && letters <= MaxLetters
}

func isLetter(r rune) bool { return unicode.IsLetter(r) || unicode.IsMark(r) }

// isBlank includes the invisible format characters, such as direction marks,
// that cling to copied text.
func isBlank(r rune) bool {
	return unicode.IsSpace(r) || r > unicode.MaxASCII && unicode.Is(unicode.Cf, r)
}

// lower adds the one contextual rule of Unicode's lower-casing to
// strings.ToLower: a capital sigma that ends a word becomes ς.
func lower(word string) string {
	if stem, ok := strings.CutSuffix(word, "Σ"); ok && stem != "" {
		return strings.ToLower(stem) + "ς"
	}
	return strings.ToLower(word)
}
