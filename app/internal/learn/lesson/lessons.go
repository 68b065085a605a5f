// Package lesson has the built-in searches that the Learn page shows, as recordings,
// and what is said and asked at each step.
package lesson

import (
	"strings"

	"wordladder/app/internal/link"
	"wordladder/internal/say"
	"wordladder/solver"
)

// A Lesson is a search worth showing, with what it is for and what to notice in it.
type Lesson struct {
	Title, Purpose, Notes say.Message
	Pair                  link.Pair
	All                   bool // It is about the search for every shortest ladder.
	// A twin is the same lesson under another rule; it has no button of its own.
	Twin      *Lesson
	TwinLabel say.Message
}

func on(from, to, words string, ends solver.Ends) link.Pair {
	return link.Pair{From: from, To: to, List: link.Inline(strings.Fields(words)), Ends: ends}
}

// These are the lessons.
var (
	Layers = &Lesson{
		Title:   say.Text("lesson.layers.title"),
		Purpose: say.Text("lesson.layers.purpose"),
		Notes:   say.Text("lesson.layers.notes"),
		Pair:    on("hit", "cog", "hot dot dog lot log cog", solver.EndsGoal),
	}
	UnlistedGoal = unlistedGoal()
	Parents      = &Lesson{
		Title:   say.Text("lesson.parents.title"),
		Purpose: say.Text("lesson.parents.purpose"),
		Notes:   say.Text("lesson.parents.notes"),
		Pair:    on("damp", "like", "damp camp dump lamp lump limp lime like line time", solver.EndsBoth),
	}
	ByHand = &Lesson{
		Title:   say.Text("lesson.by-hand.title"),
		Purpose: say.Text("lesson.by-hand.purpose"),
		Notes:   say.Text("lesson.by-hand.notes"),
		Pair: on("cold", "warm", "cold bold gold golf bolt boat cord card cart word work worm ward wart warm",
			solver.EndsBoth),
	}
	Islands = &Lesson{
		Title:   say.Text("lesson.islands.title"),
		Purpose: say.Text("lesson.islands.purpose"),
		Notes:   say.Text("lesson.islands.notes"),
		Pair:    on("fish", "bird", "fish dish wish wash cash dash fist bird bind band bard", solver.EndsBoth),
	}
	Dictionary = &Lesson{
		Title:   say.Text("lesson.dictionary.title"),
		Purpose: say.Text("lesson.dictionary.purpose"),
		Notes:   say.Text("lesson.dictionary.notes"),
		Pair:    link.Pair{From: "black", To: "white"},
	}
	EveryLadder = &Lesson{
		Title:   say.Text("lesson.every-ladder.title"),
		Purpose: say.Text("lesson.every-ladder.purpose"),
		Notes:   say.Text("lesson.every-ladder.notes"),
		Pair:    on("cold", "warm", "cold cord card word ward worm warm", solver.EndsBoth),
		All:     true,
	}

	All = []*Lesson{Layers, UnlistedGoal, Parents, ByHand, Islands, Dictionary, EveryLadder}
)

func unlistedGoal() *Lesson {
	const words = "hot dot dog lot log"
	required := &Lesson{
		Title:     say.Text("lesson.unlisted-goal.title"),
		Purpose:   say.Text("lesson.unlisted-goal.purpose"),
		Notes:     say.Text("lesson.unlisted-goal.notes"),
		Pair:      on("hit", "cog", words, solver.EndsGoal),
		TwinLabel: say.Text("lesson.unlisted-goal.allow-any"),
	}
	required.Twin = &Lesson{
		Title:     required.Title,
		Purpose:   required.Purpose,
		Notes:     say.Text("lesson.any-goal.notes"),
		Pair:      on("hit", "cog", words, solver.EndsNone),
		Twin:      required,
		TwinLabel: say.Text("lesson.any-goal.require-listed"),
	}
	return required
}

// Find returns the lesson on a pair and its place in [All], or nil and -1.
func Find(pair link.Pair) (*Lesson, int) {
	for i, l := range All {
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
func MethodName(m solver.Method) say.Message {
	switch m {
	case solver.DepthFirst:
		return say.Text("method.depth-first")
	case solver.TwoEnded:
		return say.Text("method.two-ended")
	case solver.AStar:
		return say.Text("method.a-star")
	}
	return say.Text("method.breadth-first")
}
