package dictionary

import (
	"fmt"
	"strings"
	"unicode"

	"wordladder/solver/wordlist"
)

// A Blocklist is the slurs, obscenities and other words that are unfit for a
// classroom. It knows many that the built-in list never had.
type Blocklist map[string]bool

// Has matches a whole normalized word, so "cockpit" and "assess" pass.
func (b Blocklist) Has(word string) bool { return b[word] }

// Mentions reports whether any run of letters in some text is blocked.
func (b Blocklist) Mentions(text string) bool {
	for run := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if word, _ := wordlist.Normalize(run); b.Has(word) {
			return true
		}
	}
	return false
}

// Blocklist returns the words that are unfit in the list's language. It may block.
func (b *BuiltIn) Blocklist() (Blocklist, error) {
	if b.Blocked == "" {
		return nil, nil
	}
	file, err := b.Files.Read(b.Blocked)
	if err != nil {
		return nil, fmt.Errorf("loading the block list: %w", err)
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.blocklist == nil {
		b.blocklist = Blocklist{}
		for word := range strings.FieldsSeq(ROT13(file)) {
			b.blocklist[word] = true
		}
	}
	return b.blocklist, nil
}

// ROT13 encodes or decodes the files that keep offensive words out of sight. It changes only a to z.
func ROT13(text string) string {
	return strings.Map(func(r rune) rune {
		if r < 'a' || r > 'z' {
			return r
		}
		return 'a' + (r-'a'+13)%26
	}, text)
}
