//go:build !js

package main

import (
	"maps"

	"wordladder/internal/dictionary"
	"wordladder/solver/wordlist"
)

const mostLetters = 7

// The rarities. The levels in list.json end at awkwardRarity, insultRarity and lastResortRarity.
const (
	commonestRarity  = 10
	familiarRarity   = 20
	frequentRarity   = 30
	awkwardRarity    = 40
	inflectionRarity = 45
	insultRarity     = 50
	unrankedRarity   = 60
	lastResortRarity = 70
)

// The last ranks of the two commonest bands.
const (
	commonestRank = 2000
	familiarRank  = 5000
)

type rarities map[string]int

// rate gives the list's words their rarities. Removal comes last, so that nothing can bring a blocked word back.
func rate(from sources, blocked dictionary.Blocklist) rarities {
	words := rarities{}
	for _, word := range from.words {
		words[word] = rarityOfRank(from.ranks[word])
	}
	words.add(additions, frequentRarity)
	words.add(classroom, familiarRarity)
	words.demote(lookalikes, insultRarity) // This comes first, so that a name has no inflections.
	for _, form := range inflections(words) {
		if words[form] == unrankedRarity {
			words[form] = inflectionRarity
		}
	}
	words.demote(awkward, awkwardRarity)
	words.demote(insults, insultRarity)
	maps.DeleteFunc(words, func(word string, _ int) bool {
		return wordlist.Letters(word) > mostLetters || blocked.Has(word)
	})
	return words
}

func rarityOfRank(rank int) int {
	switch {
	case rank == 0:
		return unrankedRarity
	case rank <= commonestRank:
		return commonestRarity
	case rank <= familiarRank:
		return familiarRarity
	}
	return frequentRarity
}

func (r rarities) has(word string) bool { return r[word] != 0 }

func (r rarities) isFrequent(word string) bool { return r.has(word) && r[word] <= frequentRarity }

// add brings words in at a rarity, unless they are commoner already.
func (r rarities) add(words []string, rarity int) {
	for _, word := range words {
		if !r.has(word) || r[word] > rarity {
			r[word] = rarity
		}
	}
}

// demote makes words at least so rare. One that is outside the common level goes behind the rest of its own.
func (r rarities) demote(words []string, rarity int) {
	for _, word := range words {
		switch {
		case r[word] >= unrankedRarity:
			r[word] = lastResortRarity
		case r[word] == inflectionRarity:
			r[word] = insultRarity
		case r.has(word):
			r[word] = max(r[word], rarity)
		}
	}
}
