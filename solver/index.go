package solver

import (
	"slices"
	"sync"
)

// An index stores moves as groups: sets of words that are all one move from
// each other, such as the wildcard bucket c_ld. Every move lies in exactly one
// group. A group of k words stands for k² moves, so work that visits each group
// once stays linear however dense the list is.
type index struct {
	*table
	slots     []int32 // open addressing from a word to its id plus one
	groups    lists   // the words of each group, ascending
	groupsOf  lists   // the groups of each word
	near      lists   // the neighbours of each word; left empty when too large
	component []int32 // the lowest id that each word can reach
	searches  sync.Pool
}

// link finishes an index. The index is unusable if w has stopped.
func (ix *index) link(groups lists, w *watch) {
	ix.groups = lists{slices.Clone(groups.starts), slices.Clone(groups.items)}
	ix.groupsOf = ix.groups.transpose(ix.len(), w)
	ix.labelComponents(w)
	ix.flatten(w)
}

func (ix *index) hashWords(w *watch) {
	ix.slots = make([]int32, ix.len()+ix.len()/2+1)
	for id := int32(0); id < ix.len() && !w.stopped(1); id++ {
		slot := slotFor(hashWord(ix.word(id)), len(ix.slots))
		for ix.slots[slot] != 0 {
			slot = nextSlot(slot, len(ix.slots))
		}
		ix.slots[slot] = id + 1
	}
}

const unlisted = -1

// find returns a word's id, or unlisted.
func (ix *index) find(word string) int32 {
	for slot := slotFor(hashWord(word), len(ix.slots)); ; slot = nextSlot(slot, len(ix.slots)) {
		if id := ix.slots[slot] - 1; id == unlisted || ix.word(id) == word {
			return id
		}
	}
}

const golden = 0x9e3779b97f4a7c15 // 2⁶⁴/φ, which spreads products well

func hashWord(word string) (h uint64) {
	for i := range len(word) {
		h = (h<<7 | h>>57 ^ uint64(word[i])) * golden
	}
	return h
}

// slotFor scales the top of a hash to a table of any size.
func slotFor(hash uint64, size int) int { return int(hash >> 32 * uint64(size) >> 32) }

func nextSlot(slot, size int) int {
	if slot++; slot == size {
		return 0
	}
	return slot
}

// labelComponents is a union-find in which a parent's id is always the lower.
func (ix *index) labelComponents(w *watch) {
	parent := make([]int32, ix.len())
	for id := range ix.len() {
		parent[id] = id
	}
	root := func(id int32) int32 {
		for parent[id] != id {
			parent[id] = parent[parent[id]]
			id = parent[id]
		}
		return id
	}
	for g := int32(0); g < ix.groups.len() && !w.stopped(len(ix.groups.at(g))); g++ {
		members := ix.groups.at(g)
		a := root(members[0])
		for _, id := range members[1:] {
			b := root(id)
			parent[max(a, b)] = min(a, b)
			a = min(a, b)
		}
	}
	for id := range parent {
		parent[id] = parent[parent[id]]
	}
	ix.component = parent
}

// moves counts ordered pairs of neighbours.
func (ix *index) moves() (n int64) {
	for g := range ix.groups.len() {
		size := int64(len(ix.groups.at(g)))
		n += size * (size - 1)
	}
	return n
}

// flatten lists each word's neighbours outright, which searches about twice as
// fast as groups do. The lists grow with the square of a group, so they are
// made only when they are small outright or small for the number of words.
func (ix *index) flatten(w *watch) {
	moves := ix.moves()
	if w.err != nil || moves > 16*int64(len(ix.groups.items)) || moves > max(1<<17, 6*int64(ix.len())) {
		return
	}
	ix.near = lists{starts: make([]uint32, 1, ix.len()+1), items: make([]int32, 0, moves)}
	for id := int32(0); id < ix.len() && !w.stopped(1); id++ {
		ix.near.items = ix.appendNeighbours(ix.near.items, id)
		ix.near.close()
	}
}

func (ix *index) flat() bool { return ix.near.starts != nil }

// appendNeighbours appends in no particular order.
func (ix *index) appendNeighbours(ids []int32, id int32) []int32 {
	for _, g := range ix.groupsOf.at(id) {
		for _, other := range ix.groups.at(g) {
			if other != id {
				ids = append(ids, other)
			}
		}
	}
	return ids
}
