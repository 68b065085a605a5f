package neighbours

import (
	"slices"

	"wordladder/internal/dictionary"
)

// An Exhibit is the three ways at work on one word.
type Exhibit struct {
	Word                      string
	Words, Letters, Alphabet  int
	Scan, TryLetters, Buckets Way
	Filing                    int // insertions to make the buckets, once
}

// A Way is the work that one way does.
type Way struct {
	InAll, ForWord int
	// Shown has every probe that hits, with a few of the misses round it. A zero one stands for a gap.
	Shown []Probe
}

// Exhibit shows a word, in a search that took so much work in all. Trying every
// letter spells words that no list would have, so it leaves out blocked misses.
func (f *Finder) Exhibit(word string, inAll Work, blocked dictionary.Blocklist) Exhibit {
	way := func(probes []Probe, total int) Way { return Way{total, len(probes), excerpt(probes, blocked)} }
	return Exhibit{
		Word:       word,
		Words:      len(f.Words),
		Letters:    f.Letters,
		Alphabet:   len(f.Alphabet),
		Scan:       way(f.Scan(word), inAll.Scan),
		TryLetters: way(f.TryLetters(word), inAll.TryLetters),
		Buckets:    way(f.Buckets(word), inAll.Buckets),
		Filing:     inAll.Filing,
	}
}

// Hit reports whether the probe found any neighbour.
func (p Probe) Hit() bool { return len(p.Found) > 0 }

func excerpt(probes []Probe, blocked dictionary.Blocklist) (shown []Probe) {
	const fewEnoughForAll, atTheStart, most = 20, 2, 60
	inGap := false
	for i := 0; i < len(probes) && len(shown) < most; i++ {
		besideHit := slices.ContainsFunc(probes[max(i-1, 0):min(i+2, len(probes))], Probe.Hit)
		wanted := len(probes) <= fewEnoughForAll || i < atTheStart || besideHit
		fit := probes[i].Hit() || !blocked.Has(probes[i].Text)
		switch {
		case wanted && fit:
			shown = append(shown, probes[i])
		case !inGap:
			shown = append(shown, Probe{})
		}
		inGap = !wanted || !fit
	}
	return shown
}
