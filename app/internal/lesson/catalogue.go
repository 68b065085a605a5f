// Package lesson is the state of the Learn page, and everything that it says.
//
// In its texts, a word of the puzzle stands between asterisks.
package lesson

import (
	"strings"

	"wordladder/app/internal/link"
	"wordladder/solver"
)

// A Lesson is a search worth showing, with what to notice in it.
type Lesson struct {
	Title string
	Pair  link.Pair
	Notes string
	// A twin is the same lesson under another rule; it has no button of its own.
	Twin      *Lesson
	TwinLabel string
}

func on(from, to, words string, ends solver.Ends) link.Pair {
	return link.Pair{From: from, To: to, List: link.Inline(strings.Fields(words)), Ends: ends}
}

// Catalogue returns the lessons in order.
func Catalogue() []*Lesson {
	const classic = "hot dot dog lot log"
	missing := &Lesson{
		Title: "No cog", Pair: on("hit", "cog", classic, solver.EndsGoal), TwinLabel: "Allow any goal",
		Notes: "The list has lost *cog*. If the goal must be listed, nothing leads to it and the classic answer is 0. " +
			"Notice that the search still leaves a map of every word’s distance.",
	}
	missing.Twin = &Lesson{
		Title: missing.Title, Pair: on("hit", "cog", classic, solver.EndsNone), Twin: missing, TwinLabel: "Require a listed goal",
		Notes: "Now the goal need not be listed, so *dog* may step to *cog* and the answer is 5 words again. " +
			"The map of distances is the same: only the last move has changed.",
	}
	return []*Lesson{
		{
			Title: "hit → cog", Pair: on("hit", "cog", classic+" cog", solver.EndsGoal),
			Notes: "LeetCode 127. Notice that the queue finishes one layer before it starts the next, so counting layers " +
				"gives the answer: five layers, five words, four moves.",
		},
		missing,
		{
			Title: "Way back", Pair: on("damp", "like", "damp camp dump lamp lump limp lime like line time", solver.EndsBoth),
			Notes: "The search never stores a ladder, only each word’s parent. Watch the row of parents fill, then read " +
				"it backwards from *like* to recover the path.",
		},
		{
			Title: "By hand",
			Pair:  on("cold", "warm", "cold bold gold golf bolt boat cord card cart word work worm ward wart warm", solver.EndsBoth),
			Notes: "Trace this one on paper first. Find the cycle (*cold*, *bold*, *gold*), the dead end (*golf*) " +
				"and the tie: both *card* and *word* lead to *ward*, but only one becomes its parent.",
		},
		{
			Title: "No ladder", Pair: on("fish", "bird", "fish dish wish wash cash dash fist bird bind band bard", solver.EndsBoth),
			Notes: "These words form two islands. Notice how the search knows when to give up: once the queue is empty, " +
				"it has seen everything that *fish* can reach.",
		},
		{
			Title: "Real words", Pair: link.Pair{From: "black", To: "white"},
			Notes: "The real dictionary, a dot for each word. Watch the counts: early layers multiply, and most of the " +
				"work is in the last few. Then compare it with a two-ended search.",
		},
	}
}

// Find returns the lesson on a pair, and its place in the catalogue, or nil.
func Find(catalogue []*Lesson, pair link.Pair) (*Lesson, int) {
	for i, l := range catalogue {
		for _, variant := range []*Lesson{l, l.Twin} {
			if variant != nil && variant.Pair == pair {
				return variant, i
			}
		}
	}
	return nil, -1
}

// Methods returns the searches in the order in which they are offered.
func Methods() []solver.Method {
	return []solver.Method{solver.BreadthFirst, solver.DepthFirst, solver.TwoEnded, solver.AStar}
}

// MethodName names a search for people.
func MethodName(m solver.Method) string {
	return [...]string{"Breadth-first", "Depth-first", "Two-ended", "A*"}[m]
}

// Frontier names what a search keeps its waiting words in.
func Frontier(m solver.Method) string {
	if m == solver.DepthFirst {
		return "stack"
	}
	return "queue"
}
