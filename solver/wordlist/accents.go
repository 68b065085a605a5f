package wordlist

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// StripAccents removes the accents from a normalized word: mère becomes mere and
// łódź becomes lodz. It removes those of Latin and Greek letters, Cyrillic stress
// marks and the dots of ё, and the optional vowel points of Hebrew and Arabic.
// Marks that spell a word, as in Devanagari, kana, Hangul or й, stay. The result
// is a normalized word.
func StripAccents(word string) string {
	if isPlain(word) {
		return word
	}
	var b strings.Builder
	var base rune
	for _, r := range norm.NFD.String(word) {
		if !unicode.IsMark(r) {
			base = r
			b.WriteRune(unstroked(r))
		} else if !isAccent(base, r) {
			b.WriteRune(r)
		}
	}
	return norm.NFC.String(b.String())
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

// unstroked handles the accents that Unicode does not decompose.
func unstroked(r rune) rune {
	switch r {
	case 'đ':
		return 'd'
	case 'ħ':
		return 'h'
	case 'ł':
		return 'l'
	case 'ø':
		return 'o'
	case 'ŧ':
		return 't'
	}
	return r
}
