package solver

// extend adds the shortest ladders that answer q, whose start must be the last
// rung so far. The exits of the new last rung are left open.
func (l *Ladders) extend(q *question) error {
	if moves, ok := q.direct(); ok {
		if moves == 1 {
			l.converge(q.rung(q.to))
		}
		return nil
	}
	s := q.startSearch()
	defer s.release()
	if err := s.join(q); err != nil {
		return err
	}
	s.finishBackward()
	if s.watch.err != nil {
		return s.watch.err
	}

	p := placer{Ladders: l, search: s, q: q, firstRung: int32(len(l.rungs)), firstHub: l.hubs.len()}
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
func (l *Ladders) converge(r rung) {
	for int(l.exits.len()) < len(l.rungs) {
		l.exits.push(l.hubs.len())
		l.exits.close()
	}
	l.hubs.push(int32(len(l.rungs)))
	l.hubs.close()
	l.rungs = append(l.rungs, r)
}

// A placer copies the words that a finished search has stamped into a Ladders,
// one layer at a time, and stamps each word and group with where it went.
type placer struct {
	*Ladders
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
