// Package mistake has the classic mistakes in a word-ladder search, as searches that
// really make them, and says which of them would explain what a program printed.
package mistake

import (
	"strings"

	"wordladder/internal/problem"
	"wordladder/internal/say"
)

// A Mistake is one way to get the search wrong.
type Mistake uint8

const (
	Moves Mistake = iota
	Stack
	MarkLate
	NoMarks
	CountPerWord
	LiveSize
	NoZ
	NoRestore
	GoalUnchecked
	StartRequired
	FirstMeeting
	GoingDeep
	ChangedList
	ScanList
	ListLookup

	none // The search is correct.
)

// All are in the order in which they are taught.
var All = []Mistake{
	Moves, Stack, MarkLate, NoMarks, CountPerWord, LiveSize, NoZ, NoRestore, GoalUnchecked, StartRequired, FirstMeeting,
	GoingDeep, ChangedList, ScanList, ListLookup,
}

// IsOnlySlow reports whether the mistake is in how neighbours are found, and so changes nothing but the time.
func (m Mistake) IsOnlySlow() bool { return m == ScanList || m == ListLookup }

// A Description is what is said of a mistake.
type Description struct {
	Name         string // in links and in JSON
	Title, Cure  say.Message
	Right, Wrong string          // the line of code that differs
	Example      problem.Problem // on which it shows
}

// Describe returns what is said of the mistake.
func (m Mistake) Describe() *Description { return &descriptions[m] }

// Describe is [Mistake.Describe] in the terms of the problem, which may be one that counts moves.
func (b *Bench) Describe(m Mistake) *Description {
	about := *m.Describe()
	if m == Moves && b.Problem.Output == problem.Moves {
		about.Title, about.Cure = say.Text("mistake.words"), say.Text("mistake.words.cure")
		about.Right, about.Wrong = about.Wrong, about.Right
	}
	if b.Problem.Output == problem.Moves { // Such a problem has -1 for no ladder, and counts one less.
		inMoves := strings.NewReplacer("return 0", "return -1", "length", "moves")
		about.Right, about.Wrong = inMoves.Replace(about.Right), inMoves.Replace(about.Wrong)
	}
	if m == GoalUnchecked && b.Problem.Output == problem.Moves {
		about.Cure = say.Text("mistake.goal-unchecked.cure-in-moves")
	}
	return &about
}

// Count returns a search's count of words as the problem would have it.
func (b *Bench) Count(words int) int {
	if b.Problem.Output == problem.Moves {
		return words - 1
	}
	return words
}

func (m Mistake) String() string { return m.Describe().Name }

var descriptions = [...]Description{
	Moves: {
		Name:    "moves",
		Title:   say.Text("mistake.moves"),
		Cure:    say.Text("mistake.moves.cure"),
		Right:   "length = 1",
		Wrong:   "length = 0",
		Example: problem.Classic("cat", "dog", "cog cot dog hat"),
	},
	Stack: {
		Name:    "stack",
		Title:   say.Text("mistake.stack"),
		Cure:    say.Text("mistake.stack.cure"),
		Right:   "word = queue.popFront()",
		Wrong:   "word = queue.popBack()",
		Example: problem.Classic("cat", "cog", "cog cot hat hog hot"),
	},
	MarkLate: {
		Name:    "mark-late",
		Title:   say.Text("mistake.mark-late"),
		Cure:    say.Text("mistake.mark-late.cure"),
		Right:   "queue.pushBack(next); seen.add(next)",
		Wrong:   "word = queue.popFront(); seen.add(word)",
		Example: problem.Classic("bat", "rug", "cat hat mat rag rat rug"),
	},
	NoMarks: {
		Name:    "no-marks",
		Title:   say.Text("mistake.no-marks"),
		Cure:    say.Text("mistake.no-marks.cure"),
		Right:   "queue.pushBack(next); seen.add(next)",
		Wrong:   "queue.pushBack(next)",
		Example: problem.Classic("fish", "bird", "bird dish fish wish"),
	},
	CountPerWord: {
		Name:    "count-per-word",
		Title:   say.Text("mistake.count-per-word"),
		Cure:    say.Text("mistake.count-per-word.cure"),
		Right:   "for each layer: length += 1",
		Wrong:   "for each word: length += 1",
		Example: problem.Classic("cat", "dog", "bat can cog cot dog"),
	},
	LiveSize: {
		Name:    "live-size",
		Title:   say.Text("mistake.live-size"),
		Cure:    say.Text("mistake.live-size.cure"),
		Right:   "n = queue.size(); for (i = 0; i < n; i++)",
		Wrong:   "for (i = 0; i < queue.size(); i++)",
		Example: problem.Classic("cat", "cog", "cog cot hat hot"),
	},
	NoZ: {
		Name:    "no-z",
		Title:   say.Text("mistake.no-z"),
		Cure:    say.Text("mistake.no-z.cure"),
		Right:   "for (c = 'a'; c <= 'z'; c++)",
		Wrong:   "for (c = 'a'; c < 'z'; c++)",
		Example: problem.Classic("late", "maze", "gate made mate maze"),
	},
	NoRestore: {
		Name:    "no-restore",
		Title:   say.Text("mistake.no-restore"),
		Cure:    say.Text("mistake.no-restore.cure"),
		Right:   "old = word[i]; tryLetters(i); word[i] = old",
		Wrong:   "tryLetters(i)",
		Example: problem.Classic("cat", "hog", "bat hat hog hot"),
	},
	GoalUnchecked: {
		Name:    "goal-unchecked",
		Title:   say.Text("mistake.goal-unchecked"),
		Cure:    say.Text("mistake.goal-unchecked.cure"),
		Right:   "if goal not in words: return 0",
		Wrong:   "if next == goal: return length + 1",
		Example: problem.Classic("cat", "dog", "cog cot hat"),
	},
	StartRequired: {
		Name:    "start-required",
		Title:   say.Text("mistake.start-required"),
		Cure:    say.Text("mistake.start-required.cure"),
		Right:   "queue = [start]",
		Wrong:   "if start not in words: return 0",
		Example: problem.Classic("cat", "dog", "cog cot dog"),
	},
	FirstMeeting: {
		Name:    "first-meeting",
		Title:   say.Text("mistake.first-meeting"),
		Cure:    say.Text("mistake.first-meeting.cure"),
		Right:   "for word in queue.popLayer(): …; swapSides()",
		Wrong:   "word = queue.popFront(); …; swapSides()",
		Example: problem.Classic("dark", "cage", "bare bark cage care dare"),
	},
	GoingDeep: {
		Name:    "going-deep",
		Title:   say.Text("mistake.going-deep"),
		Cure:    say.Text("mistake.going-deep.cure"),
		Right:   "queue.pushBack(next)",
		Wrong:   "search(next, length + 1)",
		Example: problem.Classic("cat", "hot", "bat cot hat hot"),
	},
	ChangedList: {
		Name:    "changed-list",
		Title:   say.Text("mistake.changed-list"),
		Cure:    say.Text("mistake.changed-list.cure"),
		Right:   "for next in copy(words): … words.remove(next)",
		Wrong:   "for next in words: … words.remove(next)",
		Example: problem.Classic("cat", "dog", "bat cot cog dog"),
	},
	ScanList: {
		Name:    "scan-list",
		Title:   say.Text("mistake.scan-list"),
		Cure:    say.Text("mistake.scan-list.cure"),
		Right:   "for next in buckets[pattern]:",
		Wrong:   "for next in words: if oneApart(word, next):",
		Example: problem.Classic("cat", "dog", "big bus cog cot dog fun hen pin"),
	},
	ListLookup: {
		Name:    "list-lookup",
		Title:   say.Text("mistake.list-lookup"),
		Cure:    say.Text("mistake.list-lookup.cure"),
		Right:   "if next in wordSet:",
		Wrong:   "if next in wordList:",
		Example: problem.Classic("cat", "dog", "big bus cog cot dog fun hen pin"),
	},
}
