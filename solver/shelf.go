package solver

import (
	"context"
	"sync"
	"sync/atomic"
)

// A shelf holds the words of one length, and the indexes that have been needed.
type shelf struct {
	words    table
	building sync.Mutex
	built    [allRules + 1]atomic.Pointer[index]
}

// index returns the index for questions about words of a length. Under Resize
// that is one index of every word, which is kept on the otherwise empty shelf 0.
func (g *Graph) index(ctx context.Context, letters int, rules Rules) (*index, error) {
	if rules&Resize != 0 {
		letters = 0
	}
	s := &g.shelves[letters]
	if ix := s.built[rules].Load(); ix != nil {
		return ix, nil
	}
	s.building.Lock()
	defer s.building.Unlock()
	if ix := s.built[rules].Load(); ix != nil {
		return ix, nil
	}

	w, groups, ix := &watch{ctx: ctx}, newLists(), &index{table: &s.words}
	if letters == 0 {
		ix.table = g.merge(w)
	}
	ix.hashWords(w)
	if letters > 0 {
		g.addGroups(&groups, letters, rules, w)
	} else {
		for letters := 1; letters < len(g.shelves) && w.err == nil; letters++ {
			first := len(groups.items)
			g.addGroups(&groups, letters, rules, w)
			for i := first; i < len(groups.items) && !w.stopped(1); i++ {
				groups.items[i] = ix.find(g.shelves[letters].words.word(groups.items[i]))
			}
		}
		addResizeGroups(&groups, ix, w)
	}
	if w.err == nil {
		ix.link(groups, w)
	}
	if w.err != nil {
		return nil, w.err
	}
	s.built[rules].Store(ix)
	return ix, nil
}

// addGroups adds the moves among the words of one length, by their ids on their shelf.
func (g *Graph) addGroups(groups *lists, letters int, rules Rules, w *watch) {
	words := &g.shelves[letters].words
	if rules&Change != 0 {
		addWildcardGroups(groups, words, letters, w)
	}
	if rules&Anagram != 0 {
		addAnagramGroups(groups, words, w)
	}
}

// merge returns a table of every word.
func (g *Graph) merge(w *watch) *table {
	type cursor struct {
		*table
		at int32
	}
	var rest []cursor
	for i := range g.shelves {
		if t := &g.shelves[i].words; t.len() > 0 {
			rest = append(rest, cursor{table: t})
		}
	}
	var all tableBuilder
	for len(rest) > 0 && !w.stopped(len(rest)) {
		first := &rest[0]
		for i := range rest {
			if c := &rest[i]; c.word(c.at) < first.word(first.at) {
				first = c
			}
		}
		all.add(first.word(first.at), first.rarityOf(first.at))
		if first.at++; first.at == first.len() {
			*first, rest = rest[len(rest)-1], rest[:len(rest)-1]
		}
	}
	return new(all.table())
}
