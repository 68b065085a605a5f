package lexicon

import "wordladder/internal/english"

// A Scale says what a list's rarities mean. On the zero Scale, which unranked
// lists have, every word is familiar.
type Scale struct {
	Familiar int // the highest rarity of a word that everyone knows
	Everyday int // the highest rarity of a word that is not rare
}

var (
	englishScale = Scale{Familiar: english.Familiar, Everyday: english.Common.MaxRarity()}
	// Ranks by frequency, at about the sizes of the same parts of the English list.
	rankScale = Scale{Familiar: 10_000, Everyday: 30_000}
)
