package digest

import (
	"crypto/sha256"
	"math/rand/v2"
	"testing"
)

func TestItAgreesWithTheLibraryHoweverTheBytesAreCut(t *testing.T) {
	rng := rand.New(rand.NewPCG(256, 0))
	for size := range 300 {
		data := make([]byte, size)
		for i := range data {
			data[i] = byte(rng.Uint32())
		}
		h, cut := New(), rng.IntN(size+1)
		h.Add(data[:cut])
		h.Add(data[cut:])
		if want := sha256.Sum256(data); h.Sum() != want || Of(data) != want {
			t.Fatalf("%d bytes, cut at %d, have another digest", size, cut)
		}
	}
}
