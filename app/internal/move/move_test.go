package move

import (
	"slices"
	"testing"
)

func TestBetween(t *testing.T) {
	for _, c := range []struct {
		before, word, summary string
		want                  []Letter
	}{
		{"", "at", "", []Letter{{Rune: 'a'}, {Rune: 't'}}},
		{"at", "ét", "", []Letter{{Rune: 'é', Kind: Changed, Was: 'a'}, {Rune: 't'}}},
		{"a", "ma", "added m", []Letter{{Rune: 'm', Kind: Added}, {Rune: 'a', Shift: -1}}},
		{"ant", "at", "dropped n", []Letter{{Rune: 'a'}, {Rune: 't', Lost: 'n', Shift: 1}}},
		{"at", "a", "dropped t", []Letter{{Rune: 'a', Lost: 't', After: true}}},
		{"eel", "lee", "rearranged", []Letter{{Rune: 'l', Kind: Moved, Shift: 2}, {Rune: 'e'}, {Rune: 'e', Kind: Moved, Shift: -2}}},
	} {
		if got, summary := Between(c.before, c.word); !slices.Equal(got, c.want) || summary != c.summary {
			t.Errorf("%s → %s: %+v, %q", c.before, c.word, got, summary)
		}
	}
}
