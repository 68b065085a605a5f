//go:build !js

package ladder

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"wordladder/internal/say"
	"wordladder/solver/wordlist"
)

// classroomWords returns the everyday words of one length from which a teacher might draw a list.
func classroomWords(t *testing.T, language string, letters int) (words []string) {
	t.Helper()
	name := map[string]string{
		"es": "internal/generate/spanish/classroom.txt",
		"zh": "app/internal/make/ladder/testdata/classroom-zh.txt",
		"en": fmt.Sprintf("web/young/words/%d.txt", letters),
	}[language]
	text, err := os.ReadFile("../../../../" + name)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		if line[0] != '#' {
			words = append(words, strings.Fields(line)...)
		}
	}
	isOther := func(word string) bool { return wordlist.Letters(word) != letters || word[0] <= '9' }
	return slices.DeleteFunc(words, isOther)
}

// TestNineRungsInTenHaveAClueForAChild makes ladders as the editor does, from seeded lists of five classroom words.
// It counts every rung that a sheet asks for, the teacher's own words among them.
func TestNineRungsInTenHaveAClueForAChild(t *testing.T) {
	const sheets, wordsInAList = 60, 5
	for _, c := range []struct {
		language string
		letters  int
		level    string
	}{
		{"es", 3, "common"}, {"es", 4, "common"}, {"es", 5, "common"}, {"zh", 2, "common"},
		{"en", 3, "young"}, {"en", 4, "young"}, {"en", 5, "young"}, {"en", 5, "common"},
	} {
		rng := rand.New(rand.NewPCG(26, uint64(c.letters)))
		language, words := lists.Files.Language(c.language), classroomWords(t, c.language, c.letters)
		childsClues, _ := lists.Files.Read(fmt.Sprintf("%s/%d.txt", language.Clues, c.letters))
		asked, clued := 0, 0
		for range sheets {
			d := Example(language)
			d.Use, d.Join = nil, true
			if err := d.List.Level.UnmarshalText([]byte(c.level)); err != nil {
				t.Fatal(err)
			}
			for _, at := range rng.Perm(len(words))[:wordsInAList] {
				d.Use = append(d.Use, words[at])
			}
			var err error
			d.Words, err = d.Build(t.Context(), lists)
			wording, wordingErr := d.Word(lists, func(string) (*say.Language, error) { return nil, nil })
			if err != nil || wordingErr != nil {
				t.Fatal(err, wordingErr)
			}
			sheet := d.Handout(wording)
			for at, word := range sheet.Words {
				if sheet.IsGiven(at) {
					continue
				}
				asked++
				if sheet.Clues[at] != "" && strings.Contains("\n"+childsClues, "\n"+wording.Spell(word)+"\t") {
					clued++
				}
			}
		}
		t.Logf("%v: %d of %d rungs, %d%%", c, clued, asked, 100*clued/max(asked, 1))
		if asked < sheets || 10*clued < 9*asked {
			t.Errorf("%v: only %d of %d rungs have a clue for a child", c, clued, asked)
		}
	}
}
