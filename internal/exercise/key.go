package exercise

import (
	"slices"

	"wordladder/internal/say"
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

// WarnOfTwins names the exercises of a set that have the same ends, and so perhaps the same ladders.
// It is zero if there are none. They are not left out, because a set is the same in every release.
func WarnOfTwins(set []Exercise) say.Message {
	var pairs []say.Message
	firstWith := map[[2]string]string{}
	for _, e := range set {
		ends := [2]string{e.From, e.To}
		if first, found := firstWith[ends]; found {
			pairs = append(pairs, say.Text("turn.twin").With("first", first).With("second", e.Seed))
		} else {
			firstWith[ends] = e.Seed
		}
	}
	if pairs == nil {
		return say.Message{}
	}
	const mostNamed = 12
	return say.Text("turn.twins").Part("pairs", say.Some(pairs, mostNamed))
}
