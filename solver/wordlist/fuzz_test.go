package wordlist

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

func FuzzRead(f *testing.F) {
	for i, c := range readings {
		f.Add(c.text, uint8(0), uint8(0))
		f.Add(c.text, uint8(i), uint8(i*7))
	}
	f.Add("* x\nstare*12,3\nstile 4", uint8(0), uint8(1))
	f.Add("2\ncat/S\ndog po:noun", uint8(0), uint8(0))
	f.Fuzz(func(t *testing.T, text string, format, flags uint8) {
		o := Options{Ranked: flags&1 != 0, IgnoreAccents: flags&2 != 0, DropNames: flags&4 != 0,
			Heading: []string{"", "", "yes", "no"}[flags>>3&3], Column: int(flags >> 6)}
		if i := int(format % 32); 0 < i && i <= len(formats) {
			o.Format = formats[i-1].Value
		}
		l, err := Read(t.Context(), strings.NewReader(text), o)
		if err != nil {
			return
		}
		var words []string
		for _, letters := range l.Lengths() {
			last := ""
			for word, rarity := range l.Words(letters) {
				normal, _ := Normalize(word)
				if normal != word || word <= last || Letters(word) != letters || rarity < 0 || rarity >= l.Len() {
					t.Fatalf("%q, of rarity %d, follows %q", word, rarity, last)
				}
				words, last = append(words, word), word
			}
		}
		for _, g := range l.Report().Guesses {
			if !utf8.ValidString(g.Note) ||
				!slices.ContainsFunc(g.Choices, func(c Choice) bool { return c.Value == g.Chosen }) {
				t.Fatalf("bad guess %+v", g)
			}
		}
		// A plain list never loses a word silently.
		again := mustRead(t, strings.Join(words, "\n"), Options{})
		if len(words) != l.Len() || wordsOf(again) != wordsOf(l) && guessesOf(again) != "heading" {
			t.Fatalf("%q read back as %q", words, wordsOf(again))
		}
	})
}
