//go:build !js

package main

import (
	"context"
	"fmt"
	"iter"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"wordladder/internal/dictionary"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

const pairsPerLength = 1000

// A list is normalized words, by length and then in code-point order.
type list struct {
	name   string
	words  []string
	rarity []int
}

func load(root, file string) (*list, error) {
	if file == "" {
		return loadBuiltIn()
	}
	if !filepath.IsAbs(file) {
		file = filepath.Join(root, file)
	}
	f, err := os.Open(file)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	read, err := wordlist.Read(context.Background(), f, wordlist.Options{})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	l := &list{name: filepath.Base(file)}
	for _, letters := range read.Lengths() {
		l.add(read.Words(letters))
	}
	return l, nil
}

func loadBuiltIn() (*list, error) {
	g, err := dictionary.Bundled().At(dictionary.Standard).Graph(context.Background(), dictionary.AllLengths)
	if err != nil {
		return nil, err
	}
	l := &list{name: "The built-in list"}
	for _, letters := range g.Lengths() {
		l.add(g.Words(letters))
	}
	return l, nil
}

func (l *list) add(words iter.Seq2[string, int]) {
	for word, rarity := range words {
		l.words, l.rarity = append(l.words, word), append(l.rarity, rarity)
	}
}

func (l *list) graph() (*solver.Graph, error) {
	return solver.NewRanked(func(yield func(string, int) bool) {
		for i, word := range l.words {
			if !yield(word, l.rarity[i]) {
				return
			}
		}
	})
}

// A course is the words of one length and the questions to ask about them.
type course struct {
	Letters int         `json:"letters"`
	Words   []string    `json:"words"`
	Pairs   [][2]string `json:"pairs"`
	Moves   []int       `json:"moves"` // each pair's distance, by plain breadth-first search
	near    adjacency
}

// courses returns one for each length from 3 to 8 that has a move. Every pair of
// distinct, connected words is as likely as any other. The solver has no say.
func (l *list) courses() (courses []*course) {
	for letters := 3; letters <= 8; letters++ {
		c := &course{Letters: letters}
		for _, word := range l.words {
			if wordlist.Letters(word) == letters {
				c.Words = append(c.Words, word)
			}
		}
		c.near = newAdjacency(c.Words)
		flood := c.near.newFlood()
		var islands [][]int32
		var pairsUpTo []int64 // a running total over the islands
		total, seen := int64(0), make([]bool, len(c.Words))
		for id := range seen {
			if seen[id] || len(c.near[id]) == 0 {
				continue
			}
			island := slices.Clone(flood.from(int32(id)))
			for _, member := range island {
				seen[member] = true
			}
			total += int64(len(island)) * int64(len(island)-1)
			islands, pairsUpTo = append(islands, island), append(pairsUpTo, total)
		}
		if total == 0 {
			continue
		}
		random := rand.New(rand.NewPCG(1, uint64(letters)))
		for range pairsPerLength {
			at, _ := slices.BinarySearch(pairsUpTo, 1+random.Int64N(total))
			island := islands[at]
			i := random.IntN(len(island))
			from, to := island[i], island[(i+1+random.IntN(len(island)-1))%len(island)]
			flood.from(from)
			c.Pairs = append(c.Pairs, [2]string{c.Words[from], c.Words[to]})
			c.Moves = append(c.Moves, int(flood.depth[to]))
		}
		courses = append(courses, c)
	}
	return courses
}
