package phrase

import (
	"math/big"
	"strings"
	"testing"
)

func TestPhrases(t *testing.T) {
	for _, c := range [][2]string{
		{Count(0, "move"), "0 moves"},
		{Count(1, "move"), "1 move"},
		{Count(999, "word"), "999 words"},
		{Count(1000, "word"), "1,000 words"},
		{Big(big.NewInt(1e18)), "1,000,000,000,000,000,000"},
		{List(nil), ""},
		{List([]string{"a"}), "a"},
		{List([]string{"a", "b", "c"}), "a, b and c"},
		{Quote(strings.Repeat("é", 33)), "“" + strings.Repeat("é", 32) + "…”"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
