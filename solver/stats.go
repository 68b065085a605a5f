package solver

import (
	"cmp"
	"math"
	"slices"
)

// Stats describes the words of one length, and the moves among them.
type Stats struct {
	Words      int
	Edges      int64 // pairs of words that are one move apart
	Components int   // islands of words that ladders join, single words included
	Isolated   int   // words with no neighbour
	Largest    int   // words in the largest component

	// Diameter is the moves in the longest shortest ladder, and From and To
	// are the ends of one such. They are empty if there is no move at all.
	Diameter int
	From, To string

	// Hubs is up to ten of the words with the most neighbours, most first.
	Hubs []string
}

// Stats measures the words of one length exactly. Of the options it heeds
// [WithContext], and the [Rules] that keep a word's length.
//
// The diameter takes a few dozen searches on a natural language, but one for
// every word on a very symmetric list. progress, unless nil, is told after
// each how many words are settled. If the context ends during those searches,
// everything but the diameter and its ends is right.
func (g *Graph) Stats(letters int, progress func(done, total int), options ...Option) (Stats, error) {
	if letters < 1 || letters >= len(g.byLength) {
		return Stats{}, nil
	}
	s := gather(options)
	ix, err := g.index(s.ctx, letters, s.rules&^Resize)
	if err != nil {
		return Stats{}, err
	}
	stats := Stats{Words: int(ix.len()), Edges: ix.moves() / 2}
	m := measurer{q: question{settings: s, ix: ix}, watch: watch{ctx: s.ctx}}
	sizes := make([]int32, ix.len())
	var hubs []int32
	hubDegree := int32(0) // what a word has to beat
	for id := int32(0); id < ix.len() && !m.watch.stopped(1); id++ {
		sizes[ix.component[id]]++
		if ix.degree(id) > hubDegree {
			hubs = append(hubs[:min(len(hubs), 9)], id)
			slices.SortStableFunc(hubs, func(a, b int32) int { return cmp.Compare(ix.degree(b), ix.degree(a)) })
			if len(hubs) == 10 {
				hubDegree = ix.degree(hubs[9])
			}
		}
	}
	for _, id := range hubs {
		stats.Hubs = append(stats.Hubs, ix.word(id))
	}
	largest, components, joined := int32(0), int32(0), int32(0)
	for root, size := range sizes {
		components += min(size, 1)
		joined += min(size>>1, 1)
		if int(size) > stats.Largest {
			largest, stats.Largest = int32(root), int(size)
		}
	}
	stats.Components, stats.Isolated = int(components), int(components-joined)
	if stats.Edges == 0 || m.watch.err != nil {
		return stats, m.watch.err
	}

	// The largest component goes first, as its diameter rules most others out by size alone.
	done := 0
	measure := func(root int32) {
		m.component(root, int(sizes[root]), func(left int) {
			if progress != nil {
				progress(done+int(sizes[root])-left, stats.Words)
			}
		})
		done += int(sizes[root])
		sizes[root] = 0
	}
	measure(largest)
	for root := int32(0); root < ix.len() && m.watch.err == nil; root++ {
		if size := sizes[root]; size-1 > m.diameter {
			measure(root)
		} else {
			done += int(size)
		}
	}
	stats.Diameter, stats.From, stats.To = int(m.diameter), ix.word(min(m.from, m.to)), ix.word(max(m.from, m.to))
	return stats, m.watch.err
}

// A measurer finds the diameter by bounding eccentricities. A word's
// eccentricity is its distance from the word farthest from it. A search that
// finds eccentricity e for one word shows that a word d moves away has at least
// max(d, e−d) and at most e+d, and a word whose upper bound cannot beat the best
// so far needs no search of its own.
type measurer struct {
	q        question
	watch    watch
	members  []member // of the component in hand
	diameter int32
	from, to int32
}

// A member is a word with the bounds on its eccentricity.
type member struct{ id, degree, low, high int32 }

func (m *measurer) component(root int32, size int, report func(left int)) {
	m.members = slices.Grow(m.members[:0], size)
	// Searches from the rim raise the best so far; those from the centre lower the bounds.
	for source, rim := root, true; m.watch.err == nil; rim = !rim {
		s := m.q.startSearch()
		d := &s.forward
		s.enter(d, &m.q, end{id: source})
		for len(d.queue) < size && s.watch.err == nil {
			fewUnseen := size-len(d.queue) < 2*len(d.frontier())
			if fewUnseen && len(m.members) > 0 && s.ix.flat() {
				s.collect(d, m.members)
			} else {
				s.expand(d)
			}
		}
		if int32(d.depth) > m.diameter && s.watch.err == nil {
			m.diameter, m.from, m.to = int32(d.depth), source, slices.Min(d.frontier())
		}
		if len(m.members) == 0 {
			for _, id := range d.queue {
				m.members = append(m.members, member{id, s.ix.degree(id), 0, math.MaxInt32})
			}
		}
		var left int
		left, source = m.tighten(s, rim)
		m.watch.err = cmp.Or(s.watch.err, m.q.ctx.Err())
		s.release()
		report(left)
		if left == 0 {
			return
		}
	}
}

// collect advances a side by one layer as expand does, but from the other
// direction: each unseen word looks for a neighbour on the frontier. That is
// quicker once most are seen, as the first one found will do.
func (s *search) collect(d *side, members []member) {
	frontier, stamp := s.stamp(d.depth, d.tag), s.stamp(d.depth+1, d.tag)
	queue, mark := d.queue, s.mark
	for _, word := range members {
		if mark[word.id] >= s.base {
			continue
		}
		for _, next := range s.ix.near.at(word.id) {
			if mark[next] == frontier {
				mark[word.id], queue = stamp, append(queue, word.id)
				break
			}
		}
	}
	s.watch.stopped(len(members))
	d.head, d.queue = len(d.queue), queue
	d.depth++
}

// tighten applies a finished search to the bounds. It returns how many words
// might still beat the best so far, and where to search from next.
func (m *measurer) tighten(s *search, rim bool) (left int, next int32) {
	eccentricity, best := int32(s.forward.depth), int64(math.MinInt64)
	members, mark, base, diameter := m.members, s.mark, s.base, m.diameter
	for i := range members {
		word := &members[i]
		distance := int32((mark[word.id] - base) >> tagBits)
		low, high := max(word.low, distance, eccentricity-distance), min(word.high, eccentricity+distance)
		word.low, word.high = low, high
		left += int(uint32(diameter-high) >> 31) // 1 if high > diameter
		score := int64(high)<<32 - int64(word.degree)
		if !rim {
			score = -int64(low)<<32 + int64(word.degree)
		}
		worthSearching := high > diameter || !rim && low < high
		if score > best && worthSearching {
			next, best = word.id, score
		}
	}
	return left, next
}
