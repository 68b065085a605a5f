package listing

import "wordladder/solver"

// An Algorithm is something that has a listing.
type Algorithm uint8

const (
	BreadthFirst Algorithm = iota
	DepthFirst
	TwoEnded
	AStar
	AllLadders // It finds every shortest ladder.
	Buckets    // It finds neighbours by patterns such as h*t. No beat highlights its lines.
)

var algorithmNames = [...]string{
	BreadthFirst: "breadth-first",
	DepthFirst:   "depth-first",
	TwoEnded:     "two-ended",
	AStar:        "astar",
	AllLadders:   "all-ladders",
	Buckets:      "buckets",
}

// String returns the name of the section that is shown for the algorithm.
func (a Algorithm) String() string { return algorithmNames[a] }

// For returns the algorithm that a method runs.
func For(method solver.Method) Algorithm {
	switch method {
	case solver.DepthFirst:
		return DepthFirst
	case solver.TwoEnded:
		return TwoEnded
	case solver.AStar:
		return AStar
	default:
		return BreadthFirst
	}
}
