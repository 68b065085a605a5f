package solver

import (
	"math"
	"math/big"
	"slices"
)

// ladders holds every shortest ladder between two words, as a layered graph
// of just the words that lie on one. A rung leads to the next layer through
// hubs, which are the index's groups cut down to that layer, so the size is
// linear in the words even when the moves between them are not.
type ladders struct {
	rungs []rung // layer by layer: the start is first and the goal last
	exits lists  // the hubs of each rung
	hubs  lists  // the rungs of each hub
}

type rung struct {
	end
	rarity int32
}

// fold gives each rung a value, working back from the goal: step's result for
// the merged values of the rungs that it leads to. The goal steps from last.
func fold[T int64 | *big.Int](l *ladders, last T, merge func(T, T) T, step func(rung, T) T) []T {
	values := make([]T, len(l.rungs)+int(l.hubs.len()))
	values, hubValues := values[:len(l.rungs)], values[len(l.rungs):]
	mergeAll := func(from []T, ids []int32) T {
		merged := from[ids[0]]
		for _, id := range ids[1:] {
			merged = merge(merged, from[id])
		}
		return merged
	}
	goal := int32(len(l.rungs) - 1)
	values[goal] = step(l.rungs[goal], last)
	// Hubs are numbered layer by layer, and lead only to rungs after this one.
	hub := l.hubs.len()
	for i := goal - 1; i >= 0; i-- {
		for _, exit := range l.exits.at(i) {
			for ; hub > exit; hub-- {
				hubValues[hub-1] = mergeAll(values, l.hubs.at(hub-1))
			}
		}
		values[i] = step(l.rungs[i], mergeAll(hubValues, l.exits.at(i)))
	}
	return values
}

func (l *ladders) count() *big.Int {
	sum := func(a, b *big.Int) *big.Int { return new(big.Int).Add(a, b) }
	return fold(l, big.NewInt(1), sum, func(_ rung, n *big.Int) *big.Int { return n })[0]
}

// best needs two passes, because the least total must be sought only among the
// ladders whose rarest word is the best possible.
func (l *ladders) best() []string {
	least := func(a, b int64) int64 { return min(a, b) }
	var totals []int64 // all 0 when nil
	if slices.ContainsFunc(l.rungs, func(r rung) bool { return r.rarity > 0 }) {
		rarest := fold(l, 0, least, func(r rung, rest int64) int64 { return max(int64(r.rarity), rest) })[0]
		totals = fold(l, 0, least, func(r rung, rest int64) int64 {
			if int64(r.rarity) > rarest || rest == math.MaxInt64 {
				return math.MaxInt64
			}
			return int64(r.rarity) + rest
		})
	}
	before := func(a, b int32) bool {
		if totals != nil && totals[a] != totals[b] {
			return totals[a] < totals[b]
		}
		return l.rungs[a].id < l.rungs[b].id
	}

	ladder := append(make([]string, 0, min(len(l.rungs), 16)), l.rungs[0].word)
	for at := int32(0); len(l.exits.at(at)) > 0; ladder = append(ladder, l.rungs[at].word) {
		exits := l.exits.at(at)
		at = l.hubs.at(exits[0])[0]
		for _, hub := range exits {
			for _, next := range l.hubs.at(hub) {
				if before(next, at) {
					at = next
				}
			}
		}
	}
	return ladder
}

// extend adds the shortest ladders that answer q, whose start must be the last
// rung so far. The exits of the new last rung are left open.
func (l *ladders) extend(q *question) error {
	if moves, ok := q.direct(); ok {
		if moves == 1 {
			l.converge(q.rung(q.to))
		}
		return nil
	}
	s := q.ix.startSearch(q.ctx)
	defer s.release()
	if err := s.join(q); err != nil {
		return err
	}
	s.finishBackward()
	if s.watch.err != nil {
		return s.watch.err
	}

	p := placer{ladders: l, search: s, q: q, firstRung: int32(len(l.rungs)), firstHub: l.hubs.len()}
	if q.from.id == unlisted {
		p.startLayer(s.moves)
		l.exits.push(p.addHub(s.forward.queue[:s.forward.entrances]))
		l.exits.close()
	}
	for left := s.moves; left > 0; left-- {
		p.startLayer(left - 1)
		for i := l.exits.len(); i < p.layerRung; i++ {
			if s.watch.stopped(1) {
				return s.watch.err
			}
			p.addExits(l.rungs[i].id)
		}
	}
	if q.to.id == unlisted {
		l.converge(q.rung(q.to))
	}
	return nil
}

// converge adds a rung that the whole last layer leads to.
func (l *ladders) converge(r rung) {
	for int(l.exits.len()) < len(l.rungs) {
		l.exits.push(l.hubs.len())
		l.exits.close()
	}
	l.hubs.push(int32(len(l.rungs)))
	l.hubs.close()
	l.rungs = append(l.rungs, r)
}

// A placer copies the words that a finished search has stamped into ladders,
// one layer at a time, and stamps each word and group with where it went.
type placer struct {
	*ladders
	*search
	q                   *question
	firstRung, firstHub int32  // of this search; stamps count from here
	layerRung, layerHub int32  // the first of the layer being added
	wanted              uint32 // the stamp of that layer's words
}

const noHub = -1

func (p *placer) startLayer(fromTheGoal uint32) {
	p.layerRung, p.layerHub = int32(len(p.rungs)), p.hubs.len()
	p.wanted = p.stamp(fromTheGoal, fromGoal)
}

// place reads a stamp that the placer wrote.
func (p *placer) place(stamp uint32) (int32, bool) {
	return int32((stamp - p.base) >> tagBits), stamp >= p.base && stamp&tagMask == placed
}

func (p *placer) addExits(id int32) {
	for _, g := range p.ix.groupsOf.at(id) {
		number, done := p.place(p.groupMark[g]) // 0 for a group that leads nowhere
		if !done {
			number = max(p.addHub(p.ix.groups.at(g))-p.firstHub+1, 0)
			p.groupMark[g] = p.stamp(uint32(number), placed)
		}
		if hub := p.firstHub + number - 1; hub >= p.layerHub {
			p.exits.push(hub)
		}
	}
	p.exits.close()
}

// addHub makes a hub of those ids that belong to the new layer, if any do.
func (p *placer) addHub(ids []int32) int32 {
	before := len(p.hubs.items)
	for _, id := range ids {
		if p.mark[id] == p.wanted {
			p.mark[id] = p.stamp(uint32(int32(len(p.rungs))-p.firstRung), placed)
			p.rungs = append(p.rungs, p.q.rung(end{p.ix.word(id), id}))
		}
		if number, ok := p.place(p.mark[id]); ok && p.firstRung+number >= p.layerRung {
			p.hubs.push(p.firstRung + number)
		}
	}
	if len(p.hubs.items) == before {
		return noHub
	}
	p.hubs.close()
	return p.hubs.len() - 1
}
