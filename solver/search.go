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

func (d *side) reset(tag uint32) { d.tag, d.queue, d.head, d.depth = tag, d.queue[:0], 0, 0 }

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
	s.forward.reset(fromStart)
	s.backward.reset(fromGoal)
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
	other := &s.forward
	if d == other {
		other = &s.backward
	}
	// Layers are whole, so the other side can be met only on its frontier.
	stamp, meeting := s.stamp(d.depth+1, d.tag), s.stamp(other.depth, other.tag)
	queue, rest, end := d.queue, d.frontier(), len(d.queue)
	for len(rest) > 0 && !met {
		first := len(queue)
		if s.ix.flat() {
			queue, rest = s.ix.near.gather(queue, rest)
		} else {
			queue, rest = s.gatherGroups(queue, rest[0]), rest[1:]
		}
		if s.watch.stopped(1 + len(queue) - first) {
			rest = nil
		}
		kept := sift(queue[first:], s.mark, s.base, stamp, meeting)
		queue, met = queue[:first+max(kept, 0)], kept < 0
	}
	if met {
		d.queue = queue[:end]
		return true
	}
	d.head, d.queue = end, queue
	d.depth++
	return false
}

// The time of a plain search goes on two branches that no processor can predict:
// whether a word has another neighbour, and whether that one is new. So gather
// copies neighbours in blocks of fixed size, and sift is written to compile to
// conditional moves.
const (
	block = 8  // neighbours copied at once; the flat lists end in this much padding
	batch = 96 // neighbours gathered before they are sifted
)

// gather appends the lists of the first few ids to queue, and returns the other ids.
func (l *lists) gather(queue, ids []int32) (_, rest []int32) {
	starts, items, n := l.starts, l.items, len(queue)
	queue = queue[:cap(queue)]
	i := 0
	for enough := n + batch; i < len(ids) && n < enough; i++ {
		from, to := int(starts[ids[i]]), int(starts[ids[i]+1])
		if n+to-from+block > len(queue) {
			queue = append(queue, make([]int32, to-from+block)...)
			queue = queue[:cap(queue)]
		}
		for {
			// In halves, which compile to plain loads and stores in WebAssembly too.
			source, target := (*[block]int32)(items[from:from+block]), (*[block]int32)(queue[n:n+block])
			low, high := [4]int32(source[:4]), [4]int32(source[4:])
			*(*[4]int32)(target[:4]), *(*[4]int32)(target[4:]) = low, high
			if to-from <= block {
				break
			}
			from, n = from+block, n+block
		}
		n += to - from
	}
	return queue[:n], ids[i:]
}

// gatherGroups appends the members of those of a word's groups that are new to the search.
func (s *search) gatherGroups(queue []int32, id int32) []int32 {
	for _, g := range s.ix.groupsOf.at(id) {
		if s.groupMark[g] != s.base {
			s.groupMark[g] = s.base
			queue = append(queue, s.ix.groups.at(g)...)
		}
	}
	return queue
}

// sift stamps the unseen ids, moves them to the front and counts them. It
// returns -1 as soon as it finds one stamped meeting. Inlined, it runs out of registers.
//
//go:noinline
func sift(ids []int32, mark []uint32, base, stamp, meeting uint32) (kept int) {
	step := func(id int32) (m uint32) {
		m = mark[uint32(id)]
		ids[kept] = id
		now := m
		if m < base {
			now, kept = stamp, kept+1
		}
		mark[uint32(id)] = now
		return m
	}
	// Four at a time, because Go's loops are slow in WebAssembly.
	i := 0
	for ; i+4 <= len(ids); i += 4 {
		four := (*[4]int32)(ids[i : i+4])
		if step(four[0]) == meeting || step(four[1]) == meeting ||
			step(four[2]) == meeting || step(four[3]) == meeting {
			return -1
		}
	}
	for _, id := range ids[i:] {
		if step(id) == meeting {
			return -1
		}
	}
	return kept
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
