package mistake

import (
	"wordladder/internal/problem"
	"wordladder/solver"
)

// A Result is what a search comes to.
type Result struct {
	Fate   Fate
	Length int // what it returns, if it does: a count of words, or 0
}

// A Fate is how a search ends.
type Fate uint8

const (
	Returns   Fate = iota
	NeverEnds      // It goes round a cycle, and the goal is out of reach.
	TooSlow        // It was stopped with words still waiting.
)

// A style is a set of choices that make no difference to a correct program, but may to a faulty one.
type style struct {
	order         order
	testsOnTaking bool // It compares a word with the goal when it leaves the queue, not when it joins.
	countsRounds  bool // With a stack, it keeps one length for each round, not one beside each word.
	trustsTheList bool // It does not look for the goal in the list before it starts.
	revisitsStart bool // It marks words by taking them off the list, and leaves the start on it.
	ownNeighbour  bool // It tries a word's own letter too, and so finds the word itself in each position.
	keepsTheBest  bool // Going deep, it searches on after it has found the goal.
}

// A search is one run of a program that has at most one mistake.
type search struct {
	*Bench
	style
	mistake  Mistake
	twoEnded bool

	entries []entry  // every word that has joined a queue, as often as it did
	queues  [2][]int // of entries; the second is from the goal
	marks   [2][]int // for each word, its entry plus one, or 0 if it is not marked
	length  int
	taken   []int // for each word, how often it has been
	looks   int   // at a word's neighbours

	remaining  []int   // the list, for a search that takes words out of it
	checksLike Mistake // the slow way of finding neighbours that checks are counted for, or against
	checks     int

	*recording // nil unless the steps are wanted
}

type entry struct{ word, parent, length int }

const noEntry = -1

// mostEntries stops a search whose queue swells.
const mostEntries = 200_000

func (b *Bench) search(m Mistake, s style) *search {
	words := len(b.words)
	return &search{
		Bench: b, style: s, mistake: m, twoEnded: m == FirstMeeting, checksLike: m,
		marks: [2][]int{make([]int, words), make([]int, words)}, taken: make([]int, words),
	}
}

func (s *search) makes(m Mistake) bool { return s.mistake == m }

func (s *search) run() Result {
	switch {
	case !s.makes(Moves):
		s.length = 1
	case s.Problem.Output == problem.Moves: // Here the mistake is the other way round, and adds one.
		s.length = 2
	}
	s.join(0, entry{s.start, noEntry, s.length})
	if s.twoEnded {
		s.join(1, entry{s.goal, noEntry, s.length})
	}
	s.note(Step{Action: Begin})
	startMatters := s.makes(StartRequired) || s.Ends == solver.EndsBoth
	goalMatters := !s.makes(GoalUnchecked) && !s.trustsTheList
	if s.start == s.goal || startMatters && !s.listed[s.start] || goalMatters && !s.listed[s.goal] {
		return Result{}
	}
	switch {
	case s.twoEnded:
		return s.fromBothEnds()
	case s.makes(GoingDeep):
		return s.goDeep(0)
	}
	return s.fromTheStart()
}

// fromTheStart is the usual solution: a loop over layers, round a loop over the words of one.
func (s *search) fromTheStart() Result {
	hopeless := s.makes(NoMarks) && s.Right() == Result{}
	for len(s.queues[0]) > 0 {
		size := len(s.queues[0])
		for i := 0; i < size; i++ {
			current := s.take(0)
			if result, done := s.look(0, current); done {
				return result
			}
			// A word comes round again only if it is on a cycle, which nothing will ever leave.
			goesRound := s.taken[s.entries[current].word] == 3
			switch {
			case hopeless && (goesRound || len(s.entries) > mostEntries):
				return Result{Fate: NeverEnds}
			case len(s.entries) > mostEntries:
				return Result{Fate: TooSlow}
			case s.makes(LiveSize):
				size = len(s.queues[0])
			case s.makes(CountPerWord):
				size = 0
			}
		}
		s.length++
	}
	return Result{}
}

// fromBothEnds lets the two sides take turns, a layer at a time.
func (s *search) fromBothEnds() Result {
	for side := 0; len(s.queues[0]) > 0 && len(s.queues[1]) > 0; side = 1 - side {
		size := len(s.queues[side])
		if s.makes(FirstMeeting) {
			size = 1
		}
		for range size {
			if result, done := s.look(side, s.take(side)); done {
				return result
			}
		}
	}
	return Result{}
}

func (s *search) take(side int) (current int) {
	queue := s.queues[side]
	if s.makes(Stack) {
		current, s.queues[side] = queue[len(queue)-1], queue[:len(queue)-1]
	} else {
		current, s.queues[side] = queue[0], queue[1:]
	}
	e := s.entries[current]
	s.taken[e.word]++
	if s.makes(MarkLate) {
		s.marks[side][e.word] = current + 1
	}
	if s.twoEnded || s.makes(Stack) && !s.countsRounds {
		s.length = e.length
	}
	s.note(Step{Action: Take, Word: s.words[e.word], Backward: side == 1})
	return current
}

// look tries the neighbours of a word that has been taken.
func (s *search) look(side, current int) (result Result, done bool) {
	s.looks++
	if s.interrupted(s.looks) {
		return Result{Fate: TooSlow}, true
	}
	word := s.entries[current].word
	if s.testsOnTaking && s.ends(side, word) {
		return Result{Length: s.length + s.beyond(side, word) - 1}, true
	}
	step := Step{Action: Look, Word: s.words[word], Backward: side == 1}
	for _, move := range s.neighbours(word) {
		if !s.testsOnTaking && s.ends(side, move.to) {
			step.Reached = s.words[move.to]
			s.note(step)
			s.noteLadder(side, current, move.to)
			return Result{Length: s.length + s.beyond(side, move.to)}, true
		}
		if s.marks[side][move.to] == 0 {
			s.join(side, entry{move.to, current, s.length + 1})
			step.Joined = append(step.Joined, s.words[move.to])
		}
	}
	s.note(step)
	return Result{}, false
}

// goDeep is a recursion with one set of marks. Its queue holds the calls that are under way.
func (s *search) goDeep(current int) (best Result) {
	word, length := s.entries[current].word, s.entries[current].length
	s.length = length
	s.note(Step{Action: Take, Word: s.words[word]})
	s.looks++
	if s.interrupted(s.looks) {
		return Result{Fate: TooSlow}
	}
	foundAny := false
	for _, move := range s.neighbours(word) {
		var found Result
		s.length = length
		switch {
		case move.to == s.goal:
			s.note(Step{Action: Look, Word: s.words[word], Reached: s.words[move.to]})
			s.noteLadder(0, current, move.to)
			found = Result{Length: length + 1}
		case s.marks[0][move.to] == 0:
			s.join(0, entry{move.to, current, length + 1})
			s.note(Step{Action: Look, Word: s.words[word], Joined: []string{s.words[move.to]}})
			found, foundAny = s.goDeep(len(s.entries)-1), true
		}
		if found != (Result{}) && !s.keepsTheBest {
			return found
		}
		if best.Length == 0 || found.Length > 0 && found.Length < best.Length {
			best = found
		}
	}
	if !foundAny {
		s.note(Step{Action: Look, Word: s.words[word]})
	}
	s.queues[0] = s.queues[0][:len(s.queues[0])-1]
	return best
}

// ends reports whether a word is the goal or, from both ends, one that the other side has.
func (s *search) ends(side, word int) bool { return s.beyond(side, word) > 0 }

// beyond counts the words from such a word to the far end, both included.
func (s *search) beyond(side, word int) int {
	if mark := s.marks[1-side][word]; mark > 0 {
		return s.entries[mark-1].length
	}
	if word == s.goal && !s.twoEnded {
		return 1
	}
	return 0
}

func (s *search) join(side int, e entry) {
	s.queues[side] = append(s.queues[side], len(s.entries))
	s.entries = append(s.entries, e)
	spared := s.revisitsStart && e.parent == noEntry
	if !s.makes(MarkLate) && !s.makes(NoMarks) && !spared {
		s.marks[side][e.word] = len(s.entries)
	}
}

// Right returns the result of a correct search.
func (b *Bench) Right() Result {
	if b.right == nil {
		b.right = new(b.search(none, style{}).run())
	}
	return *b.right
}

// Result returns the result of a search with a mistake, which tries neighbours in alphabetical order.
func (b *Bench) Result(m Mistake) Result { return b.search(m, style{}).run() }
