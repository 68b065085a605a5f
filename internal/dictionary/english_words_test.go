//go:build !js

package dictionary

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
)

var english = Bundled()

func readWeb(t *testing.T, name string) string {
	t.Helper()
	content, err := english.Files.Read(name)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

// committed returns the rarity of every word of a level.
func committed(t *testing.T, level Level) map[string]int {
	t.Helper()
	g, err := english.At(level).Graph(t.Context(), AllLengths)
	if err != nil {
		t.Fatal(err)
	}
	words := map[string]int{}
	for _, letters := range g.Lengths() {
		maps.Insert(words, g.Words(letters))
	}
	return words
}

func blocklist(t *testing.T) Blocklist {
	t.Helper()
	blocked, err := english.Blocklist()
	if err != nil {
		t.Fatal(err)
	}
	return blocked
}

func TestFilesAreSortedAndWellFormed(t *testing.T) {
	large := english.At(Large)
	for _, letters := range large.Lengths {
		g, err := large.Graph(t.Context(), letters)
		if err != nil {
			t.Fatal(err)
		}
		var rewritten []byte
		for word, rarity := range g.Words(letters) {
			if len(word) != letters || rarity < 10 {
				t.Errorf("%q has rarity %d", word, rarity)
			}
			rewritten = fmt.Appendf(rewritten, "%s %d\n", word, rarity)
		}
		if content := readWeb(t, fileOfLength(english.Words, letters)); content == "" || content != string(rewritten) {
			t.Errorf("the file of %d letters is empty, out of order or has other lines", letters)
		}
	}
}

func TestBlockListIsSortedAndPlain(t *testing.T) {
	previous := ""
	for line := range strings.Lines(readWeb(t, english.Blocked)) {
		line = strings.TrimRight(line, "\r\n")
		if line <= previous || strings.Trim(line, "abcdefghijklmnopqrstuvwxyz") != "" {
			t.Errorf("%q, after %q, is out of order or not a lower-case word", line, previous)
		}
		previous = line
	}
}

// The sample has short words, long compounds, inflections and words that SCOWL lacks.
func TestBlockListKnowsEachKindOfWord(t *testing.T) {
	const sample = "shpx fuvg puvax avttref zbgureshpxref puvpxrafuvg juberubhfrf cvppnavaavrf " +
		"znfgheongvat tvcfvrf qnexrl fuvxfrf fznegnff wnc cnxv enturnqf"
	blocked := blocklist(t)
	for encoded := range strings.FieldsSeq(sample) {
		word := ROT13(encoded)
		if !blocked.Has(word) || !blocked.Mentions("A "+strings.ToUpper(word)+"!") || blocked.Has(word+"é") {
			t.Errorf("ROT13 %q is not blocked, as a whole word", encoded)
		}
	}
}

func TestLevelSizes(t *testing.T) {
	for level, about := range map[Level]int{Common: 45_000, Standard: 63_500, Large: 115_500} {
		if got := len(committed(t, level)); got < about*95/100 || got > about*105/100 {
			t.Errorf("%v has %d words, want about %d", level, got, about)
		}
	}
}

func TestNoWordIsOffensive(t *testing.T) {
	// These stems, in ROT13, are in no innocent word, so they check the block list itself.
	stems := strings.Fields(
		ROT13("shpx phag ovgpu onfgneql fyhg juberu cbeabt znfgheo artebv qvyqb snttbg"),
	)
	blocked := blocklist(t)
	for word := range committed(t, Large) {
		if blocked.Has(word) ||
			slices.ContainsFunc(stems, func(stem string) bool { return strings.Contains(word, stem) }) {
			t.Errorf("the list has ROT13 %q", ROT13(word))
		}
	}
}

func TestInnocentWordsStay(t *testing.T) {
	const innocent = "cockpit cocktail peacock assess assesses assassin class bass welfare crape crapes scrap " +
		"grape therapist title titter analysis raccoon spice hoes hose cumin japes shatter prickly " +
		"swank sextant mishit retardant homophone debugger gypsum pimple black white cafe"
	words := committed(t, Large)
	for word := range strings.FieldsSeq(innocent) {
		if words[word] == 0 {
			t.Errorf("%q is missing", word)
		}
	}
}

func TestAdditionsAreInAndJunkIsOut(t *testing.T) {
	standard, large := committed(t, Standard), committed(t, Large)
	for word := range strings.FieldsSeq("a i o app bro intro bio max donut snuck sawn shorn hewn foci") {
		if standard[word] == 0 {
			t.Errorf("%q is missing", word)
		}
	}
	for word := range strings.FieldsSeq("b x hes shes cs lbs mph kcal xiv") {
		if large[word] != 0 {
			t.Errorf("%q is listed", word)
		}
	}
}

func TestUnkindAndGrimWordsRankAsRare(t *testing.T) {
	words := committed(t, Standard)
	for list, want := range map[string]int{"vqvbg zbeba fghcvq htyl": 50, "frk xvyy xvyyrq anxrq fynir fhvpvqr": 35} {
		for word := range strings.FieldsSeq(ROT13(list)) {
			if words[word] != want {
				t.Errorf("%q has rarity %d, want %d", word, words[word], want)
			}
		}
	}
	for word := range strings.FieldsSeq("cold warm head tail black white") {
		if rarity := words[word]; rarity == 0 || rarity > english.Familiar {
			t.Errorf("%q has rarity %d, want a familiar word", word, rarity)
		}
	}
}

func TestNoticeIsWhole(t *testing.T) {
	notice := readWeb(t, "words/SCOWL-NOTICE.txt")
	for _, holder := range []string{
		"Kevin Atkinson", "J Ross Beresford", "Princeton University", "Benjamin Titze", "Geoff Kuenning",
	} {
		if !strings.Contains(notice, holder) {
			t.Errorf("the notice does not name %s", holder)
		}
	}
}
