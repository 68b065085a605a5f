package solver

import (
	"cmp"
	"container/heap"
	"math"
	"slices"
)

// Cheapest returns the ladder whose words cost least in total, which may be
// longer than the shortest. cost gives a word's cost from its rarity, and is
// clamped to lie from 1 to 2³¹-1. Ties go to the fewest moves, and then to the
// first in code-point order. It fails as [Graph.Ladder] does.
func (g *Graph) Cheapest(from, to string, cost func(rarity int) int, options ...Option) ([]string, error) {
	q, err := g.ask(from, to, gather(options))
	if err != nil {
		return nil, err
	}
	ladder := []string{q.from.word}
	for i := range len(q.stops) + 1 {
		leg := q.leg(i)
		rest, err := leg.cheapest(cost)
		if err != nil {
			return nil, err
		}
		ladder = append(ladder, rest...)
	}
	return ladder, nil
}

// cheapest returns the ladder without its start. It is Dijkstra's search, back
// from the goal. As the cost lies in words rather than moves, the first route
// offered to a word is its best, and a group need offer only once.
func (q *question) cheapest(cost func(int) int) (ladder []string, err error) {
	if moves, ok := q.direct(); ok {
		return []string{q.to.word}[:moves], nil
	}
	const unseen, last = -2, -1
	w, onward := watch{ctx: q.ctx}, slices.Repeat([]int32{unseen}, int(q.ix.len()))
	offered := make([]bool, q.ix.groups.len())
	var open offers
	reach := func(ids []int32, from offer) {
		for _, id := range ids {
			if onward[id] == unseen && !q.avoids(id) {
				onward[id] = from.id
				price := min(max(cost(int(q.ix.rarityOf(id))), 1), math.MaxInt32)
				heap.Push(&open, offer{from.cost + int64(price), from.moves + 1, id})
			}
		}
	}
	reach(q.appendEntrances(nil, q.to, &w), offer{id: last})
	entrances := q.appendEntrances(nil, q.from, &w)
	for len(open) > 0 && !w.stopped(8) {
		best := open[0]
		heap.Pop(&open)
		if _, arrived := slices.BinarySearch(entrances, best.id); arrived {
			for id := best.id; id != last; id = onward[id] {
				if id != q.from.id {
					ladder = append(ladder, q.ix.word(id))
				}
			}
			if q.to.id == unlisted {
				ladder = append(ladder, q.to.word)
			}
			return ladder, nil
		}
		for _, g := range q.ix.groupsOf.at(best.id) {
			if !offered[g] {
				offered[g] = true
				reach(q.ix.groups.at(g), best)
			}
		}
	}
	if w.err != nil {
		return nil, w.err
	}
	return nil, ErrNoLadder
}

// An offer is a word and the best way from it to the goal.
type offer struct {
	cost      int64
	moves, id int32
}

// offers is a heap. Its Pop only shrinks it: read the top first.
type offers []offer

func (h offers) Len() int      { return len(h) }
func (h offers) Swap(i, j int) { h[i], h[j] = h[j], h[i] }

func (h offers) Less(i, j int) bool {
	a, b := h[i], h[j]
	return cmp.Or(cmp.Compare(a.cost, b.cost), cmp.Compare(a.moves, b.moves), cmp.Compare(a.id, b.id)) < 0
}

func (h *offers) Push(x any) { *h = append(*h, x.(offer)) }

func (h *offers) Pop() any {
	*h = (*h)[:len(*h)-1]
	return nil
}
