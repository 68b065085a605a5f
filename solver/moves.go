package solver

import (
	"slices"
	"unicode/utf8"

	"wordladder/solver/wordlist"
)

func differInOneLetter(a, b string) bool {
	a, b = trimCommonStart(a, b)
	return a != "" && b != "" && after(a, 0) == after(b, 0)
}

func differByOneLetter(a, b string) bool {
	a, b = trimCommonStart(a, b)
	return after(a, 0) == b || after(b, 0) == a
}

func areAnagrams(a, b string) bool { return len(a) == len(b) && unmatchedLetters(a, b) == 0 }

// trimCommonStart returns two words from the first letter at which they differ.
func trimCommonStart(a, b string) (string, string) {
	for a != "" && b != "" {
		x, size := utf8.DecodeRuneInString(a)
		y, _ := utf8.DecodeRuneInString(b)
		if x != y {
			break
		}
		a, b = a[size:], b[size:]
	}
	return a, b
}

// unmatchedLetters counts the letters of the longer word that the other lacks, in any position.
func unmatchedLetters(a, b string) int {
	var buffer [wordlist.MaxLetters]rune
	spare, lacking := buffer[:0], 0
	for _, r := range b {
		spare = append(spare, r)
	}
	for _, r := range a {
		i := slices.Index(spare, r)
		if i < 0 {
			lacking++
			continue
		}
		spare[i] = spare[len(spare)-1]
		spare = spare[:len(spare)-1]
	}
	return max(lacking, len(spare))
}

// addAnagramGroups adds a group for each set of letters that two or more words spell.
func addAnagramGroups(groups *lists, words *table, _ int, w *watch) {
	next := make([]int32, words.len()) // the next higher word in a chain, or 0
	chained := make([]bool, words.len())
	lowest := map[string]int32{}
	for id := words.len() - 1; id >= 0 && !w.stopped(4); id-- {
		letters := []rune(words.word(id))
		slices.Sort(letters)
		key := string(letters)
		if other, ok := lowest[key]; ok {
			next[id] = other
			chained[other] = true
		}
		lowest[key] = id
	}
	for id := range words.len() {
		if next[id] != 0 && !chained[id] {
			groups.addChain(id, next, w)
		}
	}
}

// addResizeGroups adds a group of two for each word and each word that is left
// by dropping one of its letters.
func addResizeGroups(groups *lists, ix *index, w *watch) {
	for id := int32(0); id < ix.len() && !w.stopped(8); id++ {
		word, before := ix.word(id), rune(-1)
		for at, r := range word {
			if r == before {
				continue // Dropping either of a double letter is one move.
			}
			before = r
			if other := ix.find(word[:at] + after(word, at)); other != unlisted {
				groups.push(min(id, other))
				groups.push(max(id, other))
				groups.close()
			}
		}
	}
}
