package mistake

import "slices"

// A Run is a search that has been recorded.
type Run struct {
	Steps  []Step // They start with a Begin, and finish with an End.
	Result Result
	Ladder []string // the one that it followed to the goal, if it got there
	Joins  int      // how often a word joined a queue
	Stack  bool     // It takes the newest word.
}

// A Step is one thing that a search does, and how the search then stands.
type Step struct {
	Action   Action
	Word     string // that has been taken
	Backward bool   // It is on the goal's side.
	Joined   []string
	Reached  string // the goal, or a word that the other side has
	Length   int    // the program's count
	Checks   int    // the words that it has compared or looked up so far, if the mistake is only slow
	Queues   [2]Queue
}

// Found returns the words that the step found, the one that ends the search included.
func (s Step) Found() []string {
	if s.Reached == "" {
		return s.Joined
	}
	return append(slices.Clip(s.Joined), s.Reached)
}

// An Action is what a step does.
type Action uint8

const (
	Begin Action = iota
	Take
	Look // at the neighbours
	End
)

// A Queue is the words that wait, oldest first. Of many, the middle ones are left out.
type Queue struct {
	Words []string
	Size  int
}

const (
	mostSteps = 4000 // A longer search goes straight from these to its end.
	mostKept  = 60   // words of a queue
)

type recording struct {
	steps  []Step
	ladder []string
}

// Compare records the correct search, and the same with a mistake.
func (b *Bench) Compare(m Mistake) (right, wrong Run) {
	faulty, correct := b.search(m, style{}), b.search(none, style{})
	correct.twoEnded, correct.checksLike = faulty.twoEnded, m
	if m == ChangedList {
		correct.order = asListed
	}
	return correct.record(), faulty.record()
}

func (s *search) record() Run {
	s.recording = &recording{}
	result := s.run()
	if s.ladder != nil {
		s.length = result.Length
	}
	s.steps = append(s.steps, s.complete(Step{Action: End}))
	return Run{
		Steps:  s.steps,
		Result: result,
		Ladder: s.ladder,
		Joins:  len(s.entries),
		Stack:  s.makes(Stack) || s.makes(GoingDeep),
	}
}

func (s *search) note(step Step) {
	if s.recording != nil && len(s.steps) < mostSteps {
		s.steps = append(s.steps, s.complete(step))
	}
}

func (s *search) complete(step Step) Step {
	step.Length, step.Checks = s.length, s.checks
	for side, queue := range s.queues {
		step.Queues[side].Size = len(queue)
		if len(queue) > mostKept {
			queue = slices.Concat(queue[:mostKept/2], queue[len(queue)-mostKept/2:])
		}
		for _, e := range queue {
			step.Queues[side].Words = append(step.Queues[side].Words, s.words[s.entries[e].word])
		}
	}
	return step
}

func (s *search) noteLadder(side, current, reached int) {
	if s.recording == nil {
		return
	}
	near, far := s.wayBack(current), []string{s.words[reached]}
	if s.twoEnded {
		far = s.wayBack(s.marks[1-side][reached] - 1)
	}
	slices.Reverse(near)
	s.ladder = append(near, far...)
	if side == 1 {
		slices.Reverse(s.ladder)
	}
}

func (s *search) wayBack(from int) (words []string) {
	for at := from; at != noEntry; at = s.entries[at].parent {
		words = append(words, s.words[s.entries[at].word])
	}
	return words
}

// At returns a step, or the end if the search has no more.
func (r Run) At(step int) Step { return r.Steps[min(step, len(r.Steps)-1)] }

// Parting returns the first step at which two runs differ, if they do.
func Parting(right, wrong Run) (step int, parts bool) {
	last := max(len(right.Steps), len(wrong.Steps)) - 1
	for step := range last {
		a, b := right.At(step), wrong.At(step)
		sameMove := a.Action == b.Action && a.Word == b.Word && a.Reached == b.Reached
		if !sameMove || a.Length != b.Length || a.Checks != b.Checks || !slices.Equal(a.Joined, b.Joined) {
			return step, true
		}
	}
	return last, right.Result != wrong.Result
}
