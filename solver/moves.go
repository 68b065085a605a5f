package solver

import "unicode/utf8"

// adjacent reports whether one move turns a into b.
func (q *question) adjacent(a, b string) bool { return wrongLetters(a, b) == 1 }

// estimate never exceeds the moves from word to the goal, and one move changes
// it by at most one.
func (q *question) estimate(word string) int { return wrongLetters(word, q.to.word) }

// wrongLetters counts the positions at which two words of one length differ.
func wrongLetters(a, b string) (wrong int) {
	for _, x := range a {
		y, size := utf8.DecodeRuneInString(b)
		if x != y {
			wrong++
		}
		b = b[size:]
	}
	return wrong
}
