//go:build !js

package main

import (
	"regexp"
	"strings"
)

var numberedPinyin = regexp.MustCompile(`^[a-z:]+[1-5]( [a-z:]+[1-5])*$`)

// markedVowels are in the order of the four tones.
var markedVowels = map[rune]string{'a': "āáǎà", 'e': "ēéěè", 'i': "īíǐì", 'o': "ōóǒò", 'u': "ūúǔù", 'ü': "ǖǘǚǜ"}

// withToneMarks turns pinyin that matches numberedPinyin, such as "ke3 ai4", into "kě'ài".
func withToneMarks(numbered string) string {
	var word strings.Builder
	for i, syllable := range strings.Fields(numbered) {
		if i > 0 && strings.ContainsAny(syllable[:1], "aeo") {
			word.WriteByte('\'')
		}
		word.WriteString(markSyllable(syllable))
	}
	return word.String()
}

func markSyllable(syllable string) string {
	const neutralTone = 5
	last := len(syllable) - 1
	tone := int(syllable[last] - '0')
	letters := strings.ReplaceAll(syllable[:last], "u:", "ü")
	vowel, found := toneBearer(letters)
	if tone == neutralTone || !found {
		return letters
	}
	marked := []rune(markedVowels[vowel])[tone-1]
	return strings.Replace(letters, string(vowel), string(marked), 1)
}

// toneBearer returns the vowel that takes the mark: a, e or o if there is one, or else the last.
func toneBearer(letters string) (vowel rune, found bool) {
	for _, letter := range letters {
		if strings.ContainsRune("aeo", letter) {
			return letter, true
		}
		if strings.ContainsRune("iuü", letter) {
			vowel, found = letter, true
		}
	}
	return vowel, found
}
