// Package exercise makes a small search to do by hand from any text, such as a student's number.
//
// A seed's exercise is a promise: it is the same on every platform and in every release. So
// the words, the random numbers and every choice made with them are frozen, and a test pins them.
package exercise

import (
	_ "embed"
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"wordladder/internal/digest"
)

// An Exercise is two words and a list that has them both, in alphabetical order.
type Exercise struct {
	Seed  string   `json:"seed"`
	From  string   `json:"from"`
	To    string   `json:"to"`
	Words []string `json:"words"`
}

// Every exercise has this size, which makes them of like difficulty and fits a phone.
const (
	size  = 11 // words
	moves = 4

	fewestEdges, mostEdges = 12, 14
)

// shapes are the ways to share the words out between the layers after the start.
var shapes = [][moves]int{{3, 3, 3, 1}, {3, 3, 2, 2}, {3, 2, 3, 2}, {2, 3, 3, 2}}

// MostInASet is the size of the largest class set.
const MostInASet = 1000

// These are familiar words of four letters, chosen from SCOWL.
//
//go:embed words.txt
var frozenWords string

// New returns the exercise of a seed. Spaces round the seed make no difference.
func New(seed string) Exercise { return newGraph().exercise(seed) }

// Set returns different exercises for a class, whose seeds are seed, seed-2, seed-3 and so on.
func Set(seed string, count int) (set []Exercise) {
	g, seed := newGraph(), strings.TrimSpace(seed)
	for number := 1; len(set) < count; number++ {
		name := seed
		if number > 1 {
			name += "-" + strconv.Itoa(number)
		}
		next := g.exercise(name)
		if !slices.ContainsFunc(set, next.hasTheWordsOf) {
			set = append(set, next)
		}
	}
	return set
}

func (e Exercise) hasTheWordsOf(other Exercise) bool { return slices.Equal(e.Words, other.Words) }

func (g graph) exercise(seed string) Exercise {
	seed = strings.TrimSpace(seed)
	hash := digest.Of([]byte(seed))
	d := draft{graph: g, random: rand.NewPCG(binary.BigEndian.Uint64(hash[:]), binary.BigEndian.Uint64(hash[8:]))}
	for {
		d.grow()
		if goal, fits := d.goal(); fits {
			return Exercise{seed, d.chosen[0], goal, slices.Sorted(slices.Values(d.chosen))}
		}
	}
}
