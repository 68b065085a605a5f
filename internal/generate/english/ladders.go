//go:build !js

package main

import "slices"

// alwaysGlossed is the length up to which even a word with no neighbour is defined.
const alwaysGlossed = 8

// worthGlossing returns the short words, and those that can be in a ladder under
// some rule. The rest would add much to what every offline copy downloads.
func worthGlossing(words rarities) map[string]bool {
	worth := map[string]bool{}
	first := map[string]string{} // by pattern: "c_ld" for a change, "=cdlo" for an anagram
	join := func(pattern, word string) {
		if other, ok := first[pattern]; ok {
			worth[word], worth[other] = true, true
		} else {
			first[pattern] = word
		}
	}
	for word := range words {
		if len(word) <= alwaysGlossed {
			worth[word] = true
			continue
		}
		letters := []byte(word)
		slices.Sort(letters)
		join("="+string(letters), word)
		for i := range len(word) {
			join(word[:i]+"_"+word[i+1:], word)
			if shorter := word[:i] + word[i+1:]; words[shorter] != 0 {
				worth[word], worth[shorter] = true, true
			}
		}
	}
	return worth
}
