package turn

import (
	"slices"

	"wordladder/internal/question"
	"wordladder/internal/say"
)

// A Reason is a reason why a pick is wrong.
type Reason uint8

const (
	NoFault Reason = iota
	NotWaiting
	NotAtFront
	SeenAlready
	NotANeighbour
	Unlisted // It is a move away, but is a goal that has to be listed.
	Avoided
	Missed // Some neighbours were left out.
	NotTheParent

	// These are for the questions that are put to a class.

	PickedAlready
	NotNext // under a method that has no one front
	NotFirst
	NotInLayer
)

// A Slip is a wrong pick.
type Slip struct {
	Reason Reason
	Word   string // that was picked
	Other  string // the current word, or the one whose parent was wanted
	Missed int
}

// NoMove returns the slip of stepping between two words that the search does not join.
func NoMove(q question.Question, from, to string) Slip {
	slip := Slip{Reason: NotANeighbour, Word: to, Other: from}
	switch {
	case !q.Rules.Adjacent(from, to):
	case slices.Contains(q.Avoid, to):
		slip.Reason = Avoided
	default:
		slip.Reason = Unlisted
	}
	return slip
}

// Explain gives the reason, but not the answer.
func (s Slip) Explain() say.Message {
	switch s.Reason {
	case NotWaiting:
		return say.Text("slip.not-waiting").Word("word", s.Word)
	case NotAtFront:
		return say.Text("slip.not-at-front").Word("word", s.Word)
	case SeenAlready:
		return say.Text("slip.seen-already").Word("word", s.Word)
	case NotANeighbour:
		return say.Text("slip.not-a-neighbour").Word("word", s.Word).Word("other", s.Other)
	case Unlisted:
		return say.Text("slip.unlisted").Word("word", s.Word)
	case Avoided:
		return say.Text("slip.avoided").Word("word", s.Word)
	case Missed:
		return say.Text("slip.missed").Count("words", s.Missed)
	case NotTheParent:
		return say.Text("slip.not-the-parent").Word("word", s.Word).Word("other", s.Other)
	case PickedAlready:
		return say.Text("slip.picked-already").Word("word", s.Word)
	case NotNext:
		return say.Text("slip.not-next").Word("word", s.Word)
	case NotFirst:
		return say.Text("slip.not-first").Word("word", s.Word)
	case NotInLayer:
		return say.Text("slip.not-in-layer").Word("word", s.Word)
	}
	return say.Message{}
}
