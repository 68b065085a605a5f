package ui

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// widestRow is the most tiles that the stylesheet fits in a row; more wrap.
const widestRow = 16

// Rungs returns the list that holds a ladder whose longest word has so many letters.
func Rungs(label string, letters int) app.HTMLOl {
	return app.Ol().Class("rungs").Aria("label", label).DataSet("letters", min(letters, widestRow))
}

// Tiles spells a word, and marks the letter that differs from the word before.
// That tile has the old letter on its back, for the stylesheet to turn over.
func Tiles(word, before string) app.UI {
	old := []rune(before)
	return app.Span().Class("tiles").Dir("auto").Aria("hidden", true).Body(Each([]rune(word), func(i int, r rune) app.UI {
		// In capitals, ß would be two letters.
		tile := app.Span().Class("tile", When(r == 'ß', "as-is")).Text(string(r))
		if i < len(old) && old[i] != r {
			tile = tile.Class("changed").DataSet("was", string(old[i]))
		}
		return tile
	})...)
}
