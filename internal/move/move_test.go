package move

import (
	"slices"
	"strings"
	"testing"

	"wordladder/solver"
)

func TestBetween(t *testing.T) {
	for _, c := range []struct {
		before, word, summary, hint string
		want                        []Letter
	}{
		{"", "at", "", "", []Letter{{Rune: 'a'}, {Rune: 't'}}},
		{"ox", "at", "", "", []Letter{{Rune: 'a'}, {Rune: 't'}}},
		{"at", "ét", "", "Change letter 1, the A.", []Letter{{Rune: 'é', Fate: Changed, Was: 'a'}, {Rune: 't'}}},
		{
			"a", "ma", "added m", "Add a letter, as letter 1.",
			[]Letter{{Rune: 'm', Fate: Added}, {Rune: 'a', Shift: -1}},
		},
		{"ant", "at", "dropped n", "Drop the N.", []Letter{{Rune: 'a'}, {Rune: 't', Lost: 'n', Shift: 1}}},
		{"at", "a", "dropped t", "Drop the T.", []Letter{{Rune: 'a', Lost: 't', After: true}}},
		{"eel", "lee", "rearranged", "Rearrange the letters.", []Letter{
			{Rune: 'l', Fate: Moved, Shift: 2}, {Rune: 'e'}, {Rune: 'e', Fate: Moved, Shift: -2},
		}},
	} {
		got := Between(c.before, c.word)
		if !slices.Equal(got.Letters, c.want) || got.Summary.String() != c.summary || got.Hint.String() != c.hint {
			t.Errorf("%s → %s: %+v, %q, %q", c.before, c.word, got.Letters, got.Summary, got.Hint)
		}
	}
}

func TestEveryRuleOfTheSolverHasARow(t *testing.T) {
	if got, want := Every().String(), (^solver.Rules(0)).String(); got != want {
		t.Errorf("the table has %s, and the solver %s", got, want)
	}
}

func TestDifferentWordsNeverLookTheSame(t *testing.T) {
	for words, want := range map[string]string{
		"kir kır kız": "kir kır kız", "maße masse": "maße masse", "mère λόγος": "MÈRE ΛΌΓΟΣ",
	} {
		if got := strings.Join(InCapitals(strings.Fields(words)...), " "); got != want {
			t.Errorf("%s is shown as %s", words, got)
		}
	}
}

func TestASignIsDrawnWithItsLetter(t *testing.T) {
	tiles := Tiles(Between("काम", "कीम").Letters)
	if len(tiles) != 2 || tiles[0].Text != "की" || tiles[0].WasText != "का" || tiles[0].Fate != Changed {
		t.Errorf("%+v", tiles)
	}
}
