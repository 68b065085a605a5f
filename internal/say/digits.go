package say

import (
	"math/big"
	"math/bits"
	"slices"
	"strconv"
)

// Digits are a whole number of any size, in decimal. The pages keep counts so, and not as a [big.Int]: its String
// method, or one of them in any type that is put into an interface, would add 0.03 MB of arithmetic to the wasm.
type Digits string

// DigitsOf writes out a number that is not negative.
func DigitsOf(n *big.Int) Digits {
	var digits []byte
	for words := slices.Clone(n.Bits()); len(words) > 0 || digits == nil; {
		var remainder uint
		for i, word := range slices.Backward(words) {
			var quotient uint
			quotient, remainder = bits.Div(remainder, uint(word), 10)
			words[i] = big.Word(quotient)
		}
		if last := len(words) - 1; last >= 0 && words[last] == 0 {
			words = words[:last]
		}
		digits = append(digits, '0'+byte(remainder))
	}
	slices.Reverse(digits)
	return Digits(digits)
}

// Int returns the number, or the largest int if it is larger. No digits at all are 0.
func (d Digits) Int() int {
	n, _ := strconv.Atoi(string(d))
	return n
}
