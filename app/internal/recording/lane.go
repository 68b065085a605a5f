package recording

import (
	"slices"

	"wordladder/internal/say"
	"wordladder/solver"
)

// A Lane is a named row of words: a queue, a stack, a set, a variable or a ladder.
// A word may be in it twice, and need not be in the list.
type Lane struct {
	Role        Role
	Name        say.Message
	Front, Back say.Message // what to call its two ends, if they differ
	Chips       []Chip
	// Omitted counts the words of a long lane that have no chip. They stand before the last chip.
	Omitted int
	// Advanced is the step at which a word last left the front, or 0.
	Advanced int
	// Covered is true of a lane whose room another has taken. Only screen readers get it.
	Covered bool
}

// A Role is what a lane is for, which decides how it looks.
type Role uint8

const (
	Waiting         Role = iota // words to be taken
	WaitingBackward             // the same, on the goal's side of a search from both ends
	Holding                     // any other collection
	Variable                    // one word, or none
	Ladder
	Parents // a footnote, whose chips each have a word's parents for their note
)

// A Chip is a word in a lane.
type Chip struct {
	Word   string
	Note   string // such as a depth or a score
	Joined int    // the step at which the word joined the lane, or 0
	Style  ChipStyle
}

// A ChipStyle sets a chip apart from the rest of its lane.
type ChipStyle uint8

const (
	Plain    ChipStyle = iota
	Again              // The lane has the word already.
	Unlisted           // The list lacks the word.
	Other              // It is a whole other ladder, with spaces between its words.
	Slight             // It is in a variable, and is not the word whose turn it is.
	OnTheWay           // It is on the way back from the current word.
)

// Len counts the lane's words.
func (l Lane) Len() int { return len(l.Chips) + l.Omitted }

// ChipsOf returns a chip for each of some words, and marks the repeats.
func ChipsOf(words []string) []Chip {
	chips := make([]Chip, len(words))
	for i, word := range words {
		chips[i].Word = word
		if len(words) <= mostCompared && slices.Index(words, word) < i {
			chips[i].Style = Again
		}
	}
	return chips
}

// mostCompared is the length of the longest lane that is searched for repeats.
const mostCompared = 200

// QueueLanes returns the empty lanes of a built-in method: the start's, and then any that the goal has.
func QueueLanes(method solver.Method) []Lane {
	queue := Lane{
		Name:  say.Text("learn.queue"),
		Front: say.Text("learn.queue.front"),
		Back:  say.Text("learn.queue.back"),
	}
	switch method {
	case solver.DepthFirst:
		return []Lane{
			{Name: say.Text("learn.stack"), Front: say.Text("learn.stack.top"), Back: say.Text("learn.stack.bottom")},
		}
	case solver.AStar:
		queue.Front = say.Text("learn.queue.lowest")
	case solver.TwoEnded:
		goals := say.Text("learn.goals-queue")
		return []Lane{queue, {Role: WaitingBackward, Name: goals, Front: goals, Back: queue.Back}}
	}
	return []Lane{queue}
}

// CurrentLane returns the lane of the word that was taken at some step, which may be "".
func CurrentLane(word string, taken int) Lane {
	lane := Lane{Role: Variable, Name: say.Text("learn.current-word")}
	if word != "" {
		lane.Chips = []Chip{{Word: word, Joined: taken}}
	}
	return lane
}

// CoveredBy returns some lanes with a ladder in their place.
func CoveredBy(ladder []Chip, lanes []Lane) []Lane {
	for i := range lanes {
		lanes[i].Covered = true
	}
	return append(lanes, Lane{Role: Ladder, Name: say.Text("ladder.label"), Chips: ladder})
}

// Labels returns what is written above the two ends of a lane.
func (l Lane) Labels() (front, back say.Message) {
	switch {
	case l.Role == Variable:
		return l.Name, say.Message{}
	case l.Role == Ladder:
		words := l.Omitted + len(
			slices.DeleteFunc(slices.Clone(l.Chips), func(c Chip) bool { return c.Style == Other }),
		)
		return l.Name, say.Text("count.words").Count("words", words)
	case l.Front.IsZero():
		return l.Name, say.Text("count.words").Count("words", l.Len())
	}
	return say.Text("learn.queue.end").Part("end", l.Front).Count("words", l.Len()), l.Back
}
