package solver

import (
	"math"
	"slices"
)

// The search grows from both ends, a whole layer at a time, always on the side
// with the smaller frontier. Because layers are whole, the first move found
// between the sides joins the two frontiers, and so gives the exact distance.
//
// Its buffers are reused and never cleared. Each search writes stamps that are
// higher than any before it, so whatever lies below base counts as unseen.
type search struct {
	ix        *index
	watch     watch
	base      uint32
	mark      []uint32 // a stamp for each word
	groupMark []uint32 // a stamp for each group
	forward   side
	backward  side
	moves     uint32 // between the entrances, once the sides have met
}

// A stamp is base + number<<tagBits + tag.
const (
	tagBits = 2
	tagMask = 1<<tagBits - 1

	avoided   = 0 // seen, by neither side
	fromStart = 1 // the number is the distance from the start
	fromGoal  = 2 // the number is the distance from the goal
	placed    = 3 // the number is a place in a Ladders
)

func (s *search) stamp(number, tag uint32) uint32 { return s.base + number<<tagBits + tag }

// A side is one of the two breadth-first searches.
type side struct {
	tag       uint32
	queue     []int32
	entrances int // how many words the queue began with
	head      int // the frontier is queue[head:]
	depth     uint32
}

func (d *side) frontier() []int32 { return d.queue[d.head:] }

func (q *question) startSearch() *search {
	ix := q.ix
	s, ok := ix.searches.Get().(*search)
	if !ok {
		s = &search{ix: ix, mark: make([]uint32, ix.len()), groupMark: make([]uint32, ix.groups.len())}
	}
	span := uint32(max(len(s.mark), len(s.groupMark))+2) << tagBits
	if s.base >= math.MaxUint32-2*span {
		clear(s.mark)
		clear(s.groupMark)
		s.base = 0
	}
	s.base += span
	s.watch = watch{ctx: q.ctx}
	for _, id := range q.avoided {
		s.mark[id] = s.stamp(0, avoided)
	}
	s.forward = side{tag: fromStart, queue: s.forward.queue[:0]}
	s.backward = side{tag: fromGoal, queue: s.backward.queue[:0]}
	return s
}

func (s *search) release() {
	s.watch.ctx = nil
	s.ix.searches.Put(s)
}

// join searches until the sides meet, and sets s.moves.
func (s *search) join(q *question) error {
	if q.from.id != unlisted && q.to.id != unlisted && s.ix.component[q.from.id] != s.ix.component[q.to.id] {
		return ErrNoLadder
	}
	s.moves = 0
	s.enter(&s.forward, q, q.from)
	for met := s.enter(&s.backward, q, q.to); !met && s.watch.err == nil; s.moves++ {
		smaller := &s.forward
		if len(s.backward.frontier()) < len(smaller.frontier()) {
			smaller = &s.backward
		}
		if len(smaller.frontier()) == 0 {
			return ErrNoLadder
		}
		met = s.expand(smaller)
	}
	return s.watch.err
}

// enter starts a side, and reports whether it already touches the other.
func (s *search) enter(d *side, q *question, e end) (met bool) {
	d.queue = q.appendEntrances(d.queue, e, &s.watch)
	d.entrances = len(d.queue)
	for _, id := range d.queue {
		met = met || s.mark[id] >= s.base
		s.mark[id] = s.stamp(0, d.tag)
	}
	return met
}

// expand advances a side by one layer. If it meets the other side it stops at
// once, reports true, and leaves both frontiers as they were.
func (s *search) expand(d *side) (met bool) {
	stamp, other := s.stamp(d.depth+1, d.tag), d.tag^tagMask
	queue, mark, base := d.queue, s.mark, s.base
	if s.ix.flat() {
		// The same loop as below, without the groups: it is where the time goes.
		starts, items := s.ix.near.starts, s.ix.near.items
		for _, id := range d.frontier() {
			for _, next := range items[starts[id]:starts[id+1]] {
				if m := mark[next]; m < base {
					mark[next] = stamp
					queue = append(queue, next)
				} else if m&tagMask == other {
					d.queue = queue[:len(d.queue)]
					return true
				}
			}
		}
		s.watch.stopped(len(d.frontier()))
	} else {
		for _, id := range d.frontier() {
			for _, g := range s.ix.groupsOf.at(id) {
				if s.groupMark[g] == base || s.watch.stopped(len(s.ix.groups.at(g))) {
					continue
				}
				s.groupMark[g] = base
				for _, next := range s.ix.groups.at(g) {
					if m := mark[next]; m < base {
						mark[next] = stamp
						queue = append(queue, next)
					} else if m&tagMask == other {
						d.queue = queue[:len(d.queue)]
						return true
					}
				}
			}
		}
	}
	d.head, d.queue = len(d.queue), queue
	d.depth++
	return false
}

// finishBackward carries the backward side on to the start, through only those
// words that the forward side found at the right depth. Afterwards every word
// on a shortest ladder is stamped with its distance from the goal.
func (s *search) finishBackward() {
	if s.moves == 0 {
		return
	}
	b := &s.backward
	if forward := s.forward.frontier(); len(forward) < len(b.frontier()) {
		// Cheaper than trying the whole backward frontier: keep what touches the other.
		same := s.stamp(b.depth, fromGoal)
		b.head = len(b.queue)
		b.queue = s.restamp(b.queue, forward, same, same)
		slices.Sort(b.frontier())
		b.queue = b.queue[:b.head+len(slices.Compact(b.frontier()))]
	}
	for ; b.depth < s.moves; b.depth++ {
		layer := b.frontier()
		b.head = len(b.queue)
		b.queue = s.restamp(b.queue, layer, s.stamp(s.moves-b.depth-1, fromStart), s.stamp(b.depth+1, fromGoal))
	}
}

// restamp finds the neighbours of a layer that are stamped old, stamps them
// anew and appends them to found.
func (s *search) restamp(found, layer []int32, old, stamp uint32) []int32 {
	take := func(ids []int32) {
		for _, id := range ids {
			if s.mark[id] == old {
				s.mark[id] = stamp
				found = append(found, id)
			}
		}
	}
	for _, id := range layer {
		if s.ix.flat() {
			take(s.ix.near.at(id))
			continue
		}
		for _, g := range s.ix.groupsOf.at(id) {
			if s.groupMark[g] != stamp && !s.watch.stopped(len(s.ix.groups.at(g))) {
				s.groupMark[g] = stamp
				take(s.ix.groups.at(g))
			}
		}
	}
	return found
}
