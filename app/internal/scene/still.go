package scene

import "slices"

// A State is how a word stands at some step.
type State uint8

const (
	Unseen  State = iota
	Seen          // It has a parent, and does not wait: not yet, or because it is the goal.
	Waiting       // in the queue, or on the stack
	Current
	Done
)

// None stands for no node.
const None int32 = -1

// A Still is how a search stands, by the nodes of a map. States are given by functions, so that a search of
// thousands of words need not list them for every frame.
type Still struct {
	Seen     int // Only so many of the first nodes can have been seen.
	Settled  int // At least so many of the first nodes are done.
	State    func(id int32) State
	Parent   func(id int32) int32 // or None
	Backward func(id int32) bool  // The word was reached from the goal.

	WayBack         []int32    // from the start to the current word, or the ladder
	OtherWays       [][]int32  // every ladder to draw, if there are several
	Shared          [][2]int32 // each parent of a word after its first, with the word
	Current, Trying int32      // or None

	// DrawsMove, if it is not nil, chooses which of a small map's moves are drawn.
	DrawsMove func(a, b int32) bool
	// Ripples is how many moves out the ripples are drawn, on a map that has them, and LitRipple the one that
	// stands out.
	Ripples, LitRipple int

	Picked   []string // the words that have been given in answer to a question
	Astray   bool     // The search has gone wrong, so its way back is drawn as a warning.
	Blind    bool     // The unseen words are left out, since where they stand would answer a question.
	Blank    bool     // The ladder is left out, for a class to find.
	Fleeting bool     // The still will be gone at once, so among dots the words of the way back are not named.
}

func (s Still) ways() [][]int32 {
	if s.OtherWays != nil {
		return s.OtherWays
	}
	return [][]int32{s.WayBack}
}

// A Marking lists the state of every word of a small map.
type Marking struct {
	States   []State // by node, as are the next two
	Parents  []int32
	Backward []bool
	WayBack  []int32

	graph *Map
}

// NewMarking returns a marking in which no word has been seen.
func (m *Map) NewMarking() Marking {
	return Marking{
		States:   make([]State, len(m.Nodes)),
		Parents:  slices.Repeat([]int32{None}, len(m.Nodes)),
		Backward: make([]bool, len(m.Nodes)),
		graph:    m,
	}
}

// Mark gives a state to some words of the map.
func (m Marking) Mark(state State, words ...string) {
	for _, id := range m.graph.FindAll(words) {
		m.States[id] = state
	}
}

// Still returns the marking as it is drawn.
func (m Marking) Still() Still {
	return Still{
		Seen:     len(m.States),
		State:    func(id int32) State { return m.States[id] },
		Parent:   func(id int32) int32 { return m.Parents[id] },
		Backward: func(id int32) bool { return m.Backward[id] },
		WayBack:  m.WayBack,
		Current:  int32(slices.Index(m.States, Current)),
		Trying:   None,
	}
}
