//go:build !js

package english

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const webDir = "../../web"

func readWeb(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(webDir, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// committed returns the rarity of every word of a level.
func committed(t *testing.T, level Level) map[string]int {
	t.Helper()
	words := map[string]int{}
	for _, letters := range Lengths() {
		name, _ := File(letters)
		maps.Insert(words, Words(readWeb(t, name), level))
	}
	return words
}

func TestLengthsNamesTheFiles(t *testing.T) {
	paths, err := filepath.Glob(filepath.Join(webDir, "words", "[0-9]*.txt"))
	if err != nil {
		t.Fatal(err)
	}
	found := make([]int, len(paths))
	for i, path := range paths {
		if _, err := fmt.Sscanf(filepath.Base(path), "%d.txt", &found[i]); err != nil {
			t.Fatalf("%s: %v", path, err)
		}
	}
	slices.Sort(found)
	if !slices.Equal(Lengths(), found) {
		t.Errorf("lengths in english.go is %v, but the files are %v", Lengths(), found)
	}
}

func TestFilesAreSortedAndWellFormed(t *testing.T) {
	for _, letters := range Lengths() {
		name, _ := File(letters)
		content := readWeb(t, name)
		var rewritten []byte
		previous := ""
		for word, rarity := range Words(content, Large) {
			if len(word) != letters || word <= previous || rarity < 10 {
				t.Errorf("%s: %q %d, after %q", name, word, rarity, previous)
			}
			previous = word
			rewritten = fmt.Appendf(rewritten, "%s %d\n", word, rarity)
		}
		if content == "" || content != string(rewritten) {
			t.Errorf("%s is empty or has lines that Words skips", name)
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
	stems := strings.Fields(strings.Map(rot13, "shpx phag ovgpu onfgneql fyhg juberu cbeabt znfgheo artebv qvyqb snttbg"))
	for word := range committed(t, Large) {
		if Offensive(word) || slices.ContainsFunc(stems, func(stem string) bool { return strings.Contains(word, stem) }) {
			t.Errorf("the list has ROT13 %q", strings.Map(rot13, word))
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
		for word := range strings.FieldsSeq(strings.Map(rot13, list)) {
			if words[word] != want {
				t.Errorf("%q has rarity %d, want %d", word, words[word], want)
			}
		}
	}
	for word := range strings.FieldsSeq("cold warm head tail black white") {
		if rarity := words[word]; rarity == 0 || rarity > Familiar {
			t.Errorf("%q has rarity %d, want a familiar word", word, rarity)
		}
	}
}

func TestNoticeIsWhole(t *testing.T) {
	notice := readWeb(t, "words/SCOWL-NOTICE.txt")
	for _, holder := range []string{"Kevin Atkinson", "J Ross Beresford", "Princeton University", "Benjamin Titze", "Geoff Kuenning"} {
		if !strings.Contains(notice, holder) {
			t.Errorf("the notice does not name %s", holder)
		}
	}
}
