// Package tracetable lays a search out as the table that students fill in.
package tracetable

import (
	"slices"
	"strconv"
	"strings"

	"wordladder/solver"
)

// A Row is one step. Its cells hold only words, digits and spaces, and none
// starts with a sign, so they are safe in CSV and in a spreadsheet as they stand.
type Row [5]string

// Heading names the cells: the step's number, the word taken, its depth, the
// words that it found, and the queue or stack afterwards, next word first.
var Heading = Row{"step", "word", "depth", "found", "queue"}

// longestQueue keeps the size of a table linear in the size of its search.
const longestQueue = 30

// NewRow returns the row of a method's step. Steps count from 1.
func NewRow(number int, step solver.Step, method solver.Method) Row {
	shown := min(len(step.Waiting), longestQueue)
	queue := slices.Clone(step.Waiting[:shown])
	if method == solver.DepthFirst {
		queue = slices.Clone(step.Waiting[len(step.Waiting)-shown:])
		slices.Reverse(queue)
	}
	if more := len(step.Waiting) - shown; more > 0 {
		queue = append(queue, "(+"+strconv.Itoa(more)+" more)")
	}
	return Row{strconv.Itoa(number), step.Word, strconv.Itoa(step.Depth), strings.Join(Found(step), " "), strings.Join(queue, " ")}
}

// Found returns the words that a step saw for the first time. It is never nil.
func Found(step solver.Step) []string {
	found := []string{}
	for _, next := range step.Neighbours {
		if next.Outcome == solver.Found {
			found = append(found, next.Word)
		}
	}
	return found
}

// CSV returns the row as a line, without its ending.
func (r Row) CSV() string { return strings.Join(r[:], ",") }
