package move

import (
	"slices"
	"strings"
	"unicode"

	"wordladder/internal/say"
)

// HasCapitals reports whether some words can be shown in capitals. They cannot if that would
// make one look like another, as with the Turkish kır and kir, or the German maße and masse.
func HasCapitals(words ...string) bool {
	lostInCapitals := func(r rune) bool {
		return r == 'ß' || unicode.IsLower(r) && r != 'ς' && unicode.ToLower(unicode.ToUpper(r)) != r
	}
	return !slices.ContainsFunc(words, func(word string) bool { return strings.ContainsFunc(word, lostInCapitals) })
}

// InCapitals returns some words in capitals, if they have them.
func InCapitals(words ...string) []string {
	shown := slices.Clone(words)
	for i := 0; i < len(words) && HasCapitals(words...); i++ {
		shown[i] = strings.ToUpper(words[i])
	}
	return shown
}

// RunsLeftwards reports whether a word is written from the right.
func RunsLeftwards(word string) bool {
	const firstHebrew, pastArabic = "\u0590", "\u0900"
	return firstHebrew <= word && word < pastArabic
}

// A Tile is a letter with the signs that are written on it, as in का.
type Tile struct {
	Letter        // the first of them that the move has touched
	Text, WasText string
	Shown         string // It is Text with any accent that the word is shown with.
}

// Tiles groups letters as they are drawn.
func Tiles(letters []Letter) (tiles []Tile) {
	for i, l := range letters {
		if i == 0 || !unicode.IsMark(l.Rune) {
			tiles = append(tiles, Tile{Letter: l})
		}
		t := &tiles[len(tiles)-1]
		if t.Fate == Kept && l.Fate != Kept {
			t.Fate = l.Fate
		}
		t.Text += string(l.Rune)
		if l.Fate == Changed {
			t.WasText += string(l.Was)
		} else {
			t.WasText += string(l.Rune)
		}
	}
	addAccents(tiles)
	return tiles
}

// addAccents leaves the tiles plain if the word's spelling has other letters than they do, as cœur has.
func addAccents(tiles []Tile) {
	word := ""
	for i, tile := range tiles {
		word, tiles[i].Shown = word+tile.Text, tile.Text
	}
	if spelt := []rune(say.Spelt(word)); len(spelt) == len(tiles) {
		for i, letter := range spelt {
			tiles[i].Shown = string(letter)
		}
	}
}
