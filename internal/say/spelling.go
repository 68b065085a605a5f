package say

import "sync/atomic"

var speller atomic.Pointer[func(word string) string]

// UseSpeller sets how every word of a puzzle is shown, for a list whose words are compared without their accents.
// With nil, words are shown as they are. The commands never call it.
func UseSpeller(spell func(word string) string) { speller.Store(&spell) }

// Spelt returns a word of a puzzle as it is shown. Any other text is returned as it is.
func Spelt(word string) string {
	if spell := speller.Load(); spell != nil && *spell != nil {
		return (*spell)(word)
	}
	return word
}

// AllSpelt is [Spelt] for several words.
func AllSpelt(words []string) []string {
	spelt := make([]string, len(words))
	for i, word := range words {
		spelt[i] = Spelt(word)
	}
	return spelt
}
