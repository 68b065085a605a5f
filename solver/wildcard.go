package solver

import (
	"slices"
	"unicode/utf8"
)

// addWildcardGroups adds a group for each pattern, such as c_ld, that two or
// more of the words match. All of the words have the given length.
//
// The words that match a pattern agree up to its blank, so in code-point order
// they lie within one run that forks at that letter. Only such runs are tried,
// and most are short enough to stay in the cache.
//
// No pattern is ever spelt out. A word's hash is a sum with one term a letter,
// so a pattern's hash is that sum less one term. For each fork, an
// open-addressed table chains together the words whose patterns agree.
func addWildcardGroups(groups *lists, words *table, letters int, w *watch) {
	n := words.len()
	if n < 2 {
		return
	}
	m := matcher{
		table:   words,
		groups:  groups,
		watch:   w,
		weights: make([]uint32, letters),
		sums:    make([]uint32, n),
		next:    make([]int32, n),
		slots:   make([]uint64, slotsFor(n)),
	}
	for i := range m.weights {
		m.weights[i] = uint32(scramble(uint64(i + 1)))
	}
	for id := int32(0); id < n && !w.stopped(1); id++ {
		m.sums[id] = weigh(words.word(id), m.weights)
	}
	groups.items, groups.starts = slices.Grow(groups.items, int(n)), slices.Grow(groups.starts, int(n/2))
	m.match(0, n, 0, 0)
}

func weigh(word string, weights []uint32) (sum uint32) {
	if len(word) == len(weights) { // a byte for each letter
		for i, weight := range weights {
			sum += uint32(word[i]) * weight
		}
		return sum
	}
	position := 0
	for _, r := range word {
		sum += uint32(r) * weights[position]
		position++
	}
	return sum
}

// slotsFor leaves a table nearly empty while that is cheap, as collisions cost most.
func slotsFor(words int32) int { return max(2*int(words), min(6*int(words), 1<<15)) }

type matcher struct {
	*table
	groups        *lists
	watch         *watch
	weights, sums []uint32
	// A slot holds the top of a pattern's hash, and below it the id, plus one,
	// of the lowest word so far that matches.
	slots  []uint64
	next   []int32 // the next higher word in a chain, or 0
	shared []int32 // the slots whose chains have two or more words
	forks  []int32 // a stack of the ids just past each branch of a run
}

const idMask = 1<<32 - 1

// match adds the groups among two or more words, from first to just before end,
// that agree in their first position letters, which take at bytes.
func (m *matcher) match(first, end int32, position, at int) {
	a, b := m.word(first), m.word(end-1)
	for {
		r, size := utf8.DecodeRuneInString(a[at:])
		if other, _ := utf8.DecodeRuneInString(b[at:]); r != other {
			break
		}
		position, at = position+1, at+size
	}
	if end-first == 2 {
		if after(a, at) == after(b, at) {
			m.groups.push(first)
			m.groups.push(first + 1)
			m.groups.close()
		}
		return
	}
	bottom := len(m.forks)
	m.chain(first, end, m.weights[position], at)
	for _, slot := range m.shared {
		m.groups.addChain(int32(m.slots[slot]&idMask)-1, m.next, m.watch)
	}
	for len(m.forks) > bottom && m.watch.err == nil {
		stop := m.forks[len(m.forks)-1]
		m.forks = m.forks[:len(m.forks)-1]
		if stop-first > 1 && position+1 < len(m.weights) {
			_, size := utf8.DecodeRuneInString(m.text[int(m.offsets[first])+at:])
			m.match(first, stop, position+1, at+size)
		}
		first = stop
	}
}

// chain links the words that differ only in the letter at byte at, and pushes
// the end of each branch, the last one first.
func (m *matcher) chain(first, end int32, weight uint32, at int) {
	slots, text, offsets, sums, next := m.slots[:slotsFor(end-first)], m.text, m.offsets, m.sums, m.next
	clear(slots)
	m.shared = m.shared[:0]
	branch := rune(-1)
	for id := end - 1; id >= first; id-- {
		if (end-id)%1024 == 0 && m.watch.stopped(1024) {
			return
		}
		r := rune(text[int(offsets[id])+at])
		if r >= utf8.RuneSelf {
			r, _ = utf8.DecodeRuneInString(text[int(offsets[id])+at:])
		}
		if r != branch {
			branch, m.forks = r, append(m.forks, id+1)
		}
		hash := uint64(sums[id]-uint32(r)*weight) * golden &^ idMask
		slot := slotFor(hash, len(slots))
		next[id] = 0
		for ; slots[slot] != 0; slot = nextSlot(slot, len(slots)) {
			other := int32(slots[slot]&idMask) - 1
			if slots[slot]&^idMask == hash && after(m.word(id), at) == after(m.word(other), at) {
				if next[other] == 0 {
					m.shared = append(m.shared, int32(slot))
				}
				next[id] = other
				break
			}
		}
		slots[slot] = hash | uint64(id+1)
	}
	m.watch.stopped(int(end-first) % 1024)
}

// after returns what follows the letter at byte at.
func after(word string, at int) string {
	_, size := utf8.DecodeRuneInString(word[at:])
	return word[at+size:]
}

// scramble turns consecutive numbers into odd ones with no visible relation.
func scramble(x uint64) uint64 {
	for range 3 {
		x *= golden
		x ^= x >> 29
	}
	return x | 1
}
