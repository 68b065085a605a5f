// Package neighbours demonstrates three ways to find the words that are one letter
// from a word, and counts the work that each does. It is teaching material:
// the solver has its own index.
package neighbours

import (
	"maps"
	"slices"

	"wordladder/solver"
)

// A Finder holds the words of one length.
type Finder struct {
	Words    []string // in order
	Letters  int
	Alphabet []rune // a to z if that covers the words, or else the letters that they use

	buckets map[string][]string
}

// New indexes some words of one length, which are in order.
func New(words []string, letters int) *Finder {
	f := &Finder{Words: words, Letters: letters, buckets: map[string][]string{}}
	used := map[rune]bool{}
	for _, word := range words {
		for i, r := range []rune(word) {
			used[r] = true
			key := with(word, i, '_')
			f.buckets[key] = append(f.buckets[key], word)
		}
	}
	f.Alphabet = slices.Sorted(maps.Keys(used))
	if len(f.Alphabet) == 0 || f.Alphabet[len(f.Alphabet)-1] <= 'z' {
		f.Alphabet = []rune("abcdefghijklmnopqrstuvwxyz")
	}
	return f
}

func with(word string, position int, letter rune) string {
	letters := []rune(word)
	letters[position] = letter
	return string(letters)
}

// A Probe is one comparison or look-up, and the neighbours that it turned up.
type Probe struct {
	Text  string
	Found []string
}

// Scan compares a word with every word of the list.
func (f *Finder) Scan(word string) []Probe {
	probes, letters := make([]Probe, len(f.Words)), []rune(word)
	for i, other := range f.Words {
		probes[i].Text = other
		position, differences := 0, 0
		for _, r := range other {
			if r != letters[position] {
				differences++
			}
			position++
		}
		if differences == 1 {
			probes[i].Found = []string{other}
		}
	}
	return probes
}

// TryLetters looks up a word with every other letter in every position.
func (f *Finder) TryLetters(word string) (probes []Probe) {
	for position, own := range []rune(word) {
		for _, r := range f.Alphabet {
			if r == own {
				continue
			}
			probe := Probe{Text: with(word, position, r)}
			if _, listed := slices.BinarySearch(f.Words, probe.Text); listed {
				probe.Found = []string{probe.Text}
			}
			probes = append(probes, probe)
		}
	}
	return probes
}

// Buckets looks up a word's patterns, such as c_ld.
func (f *Finder) Buckets(word string) (probes []Probe) {
	for position := range f.Letters {
		key := with(word, position, '_')
		others := slices.DeleteFunc(slices.Clone(f.buckets[key]), func(other string) bool { return other == word })
		probes = append(probes, Probe{key, others})
	}
	return probes
}

// Work is the number of probes that each way makes.
type Work struct {
	Scan, TryLetters, Buckets int
	Filing                    int // insertions to make the buckets, once
}

// Work counts the probes for some words, without making them.
func (f *Finder) Work(words []string) Work {
	w := Work{Scan: len(words) * len(f.Words), Buckets: len(words) * f.Letters, Filing: len(f.Words) * f.Letters}
	for _, word := range words {
		for _, r := range word {
			w.TryLetters += len(f.Alphabet)
			if _, own := slices.BinarySearch(f.Alphabet, r); own {
				w.TryLetters--
			}
		}
	}
	return w
}

// Fits reports whether a list is small enough to demonstrate on without a wait.
func Fits(g *solver.Graph, letters int) bool {
	budget := 200_000 // letters
	for range g.Words(letters) {
		budget -= letters
		if budget < 0 {
			return false
		}
	}
	return true
}
