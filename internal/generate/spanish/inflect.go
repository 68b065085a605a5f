//go:build !js

package main

import (
	"slices"
	"strings"
)

// A conjugation has the endings of the present, the preterite, the imperfect, the future and the participles.
type conjugation struct {
	infinitive string
	telling    []string // endings that few nouns have
	others     []string
}

var conjugations = []conjugation{
	{"ar", strings.Fields("an en amos aba aste aron ando ado"), strings.Fields("o as a e es aban abas ara are ada")},
	{"er", strings.Fields("en emos io iste ieron iendo ido"), strings.Fields("o es e a as an i ia ian era ere ida")},
	{"ir", strings.Fields("en imos io iste ieron iendo ido"), strings.Fields("o es e a as an i ia ian ira ire ida")},
}

// leastTellingForms is how many frequent forms show a verb to be in use when its infinitive is not frequent.
const leastTellingForms = 2

// inflections returns the regular forms of frequent words, as far as the source has them.
func inflections(words rarities) []string {
	var forms []string
	for word := range words {
		if words.isFrequent(word) {
			forms = append(forms, nounForms(word, words)...)
		}
		forms = append(forms, verbForms(word, words)...)
	}
	return slices.DeleteFunc(forms, func(form string) bool {
		return !words.has(form) || slices.Contains(unusual, form)
	})
}

// nounForms returns a word's plural, its feminine forms and, if it is a plural, its singular.
func nounForms(word string, words rarities) []string {
	if strings.HasSuffix(word, "os") || strings.HasSuffix(word, "as") {
		return []string{strings.TrimSuffix(word, "s")}
	}
	forms := []string{plural(word)}
	stem, masculine := strings.CutSuffix(word, "o")
	isVerbStem := words.has(stem + "ar") // What looks like a feminine may then be a form of a rare verb.
	if masculine && !isVerbStem {
		forms = append(forms, stem+"a", stem+"as")
	}
	return forms
}

func plural(word string) string {
	switch {
	case strings.HasSuffix(word, "z"):
		return strings.TrimSuffix(word, "z") + "ces"
	case strings.ContainsAny(word[len(word)-1:], "aeiou"):
		return word + "s"
	}
	return word + "es"
}

// verbForms returns a word's common forms if it is the infinitive of a verb in frequent use.
func verbForms(word string, words rarities) []string {
	for _, c := range conjugations {
		stem, isInfinitive := strings.CutSuffix(word, c.infinitive)
		if isInfinitive && len(stem) > 1 && c.isInUse(stem, words) {
			return withEndings(stem, slices.Concat([]string{c.infinitive}, c.telling, c.others))
		}
	}
	return nil
}

func (c conjugation) isInUse(stem string, words rarities) bool {
	frequent := 0
	for _, ending := range c.telling {
		if words.isFrequent(stem + ending) {
			frequent++
		}
	}
	return frequent >= leastTellingForms || words.isFrequent(stem+c.infinitive)
}

func withEndings(stem string, endings []string) []string {
	forms := make([]string, len(endings))
	for i, ending := range endings {
		forms[i] = stem + ending
	}
	return forms
}
