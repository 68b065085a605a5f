// Package braid arranges all the shortest ladders between two words as one diagram.
package braid

import (
	"cmp"
	"slices"

	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// A Braid has a row for each move made.
type Braid struct {
	Rows    []Row
	Columns int // the most cells in a row
}

// A Row is the words that some shortest ladder reaches after so many moves.
type Row struct {
	Words  []string // drawn, from left to right
	Stray  bool     // the last of them is not on a shortest ladder at this move
	Others []string // for which there is no room
	Links  [][2]int // from a place in the row above to a place in this one
}

// Cells counts the places that the row takes: its words, and one for the others.
func (r Row) Cells() int { return len(r.Words) + min(len(r.Others), 1) }

// room returns how many cells of a word's size fit across a width, in CSS pixels.
func room(width int, word string) int {
	return min(max(width/(9*wordlist.Letters(word)+18), 3), 8)
}

// New draws as many whole ladders as fit a width, so that every word in the diagram has
// a way through it. Those in keep, which must be shortest, are drawn in any case.
func New(g *solver.Graph, all *solver.Ladders, keep [][]string, width int, options ...solver.Option) (*Braid, error) {
	layers := all.Layers()
	b, widest := &Braid{Rows: make([]Row, len(layers))}, room(width, layers[0][0])
	fits := func(ladder []string) bool {
		for i, word := range ladder {
			if len(layers[i]) > widest && len(b.Rows[i].Words) >= widest-1 && !slices.Contains(b.Rows[i].Words, word) {
				return false
			}
		}
		return true
	}
	draw := func(ladder []string) {
		for i, word := range ladder {
			if !slices.Contains(b.Rows[i].Words, word) {
				b.Rows[i].Words = append(b.Rows[i].Words, word)
			}
		}
	}
	size, crowded := 0, false
	for _, layer := range layers {
		size, crowded = size+len(layer), crowded || len(layer) > widest
	}
	if !crowded {
		for i, layer := range layers {
			b.Rows[i].Words = layer
		}
	} else {
		for _, ladder := range append(keep, all.Best()) {
			draw(ladder)
		}
		// Each try takes time in proportion to the size.
		tries := 60_000 / size
		for i, layer := range layers {
			for _, word := range layer {
				if tries > 0 && !slices.Contains(b.Rows[i].Words, word) && len(b.Rows[i].Words) < widest {
					if ladder := all.Through(word); fits(ladder) {
						draw(ladder)
					}
					tries--
				}
			}
		}
	}

	for i := range b.Rows {
		row := &b.Rows[i]
		row.Others = slices.DeleteFunc(slices.Clone(layers[i]), func(word string) bool { return slices.Contains(row.Words, word) })
		b.Columns = max(b.Columns, row.Cells())
		if i > 0 {
			if err := row.link(g, b.Rows[i-1].Words, len(layers[i-1]) == 1 || len(layers[i]) == 1, options); err != nil {
				return nil, err
			}
		}
	}
	return b, nil
}

// link puts each word under the middle of the words that lead to it. A word
// alone in its layer is joined to all the next, even if it is not listed.
func (r *Row) link(g *solver.Graph, above []string, joinAll bool, options []solver.Option) error {
	parents := map[string][]int{}
	for from, word := range above {
		onward := r.Words
		if !joinAll {
			var err error
			if onward, err = g.Neighbours(word, options...); err != nil {
				return err
			}
		}
		for _, next := range r.Words {
			if slices.Contains(onward, next) {
				parents[next] = append(parents[next], from)
			}
		}
	}
	middle := func(word string) (sum int) {
		for _, from := range parents[word] {
			sum += 1000 * from / len(parents[word])
		}
		return sum
	}
	slices.SortFunc(r.Words, func(a, b string) int { return cmp.Or(middle(a)-middle(b), cmp.Compare(a, b)) })
	for to, word := range r.Words {
		for _, from := range parents[word] {
			r.Links = append(r.Links, [2]int{from, to})
		}
	}
	return nil
}

// Has reports whether all of a shortest ladder is drawn.
func (b *Braid) Has(ladder []string) bool {
	for i, word := range ladder {
		if !slices.Contains(b.Rows[i].Words, word) {
			return false
		}
	}
	return true
}

// Overlay makes room for any ladder, with each word in the row of its move. A
// longer ladder goes on below the goal.
func (b *Braid) Overlay(ladder []string) {
	for move, word := range ladder {
		if move == len(b.Rows) {
			b.Rows = append(b.Rows, Row{})
		}
		row := &b.Rows[move]
		if slices.Contains(row.Words, word) {
			continue
		}
		if at := slices.Index(row.Others, word); at >= 0 {
			row.Others = slices.Delete(row.Others, at, at+1)
		} else {
			row.Stray = true
		}
		row.Words = append(row.Words, word)
		b.Columns = max(b.Columns, row.Cells())
	}
}
