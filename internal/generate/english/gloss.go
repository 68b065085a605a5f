//go:build !js

package main

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// A reading is one way to understand a word. The zero value is none.
type reading struct {
	lemma
	meaning string
	count   int // uses of the lemma's fit senses in WordNet's tagged texts
	senses  int // how many of those it has
}

// A glossary chooses the gloss of each word.
type glossary struct {
	*wordNet
	overrides
	words rarities
	known map[lemma]reading
}

// renderGlosses returns the content of each length's file, by name.
func renderGlosses(wn *wordNet, words rarities, overridesText string) (map[string][]byte, error) {
	o, err := parseOverrides(overridesText, words)
	if err != nil {
		return nil, err
	}
	g := glossary{wn, o, words, map[lemma]reading{}}
	for word, l := range o.everyday {
		if g.read(l).meaning == "" && !o.withheld[word] {
			return nil, fmt.Errorf("overrides.txt: %q refers to %q, which has no gloss as %c", word, l.word, l.part)
		}
	}
	files := map[string][]byte{}
	for _, word := range slices.Sorted(maps.Keys(worthGlossing(words))) {
		r := g.choose(word)
		if r.meaning == "" {
			continue
		}
		if r.word != word {
			r.meaning = r.word + ": " + r.meaning
		}
		if !unfit(r.meaning) {
			name := fmt.Sprintf("%d.txt", len(word))
			files[name] = fmt.Appendf(files[name], "%s\t%s\n", word, r.meaning)
		}
	}
	return files, nil
}

// meaningLimit leaves room for the word to stand before its meaning.
func meaningLimit(word string) int { return maxGloss - len(word+": ") }

// choose returns the everyday reading of a word.
func (g glossary) choose(word string) reading {
	if g.withheld[word] {
		return reading{}
	}
	if l, ok := g.everyday[word]; ok {
		return g.read(l)
	}
	var lemmas []lemma
	for _, p := range parts {
		lemmas = append(lemmas, lemma{word, p})
	}
	own, base := g.commonest(lemmas), g.commonest(g.bases(word))
	if base.meaning == "" || own.meaning != "" && g.standsAlone(own, base) {
		return own
	}
	return base
}

// commonest prefers the more familiar word, then the part of speech of its
// first override, then WordNet's counts.
func (g glossary) commonest(lemmas []lemma) reading {
	rank := func(r reading) []int {
		chosen := 0
		if g.everyday[r.word] == r.lemma {
			chosen = 1
		}
		return []int{-g.words[r.word], chosen, r.count, r.senses}
	}
	var best reading
	for _, l := range lemmas {
		if r := g.read(l); r.meaning != "" && (best.meaning == "" || slices.Compare(rank(r), rank(best)) > 0) {
			best = r
		}
	}
	return best
}

// standsAlone reports whether a word that looks inflected is better known in
// its own right, as "evening" is and "cords" is not.
func (g glossary) standsAlone(own, base reading) bool {
	word := own.word
	switch {
	case g.words[base.word] > g.words[word]+15:
		return true
	case strings.HasSuffix(word, "s"):
		return g.words[word+"es"] != 0 || own.count > base.count
	case base.part == noun:
		return own.count > base.count
	case uses(own.meaning, base.word) && base.part == verb:
		return false
	case own.part == verb:
		return true
	case base.part == adjective:
		return own.part == noun && (own.count > 0 || base.count < 5) || own.count > base.count
	case own.part == adjective && g.meanings[base.lemma] != "":
		return own.count > base.count
	case own.part == noun && !strings.HasSuffix(word, "ing"):
		return own.count > 0 || base.count < 5
	}
	return own.count > 1 && own.count*4 >= base.count
}

// read returns the override of a lemma, or else its first fit sense.
func (g glossary) read(l lemma) reading {
	if g.words[l.word] == 0 || g.withheld[l.word] {
		return reading{}
	}
	r, ok := g.known[l]
	if ok {
		return r
	}
	r = reading{lemma: l, meaning: g.meanings[l]}
	for _, s := range animalFirst(g.senses[l]) {
		// A sense that has the word only with a capital is a name or a symbol.
		if !slices.Contains(s.words, l.word) || g.taggedOffensive(s.synset) || unfit(s.definition) {
			continue
		}
		r.count += s.count
		r.senses++
		if r.meaning == "" {
			r.meaning = g.describe(l, s.synset)
		}
	}
	g.known[l] = r
	return r
}

// animalFirst mends WordNet's order where a kind of person stands before the
// animal that it is named after, as in "whale".
func animalFirst(senses []sense) []sense {
	i := slices.IndexFunc(senses, func(s sense) bool { return s.topic == animals })
	if i < 1 || senses[0].topic != people || senses[0].count > 2 {
		return senses
	}
	return slices.Concat(senses[i:i+1], senses[:i], senses[i+1:])
}

// vague names the classes that are too wide to tell a reader anything.
var vague = strings.Fields(`abstraction act artifact attribute condition entity good matter object person quality
	state stuff thing whole be change make move`)

// subjectOfAVerb matches a clause that says only what the verb is said of, as in "…; of animals".
var subjectOfAVerb = regexp.MustCompile(`^(as )?of [^;:,]*([;:,] *|$)|; (as )?of [^;]*`)

// describe falls back on a familiar synonym, then on the wider class, when the
// definition cannot be shortened or uses the word itself.
func (g glossary) describe(l lemma, s *synset) string {
	prefix, definition := "", s.definition
	if l.part == verb {
		prefix, definition = "to ", subjectOfAVerb.ReplaceAllString(definition, "")
	}
	limit := meaningLimit(l.word) - len(prefix)
	short := shorten(definition, l.word, limit)
	if short != "" && !uses(short, l.word) {
		return prefix + strings.TrimPrefix(short, prefix)
	}
	usable := func(text string) bool {
		return len(text) <= limit && !unfit(text) && !strings.Contains(text, l.word) && !strings.Contains(text, ".")
	}
	for _, synonym := range s.words {
		// Only a synonym's first sense is the one that a reader will take it in.
		senses, rarity := g.senses[lemma{synonym, l.part}], g.words[synonym]
		familiar, meansThis := rarity != 0 && rarity <= 35, len(senses) > 0 && senses[0].synset == s
		if familiar && meansThis && synonym[0] != l.word[0] && usable(synonym) {
			return prefix + synonym
		}
	}
	if short != "" {
		return prefix + strings.TrimPrefix(short, prefix)
	}
	if kind := g.synsets[l.part][s.kind]; kind != nil && !slices.Contains(vague, kind.words[0]) {
		text := "a kind of " + kind.words[0]
		if l.part == verb {
			text = kind.words[0] + " in some way"
		}
		if usable(text) {
			return prefix + text
		}
	}
	return ""
}
