package english

import (
	"strconv"
	"strings"
)

// longestGlossed is the length of the last file in web/glosses; a test compares the two.
const longestGlossed = 22

// GlossFile returns the name, relative to web/, of the file that defines words
// of the given length, or false if no such word has a definition.
func GlossFile(letters int) (name string, ok bool) {
	if letters < 1 || letters > longestGlossed {
		return "", false
	}
	return "glosses/" + strconv.Itoa(letters) + ".txt", true
}

// Gloss returns a short definition of a normalised word, given the content of
// its [GlossFile], or "" if it has none. That of an inflection starts with its
// base, as in "cord: a line of twisted fibres"; ": " has no other use.
func Gloss(file, word string) string {
	for file != "" {
		start := strings.LastIndexByte(file[:len(file)/2], '\n') + 1
		line, after, _ := strings.Cut(file[start:], "\n")
		switch key, gloss, _ := strings.Cut(line, "\t"); {
		case key < word:
			file = after
		case key > word:
			file = file[:start]
		default:
			return strings.TrimSuffix(gloss, "\r")
		}
	}
	return ""
}
