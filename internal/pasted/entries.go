package pasted

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"wordladder/internal/sorting"
)

// An entry is a line, or one of several numbered things on a line, without its number or bullet.
type entry struct {
	number int // 0 if it has none
	text   string
}

// splitEntries cuts lines into entries. Those that are numbered down columns are put in the order of their numbers.
func splitEntries(lines []string) (entries []entry) {
	var wholeLines []entry
	startsALine := map[int]bool{}
	for _, line := range lines {
		// In a numbered list, "3 move" is an entry.
		if len(wholeLines) == 0 || !startsALine[1] || len(Items(line)) > 1 {
			line = withoutCount(line)
		}
		e := cutMarker(withoutRowLabel(line))
		wholeLines = append(wholeLines, e)
		startsALine[e.number] = true
	}
	for _, line := range wholeLines {
		entries = append(entries, line.splitAtNumbers(startsALine)...)
	}
	hasColumns := len(entries) > len(wholeLines)
	if hasColumns && !startsALine[0] && len(startsALine) == len(wholeLines) {
		sorting.Sort(entries, func(a, b entry) int { return cmp.Compare(a.number, b.number) })
	}
	return slices.DeleteFunc(entries, func(e entry) bool { return !hasLetters(e.text) })
}

// IsNumbered reports whether some lines have entries that are numbered 1, 2 and so on.
func IsNumbered(lines []string) bool {
	_, lines = cutTitle(straightened(lines))
	next := 1
	for _, e := range splitEntries(lines) {
		if e.number == next {
			next++
		} else if e.number > 0 {
			return false
		}
	}
	return next > 2
}

// IsNumberedInColumns is [IsNumbered] for lines that have several entries each.
func IsNumberedInColumns(lines []string) bool {
	return IsNumbered(lines) && len(splitEntries(lines)) > len(lines)
}

// StartsAlike reports whether two lines start in the same way, as two entries of one list do. A line that goes on with
// a definition starts otherwise.
func StartsAlike(line, other string) bool {
	start := func(line string) [4]bool {
		e := cutMarker(line)
		head, _, _ := cutAtMark(e.text)
		return [...]bool{e.number > 0, isWide(e.text), startsWithPartOfSpeech(e.text), len(Items(head)) > 1}
	}
	return start(line) == start(other)
}

// cutMarker takes off what stands before a line's first word, such as "1.", "(2)", "c)" or a bullet.
func cutMarker(line string) entry {
	if letter, rest, found := strings.Cut(strings.TrimPrefix(line, "("), ") "); found && isListLetter(letter) {
		return entry{number: int(letter[0]|0x20-'a') + 1, text: strings.TrimSpace(rest)}
	}
	start := strings.IndexFunc(line, unicode.IsLetter)
	if start < 0 {
		return entry{}
	}
	marker, text := line[:start], line[start:]
	if strings.TrimRight(marker, digits) != marker && !isWide(text) { // The digit is part of an item, as in "2nd".
		return entry{text: line}
	}
	number, _ := strconv.Atoi(strings.TrimFunc(marker, func(r rune) bool { return !unicode.IsDigit(r) }))
	return entry{number: number, text: text}
}

func isListLetter(text string) bool { return len(text) == 1 && hasLetters(text) }

// splitAtNumbers cuts a numbered line wherever another entry starts on it. The numbers of a definition's own senses
// do not count: they are too low, or start other lines.
func (e entry) splitAtNumbers(startsALine map[int]bool) (entries []entry) {
	for at := 1; e.number > 0 && at < len(e.text); at++ {
		if !startsANumber(e.text, at) {
			continue
		}
		next := cutMarker(e.text[at:])
		if next.number > e.number && !startsALine[next.number] {
			entries = append(entries, entry{e.number, strings.TrimRight(e.text[:at], " \t,;(，；（")})
			e, at = next, 0
		}
	}
	return append(entries, e)
}

// startsANumber reports whether the number of an entry starts at a byte of some text. It is set apart by a gap before
// it, or by punctuation after it.
func startsANumber(text string, at int) bool {
	before, rest := text[:at], strings.TrimLeft(text[at:], digits)
	previous, _ := utf8.DecodeLastRuneInString(before)
	if len(rest) == len(text)-at || !isSeparator(previous) && !isWide(string(previous)) {
		return false
	}
	next, _ := utf8.DecodeRuneInString(rest)
	afterGap := previous == '\t' || strings.HasSuffix(before, "  ")
	return afterGap || strings.ContainsRune(".)、）．:", next) || strings.HasPrefix(rest, " - ")
}

// withoutCount drops a remark such as "(4 moves)" or "in 4 steps" from the end of a line.
func withoutCount(line string) string {
	const nouns = "move moves step steps movimiento movimientos paso pasos 步"
	at := strings.LastIndexAny(line, digits)
	if at < 0 {
		return line
	}
	before, after := Items(line[:at]), Items(line[at+1:])
	if len(after) != 1 || !isAmong(after[0], nouns) {
		return line
	}
	rest := strings.TrimRight(line[:at+1], digits)
	isNumberedItem := strings.ContainsAny(rest, digits) || len(before) == 0 && (line[at+1] != ' ' || line[:at+1] == "1")
	if isNumberedItem {
		return line
	}
	return strings.TrimSuffix(strings.TrimRight(rest, " (（"), " in")
}
