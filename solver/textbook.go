package solver

import (
	"cmp"
	"slices"
)

// The searches in this file are written to be read beside a textbook, not to be
// fast. Each returns its ladder, or nil.

// A tree holds how each word that a search has seen was reached.
type tree map[string]route

type route struct {
	parent string // "" for the root
	depth  int
}

// try adds a neighbour to the tree if it is new, and reports whether it was.
func (known tree) try(step Step, next *Neighbour) bool {
	if _, seen := known[next.Word]; seen {
		next.Outcome = Seen
		return false
	}
	known[next.Word] = route{step.Word, step.Depth + 1}
	next.Outcome = Found
	return true
}

// pathTo returns the words from the root to word, or nil if it has not been seen.
func (known tree) pathTo(word string) (path []string) {
	for r, ok := known[word]; ok; r, ok = known[word] {
		path, word = append(path, word), r.parent
	}
	slices.Reverse(path)
	return path
}

func (t *tracer) breadthFirst() (ladder []string) {
	queue, known := []string{t.from.word}, tree{t.from.word: {}}
	for len(queue) > 0 && ladder == nil {
		step := t.begin(queue[0], known)
		queue = queue[1:]
		for i := range step.Neighbours {
			next := &step.Neighbours[i]
			if !known.try(step, next) {
				continue
			}
			if next.Word == t.to.word {
				ladder = known.pathTo(next.Word)
				break
			}
			queue = append(queue, next.Word)
		}
		if !t.end(step, queue) {
			break
		}
	}
	return ladder
}

func (t *tracer) depthFirst() (ladder []string) {
	stack, known := []string{t.from.word}, tree{t.from.word: {}}
	for len(stack) > 0 && ladder == nil {
		step := t.begin(stack[len(stack)-1], known)
		i := 0
		for i < len(step.Neighbours) && !known.try(step, &step.Neighbours[i]) {
			i++
		}
		switch {
		case i == len(step.Neighbours):
			stack = stack[:len(stack)-1]
		case step.Neighbours[i].Word == t.to.word:
			ladder = known.pathTo(t.to.word)
		default:
			stack = append(stack, step.Neighbours[i].Word)
		}
		if !t.end(step, stack) {
			break
		}
	}
	return ladder
}

func (t *tracer) twoEnded() (ladder []string) {
	queues := [2][]string{{t.from.word}, {t.to.word}}
	known := [2]tree{{t.from.word: {}}, {t.to.word: {}}}
	for len(queues[0]) > 0 && len(queues[1]) > 0 {
		side := 0
		if len(queues[1]) < len(queues[0]) {
			side = 1
		}
		for range len(queues[side]) {
			step := t.begin(queues[side][0], known[side])
			step.Backward = side == 1
			queues[side] = queues[side][1:]
			for i := range step.Neighbours {
				next := &step.Neighbours[i]
				if _, met := known[1-side][next.Word]; met {
					next.Outcome = Met
					bridge := [2]string{step.Word, next.Word}
					rest := known[1].pathTo(bridge[1-side])
					slices.Reverse(rest)
					ladder = append(known[0].pathTo(bridge[side]), rest...)
					break
				}
				if known[side].try(step, next) {
					queues[side] = append(queues[side], next.Word)
				}
			}
			if !t.end(step, queues[side]) || ladder != nil {
				return ladder
			}
		}
	}
	return nil
}

func (t *tracer) aStar() []string {
	open, known := []string{t.from.word}, tree{t.from.word: {}} // open is sorted
	place := func(word string) int {
		at, _ := slices.BinarySearchFunc(open, word, func(a, b string) int {
			aLeft, bLeft := t.estimate(a), t.estimate(b)
			aScore, bScore := known[a].depth+aLeft, known[b].depth+bLeft
			return cmp.Or(cmp.Compare(aScore, bScore), cmp.Compare(aLeft, bLeft), cmp.Compare(a, b))
		})
		return at
	}
	for len(open) > 0 {
		word := open[0]
		open = open[1:]
		if word == t.to.word {
			t.end(Step{Word: word, Depth: known[word].depth}, open)
			return known.pathTo(word)
		}
		step := t.begin(word, known)
		for i := range step.Neighbours {
			next := &step.Neighbours[i]
			next.Estimate = t.estimate(next.Word)
			if !known.try(step, next) {
				if known[next.Word].depth <= step.Depth+1 {
					continue
				}
				// The estimate falls by at most one a move, so the word is still open.
				at := place(next.Word)
				open = slices.Delete(open, at, at+1)
				known[next.Word] = route{word, step.Depth + 1}
				next.Outcome = Improved
			}
			open = slices.Insert(open, place(next.Word), next.Word)
		}
		if !t.end(step, open) {
			break
		}
	}
	return nil
}
