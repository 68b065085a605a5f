package scene

import (
	"slices"

	"wordladder/app/internal/learn/timeline"
)

// A Marking is how the words of a small map stand in some other search than the one that it was made from.
type Marking struct {
	States   []timeline.State // by node, as are the next two
	Parents  []int32
	Backward []bool
	WayBack  []int32
}

// NewMarking returns one in which no word has been seen.
func (m *Map) NewMarking() Marking {
	return Marking{
		States:   make([]timeline.State, len(m.Nodes)),
		Parents:  slices.Repeat([]int32{timeline.None}, len(m.Nodes)),
		Backward: make([]bool, len(m.Nodes)),
	}
}

// Still returns the marking as it is drawn.
func (m Marking) Still() Still {
	return Still{
		Seen:     len(m.States),
		State:    func(id int32) timeline.State { return m.States[id] },
		Parent:   func(id int32) int32 { return m.Parents[id] },
		Backward: func(id int32) bool { return m.Backward[id] },
		WayBack:  m.WayBack,
		Current:  int32(slices.Index(m.States, timeline.Current)),
		Trying:   timeline.None,
	}
}
