package braid

import (
	"slices"
	"testing"

	"wordladder/solver"
)

func TestEveryDrawnWordHasAWayThroughIt(t *testing.T) {
	// On the cube of n letters, a row has up to n-choose-n/2 words.
	for letters := 1; letters <= 12; letters++ {
		words := make([]string, 1<<letters)
		for i := range words {
			for bit := range letters {
				words[i] += string("ab"[i>>bit&1])
			}
		}
		g, _ := solver.New(words[1:])
		all, err := g.Shortest(words[0], words[len(words)-1], solver.EndsGoal)
		if err != nil {
			t.Fatal(err)
		}
		kept := all.Through(words[len(words)/2])
		b, err := New(g, all, [][]string{kept}, 470)
		if err != nil || !b.Has(kept) || !b.Has(all.Best()) || b.Columns > room(470, words[0]) {
			t.Fatalf("%d letters: %+v, %v", letters, b, err)
		}
		for i, row := range b.Rows {
			got := slices.Sorted(slices.Values(slices.Concat(row.Words, row.Others)))
			if !slices.Equal(got, all.Layers()[i]) {
				t.Fatalf("%d letters: row %d has %v", letters, i, got)
			}
			for place, word := range row.Words {
				reached := i == 0 || slices.ContainsFunc(row.Links, func(l [2]int) bool { return l[1] == place })
				left := i == letters ||
					slices.ContainsFunc(b.Rows[i+1].Links, func(l [2]int) bool { return l[0] == place })
				if !reached || !left {
					t.Fatalf("%d letters: %s dangles", letters, word)
				}
			}
			for _, link := range row.Links {
				if moves, _ := g.Distance(b.Rows[i-1].Words[link[0]], row.Words[link[1]], solver.EndsGoal); moves != 1 {
					t.Fatalf("%d letters: a link in row %d is no move", letters, i)
				}
			}
		}
	}
}
