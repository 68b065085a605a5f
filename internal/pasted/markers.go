package pasted

import (
	"slices"
	"strconv"
	"strings"
)

// This file rewrites the markers of a list that are letters, such as "b)", "iv." and Word's bullet "o". On one line
// alone such a marker could be a word or a part of speech, so it counts only where other lines agree with it.

// withPlainMarkers returns the lines with a number or a bullet in place of each marker that is made of letters.
func withPlainMarkers(lines []string) []string {
	lines = withoutLetterBullets(lines)
	for _, name := range []func(int) string{letterOf, romanOf} {
		if numbers := numbersOf(lines, name); len(numbers) > 1 {
			return renumbered(lines, numbers)
		}
	}
	return lines
}

// withoutLetterBullets drops a bullet that was a letter in a font of symbols, and has been pasted as that letter.
func withoutLetterBullets(lines []string) []string {
	cutBullet := func(line string) (bullet, rest string) {
		if rest, found := strings.CutPrefix(line, "o "); found {
			return "o", rest
		}
		bullet, rest, _ = strings.Cut(line, "\t")
		if isAmong(bullet, "o l n q v ø ü") && hasLetters(rest) {
			return bullet, rest
		}
		return "", line
	}
	uses := map[string]int{}
	for _, line := range lines {
		bullet, _ := cutBullet(line)
		uses[bullet]++
	}
	return rewritten(lines, func(line string) string {
		if bullet, rest := cutBullet(line); bullet != "" && uses[bullet] > 1 {
			return "• " + strings.TrimSpace(rest)
		}
		return line
	})
}

// letterOf counts as a word processor does: a to z, and then aa, bb and so on.
func letterOf(number int) string {
	const letters = 26
	return strings.Repeat(string(rune('a'+(number-1)%letters)), 1+(number-1)/letters)
}

// romanOf is right for numbers below 100.
func romanOf(number int) string {
	tens := [...]string{"", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx", "xc"}
	units := [...]string{"", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"}
	return tens[number/10%10] + units[number%10]
}

// A letterMarker is some letters that are written as a marker is.
type letterMarker struct {
	name       string // in lower case
	start, end int    // of the letters in their line
}

// letterMarkers returns the markers of a line that starts with one.
func letterMarkers(line string) (markers []letterMarker) {
	const longest = len("lxxxviii")
	end := 0
	for word := range Words(line) {
		start := end + strings.Index(line[end:], word)
		end = start + len(word)
		isFirst := markers == nil
		isSetApart := start == 0 || strings.ContainsRune(" \t,;(", rune(line[start-1]))
		isClosed := strings.IndexAny(line[end:], ".)）、") == 0 || isFirst && strings.HasPrefix(line[end:], "\t")
		isAGloss := startsWithPartOfSpeech(line[start:]) && isWide(strings.TrimLeft(line[end:], ". ")) // as "v. 跳" is
		if len(word) <= longest && isSetApart && isClosed && !isAGloss && hasLetters(line[end:]) {
			markers = append(markers, letterMarker{strings.ToLower(word), start, end})
		}
		if isFirst && (markers == nil || start > len("(")) {
			return nil
		}
	}
	return markers
}

// numbersOf returns the numbers of the markers that count from 1 without a gap, by their names in some way of counting.
func numbersOf(lines []string, name func(int) string) map[string]int {
	const most = 99
	present, starts := map[string]bool{}, false
	for _, line := range lines {
		markers := letterMarkers(line)
		starts = starts || markers != nil && markers[0].name == name(1)
		for _, m := range markers {
			present[m.name] = true
		}
	}
	numbers := map[string]int{}
	for number := 1; starts && number <= most && present[name(number)]; number++ {
		numbers[name(number)] = number
	}
	return numbers
}

// renumbered writes each marker as its number. Within a line it leaves any that starts another line, as "n." may.
func renumbered(lines []string, numbers map[string]int) []string {
	startsALine := map[string]bool{}
	for _, line := range lines {
		if markers := letterMarkers(line); markers != nil {
			startsALine[markers[0].name] = true
		}
	}
	return rewritten(lines, func(line string) string {
		markers := letterMarkers(line)
		for at, m := range slices.Backward(markers) {
			if number := numbers[m.name]; number > 0 && (at == 0 || !startsALine[m.name]) {
				line = line[:m.start] + strconv.Itoa(number) + line[m.end:]
			}
		}
		return line
	})
}
