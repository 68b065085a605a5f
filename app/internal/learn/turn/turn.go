// Package turn lets a student be the algorithm. They pick the word that leaves the queue, then
// those that join it, in any order, and at the end walk the parents back.
package turn

import (
	"slices"

	"wordladder/app/internal/scene"
	"wordladder/internal/question"
	"wordladder/internal/say"
)

// MostWords is the size of the largest list that can be searched by hand.
const MostWords = 40

// AllOfThem is the pick which says that no more words join the queue.
const AllOfThem = "."

// A Task is what is being asked for.
type Task uint8

const (
	Taking Task = iota
	Adding
	Walking
	Solved
	Exhausted // The queue has run out, so there is no ladder.
)

// A Search is a breadth-first search that goes on only by right picks.
type Search struct {
	question.Question
	scene.Marking
	Map *scene.Map

	Task    Task
	Queue   []string
	Current string // the word that was taken or, while walking, the one reached

	Picks        []string // every one so far, right or wrong, from which the rest follows
	Slip         Slip     // of the last pick
	Right, Asked int      // An answer is right only at the first try.
	Faults       []Reason // each kind that has been made, in order

	takenAt  int            // the number of the pick that took the current word
	joinedAt map[string]int // that of the pick which queued each word
}

// New returns the search at its start, on a small map.
func New(q question.Question, m *scene.Map) *Search {
	s := &Search{Question: q, Marking: m.NewMarking(), Map: m, joinedAt: map[string]int{}}
	s.join(0)
	if q.From == q.To {
		s.Task, s.WayBack = Solved, []int32{0}
	}
	return s
}

// Over reports whether there is nothing left to pick.
func (s *Search) Over() bool { return s.Task >= Solved }

// Pick takes a word, or [AllOfThem]. It reports false if that is no answer at all, right or wrong.
func (s *Search) Pick(word string) (taken bool) {
	id := s.Map.Find(word)
	if s.Over() || id < 0 && (word != AllOfThem || s.Task != Adding) {
		return false
	}
	firstTry := s.Slip.Reason == NoFault
	s.Picks = append(s.Picks, word)
	switch {
	case word == AllOfThem:
		s.Slip = s.finish()
	case s.Task == Taking:
		s.Slip = s.take(id)
	case s.Task == Adding:
		s.Slip = s.add(id)
	default:
		s.Slip = s.walk(id)
	}
	s.score(firstTry)
	return true
}

func (s *Search) score(firstTry bool) {
	fault := s.Slip.Reason
	if firstTry {
		s.Asked++
	}
	if firstTry && fault == NoFault {
		s.Right++
	}
	if fault != NoFault && !slices.Contains(s.Faults, fault) {
		s.Faults = append(s.Faults, fault)
	}
}

func (s *Search) text(id int32) string { return s.Map.Nodes[id].Text }

func (s *Search) join(id int32) {
	s.Queue, s.States[id] = append(s.Queue, s.text(id)), scene.Waiting
}

func (s *Search) take(id int32) Slip {
	word := s.text(id)
	switch {
	case s.States[id] != scene.Waiting:
		return Slip{Reason: NotWaiting, Word: word}
	case word != s.Queue[0]:
		return Slip{Reason: NotAtFront, Word: word}
	}
	s.Task, s.Current, s.Queue = Adding, word, s.Queue[1:]
	s.States[id], s.takenAt = scene.Current, len(s.Picks)
	return Slip{}
}

func (s *Search) add(id int32) Slip {
	word, current := s.text(id), s.Map.Find(s.Current)
	switch {
	case id != current && !s.Map.Joins(current, id):
		return NoMove(s.Question, s.Current, word)
	case s.States[id] != scene.Unseen:
		return Slip{Reason: SeenAlready, Word: word}
	}
	s.Parents[id] = current
	if id != s.Map.Goal {
		s.join(id)
		s.joinedAt[word] = len(s.Picks)
		return Slip{}
	}
	s.States[current], s.States[id] = scene.Done, scene.Seen
	s.Task, s.Current, s.WayBack = Walking, word, []int32{id}
	return Slip{}
}

func (s *Search) finish() Slip {
	current, missed := s.Map.Find(s.Current), 0
	for id, state := range s.States {
		if state == scene.Unseen && s.Map.Joins(current, int32(id)) {
			missed++
		}
	}
	if missed > 0 {
		return Slip{Reason: Missed, Missed: missed}
	}
	s.States[current] = scene.Done
	s.Task, s.Current = Taking, ""
	if len(s.Queue) == 0 {
		s.Task = Exhausted
	}
	return Slip{}
}

func (s *Search) walk(id int32) Slip {
	if id != s.Parents[s.WayBack[0]] {
		return Slip{Reason: NotTheParent, Word: s.text(id), Other: s.Current}
	}
	s.Current, s.WayBack = s.text(id), slices.Insert(s.WayBack, 0, id)
	if id == 0 {
		s.Task, s.Current = Solved, ""
	}
	return Slip{}
}

// Ladder returns as much of it as has been walked.
func (s *Search) Ladder() (words []string) {
	for _, id := range s.WayBack {
		words = append(words, s.text(id))
	}
	return words
}

// Prompt asks for the next pick, or gives the outcome.
func (s *Search) Prompt() say.Message {
	switch s.Task {
	case Taking:
		if s.Right == 0 {
			return say.Text("turn.begin").Word("from", s.From).Word("to", s.To)
		}
		return say.Text("quiz.next.queue")
	case Adding:
		return say.Text("turn.add").Word("word", s.Current)
	case Walking:
		if s.Current == s.To {
			return say.Text("turn.walk.from-the-goal").Word("word", s.Current)
		}
		return say.Text("turn.walk").Word("word", s.Current)
	case Solved:
		return say.Text("turn.solved").Count("moves", len(s.WayBack)-1).Count("words", len(s.WayBack))
	}
	return say.Text("turn.exhausted").Word("to", s.To)
}
