//go:build !js

package ladder

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestAnOfferThatIsTakenJoinsAsManyWordsAsItPromised(t *testing.T) {
	rng := rand.New(rand.NewPCG(27, 20))
	words := slices.Concat(classroomWords(t, "en", 4), classroomWords(t, "en", 5), classroomWords(t, "en", 6))
	taken := 0
	for range 3 {
		d := Example(lists.Files.Language(""))
		d.Use = nil
		for _, at := range rng.Perm(len(words))[:8] {
			d.Use = append(d.Use, words[at])
		}
		d.Words, _ = d.Build(t.Context(), lists)
		for _, offer := range d.Offers(t.Context(), lists) {
			after := d
			after.List, after.Rules, after.Promised = offer.List, d.Rules|offer.Allows, offer.Words
			after.Words, _ = after.Build(t.Context(), lists)
			if gain := len(d.LeftOut()) - len(after.LeftOut()); gain < offer.Gain || after.Faults() > 0 {
				t.Errorf("%v: %+v gave %v", d.Use, offer, after.Words)
			}
			taken++
		}
	}
	if taken == 0 {
		t.Error("nothing was offered")
	}
}
