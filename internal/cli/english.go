//go:build !js

package cli

import (
	"strings"

	"wordladder/internal/say"
)

// The commands speak only English, so what they alone say is not in the catalogue.

// count joins a number to a noun whose plural adds an s: "1 move", "4 moves".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return say.Number(n).String() + " " + noun
}

// and joins items as a sentence does: "a, b and c".
func and(items []string) string { return say.And(say.Each(items, say.Verbatim)).String() }

func arrows(ladder []string) string { return strings.Join(ladder, " -> ") }
