//go:build !js

package main

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"os/exec"
	"slices"
	"strings"
)

// headwordsFile is Debian's wspanish, which has the forms under which a dictionary lists words.
const headwordsFile = "/usr/share/dict/spanish"

// accented has the ways in which each vowel may be written with a mark.
var accented = map[rune]string{'a': "á", 'e': "é", 'i': "í", 'o': "ó", 'u': "úü"}

// candidates returns a plain word, and each way to write it with an accent, a diaeresis, or one of each.
func candidates(word string) []string {
	forms := []string{""}
	for _, letter := range word {
		var longer []string
		for _, form := range forms {
			longer = append(longer, form+string(letter))
			for _, marked := range accented[letter] {
				hasItsAccent := marked != 'ü' && strings.ContainsAny(form, "áéíóú")
				followsG := strings.HasSuffix(form, "g")
				if !hasItsAccent && (marked != 'ü' || followsG) {
					longer = append(longer, form+string(marked))
				}
			}
		}
		forms = longer
	}
	return forms
}

// accepted returns those of some forms that Debian's hunspell-es knows.
func accepted(forms []string) (map[string]bool, error) {
	check := exec.Command("hunspell", "-d", "es_ES", "-i", "utf-8", "-G")
	check.Stdin = strings.NewReader(strings.Join(forms, "\n"))
	check.Env = append(os.Environ(), "LC_ALL=C.UTF-8")
	out, err := check.Output()
	if err != nil {
		return nil, fmt.Errorf("running Debian's hunspell, with hunspell-es: %w", err)
	}
	return setOf(string(out)), nil
}

func setOf(text string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(text) {
		set[word] = true
	}
	return set
}

// An orthography knows which forms are Spanish, and which of them are usual.
type orthography struct {
	valid, headwords map[string]bool
	ranks            map[string]int // of forms as they are written
}

// misleading are the forms that the frequency list ranks too high: old spellings, and slips of its subtitlers.
var misleading = []string{"sólo", "salio", "veras", "sera", "seria", "tenia", "sabia", "vera", "cayo", "huyo"}

// isAPreterite goes by the ending of a form whose letters also spell a verb in the present.
func isAPreterite(form string) bool {
	return form != "bebé" && (strings.HasSuffix(form, "ó") || strings.HasSuffix(form, "é"))
}

// spellings returns the ways in which a word is written, with the one to show first. For a classroom word that is
// a headword, as "paso" is beside "pasó". A verb in frequent use without its last accent, as
// "gano" is beside "ganó", goes without it, so that a move changes no more than its letter. Otherwise, and among
// headwords such as "papá" and "papa", it is the most frequent.
func (o orthography) spellings(word string) []string {
	forms := slices.DeleteFunc(candidates(word), func(form string) bool { return !o.valid[form] })
	if len(forms) == 0 {
		forms = slices.DeleteFunc(candidates(word), func(form string) bool { return !o.headwords[form] })
	}
	_, isForTheClassroom := slices.BinarySearch(classroom, word)
	order := func(form string) (band, rank int) {
		rank = cmp.Or(o.ranks[form], math.MaxInt)
		switch {
		case slices.Contains(misleading, form):
			return 4, rank
		case isForTheClassroom && o.headwords[form]:
			return 0, rank
		case rank < math.MaxInt:
			return 1, rank
		case o.headwords[form]:
			return 2, rank
		}
		return 3, rank
	}
	slices.SortStableFunc(forms, func(a, b string) int {
		bandOfA, rankOfA := order(a)
		bandOfB, rankOfB := order(b)
		return cmp.Or(bandOfA-bandOfB, cmp.Compare(rankOfA, rankOfB))
	})
	if at := slices.Index(forms, word); at > 0 && o.ranks[word] > 0 && isAPreterite(forms[0]) &&
		!slices.Contains(misleading, word) {
		forms[0], forms[at] = word, forms[0]
	}
	return forms
}

// spell returns the lines of the folder of accents, by word.
func spell(words []string, byFrequency []string) (map[string]string, error) {
	var forms []string
	for _, word := range words {
		forms = append(forms, candidates(word)...)
	}
	valid, err := accepted(forms)
	if err != nil {
		return nil, err
	}
	headwords, err := os.ReadFile(headwordsFile)
	if err != nil {
		return nil, fmt.Errorf("reading Debian's wspanish: %w", err)
	}
	o := orthography{valid: valid, headwords: setOf(string(headwords)), ranks: map[string]int{}}
	for i, form := range slices.Backward(byFrequency) {
		o.ranks[form] = i + 1
	}
	spelt := map[string]string{}
	for _, word := range words {
		forms := o.spellings(word)
		if len(forms) == 0 || forms[0] == word {
			continue
		}
		spelt[word] = forms[0]
		if slices.Contains(forms, word) {
			spelt[word] += " " + word
		}
	}
	return spelt, nil
}
