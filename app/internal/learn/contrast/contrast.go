// Package contrast sets a search that has a mistake beside the correct one, step for step.
package contrast

import (
	"wordladder/internal/mistake"
)

// A Contrast is the two searches of one problem.
type Contrast struct {
	*mistake.Bench
	Mistake      mistake.Mistake
	Right, Wrong mistake.Run
	Parting      int  // the first step at which they differ
	Parts        bool // They may never.
}

// New runs both.
func New(b *mistake.Bench, m mistake.Mistake) *Contrast {
	c := &Contrast{Bench: b, Mistake: m}
	c.Right, c.Wrong = b.Compare(m)
	c.Parting, c.Parts = mistake.Parting(c.Right, c.Wrong)
	return c
}

// Last returns the step at which both have ended.
func (c *Contrast) Last() int { return max(len(c.Right.Steps), len(c.Wrong.Steps)) - 1 }
