package link

import (
	"hash/crc32"
	"slices"
	"strconv"
	"strings"
)

// This file turns a link into the address that people see and pass on, and back.
//
// Chat programs and email cut long addresses short, and half a word list still gives an answer. So a long address
// starts with sealed=1 and ends with seal=1, and one that has the first without the second has been cut. Unlike a
// checksum, this lets people go on editing addresses by hand.

const (
	sealedName = "sealed"
	sealName   = "seal"

	// longestUnsealed is the length of an address that fits a line of an email.
	longestUnsealed = 100
	// longestWords is the most bytes of words that an address holds. Escaping may triple them, and Firefox refuses
	// an address of more than 1 MB.
	longestWords = 300_000
	// wordsKeyName is the parameter that stands in for words that are longer than that.
	wordsKeyName = "words-key"
)

// listNames are the parameters whose values can be of any length, which come after the settings.
var listNames = []string{
	"picks", "use", "ladder", "clues", "typed", "recording", "watch", "case", "program", "words", "ranks",
}

// Address returns the fragment to show or to share. [Link.String] is the one to store or to compare.
func (l Link) Address() string {
	if key, _ := l.Overflow(); key != "" {
		l = l.Without("words").With(wordsKeyName, key)
	}
	var settings, lists []param
	for _, p := range l.params {
		if slices.Contains(listNames, p.name) {
			lists = append(lists, p)
		} else {
			settings = append(settings, p)
		}
	}
	if lists == nil && len(l.String()) <= longestUnsealed {
		return l.String()
	}
	l.params = slices.Concat([]param{{sealedName, "1"}}, settings, lists, []param{{sealName, "1"}})
	return l.String()
}

// Unsealed returns a link that was parsed from an address without its seal, and reports whether all of it came.
func (l Link) Unsealed() (unsealed Link, whole bool) {
	// The full stop of a sentence may have been copied with the address.
	whole = !l.Has(sealedName) || strings.HasPrefix(l.Get(sealName), "1")
	return l.Without(sealedName).Without(sealName), whole
}

// Overflow returns the link's words if they are too long for an address, with the key that its address has instead.
func (l Link) Overflow() (key, words string) {
	words = l.Get("words")
	if len(words) <= longestWords {
		return "", ""
	}
	return strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(words))), 36), words
}

// WithOverflow puts back the words that an address had no room for, which find returns by their key.
// It reports false if the link needs some and find returns "".
func (l Link) WithOverflow(find func(key string) (words string)) (restored Link, whole bool) {
	if !l.Has(wordsKeyName) {
		return l, true
	}
	words := find(l.Get(wordsKeyName))
	if words == "" {
		return l, false
	}
	return l.Without(wordsKeyName).With("words", words), true
}

// HoldsWork reports whether the link has something that the visitor has made or done, and not only a question.
func (l Link) HoldsWork() bool { return l.Has("use") || l.Has("picks") || l.Has("program") }
