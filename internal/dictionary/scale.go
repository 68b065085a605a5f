package dictionary

// A Scale says what a list's rarities mean. On the zero Scale, which unranked
// lists have, every word is familiar.
type Scale struct {
	Familiar int `json:"familiar"` // the highest rarity of a word that everyone knows
	Everyday int `json:"everyday"` // the highest rarity of a word that is not rare
}

// rankScale is for a list of so many words whose rarity is their rank by
// frequency. Its parts are about the size that they are in English.
func rankScale(size int) Scale {
	return Scale{Familiar: min(size/3, 10_000), Everyday: min(size*2/3, 30_000)}
}

// Rare reports whether a word is one that many people would not know.
func (s Scale) Rare(rarity int) bool { return rarity > s.Everyday }

// Cost is for [solver.Graph.Cheapest]. A rare word costs as much as a thousand
// others, so the ladder has as few of them as it can, and then as few moves.
func (s Scale) Cost(rarity int) int {
	switch {
	case s.Rare(rarity):
		return 1_000_000 + min(rarity, 999)
	case rarity > s.Familiar:
		return 1_001
	}
	return 1_000
}
