//go:build !js

package main

import (
	_ "embed"
	"fmt"
	"log"
	"maps"
	"slices"
	"strings"
	"sync"

	"wordladder/internal/dictionary"
)

var (
	//go:embed additions.txt
	additions string // "word rarity" a line
	//go:embed junk.txt
	junk string
	//go:embed insults.rot13.txt
	insults string
	//go:embed awkward.rot13.txt
	awkward string
)

// The least rarity of a demoted word. Both are above that of a familiar one.
const (
	insultRarity  = 50
	awkwardRarity = 35
)

// edit applies the project's own lists to SCOWL's words. Removal comes last, so
// that nothing can bring a blocked word back.
func edit(words rarities) error {
	for line := range strings.Lines(additions) {
		var word string
		var rarity int
		if _, err := fmt.Sscanln(line, &word, &rarity); err != nil || !slices.Contains(sizes, rarity) {
			return fmt.Errorf("additions.txt: %q is not a word and a SCOWL size %v", line, sizes)
		}
		if old, ok := words[word]; !ok || rarity < old {
			words[word] = rarity
		}
	}
	demote(words, insults, insultRarity)
	demote(words, awkward, awkwardRarity)
	for word := range strings.FieldsSeq(junk) {
		delete(words, word)
	}
	maps.DeleteFunc(words, func(word string, _ int) bool { return blocked().Has(word) })
	return nil
}

// demote makes the words of a ROT13 list at least as rare as rarity.
func demote(words rarities, list string, rarity int) {
	for word := range strings.FieldsSeq(dictionary.ROT13(list)) {
		if old, ok := words[word]; ok {
			words[word] = max(old, rarity)
		}
	}
}

// blocked returns the site's own block list, which is an input here too.
var blocked = sync.OnceValue(func() dictionary.Blocklist {
	blocklist, err := dictionary.Bundled().Blocklist()
	if err != nil {
		log.Fatal(err)
	}
	return blocklist
})
