package pasted

import (
	"cmp"
	"slices"
	"strings"
)

// A layout is how a list tells its words from its clues. No one entry shows that: "big⇥large" may be two words.
type layout struct {
	columnsHoldClues bool // What follows a tab, a gap or a dash is a clue, and not another word.
	unmarked         bool // An entry is a word and its definition, with only a space or a comma between them.
	alternating      bool // Each word has its definition on the line below.
	defined          bool // Most entries have a clue, or a number, so that a line of prose is the rest of the last one.
	wide             bool // The words are in an East Asian script.
}

func layoutOf(entries []entry) (y layout) {
	if len(entries) == 0 {
		return y
	}
	y.wide = hasWideHeadwords(entries)
	y.columnsHoldClues = columnsHoldClues(entries)
	y.alternating = alternates(entries)
	var marked, numbered, unmarkedProse int
	for _, e := range entries {
		head, _, found := cutAtMark(e.text)
		if found != noMark && len(Items(head)) == 1 && (y.columnsHoldClues || !found.mayPartWords()) {
			marked++
		} else if isWordAndProse(head) {
			unmarkedProse++
		}
		if e.number > 0 {
			numbered++
		}
	}
	y.defined = max(marked, numbered) > 1 && max(marked, numbered)*3 >= len(entries)
	y.unmarked = !y.alternating && unmarkedProse > max(marked, 1) && unmarkedProse*2 >= len(entries) &&
		(numbered == 0 || numbered == len(entries))
	return y
}

// hasWideHeadwords goes by the first entry, unless that stands alone in its script, as a title may.
func hasWideHeadwords(entries []entry) bool {
	wide := isWide(entries[0].text)
	hasCompany := slices.ContainsFunc(entries[1:], func(e entry) bool { return isWide(e.text) == wide })
	return wide == (hasCompany || len(entries) < 4)
}

func isWordAndProse(text string) bool {
	end := strings.IndexAny(text, " ,;，")
	return end > 0 && !isLinkingWord(text[:end]) && isProse(text[end:])
}

// columnsHoldClues weighs the entries that have a tab, a gap or a dash after their first word.
func columnsHoldClues(entries []entry) bool {
	var rows, phrases, widest int
	var words []string
	onlyGaps, hasDashes, hasProse := true, false, false
	for _, e := range entries {
		cells, first := cellsOf(e.text)
		if len(cells) < 2 || len(Items(cells[0])) > 1 && !isProse(cells[1]) {
			continue
		}
		rows++
		widest = max(widest, len(cells))
		onlyGaps, hasDashes = onlyGaps && first == gap, hasDashes || first == dash
		for _, cell := range cells[1:] {
			if len(Items(cell)) > 1 || hasLetters(cell) && isWide(cell) != isWide(e.text) {
				phrases++
			}
			hasProse = hasProse || isProse(cell)
		}
		words = append(words, Items(e.text)...)
	}
	switch {
	case phrases > 0:
		return hasProse || rows > 1 || !onlyGaps
	case widest != 2, len(entries) == 1, onlyGaps:
		return false
	}
	return hasDashes || rows == len(entries) && !haveOneLength(words)
}

// cellsOf splits text at its tabs, gaps and dashes, and returns the first of those too.
func cellsOf(text string) (cells []string, first mark) {
	for {
		head, rest, found := cutAtMark(text)
		if !found.mayPartWords() || !hasLetters(rest) {
			return append(cells, text), first
		}
		cells, first, text = append(cells, head), cmp.Or(first, found), rest
	}
}

// alternates reports whether every other entry is one word, and most of those between are definitions.
func alternates(entries []entry) bool {
	if len(entries) < 4 || len(entries)%2 == 1 {
		return false
	}
	phrases, prose := 0, 0
	for at := 0; at < len(entries); at += 2 {
		word, definition := entries[at], entries[at+1]
		if len(Items(word.text)) != 1 || definition.number > 0 {
			return false
		}
		if len(Items(definition.text)) > 1 {
			phrases++
		}
		if isProse(definition.text) {
			prose++
		}
	}
	return prose > 0 && phrases*4 >= len(entries)
}

// continuesAClue reports whether an entry says more of the word before it, and has no word of its own.
func (y layout) continuesAClue(at int, e entry) bool {
	if e.number > 0 {
		return false
	}
	head, _, _ := cutAtMark(e.text)
	return startsWithPartOfSpeech(e.text) || isWide(e.text) != y.wide || y.alternating && at%2 == 1 ||
		y.defined && !y.unmarked && isProse(head)
}
