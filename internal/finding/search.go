package finding

import (
	"maps"
	"slices"
	"strconv"

	"wordladder/internal/say"
)

// A search is a history in which the words that were taken, and those that joined the queue, have been picked out.
//
// Programs take words in three ways: they remove one from a queue, they read one from a layer, or they call themselves
// with one. What marks the line that does so is that the first word it takes is the start, from a collection that has
// no other. A loop that builds a graph or goes through neighbours never begins like that.
type search struct {
	*history
	course         // the one that does the searching; it is zero if there is none
	courses        []course
	twoEnded       bool
	distance, left map[string]int // true moves from the start, and to the goal
}

// A course is the words that one line took.
type course struct {
	takes     []take
	joins     []change // to the collections that they were taken from
	recursive bool
}

// A take is the start of a word's turn.
type take struct {
	step    int
	word    string
	source  int      // the collection; 0 for a call
	alone   bool     // The source had no other word.
	newest  bool     // It was removed from the back of the source.
	rest    []string // the words that it left there, if it was removed
	nesting int      // the calls of the same function that were under way
}

func makeOut(h *history) *search {
	words := append(slices.Clone(h.Words), h.From, h.To)
	s := &search{history: h, distance: distancesFrom(h.From, words), left: distancesFrom(h.To, words)}
	s.courses = slices.Concat(s.recursions(), s.coursesOf(s.removals()), s.coursesOf(s.readings()))
	isLong := func(c course) bool { return len(c.takes) > 1 }
	candidates := s.courses
	if slices.ContainsFunc(candidates, isLong) {
		candidates = those(candidates, isLong)
	}
	var best course
	mostFinds := -1
	for _, s.course = range those(candidates, func(c course) bool { return c.takes[0].word == h.From }) {
		finds := s.finds()
		if finds > mostFinds || finds == mostFinds && s.takes[0].step < best.takes[0].step {
			best, mostFinds = s.course, finds
		}
	}
	s.course = best
	s.twoEnded = s.startsFromTheGoal()
	return s
}

// fromTheGoalAlone returns the same recording with its ends changed over, if it searches only from the goal, or nil.
func (s *search) fromTheGoalAlone() *search {
	if s.takes != nil || len(s.courses) == 0 {
		return nil
	}
	mirrored := s.Failure
	mirrored.From, mirrored.To, mirrored.NeedsStartListed = s.To, s.From, false
	backward := makeOut(replay(mirrored, s.Recording))
	if !backward.isPlain() {
		return nil
	}
	return backward
}

// finds counts the words that joined in the turn of a neighbour. It is low for a loop that only glances at each layer.
func (s *search) finds() int {
	found := map[string]bool{}
	for _, join := range s.joins {
		if finder := s.finderOf(join); finder >= 0 && join.word != s.From && adjacent(s.takes[finder].word, join.word) {
			found[join.word] = true
		}
	}
	return len(found)
}

// removals returns, line by line, the words that left a collection on a line that puts them in a variable.
// A variable that is given the word that it already had shows no change, so one sighting speaks for the whole line.
func (s *search) removals() map[int][]take {
	byLine, keeps := map[int][]take{}, map[int]bool{}
	for _, c := range those(s.changes, func(c change) bool { return !c.entered }) {
		line := s.line(c.step)
		isKept := func(seen sighting) bool { return seen.step == c.step && seen.word == c.word }
		keeps[line] = keeps[line] || slices.ContainsFunc(s.sightings, isKept)
		byLine[line] = append(byLine[line], take{c.step, c.word, c.holder, c.alone, c.newest && !c.alone, c.rest, 0})
	}
	maps.DeleteFunc(byLine, func(line int, _ []take) bool { return !keeps[line] })
	return byLine
}

// readings returns, line by line, the words that were read from a collection and stayed in it.
func (s *search) readings() map[int][]take {
	byLine, readInto := map[int][]take{}, map[int]string{}
	for _, seen := range s.sightings {
		line := s.line(seen.step)
		// One line may have two loops, of which the inner one goes through neighbours.
		if name, hasRead := readInto[line]; hasRead && name != seen.name {
			continue
		}
		isNew := byLine[line] == nil || byLine[line][len(byLine[line])-1].step != seen.step
		// A call is a reading only if the collection makes it, and not if the line merely tests the collection.
		isRead := !seen.isParam || s.says(seen.step, "forEach", "map", "flatMap")
		if seen.source != 0 && isNew && isRead {
			reading := take{step: seen.step, word: seen.word, source: seen.source, alone: seen.alone}
			byLine[line], readInto[line] = append(byLine[line], reading), seen.name
		}
	}
	return byLine
}

func (s *search) coursesOf(byLine map[int][]take) (courses []course) {
	for _, takes := range byLine {
		opening := takes[0]
		if opening.alone && !s.isTheList(opening.source) && (opening.word == s.From || opening.word == s.To) {
			// The last layer may never be taken from, but it is made under the same name as the others.
			isSource := map[string]bool{}
			for _, t := range takes {
				isSource[s.holders[t.source].name] = true
			}
			joins := those(s.changes, func(c change) bool { return c.entered && isSource[s.holders[c.holder].name] })
			courses = append(courses, course{takes: takes, joins: joins})
		}
	}
	slices.SortFunc(courses, func(a, b course) int { return a.takes[0].step - b.takes[0].step })
	return courses
}

// isTheList reports whether a collection is the one that the function was given.
func (s *search) isTheList(holder int) bool {
	return s.Steps[0].Call != nil && slices.ContainsFunc(s.Steps[0].Call.Params, func(param string) bool {
		return s.Steps[0].Set[param].Collection == holder && len(s.wordsAtBirth(holder)) == len(s.Words)
	})
}

// recursions returns a course for each parameter that starts at an end and changes as its function calls itself.
func (s *search) recursions() (courses []course) {
	var params []string
	byParam := map[string][]take{}
	for _, seen := range s.sightings {
		if !seen.isParam {
			continue
		}
		param := seen.name + strconv.Itoa(s.Steps[seen.step].Line)
		if byParam[param] == nil {
			params = append(params, param)
		}
		byParam[param] = append(byParam[param], take{step: seen.step, word: seen.word, nesting: s.nesting(seen.step)})
	}
	for _, param := range params {
		takes := byParam[param]
		opening := takes[0].word
		movesOn := func(t take) bool { return t.nesting > 0 && t.word != opening }
		if (opening == s.From || opening == s.To) && slices.ContainsFunc(takes, movesOn) {
			c := course{takes: takes, recursive: true}
			for _, t := range takes {
				c.joins = append(c.joins, change{step: t.step, word: t.word, entered: true})
			}
			courses = append(courses, c)
		}
	}
	return courses
}

// nesting counts the calls of the same function that are under way when a call starts.
func (s *search) nesting(call int) (count int) {
	const enough = 50
	for outer := s.callerOf[call]; outer >= 0 && count < enough; outer = s.callerOf[outer] {
		if s.Steps[outer].Line == s.Steps[call].Line {
			count++
		}
	}
	return count
}

// startsFromTheGoal reports whether, before the first word was taken, a collection was given the goal and no more.
// With a list of nothing but the goal, the two kinds of search cannot be told apart, and need not be.
func (s *search) startsFromTheGoal() bool {
	if s.takes == nil || !slices.ContainsFunc(s.Words, func(w string) bool { return w != s.From && w != s.To }) {
		return false
	}
	early := those(s.changes, func(c change) bool { return c.step < s.takes[0].step })
	return slices.ContainsFunc(early, func(c change) bool {
		isCompany := func(other change) bool { return other.holder == c.holder && other.word != s.To }
		return c.word == s.To && !slices.ContainsFunc(early, isCompany) && !s.isFiledUnderAPattern(c)
	})
}

// isFiledUnderAPattern reports whether a change is to a bucket or a word's neighbours, which a loop fills.
func (s *search) isFiledUnderAPattern(c change) bool {
	return slices.ContainsFunc(s.sightings, func(seen sighting) bool {
		return seen.word == c.word && !seen.isParam && seen.step <= c.step
	})
}

// isPlain reports whether the search has been made out, and goes from the start alone.
func (s *search) isPlain() bool { return s.takes != nil && !s.twoEnded }

// turnAt returns the index of the take whose turn it is at a step, or -1.
func (s *search) turnAt(step int) int {
	find := func(step int) (int, bool) {
		return slices.BinarySearchFunc(s.takes, step, func(t take, step int) int { return t.step - step })
	}
	if !s.recursive {
		index, _ := find(step + 1)
		return index - 1
	}
	for call := s.callOf[step]; call >= 0; call = s.callerOf[call] {
		if index, found := find(call); found {
			return index
		}
	}
	return -1
}

// finderOf returns the index of the take in whose turn a word joined, or -1.
func (s *search) finderOf(join change) int {
	if s.recursive {
		return s.turnAt(join.step - 1)
	}
	return s.turnAt(join.step)
}

// looksIn returns the other words that came into variables during a turn.
func (s *search) looksIn(turn int) []sighting {
	t := s.takes[turn]
	return those(s.sightings, func(seen sighting) bool {
		isPassedOn := seen.isParam && seen.word == s.To && seen.source == 0
		return seen.step > t.step && seen.word != t.word && !isPassedOn && s.turnAt(seen.step) == turn
	})
}

// stepIn returns the first step of a turn that passes a test, or -1.
func (s *search) stepIn(turn int, passes func(step int) bool) int {
	for step := s.takes[turn].step + 1; step < len(s.Steps); step++ {
		if s.turnAt(step) == turn && passes(step) {
			return step
		}
	}
	return -1
}

// marks returns the changes that could mark a word as seen, or unmark it: those to collections that are not the queue.
func (s *search) marks(c course, word string) []change {
	return those(s.changes, func(m change) bool {
		isQueue := slices.ContainsFunc(c.takes, func(t take) bool { return t.source == m.holder })
		isLasting := s.holders[m.holder].born <= c.takes[0].step
		return m.word == word && m.step > c.takes[0].step && isLasting && !isQueue
	})
}

// describeMark returns what a mark did, such as "line 9 adds it to seen".
func (s *search) describeMark(m change) say.Message {
	line, name := s.line(m.step), s.nameOf(m.holder)
	if m.entered {
		return say.Text("finding.mark.adds").Count("line", line).With("name", name)
	}
	return say.Text("finding.mark.removes").Count("line", line).With("name", name)
}

// hasReachedTheGoal reports whether the goal, or a neighbour of it, was taken.
func (s *search) hasReachedTheGoal() bool {
	return slices.ContainsFunc(s.takes, func(t take) bool { return t.word == s.To || adjacent(t.word, s.To) })
}

// leadsOn reports whether a move is part of a shortest ladder.
func (s *search) leadsOn(word, next string) bool {
	fromStart, isReached := s.distance[word]
	toGoal, canFinish := s.left[next]
	return isReached && canFinish && adjacent(word, next) && fromStart+1+toGoal == s.distance[s.To]
}
