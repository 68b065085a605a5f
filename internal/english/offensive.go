package english

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
	"unicode"

	"wordladder/solver/wordlist"
)

// blocked holds a word a line in ROT13, sorted as it is stored.
//
//go:embed block.rot13.txt
var blocked string

// Offensive reports whether a normalised word is a slur, an obscenity or
// otherwise unfit for a classroom. It matches whole words only, so "cockpit"
// and "assess" pass, and it knows many words that the built-in list never had.
func Offensive(word string) bool { return blockedSet()[word] }

// MentionsOffensive reports whether any run of letters in some text is [Offensive].
func MentionsOffensive(text string) bool {
	return slices.ContainsFunc(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) }), func(run string) bool {
		word, _ := wordlist.Normalize(run)
		return Offensive(word)
	})
}

var blockedSet = sync.OnceValue(func() map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(strings.Map(rot13, blocked)) {
		set[word] = true
	}
	return set
})

func rot13(r rune) rune {
	if r < 'a' || r > 'z' {
		return r
	}
	return 'a' + (r-'a'+13)%26
}
