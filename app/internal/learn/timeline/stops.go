package timeline

import (
	"wordladder/app/internal/recording"
	"wordladder/solver"
)

// Stops returns, in order, the steps at which a unit rests. The first and the
// last are always among them. To a search that does not go by layers, a layer
// ends whenever it is about to take a deeper word than any before.
func (t *Timeline) Stops(unit recording.Unit) []int {
	var stops []int
	for step, b := range t.Beats {
		stop := unit == recording.ByLine
		switch b.Action {
		case Start, Reach, Walk, Solved, Exhausted:
			stop = true
		case Finish:
			stop = unit != recording.ByLayer
		case Push:
			stop = stop || unit == recording.ByWord && t.Method == solver.DepthFirst
		case Check:
			stop = stop || unit == recording.ByLayer && b.Turn > 0 && t.Turns[b.Turn].OpensLayer
		}
		if stop {
			stops = append(stops, step)
		}
	}
	return stops
}

// Visited counts the different words that the search took.
func (t *Timeline) Visited() int {
	taken := make(map[ID]bool, len(t.Turns))
	for _, turn := range t.Turns {
		taken[turn.Word] = true
	}
	return len(taken)
}
