// Package recording is all that joins a search to its pictures.
//
//	a built-in search, a faulty one, Your turn, a file → Recording → Frame → page, picture, GIF, slides
//
// Whatever has searched provides a [Recording]. A [Player] moves through it, and whatever draws is given one [Frame] at
// a time and knows nothing else.
package recording

import (
	"slices"

	"wordladder/app/internal/scene"
	"wordladder/internal/say"
)

// A Recording is a search that has been run. Its steps are numbered from 0.
type Recording interface {
	// Steps returns how many there are, which is at least one.
	Steps() int
	// Stops returns, in order, the steps at which a size of step rests. The first and the last are always among them.
	Stops(Unit) []int
	// Frame returns how the search stands just after a step.
	Frame(step int) Frame
}

// A Unit is a size of step: how far one press of a key moves.
type Unit uint8

const (
	ByLine Unit = iota
	ByWord
	ByLayer
)

// String returns the unit's name in links.
func (u Unit) String() string { return [...]string{"line", "word", "layer"}[u] }

// A Frame is everything that is drawn for one step.
type Frame struct {
	// Map says where the words stand, and is the same in every frame of a recording. It is nil if there are too many
	// words to draw.
	Map *scene.Map
	// Still has the state of each word of the map, and the edges that are marked.
	scene.Still
	Lanes []Lane
	// Key names the looks of the words, if the usual names of a search's states do not suit.
	Key []KeyEntry

	Code []CodeLine
	Line int // the label of the lines of Code that are running

	Caption say.Message // what has just happened
	Heading say.Message // the search's name, where two stand side by side
	Tally   say.Message // its counts so far
	Faulty  bool        // It is the one of two searches that has a mistake.
}

// A KeyEntry says what one look of a word means.
type KeyEntry struct {
	Look scene.Look
	Name say.Message
}

// A CodeLine is a line of a program, with the labels under which it runs. One line may do several things.
type CodeLine struct {
	Text   string
	Labels []int
}

// Runs reports whether a line of the frame's code is running.
func (f Frame) Runs(line CodeLine) bool { return slices.Contains(line.Labels, f.Line) }

// EveryStep returns the stops of a recording that rests at each of so many steps.
func EveryStep(steps int) []int {
	stops := make([]int, steps)
	for step := range stops {
		stops[step] = step
	}
	return stops
}
