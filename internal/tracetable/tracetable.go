// Package tracetable lays a search out as the table that students fill in.
package tracetable

import (
	"fmt"
	"slices"
	"strings"

	"wordladder/solver"
)

// A Row is one step. Its words have spaces between them.
type Row struct {
	Step    int // from 1
	Word    string
	Depth   int
	Found   string
	Waiting string // the queue or stack afterwards, next word first
	More    int    // words waiting, for which the row has no room
}

// CSVHeading is the first line of the table as CSV, without its ending.
const CSVHeading = "step,word,depth,found,queue"

// longestQueue keeps the size of a table linear in the size of its search.
const longestQueue = 30

// NewRow returns the row of a method's step.
func NewRow(number int, step solver.Step, method solver.Method) Row {
	shown := min(len(step.Waiting), longestQueue)
	waiting := step.Waiting[:shown]
	if method == solver.DepthFirst {
		waiting = slices.Clone(step.Waiting[len(step.Waiting)-shown:])
		slices.Reverse(waiting)
	}
	return Row{
		Step:    number,
		Word:    step.Word,
		Depth:   step.Depth,
		Found:   strings.Join(Found(step), " "),
		Waiting: strings.Join(waiting, " "),
		More:    len(step.Waiting) - shown,
	}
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

// CSV returns the row as a line, without its ending. No cell has a comma or a
// quote, or starts with a sign, so each is safe in a spreadsheet as it stands.
func (r Row) CSV() string {
	line := fmt.Sprintf("%d,%s,%d,%s,%s", r.Step, r.Word, r.Depth, r.Found, r.Waiting)
	if r.More > 0 {
		line += fmt.Sprintf(" (+%d more)", r.More)
	}
	return line
}
