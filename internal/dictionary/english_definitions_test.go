//go:build !js

package dictionary

import (
	"regexp"
	"strings"
	"testing"

	"wordladder/internal/sorting"
)

func glossFile(t *testing.T, letters int) string {
	t.Helper()
	return readWeb(t, fileOfLength(english.Definitions, letters))
}

func TestWordNetsNoticeIsWhole(t *testing.T) {
	if !strings.Contains(readWeb(t, "glosses/WORDNET-NOTICE.txt"), "Copyright 2006 by Princeton University") {
		t.Error("WordNet's notice lacks its copyright")
	}
}

func TestGlossesAreWellFormed(t *testing.T) {
	form := regexp.MustCompile(`^([a-z]+)\t((?:([a-z]+): )?[ -~]*[^ .,;\n])\n$`)
	words := committed(t, Large)
	blocked := blocklist(t)
	for _, letters := range english.Files.lengthsIn(english.Definitions) {
		file, previous := glossFile(t, letters), ""
		for line := range strings.Lines(file) {
			match := form.FindStringSubmatch(line)
			if match == nil {
				t.Errorf("%q is malformed", line)
				continue
			}
			word, gloss, base := match[1], match[2], match[3]
			switch meaning := strings.TrimPrefix(gloss, base+": "); {
			case word <= previous || len(word) != letters || words[word] == 0:
				t.Errorf("%q is out of place", line)
			case base == word || base != "" && words[base] == 0:
				t.Errorf("%q has a wrong base", line)
			case len(gloss) > 70:
				t.Errorf("%q is too long", line)
			case strings.ContainsAny(meaning, `:"[]`) || strings.Contains(meaning, "  ") || meaning[0] == '(':
				t.Errorf("%q has stray marks", line)
			case blocked.Mentions(gloss):
				t.Errorf("the gloss of %q has a blocked word", word)
			case sorting.LookUp(file, word, "\t") != gloss:
				t.Errorf("the search does not find %q", line)
			}
			previous = word
		}
	}
}

func TestGlossesCoverTheStandardLevel(t *testing.T) {
	words := committed(t, Standard)
	for letters := 1; letters <= 8; letters++ {
		file, all, glossed := glossFile(t, letters), 0, 0
		for word, rarity := range words {
			if len(word) != letters {
				continue
			}
			all++
			if sorting.LookUp(file, word, "\t") != "" {
				glossed++
			} else if letters <= 5 && rarity <= english.Familiar {
				t.Errorf("%q is familiar, but has no gloss", word)
			}
		}
		if glossed*100 < all*94 {
			t.Errorf("only %d of %d words of %d letters have a gloss", glossed, all, letters)
		}
	}
}

func TestEverydaySenses(t *testing.T) {
	for word, want := range map[string]string{
		"cold":    "having a low temperature",
		"cord":    "a line of twisted fibres",
		"cords":   "cord: a line of twisted fibres",
		"card":    "a small piece of stiff paper",
		"ward":    "a room for patients in a hospital",
		"warm":    "pleasantly hot",
		"word":    "a unit of language with a meaning",
		"worm":    "a long, soft creature with no legs",
		"corm":    "a swollen underground plant stem",
		"was":     "be: to exist",
		"at":      "in the place or time of",
		"lame":    "weak and unconvincing",
		"chit":    "a short note or voucher",
		"rose":    "a fragrant flower with thorns",
		"left":    "the opposite of right",
		"bore":    "to make weary by being dull",
		"parks":   "park: a public green space",
		"parked":  "park: to leave a vehicle somewhere",
		"mice":    "mouse: a small rodent with a long tail",
		"colder":  "cold: having a low temperature",
		"evening": "the latter part of the day",
	} {
		if got := sorting.LookUp(glossFile(t, len(word)), word, "\t"); got != want {
			t.Errorf("%s: got %q, want %q", word, got, want)
		}
	}
}
