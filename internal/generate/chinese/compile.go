//go:build !js

package main

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"wordladder/solver/wordlist"
)

// ladderLength is the number of characters in the words that join up well.
const ladderLength = 2

// The rarities that list.json's levels and scale refer to.
const (
	familiar   = 20
	neverAnEnd = 35
	common     = 40
	standard   = 50
	large      = 70
)

// bands give the fewest times that jieba must have seen a word of each rarity.
var bands = []struct{ count, rarity int }{
	{5000, 10}, {1400, familiar}, {700, 30}, {400, neverAnEnd}, {200, common}, {60, standard}, {15, 60}, {1, large},
}

// ladderWord leaves out long phrases, which have no neighbours, and characters that many fonts lack.
var ladderWord = regexp.MustCompile(`^[\x{4E00}-\x{9FA5}]{1,4}$`)

// compile picks the words, and returns their rarities and their definitions.
func compile(entries map[string][]entry, counts map[string]int, e *edits) (map[string]int, map[string]string) {
	rarities := map[string]int{}
	definitions := map[string]string{}
	uses := countReadings(entries, counts)
	for word, all := range entries {
		if counts[word] == 0 || !ladderWord.MatchString(word) || e.removes(word) {
			continue
		}
		definition := cmp.Or(e.overrides[word], define(fitReadings(all, e), uses))
		if definition == "" {
			continue
		}
		rarity := rarityOf(word, counts[word], all, e)
		// To keep the download small, rare words have less, and less again in the lengths that make few ladders.
		switch {
		case rarity <= common:
			rarities[word] = rarity
			definitions[word] = definition
		case wordlist.Letters(word) == ladderLength:
			rarities[word] = rarity
			definitions[word] = firstMeaning(definition)
		case rarity <= standard:
			rarities[word] = rarity
		}
	}
	return rarities, definitions
}

func firstMeaning(definition string) string {
	first, _, _ := strings.Cut(definition, "; ")
	return first
}

func rarityOf(word string, count int, all []entry, e *edits) int {
	rarity := large
	for _, band := range bands {
		if count >= band.count {
			rarity = min(rarity, band.rarity)
		}
	}
	hasUnfitSense := slices.ContainsFunc(all, func(reading entry) bool {
		return slices.ContainsFunc(reading.senses, e.unfit)
	})
	switch {
	case e.insults[word]:
		return max(rarity, standard)
	case e.easy[word]:
		return min(rarity, familiar)
	case e.awkward[word], hasUnfitSense, wordlist.Letters(word) != ladderLength:
		return max(rarity, neverAnEnd)
	}
	return rarity
}

// fitReadings returns a word's entries with only their fit senses. It drops names, and
// any entry whose first sense is unfit, as that is the one that a class would notice.
func fitReadings(all []entry, e *edits) (readings []entry) {
	for _, reading := range all {
		if !numberedPinyin.MatchString(reading.pinyin) || len(reading.senses) == 0 || e.unfit(reading.senses[0]) {
			continue
		}
		reading.senses = slices.DeleteFunc(slices.Clone(reading.senses), func(sense string) bool {
			return notAMeaning.MatchString(reference.ReplaceAllString(sense, "")) || e.unfit(sense)
		})
		if gloss(reading.senses) != "" {
			readings = append(readings, reading)
		}
	}
	return readings
}

// A sound is a character and one way to say it.
type sound struct{ character, syllable string }

// countReadings returns how often each character is said in each way within longer words.
func countReadings(entries map[string][]entry, counts map[string]int) map[sound]int {
	uses := map[sound]int{}
	for word, all := range entries {
		characters := strings.Split(word, "")
		for _, reading := range all {
			syllables := strings.Fields(reading.pinyin)
			if reading.isName() || len(characters) == 1 || len(syllables) != len(characters) {
				continue
			}
			for i, character := range characters {
				uses[sound{character, syllables[i]}] += counts[word]
			}
		}
	}
	return uses
}

// define guesses the everyday reading: a character's most used, and then the one with the most senses.
func define(readings []entry, uses map[sound]int) string {
	if len(readings) == 0 {
		return ""
	}
	best := slices.MaxFunc(readings, func(a, b entry) int {
		byUse := cmp.Compare(uses[sound{a.word, a.pinyin}], uses[sound{b.word, b.pinyin}])
		return cmp.Or(byUse, cmp.Compare(len(a.senses), len(b.senses)))
	})
	return withToneMarks(best.pinyin) + " · " + gloss(best.senses)
}
