//go:build !js

package main

import (
	"regexp"
	"slices"
	"strings"
)

// An ending turns a regular inflection back into a base that matches stem.
type ending struct {
	suffix, restore string
	stem            *regexp.Regexp
	parts           []part
}

var (
	anyStem  = regexp.MustCompile(`..$`)
	notS     = regexp.MustCompile(`.[^s]$`)
	sibilant = regexp.MustCompile(`.([sxzo]|[cs]h)$`)
	// Such a base doubles its last letter, so "hoped" is not from "hop".
	doubles = regexp.MustCompile(`^(qu|[^aeiou])*[aeiou][^aeiouwxy]$`)

	endings = []ending{
		{"s", "", notS, []part{noun, verb}},
		{"es", "", sibilant, []part{noun, verb}},
		{"ies", "y", anyStem, []part{noun, verb}},
		{"men", "man", anyStem, []part{noun}},
		{"ed", "e", anyStem, []part{verb}},
		{"ed", "", anyStem, []part{verb}},
		{"ied", "y", anyStem, []part{verb}},
		{"ing", "e", anyStem, []part{verb}},
		{"ing", "", anyStem, []part{verb}},
		{"er", "e", anyStem, []part{adjective}},
		{"er", "", anyStem, []part{adjective}},
		{"ier", "y", anyStem, []part{adjective}},
		{"est", "e", anyStem, []part{adjective}},
		{"est", "", anyStem, []part{adjective}},
		{"iest", "y", anyStem, []part{adjective}},
	}
)

// bases returns the lemmas of which word could be an inflection, real or not.
func (wn *wordNet) bases(word string) []lemma {
	found := slices.Clone(wn.irregular[word])
	// WordNet lists a word as its own base to say that it only looks inflected.
	if slices.ContainsFunc(found, func(l lemma) bool { return l.word == word }) {
		return nil
	}
	for _, e := range endings {
		stem, ok := strings.CutSuffix(word, e.suffix)
		if !ok || !e.stem.MatchString(stem+e.restore) {
			continue
		}
		stems := []string{stem + e.restore}
		if n := len(stem); e.restore == "" && !strings.HasSuffix(e.suffix, "s") {
			if doubles.MatchString(stem) {
				continue
			}
			doubled := stem[n-1] == stem[n-2] && doubles.MatchString(stem[:n-1])
			if doubled && len(wn.senses[lemma{stem, e.parts[0]}]) == 0 {
				stems = append(stems, stem[:n-1])
			}
		}
		for _, base := range stems {
			for _, p := range e.parts {
				found = append(found, lemma{base, p})
			}
		}
	}
	return found
}
