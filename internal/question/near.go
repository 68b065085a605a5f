package question

import (
	"cmp"
	"context"
	"slices"

	"wordladder/internal/dictionary"
	"wordladder/internal/sorting"
	"wordladder/solver"
	"wordladder/solver/wordlist"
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

// Respellings suggests, for an end that is not listed, words of the other end's
// length that are one letter longer or shorter: "winter" for WINTR → SUMMER.
func (p Posed) Respellings(ctx context.Context, limit int) (field Field, words []string) {
	for field, ends := range [][2]string{From: {p.From, p.To}, To: {p.To, p.From}} {
		typed, wanted := wordlist.Letters(ends[0]), wordlist.Letters(ends[1])
		if max(typed-wanted, wanted-typed) != 1 {
			break
		}
		own, errOwn := p.List.Graph(ctx, typed)
		other, errOther := p.List.Graph(ctx, wanted)
		if errOwn != nil || errOther != nil {
			break
		}
		if _, listed := own.Rarity(ends[0]); !listed {
			if words := resized(ctx, other, ends[0], wanted); words != nil {
				return Field(field), words[:min(len(words), limit)]
			}
		}
	}
	return From, nil
}

// resized returns the words of a length that differ from one by a letter added or dropped, commonest first.
func resized(ctx context.Context, g *solver.Graph, typed string, letters int) (words []string) {
	rarities := map[string]int{}
	for word, rarity := range dictionary.Polling(ctx, g.Words(letters)) {
		if solver.Resize.Adjacent(typed, word) {
			words = append(words, word)
			rarities[word] = rarity
		}
	}
	sorting.Sort(words, func(a, b string) int { return cmp.Compare(rarities[a], rarities[b]) })
	return words
}
