package game

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"wordladder/internal/dictionary"
	"wordladder/internal/sorting"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

const (
	keysInARow = 10
	mostKeys   = 4 * keysInARow
)

var qwerty = []string{"qwertyuiop", "asdfghjkl", "zxcvbnm"}

// keyboard returns rows of the letters that a list's words use, or nil if they are too many to show.
func keyboard(ctx context.Context, list *dictionary.List, g *solver.Graph, goal string) []string {
	if list.BuiltIn != nil {
		return list.BuiltIn.Keyboard
	}
	used := map[rune]bool{}
	for _, r := range goal {
		used[r] = true
	}
	for _, letters := range g.Lengths() {
		for word := range dictionary.Polling(ctx, g.Words(letters)) {
			for _, r := range word {
				used[r] = true
			}
		}
	}
	letters := slices.Sorted(maps.Keys(used))
	if letters[0] > 'z' {
		return inRows(letters)
	}
	others := slices.DeleteFunc(letters, func(r rune) bool { return r <= 'z' })
	if len(others) > 2*keysInARow {
		return nil
	}
	return slices.Concat(inRows(others), qwerty)
}

func inRows(letters []rune) (rows []string) {
	if len(letters) > mostKeys {
		return nil
	}
	for row := range slices.Chunk(letters, keysInARow) {
		rows = append(rows, string(row))
	}
	return rows
}

// Replace returns a word with the letter at one place changed.
func Replace(word string, place int, letter string) string {
	letters := strings.Split(word, "")
	letters[place] = letter
	return strings.Join(letters, "")
}

// NeedsIME reports whether the list has too many letters for a keyboard.
func (r *Referee) NeedsIME() bool { return r.keyboard == nil }

// Keys returns the rows of the keyboard for a game. Where a script has too many letters, they
// are the commonest of those that make a word at one place, with that of the way on among them.
func (r *Referee) Keys(g Game, place int) []string {
	if !r.NeedsIME() || place < 0 {
		return r.keyboard
	}
	ladder, _ := g.Ends()
	last := g.Last()
	words, _ := r.allowed.Graph.Neighbours(last) // It is a word, and there are no options to refuse.
	words = slices.DeleteFunc(append(words, r.farEnd(ladder)), func(word string) bool {
		fits := wordlist.Letters(word) == wordlist.Letters(last) && Replace(word, place, "") == Replace(last, place, "")
		return !fits || slices.Contains(ladder, word)
	})
	way := r.wayToMeet(g)
	rank := func(word string) int {
		if len(way) > 1 && word == way[1] {
			return -1
		}
		rarity, _ := r.allowed.Graph.Rarity(word)
		return rarity
	}
	sorting.Sort(words, func(a, b string) int { return cmp.Compare(rank(a), rank(b)) })
	var letters []rune
	for _, word := range words[:min(len(words), 3*keysInARow-3)] {
		letters = append(letters, []rune(word)[place])
	}
	slices.Sort(letters)
	return inRows(slices.Compact(letters))
}
