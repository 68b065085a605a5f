package solver

import (
	"cmp"
	"slices"
	"sort"
	"strings"
)

// A table holds distinct words in code-point order. A word's id is its place
// in that order, so comparing ids compares words. It has no pointer per word,
// which keeps millions of them cheap for the garbage collector.
type table struct {
	text    string
	offsets []uint32 // word i is text[offsets[i]:offsets[i+1]]
	rarity  []int32  // nil when every rarity is 0
}

func (t *table) len() int32 { return int32(max(len(t.offsets)-1, 0)) }

func (t *table) word(id int32) string { return t.text[t.offsets[id]:t.offsets[id+1]] }

func (t *table) rarityOf(id int32) int32 {
	if t.rarity == nil {
		return 0
	}
	return t.rarity[id]
}

// search finds a word without needing an index.
func (t *table) search(word string) (int32, bool) {
	id, found := sort.Find(int(t.len()), func(i int) int { return strings.Compare(word, t.word(int32(i))) })
	return int32(id), found
}

// A tableBuilder takes words in any order; sorted ones take linear time.
type tableBuilder struct {
	text     []byte
	offsets  []uint32
	rarity   []int32
	last     int // where the last word starts
	unsorted bool
}

func (b *tableBuilder) add(word string, rarity int32) {
	if b.offsets == nil {
		b.offsets = []uint32{0}
	}
	if rarity != 0 && b.rarity == nil {
		b.rarity = make([]int32, len(b.offsets)-1)
	}
	if b.rarity != nil {
		b.rarity = append(b.rarity, rarity)
	}
	b.unsorted = b.unsorted || word <= string(b.text[b.last:])
	b.last = len(b.text)
	// append grows large slices by a quarter, which would copy each word five times.
	if len(b.text)+len(word) > cap(b.text) {
		b.text = slices.Grow(b.text, len(b.text)+len(word))
	}
	if len(b.offsets) == cap(b.offsets) {
		b.offsets = slices.Grow(b.offsets, len(b.offsets))
	}
	b.text = b.text[:b.last+len(word)]
	copy(b.text[b.last:], word)
	b.offsets = append(b.offsets, uint32(len(b.text)))
}

func (b *tableBuilder) table() table {
	t := table{text: string(b.text), offsets: slices.Clone(b.offsets), rarity: slices.Clone(b.rarity)}
	if !b.unsorted {
		return t
	}
	ids := make([]int32, t.len())
	for id := range t.len() {
		ids[id] = id
	}
	slices.SortFunc(ids, func(x, y int32) int {
		return cmp.Or(strings.Compare(t.word(x), t.word(y)), cmp.Compare(t.rarityOf(x), t.rarityOf(y)))
	})
	var sorted tableBuilder
	for _, id := range ids {
		if word := t.word(id); word != string(sorted.text[sorted.last:]) {
			sorted.add(word, t.rarityOf(id))
		}
	}
	return sorted.table()
}

// lists is a list of lists of ids, in two flat arrays.
type lists struct {
	starts []uint32
	items  []int32
}

func newLists() lists { return lists{starts: make([]uint32, 1, 16), items: make([]int32, 0, 16)} }

func (l *lists) len() int32 { return int32(len(l.starts) - 1) }

func (l *lists) at(i int32) []int32 { return l.items[l.starts[i]:l.starts[i+1]] }

// push adds an item to the list that the next close will end.
func (l *lists) push(item int32) { l.items = append(l.items, item) }

func (l *lists) close() { l.starts = append(l.starts, uint32(len(l.items))) }

// addChain adds the list that runs from id through next, in which 0 is the end.
func (l *lists) addChain(id int32, next []int32, w *watch) {
	l.push(id)
	for next[id] != 0 && !w.stopped(1) {
		id = next[id]
		l.push(id)
	}
	l.close()
}

// transpose returns, for each of the n possible items, the lists that hold it.
func (l *lists) transpose(n int32, w *watch) lists {
	t := lists{starts: make([]uint32, n+2), items: make([]int32, len(l.items))}
	for _, item := range l.items {
		t.starts[item+2]++
	}
	for i := range n {
		t.starts[i+2] += t.starts[i+1]
	}
	for i := int32(0); i < l.len() && !w.stopped(len(l.at(i))); i++ {
		for _, item := range l.at(i) {
			t.items[t.starts[item+1]] = i
			t.starts[item+1]++
		}
	}
	t.starts = t.starts[:n+1]
	return t
}
