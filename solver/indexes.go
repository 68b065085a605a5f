package solver

import (
	"context"
	"sync"
	"sync/atomic"
)

// A lengthClass holds the words of one length, and the indexes that have been needed.
type lengthClass struct {
	words    table
	building sync.Mutex
	built    [allRules + 1]atomic.Pointer[index]
}

// index returns the index for questions about words of a length. Under Resize
// that is one index of every word, which is kept on the otherwise empty class 0.
func (g *Graph) index(ctx context.Context, letters int, rules Rules) (*index, error) {
	if rules&Resize != 0 {
		letters = 0
	}
	s := &g.byLength[letters]
	if ix := s.built[rules].Load(); ix != nil {
		return ix, nil
	}
	s.building.Lock()
	defer s.building.Unlock()
	if ix := s.built[rules].Load(); ix != nil {
		return ix, nil
	}

	w := &watch{ctx: ctx}
	groups := newLists()
	ix := &index{table: &s.words}
	if letters == 0 {
		ix.table = g.merge(w)
	}
	ix.hashWords(w)
	if letters > 0 {
		g.addGroups(&groups, letters, rules, w)
	} else {
		for letters := 1; letters < len(g.byLength) && w.err == nil; letters++ {
			first := len(groups.items)
			g.addGroups(&groups, letters, rules, w)
			for i := first; i < len(groups.items) && !w.stopped(1); i++ {
				groups.items[i] = ix.find(g.byLength[letters].words.word(groups.items[i]))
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

// addGroups adds the moves among the words of one length, by their ids within that length.
func (g *Graph) addGroups(groups *lists, letters int, rules Rules, w *watch) {
	for _, rule := range ruleTable {
		if rules&rule.flag != 0 && rule.addGroups != nil {
			rule.addGroups(groups, &g.byLength[letters].words, letters, w)
		}
	}
}

// merge returns a table of every word.
func (g *Graph) merge(w *watch) *table {
	type cursor struct {
		*table
		at int32
	}
	var rest []cursor
	for i := range g.byLength {
		if t := &g.byLength[i].words; t.len() > 0 {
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
		first.at++
		if first.at == first.len() {
			*first = rest[len(rest)-1]
			rest = rest[:len(rest)-1]
		}
	}
	return new(all.table())
}
