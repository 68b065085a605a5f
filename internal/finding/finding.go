// Package finding works out, from a recording of a program that has failed, what it did wrong and on which line.
//
//	recording → history (what each variable did) → search (which words were taken, and which joined) → findings
//
// A finding says only what was seen to happen, and is looked for only where it would explain the failure.
// Where the search cannot be made out, there is none.
package finding

import (
	"slices"

	"wordladder/internal/say"

	"wordladder/internal/mistake"
	"wordladder/internal/problem"
	"wordladder/internal/source"
)

// A Finding is something that a program did.
type Finding struct {
	Topic   Topic
	Line    int
	Step    int              // of the recording, at which it can be seen
	Word    string           // the one that it is about, or ""
	Text    say.Message      // what happened, in whole sentences
	Cure    say.Message      // how to mend it; it may say nothing
	Mistake *mistake.Mistake // the one in the catalogue that it is, or nil
}

// A Topic is what a finding is about. Its value is its kind in JSON.
type Topic string

const (
	MissedNeighbour Topic = "missed-neighbour"
	NotANeighbour   Topic = "not-a-neighbour"
	RepeatedWord    Topic = "repeated-word"
	OutOfOrder      Topic = "out-of-order"
	ChangedInLoop   Topic = "changed-in-loop"
	WrongCount      Topic = "wrong-count"
	WrongReturn     Topic = "wrong-return"
	KeptState       Topic = "kept-state"
	EndlessLoop     Topic = "endless-loop"
	Exception       Topic = "exception"
	DoesNotLoad     Topic = "does-not-load"
	SlowLine        Topic = "slow-line"
)

// A Symptom is how a program failed a case.
type Symptom uint8

const (
	NoAnswer  Symptom = iota // What it returned is not of the right sort.
	FoundNone                // There is a ladder, and it found none.
	Invented                 // There is no ladder, and it found one.
	TooShort
	TooLong
	BadLadder   // Its ladder breaks the rules.
	LostLadder  // It found some of the shortest ladders.
	Unending    // It ran out of time, memory or stack.
	AfterOthers // It fails only after another case.
)

// A Failure is a case that a program has failed.
type Failure struct {
	problem.Problem
	Program source.Program
	Symptom Symptom
	Want    string   // the right answer, as a program would print it
	Lost    []string // for LostLadder, one that is missing
	Counts  bool     // The answer is a number.
	// SteadilyOff is true if the program's answers were too large, or too small, by the same amount on every case that
	// has a ladder.
	SteadilyOff bool
	// NeedsStartListed is true if the program gets the case right once the start is added to the list.
	NeedsStartListed bool
}

// A rule looks for one sort of finding, and returns nil if it sees none.
type rule func(*search) *Finding

// rules has, for each symptom, the rules that could explain it, with the most telling first.
var rules = map[Symptom][]rule{
	NoAnswer:  {returnsNoAnswer},
	FoundNone: {keepsLineEnds, splitsTheStart, returnsEarly, missesANeighbour, stopsShort},
	Invented:  {returnsEarly, takesAFalseStep, acceptsAnUnlistedGoal, returnsAwayFromTheGoal},
	TooShort: {
		isSteadilyOff, returnsEarly, takesAFalseStep, returnsAwayFromTheGoal, takesOutOfOrder, losesCount, miscounts,
	},
	TooLong: {
		isSteadilyOff, goesDeep, missesANeighbour, takesOutOfOrder, meetsTooSoon, overwritesAWay, losesCount, miscounts,
	},
	BadLadder:   {takesAFalseStep, sharesOnePath, buildsABadLadder},
	LostLadder:  {dropsASecondWay, stopsAtTheFirstLadder},
	Unending:    {repeatsAWord, multipliesPaths, loopsForEver},
	AfterOthers: {keepsState},
}

// Explain returns the finding that best explains a failure, or nil.
func Explain(failure Failure, recording *Recording) *Finding {
	if recording == nil || len(recording.Steps) == 0 {
		return nil
	}
	needsTheEnd := failure.Symptom != Unending && failure.Symptom != AfterOthers
	if needsTheEnd && !recording.Finished {
		return nil
	}
	s := makeOut(replay(failure, recording))
	candidates := rules[failure.Symptom]
	if backward := s.fromTheGoalAlone(); backward != nil && failure.Symptom == FoundNone {
		s, candidates = backward, []rule{missesANeighbour} // The other rules speak of the start and the goal.
	}
	for _, look := range candidates {
		if found := look(s); found != nil {
			return found
		}
	}
	return nil
}

// at starts a finding on the line of a step.
func (h *history) at(step int, topic Topic, text say.Message) *Finding {
	return &Finding{Topic: topic, Line: h.line(step), Step: step, Text: text}
}

func (f *Finding) adding(sentence say.Message) *Finding {
	f.Text = say.Text("two-sentences").Part("first", f.Text).Part("second", sentence)
	return f
}

func (f *Finding) about(word string) *Finding {
	f.Word = word
	return f
}

func (f *Finding) cured(cure say.Message) *Finding {
	f.Cure = cure
	return f
}

// named gives a finding its place in the catalogue, and that entry's cure unless it has its own.
func (f *Finding) named(m mistake.Mistake) *Finding {
	f.Mistake = &m
	if f.Cure.IsZero() {
		f.Cure = m.Describe().Cure
	}
	return f
}

// differences returns the positions in which two words of one length differ.
func differences(a, b string) (positions []int) {
	for at := range len(a) {
		if a[at] != b[at] {
			positions = append(positions, at)
		}
	}
	return positions
}

func adjacent(a, b string) bool { return len(differences(a, b)) == 1 }

// distancesFrom returns the moves from a word to each of some others that it can reach.
func distancesFrom(start string, words []string) map[string]int {
	distances := map[string]int{start: 0}
	for queue := []string{start}; len(queue) > 0; queue = queue[1:] {
		for _, word := range words {
			if _, seen := distances[word]; !seen && adjacent(queue[0], word) {
				distances[word] = distances[queue[0]] + 1
				queue = append(queue, word)
			}
		}
	}
	return distances
}

func moves(count int) say.Message { return say.Text("count.moves").Count("moves", count) }

// first returns the first of some items that passes a test, or nil.
func first[T any](items []T, passes func(T) bool) *T {
	if at := slices.IndexFunc(items, passes); at >= 0 {
		return &items[at]
	}
	return nil
}

// last is like first, from the other end.
func last[T any](items []T, passes func(T) bool) *T {
	for at := len(items) - 1; at >= 0; at-- {
		if passes(items[at]) {
			return &items[at]
		}
	}
	return nil
}

func those[T any](items []T, passes func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !passes(item) })
}
