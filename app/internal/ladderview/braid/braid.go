// Package braid arranges all the shortest ladders between two words as one diagram.
package braid

import (
	"cmp"
	"slices"

	"wordladder/internal/sorting"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// MostRows is the most words of a ladder that are drawn at once. A longer one has no diagram.
const MostRows = 120

// A Braid has a row for each move made.
type Braid struct {
	Rows    []Row
	Columns int // the most cells in a row
}

// A Row is the words that some shortest ladder reaches after so many moves.
type Row struct {
	Words  []string // drawn, from left to right
	Stray  bool     // The last of them is not on a shortest ladder at this move.
	Others []string // for which there is no room
	Links  [][2]int // from a cell in the row above to a cell in this one
}

// Cells counts the places that the row takes: its words, and one for the others.
func (r Row) Cells() int { return len(r.Words) + min(len(r.Others), 1) }

// Width returns about how much room the stylesheet gives a diagram in a window,
// whose width is 0 if it is not known. Both are in CSS pixels.
func Width(window int) int {
	const narrowestWithTwoPanes, pane, margins = 896, 470, 40
	if window > 0 && window < narrowestWithTwoPanes {
		return window - margins
	}
	return pane
}

// room returns how many cells of a word's size fit across a width.
func room(width int, word string) int {
	return min(max(width/(9*wordlist.Letters(word)+18), 3), 8)
}

// New draws as many whole ladders as fit a width, so that every word in the diagram has
// a way through it. Those in keep, which must be shortest, are drawn in any case.
func New(g *solver.Graph, all *solver.Ladders, keep [][]string, width int, options ...solver.Option) (*Braid, error) {
	layers := all.Layers()
	w := weaver{Braid: &Braid{Rows: make([]Row, len(layers))}, layers: layers, widest: room(width, layers[0][0])}
	if slices.ContainsFunc(layers, w.crowded) {
		w.drawSome(all, keep)
	} else {
		for i, layer := range layers {
			w.Rows[i].Words = slices.Clone(layer)
		}
	}
	for i := range w.Rows {
		row := &w.Rows[i]
		row.Others = slices.DeleteFunc(slices.Clone(layers[i]), row.has)
		w.Columns = max(w.Columns, row.Cells())
		if i == 0 {
			continue
		}
		// A word alone in its layer is joined to all the next, even if it is not listed.
		joinAll := len(layers[i-1]) == 1 || len(layers[i]) == 1
		if err := row.link(g, w.Rows[i-1].Words, joinAll, options); err != nil {
			return nil, err
		}
	}
	return w.Braid, nil
}

func (r *Row) has(word string) bool { return slices.Contains(r.Words, word) }

// A weaver chooses the words of a braid.
type weaver struct {
	*Braid
	layers [][]string
	widest int // in cells
}

func (w *weaver) crowded(layer []string) bool { return len(layer) > w.widest }

// patience bounds the wait: trying a word takes time in proportion to all the words.
const patience = 60_000

func (w *weaver) drawSome(all *solver.Ladders, keep [][]string) {
	for _, ladder := range keep {
		w.draw(ladder)
	}
	w.draw(all.Best())
	tries := patience / len(slices.Concat(w.layers...))
	for i, layer := range w.layers {
		for _, word := range layer {
			if tries == 0 || w.Rows[i].has(word) || len(w.Rows[i].Words) >= w.widest {
				continue
			}
			tries--
			if ladder := all.Through(word); w.fits(ladder) {
				w.draw(ladder)
			}
		}
	}
}

// fits reports whether a ladder leaves each crowded row a cell for its other words.
func (w *weaver) fits(ladder []string) bool {
	for i, word := range ladder {
		full := w.crowded(w.layers[i]) && len(w.Rows[i].Words) >= w.widest-1
		if full && !w.Rows[i].has(word) {
			return false
		}
	}
	return true
}

func (w *weaver) draw(ladder []string) {
	for i, word := range ladder {
		if row := &w.Rows[i]; !row.has(word) {
			row.Words = append(row.Words, word)
		}
	}
}

// link puts each word under the middle of the words that lead to it.
func (r *Row) link(g *solver.Graph, above []string, joinAll bool, options []solver.Option) error {
	parents := map[string][]int{}
	for from, word := range above {
		onward := r.Words
		if !joinAll {
			neighbours, err := g.Neighbours(word, options...)
			if err != nil {
				return err
			}
			onward = neighbours
		}
		for _, next := range r.Words {
			if slices.Contains(onward, next) {
				parents[next] = append(parents[next], from)
			}
		}
	}
	middle := func(word string) (thousandths int) {
		for _, from := range parents[word] {
			thousandths += 1000 * from / len(parents[word])
		}
		return thousandths
	}
	sorting.Sort(r.Words, func(a, b string) int { return cmp.Or(middle(a)-middle(b), cmp.Compare(a, b)) })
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
		if !b.Rows[i].has(word) {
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
		if row.has(word) {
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

// A Place is where a word is drawn.
type Place struct{ Row, Cell int }

// Nowhere is the place of a word that is not drawn.
var Nowhere = Place{-1, -1}

// Locate returns the place of each word of a ladder.
func (b *Braid) Locate(ladder []string) []Place {
	places := make([]Place, len(ladder))
	for move, word := range ladder {
		places[move] = b.find(word, move)
	}
	return places
}

// find looks first in the row of the word's own move, as waypoints can put a word in two.
func (b *Braid) find(word string, move int) Place {
	for i := range b.Rows {
		row := (move + i) % len(b.Rows)
		if cell := slices.Index(b.Rows[row].Words, word); cell >= 0 {
			return Place{row, cell}
		}
	}
	return Nowhere
}
