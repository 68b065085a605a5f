package wordlist

import (
	"cmp"
	"strings"
	"sync"
	"unicode"
)

// StripAccents removes the accents from a normalized word: mère becomes mere,
// łódź becomes lodz and cœur becomes coeur. It removes those of Latin and Greek letters, Cyrillic stress
// marks and the dots of ё, and the optional vowel points of Hebrew and Arabic.
// Marks that spell a word, as in Devanagari, kana, Hangul or й, stay. The result
// is a normalized word.
func StripAccents(word string) string {
	plain := word
	switch {
	case isPlain(word):
	case isSettled(word):
		plain = settledStripper().Replace(word)
	default:
		plain = stripByDecomposing(word)
	}
	if Letters(plain) > MaxLetters {
		return word
	}
	return plain
}

// settledStripper knows the plain form of each settled letter, and so spares most words the cost of normalizing.
var settledStripper = sync.OnceValue(func() *strings.Replacer {
	var pairs []string
	for r := 'ß'; r <= 'џ'; r++ {
		if letter := string(r); isSettled(letter) {
			pairs = append(pairs, letter, stripByDecomposing(letter))
		}
	}
	return strings.NewReplacer(pairs...)
})

func stripByDecomposing(word string) string {
	var b strings.Builder
	var base rune
	for _, r := range toNFD(word) {
		if !unicode.IsMark(r) {
			base = r
			b.WriteString(cmp.Or(plainForms[r], string(r)))
		} else if !isAccent(base, r) {
			b.WriteRune(r)
		}
	}
	return toNFC(b.String())
}

func isAccent(base, mark rune) bool {
	switch {
	case unicode.Is(unicode.Latin, base), unicode.Is(unicode.Greek, base):
		return true
	case unicode.Is(unicode.Cyrillic, base):
		return mark == '\u0300' || mark == '\u0301' && base != 'г' && base != 'к' || mark == '\u0308' && base == 'е'
	case unicode.Is(unicode.Hebrew, base):
		return unicode.Is(unicode.Hebrew, mark)
	case unicode.Is(unicode.Arabic, base):
		return '\u064b' <= mark && mark <= '\u0652' || mark == '\u0670'
	}
	return false
}

// plainForms has the letters that Unicode does not decompose.
var plainForms = map[rune]string{'đ': "d", 'ħ': "h", 'ł': "l", 'ø': "o", 'ŧ': "t", 'œ': "oe", 'æ': "ae"}
