//go:build !js

package english

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func glossFile(t *testing.T, letters int) string {
	t.Helper()
	name, ok := GlossFile(letters)
	if !ok {
		t.Fatalf("no gloss file for %d letters", letters)
	}
	return readWeb(t, name)
}

func TestGloss(t *testing.T) {
	const file = "card\tstiff paper\ncold\tnot warm\r\ncord\ta line\nwarm\tnot cold"
	for word, want := range map[string]string{
		"card": "stiff paper", "cold": "not warm", "cord": "a line", "warm": "not cold",
		"": "", "able": "", "col": "", "colds": "", "corm": "", "zoom": "",
	} {
		if got := Gloss(file, word); got != want {
			t.Errorf("Gloss(%q) = %q, want %q", word, got, want)
		}
	}
	for _, file := range []string{"", "\n\n\n", "cold", "<html>\n<p>cold</p>\n"} {
		if got := Gloss(file, "cold"); got != "" {
			t.Errorf("found %q in %q", got, file)
		}
	}
}

func TestGlossFileNamesTheFiles(t *testing.T) {
	paths, err := filepath.Glob(filepath.Join(webDir, "glosses", "[0-9]*.txt"))
	if err != nil || len(paths) != longestGlossed {
		t.Errorf("found %d files (error %v), but longestGlossed is %d", len(paths), err, longestGlossed)
	}
	for _, letters := range []int{-1, 0, longestGlossed + 1} {
		if name, ok := GlossFile(letters); ok {
			t.Errorf("GlossFile(%d) = %q", letters, name)
		}
	}
	if !strings.Contains(readWeb(t, "glosses/WORDNET-NOTICE.txt"), "Copyright 2006 by Princeton University") {
		t.Error("WordNet's notice lacks its copyright")
	}
}

func TestGlossesAreWellFormed(t *testing.T) {
	form := regexp.MustCompile(`^([a-z]+)\t((?:([a-z]+): )?[ -~]*[^ .,;\n])\n$`)
	words := committed(t, Large)
	for letters := 1; letters <= longestGlossed; letters++ {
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
			case len(gloss) > 70 || strings.ContainsAny(meaning, `:"[]`) || strings.Contains(meaning, "  ") || meaning[0] == '(':
				t.Errorf("%q is too long, or has stray marks", line)
			case MentionsOffensive(gloss):
				t.Errorf("the gloss of %q has a blocked word", word)
			case Gloss(file, word) != gloss:
				t.Errorf("Gloss does not find %q", line)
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
			if Gloss(file, word) != "" {
				glossed++
			} else if letters <= 5 && rarity <= Familiar {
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
		if got := Gloss(glossFile(t, len(word)), word); got != want {
			t.Errorf("%s: got %q, want %q", word, got, want)
		}
	}
}
