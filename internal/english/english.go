// Package english describes the built-in English word list: its levels, its
// files under web/words and the words that are kept out of it. It does no I/O,
// so that the browser and the commands can each fetch the files their own way.
package english

import (
	"iter"
	"slices"
	"strconv"
	"strings"
)

// Familiar is the highest rarity of a word fit to be the end of a puzzle.
const Familiar = 20

// Level says how much of the list is used. Each level contains the smaller ones.
type Level uint8

// The levels. Their numeric order means nothing; see [Levels].
const (
	Standard Level = iota // the default
	Common
	Large
)

// Levels returns every level, smallest first.
func Levels() []Level { return []Level{Common, Standard, Large} }

// ParseLevel is the inverse of [Level.String]. For any other name it returns
// Standard and false.
func ParseLevel(name string) (Level, bool) {
	for _, level := range Levels() {
		if level.String() == name {
			return level, true
		}
	}
	return Standard, false
}

// String returns the level's name in flags and links.
func (l Level) String() string {
	switch l {
	case Common:
		return "common"
	case Large:
		return "large"
	default:
		return "standard"
	}
}

// MaxRarity returns the rarity of the rarest words in the level.
func (l Level) MaxRarity() int {
	switch l {
	case Common:
		return 40
	case Large:
		return 70
	default:
		return 50
	}
}

// lengths names the files in web/words; a test compares the two.
var lengths = [...]int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 25, 27, 28, 29, 30, 31, 34, 45}

// Lengths returns the word lengths that have a file, in ascending order. The
// file of a great length may hold no word of the smaller levels.
func Lengths() []int { return slices.Clone(lengths[:]) }

// File returns the name, relative to web/, of the file that holds the words of
// the given length, or false if the list has no such words.
func File(letters int) (name string, ok bool) {
	if !slices.Contains(lengths[:], letters) {
		return "", false
	}
	return "words/" + strconv.Itoa(letters) + ".txt", true
}

// Words yields each word of the level with its rarity, in file order, given the
// content of a [File]. The words are substrings of file. Lines of any other
// form than "word 35" are skipped, so an error page yields nothing.
func Words(file string, level Level) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		limit := level.MaxRarity()
		for line := range strings.Lines(file) {
			word, rarity, ok := parseLine(line)
			if ok && rarity <= limit && !yield(word, rarity) {
				return
			}
		}
	}
}

// parseLine accepts CRLF too, which a checkout on Windows may have.
func parseLine(line string) (word string, rarity int, ok bool) {
	line = strings.TrimSuffix(strings.TrimSuffix(line, "\n"), "\r")
	n := len(line) - len(" 10")
	if n < 1 || line[n] != ' ' {
		return "", 0, false
	}
	tens, units := line[n+1]-'0', line[n+2]-'0'
	if tens > 9 || units > 9 {
		return "", 0, false
	}
	for i := range n {
		if line[i] < 'a' || line[i] > 'z' {
			return "", 0, false
		}
	}
	return line[:n], int(tens)*10 + int(units), true
}
