package english

import (
	_ "embed"
	"strings"
)

// blocked holds a word a line in ROT13, sorted as it is stored.
//
//go:embed block.rot13.txt
var blocked string

// Offensive reports whether a normalised word is a slur, an obscenity or
// otherwise unfit for a classroom. It matches whole words only, so "cockpit"
// and "assess" pass, and it knows many words that the built-in list never had.
func Offensive(word string) bool {
	key := strings.Map(rot13, word)
	// A binary search in the text itself, which needs no table built at start-up.
	for rest := blocked; rest != ""; {
		start := strings.LastIndexByte(rest[:len(rest)/2], '\n') + 1
		line, after, _ := strings.Cut(rest[start:], "\n")
		switch line = strings.TrimSuffix(line, "\r"); {
		case key < line:
			rest = rest[:start]
		case key > line:
			rest = after
		default:
			return true
		}
	}
	return false
}

func rot13(r rune) rune {
	if r < 'a' || r > 'z' {
		return r
	}
	return 'a' + (r-'a'+13)%26
}
