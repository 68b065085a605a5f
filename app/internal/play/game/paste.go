package game

import (
	"slices"
	"strings"
	"unicode"

	"wordladder/internal/move"
	"wordladder/solver/wordlist"
)

// MostReviewed is the most moves of a ladder that is pasted for review.
const MostReviewed = 300

// Split returns the words of a ladder that was pasted, without the numbers, arrows and
// punctuation between them, a title above or before them, or a count of moves after.
func Split(text string) []string {
	var lines [][]string
	for line := range strings.Lines(text) {
		if words := wordsOf(line); words != nil {
			lines = append(lines, words)
		}
	}
	if len(lines) > 1 && isRemark(lines[0], lines[1][0]) {
		lines = lines[1:]
	}
	if last := len(lines) - 1; last > 0 && isRemark(lines[last], lines[0][0]) {
		lines = lines[:last]
	}
	return slices.Concat(lines...)
}

func wordsOf(line string) []string {
	isNotLetter := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) }
	if label := strings.IndexAny(line, ":："); label >= 0 {
		line = line[label:]
	}
	words := strings.FieldsFunc(line, isNotLetter)
	if len(words) == 0 {
		return nil
	}
	// A count, such as "(4 moves)" or "in 4 steps", is a number and a word that does not go on from the last.
	at := strings.LastIndexFunc(line, unicode.IsDigit)
	before := strings.FieldsFunc(line[:max(at, 0)], isNotLetter)
	if len(before) < 2 || len(before) == len(words) {
		return words
	}
	last, next := before[len(before)-1], words[len(before)]
	if sameLength(next, words[0]) && (!strings.HasPrefix(next, "move") || move.Every().Adjacent(last, next)) {
		return words
	}
	if !sameLength(last, words[0]) {
		return before[:len(before)-1]
	}
	return before
}

func sameLength(a, b string) bool { return wordlist.Letters(a) == wordlist.Letters(b) }

// isRemark reports whether a line is about a ladder that has some word, and not part of it.
func isRemark(line []string, rung string) bool {
	if len(line) == 1 {
		return !sameLength(line[0], rung)
	}
	for i := range line[1:] {
		if move.Every().Adjacent(line[i], line[i+1]) {
			return false
		}
	}
	return true
}
