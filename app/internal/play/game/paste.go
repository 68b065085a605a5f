package game

import (
	"slices"
	"strings"

	"wordladder/internal/move"
	"wordladder/internal/pasted"
)

// MostReviewed is the most moves of a ladder that is pasted for review.
const MostReviewed = 300

// Split returns the words of a ladder that was pasted, and the rest of the text's words: a title, a count of the moves,
// or a last line that is about the ladder.
func Split(text string) (ladder, leftOut []string) {
	lines := slices.Collect(strings.Lines(strings.TrimSpace(text)))
	if len(lines) > 1 && isRemark(lines[0]) {
		lines = lines[1:]
	}
	if last := len(lines) - 1; last > 0 && isRemark(lines[last]) {
		lines = lines[:last]
	}
	ladder = pasted.Read(strings.Join(lines, "")).Items
	return ladder, pasted.LeftOut(text, strings.ToLower, ladder...)
}

// isRemark reports whether a line is a phrase in which no word is a move from the last.
func isRemark(line string) bool {
	words := pasted.Read(strings.ToLower(line)).Items
	if len(words) < 2 {
		return false
	}
	for i := range words[1:] {
		if move.Every().Adjacent(words[i], words[i+1]) {
			return false
		}
	}
	return true
}
