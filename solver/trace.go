package solver

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// Method is the [Option] that chooses the search that [Graph.Trace] runs.
// Every other question ignores it.
//
// Every method tries neighbours in code-point order, and ignores rarity.
type Method uint8

const (
	// BreadthFirst, the default, takes words first in, first out, marks a word
	// when it finds it, and stops on finding the goal. On an unranked graph
	// its ladder is that of [Graph.Ladder].
	BreadthFirst Method = iota
	// DepthFirst goes on from the top of a stack to its first unseen
	// neighbour, and backs up when there is none. Its ladder may be long.
	DepthFirst
	// TwoEnded searches breadth-first from both ends, a layer at a time on
	// the side with fewer words waiting, until the sides meet.
	TwoEnded
	// AStar takes the word with the least moves made plus [Neighbour.Estimate],
	// then the least estimate, then the first. It stops on taking the goal.
	AStar
)

func (m Method) apply(s settings) settings {
	s.method = m
	return s
}

// String returns "bfs", "dfs", "two-ended" or "astar".
func (m Method) String() string {
	switch m {
	case DepthFirst:
		return "dfs"
	case TwoEnded:
		return "two-ended"
	case AStar:
		return "astar"
	default:
		return "bfs"
	}
}

// MarshalText writes what [Method.String] returns.
func (m Method) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText accepts the names that [Method.String] returns.
func (m *Method) UnmarshalText(text []byte) error {
	for method := range AStar + 1 {
		if method.String() == string(text) {
			*m = method
			return nil
		}
	}
	return fmt.Errorf("method must be bfs, dfs, two-ended or astar, not %q", text)
}

// A Step is what a search did with one word that it took from those waiting.
// Its slices belong to the search, and last only until the next step.
type Step struct {
	Word       string
	Depth      int  // moves from its end, by the route that the search knows
	Backward   bool // it was reached from the goal
	Neighbours []Neighbour
	// Waiting is the word's queue after the step, next word first, or the
	// stack, top last.
	Waiting []string
}

// A Neighbour is a word one move from a step's word.
type Neighbour struct {
	Word     string
	Outcome  Outcome
	Estimate int // for AStar, at least how many moves it is from the goal
}

// An Outcome is what became of a [Neighbour].
type Outcome uint8

const (
	Untried  Outcome = iota // the step ended before its turn
	Seen                    // it had been found already
	Found                   // it was new; the step's word is its parent
	Improved                // AStar had it waiting, and now has a shorter route
	Met                     // the other side of TwoEnded had found it
)

// Trace runs a search as a textbook gives it, calls visit after each step, and
// returns the ladder that the search found. It is for showing how searches
// work; [Graph.Ladder] is far faster. It ignores [Via].
//
// It fails as Ladder does, or with the first error from visit. When there is no
// ladder the search still runs until it has nothing left to try, and so does a
// one-ended search for a goal that has to be listed and is not.
func (g *Graph) Trace(from, to string, visit func(Step) error, options ...Option) ([]string, error) {
	s := gather(options)
	s.via = nil
	q, err := g.ask(from, to, s)
	unknown, _ := errors.AsType[*UnknownWordError](err)
	onlyGoalUnlisted := unknown != nil && unknown.Word != q.from.word
	searchesAnyway := onlyGoalUnlisted && q.method != TwoEnded
	if err != nil && !searchesAnyway {
		return nil, err
	}
	if q.from.word == q.to.word {
		return []string{q.from.word}, nil
	}
	t := &tracer{question: q, visit: visit, watch: watch{ctx: q.ctx}, goalAllowed: err == nil}
	var ladder []string
	switch q.method {
	case DepthFirst:
		ladder = t.depthFirst()
	case TwoEnded:
		ladder = t.twoEnded()
	case AStar:
		ladder = t.aStar()
	default:
		ladder = t.breadthFirst()
	}
	if t.watch.err == nil && ladder != nil {
		return ladder, nil
	}
	return nil, cmp.Or(t.watch.err, err, ErrNoLadder)
}

type tracer struct {
	question
	visit       func(Step) error
	watch       watch
	goalAllowed bool
}

func (t *tracer) estimate(word string) int { return t.rules.Estimate(word, t.to.word) }

// begin starts a step, with every neighbour untried.
func (t *tracer) begin(word string, known tree) Step {
	words := t.neighbours(word, &t.watch)
	if t.to.id == unlisted && t.goalAllowed && t.rules.adjacent(word, t.to.word) {
		at, _ := slices.BinarySearch(words, t.to.word)
		words = slices.Insert(words, at, t.to.word)
	}
	step := Step{Word: word, Depth: known[word].depth, Neighbours: make([]Neighbour, len(words))}
	for i, next := range words {
		step.Neighbours[i].Word = next
	}
	return step
}

// end reports a step, and whether the search may go on.
func (t *tracer) end(step Step, waiting []string) bool {
	step.Waiting = waiting
	if !t.watch.stopped(1 + len(step.Neighbours)) {
		t.watch.err = t.visit(step)
	}
	return t.watch.err == nil
}
