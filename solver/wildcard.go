package solver

import "unicode/utf8"

// addWildcardGroups adds a group for each pattern, such as c_ld, that two or
// more of the words match. All of the words have the given length.
//
// No pattern is ever spelt out. A word's hash is a sum with one term a letter,
// so a pattern's hash is that sum less one term. For each position in turn, an
// open-addressed table chains together the words whose patterns agree.
func addWildcardGroups(groups *lists, words *table, letters int, w *watch) {
	n := words.len()
	if n < 2 {
		return
	}
	weights := make([]uint64, letters)
	for i := range weights {
		weights[i] = scramble(uint64(i + 1))
	}
	sums := make([]uint64, n)
	for id := int32(0); id < n && !w.stopped(1); id++ {
		position := 0
		for _, r := range words.word(id) {
			sums[id] += uint64(r) * weights[position]
			position++
		}
	}

	// An entry holds the top of a pattern's hash, and below it the id, plus
	// one, of the lowest word so far that matches.
	const idMask = 1<<32 - 1
	slots := make([]uint64, 2*int(n))
	next := make([]int32, n)    // the next higher word in a chain, or 0
	cursor := make([]uint16, n) // where the letter at this position starts, in bytes
	var shared []int32          // the slots whose chains have two or more words
	for _, weight := range weights {
		clear(slots)
		shared = shared[:0]
		for id := n - 1; id >= 0; id-- {
			if id%1024 == 0 && w.stopped(1024) {
				return
			}
			word, at := words.word(id), int(cursor[id])
			r, size := rune(word[at]), 1
			if r >= utf8.RuneSelf {
				r, size = utf8.DecodeRuneInString(word[at:])
			}
			cursor[id] += uint16(size)
			hash := (sums[id] - uint64(r)*weight) * golden &^ idMask
			slot := slotFor(hash, len(slots))
			next[id] = 0
			for ; slots[slot] != 0; slot = nextSlot(slot, len(slots)) {
				other := int32(slots[slot]&idMask) - 1
				if slots[slot]&^idMask == hash && agreeAround(word, at, at+size, words.word(other), int(cursor[other])) {
					if next[other] == 0 {
						shared = append(shared, int32(slot))
					}
					next[id] = other
					break
				}
			}
			slots[slot] = hash | uint64(id+1)
		}
		for _, slot := range shared {
			groups.addChain(int32(slots[slot]&idMask)-1, next, w)
		}
	}
}

// agreeAround reports whether a and b are equal but for the letter a[start:end]
// and the letter of b that ends at bEnd.
func agreeAround(a string, start, end int, b string, bEnd int) bool {
	return start < bEnd && a[:start] == b[:start] && a[end:] == b[bEnd:]
}

// scramble turns consecutive numbers into odd ones with no visible relation.
func scramble(x uint64) uint64 {
	for range 3 {
		x *= golden
		x ^= x >> 29
	}
	return x | 1
}
