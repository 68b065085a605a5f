package exercise

import (
	"slices"

	"wordladder/internal/tracetable"
	"wordladder/solver"
)

// An exercise's words are normalized and joined, so nothing here can fail.

func (e Exercise) graph() *solver.Graph {
	g, _ := solver.New(e.Words)
	return g
}

// Ladders returns every shortest ladder, in order.
func (e Exercise) Ladders() [][]string {
	all, _ := e.graph().Shortest(e.From, e.To)
	return slices.Collect(all.All())
}

// Trace returns the trace table of a search that tries neighbours in alphabetical order.
func (e Exercise) Trace() (rows []tracetable.Row) {
	_, _ = e.graph().Trace(e.From, e.To, func(step solver.Step) error {
		rows = append(rows, tracetable.NewRow(len(rows)+1, step, solver.BreadthFirst))
		return nil
	})
	return rows
}
