package solver

import (
	"errors"
	"fmt"

	"wordladder/solver/wordlist"
)

// ErrNoLadder reports that no chain of moves joins the two words.
var ErrNoLadder = errors.New("no ladder joins the two words")

// An UnknownWordError reports a word that has to be in the graph and is not.
type UnknownWordError struct {
	Word string // normalized
}

func (e *UnknownWordError) Error() string {
	return fmt.Sprintf("%q is not in the word list", e.Word)
}

// A LengthError reports two words of unequal length, under rules that keep the
// length. To is the goal or a waypoint.
type LengthError struct {
	From, To string // normalized
}

func (e *LengthError) Error() string {
	return fmt.Sprintf("%q and %q differ in length: %d and %d letters",
		e.From, e.To, wordlist.Letters(e.From), wordlist.Letters(e.To))
}

// A ConflictError reports a word to avoid that is also an end or a waypoint.
type ConflictError struct {
	Word string // normalized
}

func (e *ConflictError) Error() string {
	return fmt.Sprintf("%q cannot be avoided, as the ladder has to include it", e.Word)
}
