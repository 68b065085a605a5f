package solver

import "wordladder/solver/wordlist"

// An end is the start or the goal of a ladder.
type end struct {
	word string
	id   int32 // or unlisted
}

// A question is a pair of words that has passed every check but the search.
type question struct {
	settings
	ix       *index
	from, to end
}

func (g *Graph) ask(from, to string, options []Option) (q question, err error) {
	q.settings = gather(options)
	if from, err = wordlist.Normalize(from); err != nil {
		return q, err
	}
	if to, err = wordlist.Normalize(to); err != nil {
		return q, err
	}
	letters := wordlist.Letters(from)
	if letters != wordlist.Letters(to) {
		return q, &LengthError{From: from, To: to}
	}
	if q.ix, err = g.shelves[letters].index(q.ctx, letters); err != nil {
		return q, err
	}
	q.from, q.to = end{from, q.ix.find(from)}, end{to, q.ix.find(to)}
	switch {
	case q.from.id == unlisted && q.ends != EndsGoal && q.ends != EndsNone:
		return q, &UnknownWordError{Word: from}
	case q.to.id == unlisted && q.ends != EndsNone:
		return q, &UnknownWordError{Word: to}
	}
	return q, nil
}

// direct answers the questions that a search of listed words cannot: equal
// ends, and an unlisted end that is next to the other.
func (q *question) direct() (moves int, ok bool) {
	if q.from.word == q.to.word {
		return 0, true
	}
	return 1, (q.from.id == unlisted || q.to.id == unlisted) && q.adjacent(q.from.word, q.to.word)
}

// appendEntrances appends the listed words by which a ladder enters the graph
// from an end: the end itself, or else its neighbours.
func (q *question) appendEntrances(ids []int32, e end, w *watch) []int32 {
	if e.id != unlisted {
		return append(ids, e.id)
	}
	for id := int32(0); id < q.ix.len() && !w.stopped(1); id++ {
		if q.adjacent(e.word, q.ix.word(id)) {
			ids = append(ids, id)
		}
	}
	return ids
}

func (q *question) distance() (int, error) {
	if moves, ok := q.direct(); ok {
		return moves, nil
	}
	s := q.ix.startSearch(q.ctx)
	defer s.release()
	if err := s.join(q); err != nil {
		return 0, err
	}
	moves := int(s.moves)
	if q.from.id == unlisted {
		moves++
	}
	if q.to.id == unlisted {
		moves++
	}
	return moves, nil
}

func (g *Graph) shortest(from, to string, options []Option) (*ladders, error) {
	q, err := g.ask(from, to, options)
	if err != nil {
		return nil, err
	}
	all := &ladders{rungs: make([]rung, 0, 32), exits: newLists(), hubs: newLists()}
	all.rungs = append(all.rungs, q.rung(q.from))
	if err := all.extend(&q); err != nil {
		return nil, err
	}
	all.exits.close()
	return all, nil
}

func (q *question) rung(e end) rung {
	if e.id == unlisted {
		return rung{end: e}
	}
	return rung{end: e, rarity: q.ix.rarityOf(e.id)}
}
