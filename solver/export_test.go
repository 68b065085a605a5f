package solver

import (
	"context"
	"math"
)

func (g *Graph) indexOf(letters int) *index {
	ix, _ := g.shelves[letters].index(context.Background(), letters)
	return ix
}

// DropFlatLists makes searches go through groups, as they do on dense lists.
func (g *Graph) DropFlatLists(letters int) { g.indexOf(letters).near = lists{} }

// AgeStamps makes the stamps of the next few searches run out.
func (g *Graph) AgeStamps(letters int) {
	s := g.indexOf(letters).startSearch(context.Background())
	s.base = (math.MaxUint32 - 5*uint32(len(s.mark)+len(s.groupMark)+2)<<tagBits) &^ tagMask
	s.release()
}
