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
// each how many words are settled.
func (g *Graph) Stats(letters int, progress func(done, total int), options ...Option) (Stats, error) {
	if letters < 1 || letters >= len(g.shelves) {
		return Stats{}, nil
	}
	s := gather(options)
	ix, err := g.index(s.ctx, letters, s.rules&^Resize)
	if err != nil {
		return Stats{}, err
	}
	stats := Stats{Words: int(ix.len()), Edges: ix.moves() / 2}
	m := measurer{q: question{settings: s, ix: ix}, degree: make([]int32, ix.len()), watch: watch{ctx: s.ctx}}
	sizes := make([]int32, ix.len())
	var hubs []int32
	for id := int32(0); id < ix.len() && !m.watch.stopped(1); id++ {
		sizes[ix.component[id]]++
		m.degree[id] = ix.degree(id)
		if m.degree[id] == 0 {
			stats.Isolated++
		} else if len(hubs) < 10 || m.degree[id] > m.degree[hubs[9]] {
			hubs = append(hubs[:min(len(hubs), 9)], id)
			slices.SortStableFunc(hubs, func(a, b int32) int { return cmp.Compare(m.degree[b], m.degree[a]) })
		}
	}
	for _, id := range hubs {
		stats.Hubs = append(stats.Hubs, ix.word(id))
	}
	largest := int32(0)
	for root, size := range sizes {
		stats.Components += int(min(size, 1))
		if size > sizes[largest] {
			largest = int32(root)
		}
		stats.Largest = int(sizes[largest])
	}
	if stats.Edges == 0 || m.watch.err != nil {
		return stats, m.watch.err
	}

	// The largest component goes first, as its diameter rules most others out by size alone.
	m.low, m.high = make([]int32, ix.len()), slices.Repeat([]int32{math.MaxInt32}, int(ix.len()))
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
	q         question
	watch     watch
	degree    []int32
	low, high []int32
	diameter  int32
	from, to  int32
}

func (m *measurer) component(root int32, size int, report func(left int)) {
	var members []int32
	// Searches from the rim raise the best so far; those from the centre lower the bounds.
	for source, rim := root, true; m.watch.err == nil; rim = !rim {
		s := m.q.startSearch()
		d := &s.forward
		for s.enter(d, &m.q, end{id: source}); len(d.queue) < size && s.watch.err == nil; {
			s.expand(d)
		}
		eccentricity := int32(d.depth)
		if eccentricity > m.diameter {
			m.diameter, m.from, m.to = eccentricity, source, d.queue[len(d.queue)-1]
		}
		if members == nil {
			members = slices.Clone(d.queue)
		}
		left, next, best := 0, source, int64(math.MinInt64)
		for _, id := range members {
			distance := int32((s.mark[id] - s.base) >> tagBits)
			m.low[id] = max(m.low[id], distance, eccentricity-distance)
			m.high[id] = min(m.high[id], eccentricity+distance)
			open := m.high[id] > m.diameter
			if open {
				left++
			}
			score := int64(m.high[id])<<32 - int64(m.degree[id])
			if !rim {
				score = -int64(m.low[id])<<32 + int64(m.degree[id])
			}
			if (open || !rim && m.low[id] < m.high[id]) && score > best {
				next, best = id, score
			}
		}
		m.watch.err = cmp.Or(s.watch.err, m.q.ctx.Err())
		s.release()
		if report(left); left == 0 {
			return
		}
		source = next
	}
}
