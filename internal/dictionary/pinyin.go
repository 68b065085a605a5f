package dictionary

import (
	"strings"

	"wordladder/solver/wordlist"
)

// HasSounds reports whether the language's definitions start with how a word is said.
func (b *BuiltIn) HasSounds() bool { return b != nil && b.Keyboard == nil && b.Definitions != "" }

// Sounds returns the pinyin of each of a word's characters, or nil if its definition has none that fits.
func (d Definitions) Sounds(word string) []string {
	sound, _, pronounced := strings.Cut(d[word], afterSound)
	if !pronounced {
		return nil
	}
	var syllables []string
	for part := range strings.FieldsFuncSeq(sound, func(r rune) bool { return r == '\'' || r == ' ' || r == '-' }) {
		syllables = append(syllables, syllablesOf(part)...)
	}
	if last := len(syllables) - 1; last+2 == wordlist.Letters(word) && strings.HasSuffix(word, "儿") {
		syllables = append(syllables[:last], strings.TrimSuffix(syllables[last], "r"), "r")
	}
	if len(syllables) != wordlist.Letters(word) {
		return nil
	}
	return syllables
}

// syllablesOf cuts pinyin that has no apostrophe. Each later syllable then starts with a consonant:
// the last one before its vowel, or the last two in zh, ch and sh.
func syllablesOf(pinyin string) (syllables []string) {
	isConsonant := func(b byte) bool { return strings.IndexByte("bcdfghjklmnpqrstwxyz", b) >= 0 }
	start := 0
	for at := 2; at < len(pinyin); at++ {
		if isConsonant(pinyin[at]) || !isConsonant(pinyin[at-1]) {
			continue
		}
		cut := at - 1
		if pinyin[cut] == 'h' && strings.IndexByte("zcs", pinyin[cut-1]) >= 0 {
			cut--
		}
		if cut > start {
			syllables, start = append(syllables, pinyin[start:cut]), cut
		}
	}
	return append(syllables, pinyin[start:])
}
