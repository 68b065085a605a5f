package question

import (
	"cmp"
	"context"
	"slices"

	"wordladder/internal/dictionary"
	"wordladder/solver"
)

// Near suggests up to limit listed words, of the same length, that someone who
// typed word may have meant: the likeliest slip first, then the commonest word.
func Near(ctx context.Context, g *solver.Graph, word string, limit int) []string {
	type candidate struct {
		word         string
		slip, rarity int
	}
	var best []candidate
	typed := []rune(word)
	for other, rarity := range dictionary.Polling(ctx, g.Words(len(typed))) {
		c := candidate{other, slip(typed, other), rarity}
		if c.slip == noSlip {
			continue
		}
		at, _ := slices.BinarySearchFunc(best, c, func(a, b candidate) int {
			return cmp.Or(cmp.Compare(a.slip, b.slip), cmp.Compare(a.rarity, b.rarity), cmp.Compare(a.word, b.word))
		})
		best = slices.Insert(best, at, c)
		best = best[:min(len(best), limit)]
	}
	var words []string
	for _, c := range best {
		if c.slip < twoWrong || best[0].slip == twoWrong {
			words = append(words, c.word)
		}
	}
	return words
}

// Slips of the finger, likeliest first.
const (
	swapped = iota
	oneWrong
	twoWrong
	noSlip
)

func slip(typed []rune, word string) int {
	var at [2]int
	var has [2]rune
	wrong, i := 0, 0
	for _, r := range word {
		if r != typed[i] {
			if wrong == len(at) {
				return noSlip
			}
			at[wrong], has[wrong] = i, r
			wrong++
		}
		i++
	}
	switch {
	case wrong == 1:
		return oneWrong
	case wrong == 2 && at[1] == at[0]+1 && has[0] == typed[at[1]] && has[1] == typed[at[0]]:
		return swapped
	case wrong == 2 && len(typed) > 3:
		return twoWrong
	}
	return noSlip
}
