// Package digest is SHA-256, as FIPS 180-4 defines it, for naming things by their content.
//
// Package crypto/sha256 brings the start-up code of several ciphers with it, which weighs 0.03 MB in the wasm.
package digest

import (
	"encoding/binary"
	"math"
	"math/bits"
	"sync"
)

const blockSize = 64

// A Hash takes bytes a piece at a time.
type Hash struct {
	state   [8]uint32
	pending []byte // less than a block
	length  uint64
}

// constants are the first bits of the fractions of the primes' square roots and cube roots.
var constants = sync.OnceValues(func() (start [8]uint32, rounds [64]uint32) {
	fraction := func(root float64) uint32 { return uint32((root - math.Floor(root)) * (1 << 32)) }
	for n, found := 2, 0; found < len(rounds); n++ {
		if !isPrime(n) {
			continue
		}
		if found < len(start) {
			start[found] = fraction(math.Sqrt(float64(n)))
		}
		rounds[found] = fraction(math.Cbrt(float64(n)))
		found++
	}
	return start, rounds
})

func isPrime(n int) bool {
	for divisor := 2; divisor < n; divisor++ {
		if n%divisor == 0 {
			return false
		}
	}
	return true
}

// New returns the hash of no bytes.
func New() *Hash {
	start, _ := constants()
	return &Hash{state: start}
}

// Of returns the digest of some bytes.
func Of(data []byte) [32]byte {
	h := New()
	h.Add(data)
	return h.Sum()
}

// Add takes more bytes.
func (h *Hash) Add(data []byte) {
	_, rounds := constants()
	h.length += uint64(len(data))
	data = append(h.pending, data...)
	for ; len(data) >= blockSize; data = data[blockSize:] {
		h.compress(data[:blockSize], &rounds)
	}
	h.pending = append([]byte(nil), data...)
}

// Sum returns the digest. Nothing may be added afterwards.
func (h *Hash) Sum() (sum [32]byte) {
	const lengthSize = 8
	padding := make([]byte, 1+(2*blockSize-len(h.pending)-1-lengthSize)%blockSize)
	padding[0] = 0x80
	h.Add(binary.BigEndian.AppendUint64(padding, 8*h.length))
	for i, word := range h.state {
		binary.BigEndian.PutUint32(sum[4*i:], word)
	}
	return sum
}

// compress mixes in one block. Its names are the standard's.
func (h *Hash) compress(block []byte, k *[64]uint32) {
	right := func(x uint32, by int) uint32 { return bits.RotateLeft32(x, -by) }
	var w [64]uint32
	for t := range 16 {
		w[t] = uint32(block[4*t])<<24 | uint32(block[4*t+1])<<16 | uint32(block[4*t+2])<<8 | uint32(block[4*t+3])
	}
	for t := 16; t < len(w); t++ {
		x, y := w[t-15], w[t-2]
		w[t] = w[t-16] + (right(x, 7) ^ right(x, 18) ^ x>>3) + w[t-7] + (right(y, 17) ^ right(y, 19) ^ y>>10)
	}
	s := h.state
	a, b, c, d, e, f, g, last := s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7]
	for t := range w {
		t1 := last + (right(e, 6) ^ right(e, 11) ^ right(e, 25)) + (e&f ^ ^e&g) + k[t] + w[t]
		t2 := (right(a, 2) ^ right(a, 13) ^ right(a, 22)) + (a&b ^ a&c ^ b&c)
		a, b, c, d, e, f, g, last = t1+t2, a, b, c, d+t1, e, f, g
	}
	for i, word := range [...]uint32{a, b, c, d, e, f, g, last} {
		h.state[i] += word
	}
}
