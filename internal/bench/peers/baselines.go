//go:build !js

package main

import (
	"maps"
	"slices"
	"unicode/utf8"

	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/simple"
)

// Each baseline prepares what it can before the clock starts and reuses its
// buffers. A distance is in moves, and -1 if there is no ladder.

// A speller finds neighbours by trying every letter of the list's alphabet in
// every position. A try allocates nothing and is one look-up in a hash set,
// whose values are the words' places among the marks.
type speller struct {
	words    []string
	ids      map[string]int32
	alphabet []rune
	marks    []uint8 // the side that has seen each word
	spelling []byte
	found    []int32
	queues   [2][]int32
}

func newSpeller(words []string) *speller {
	s, letters := &speller{words: words, ids: places(words), marks: make([]uint8, len(words))}, map[rune]bool{}
	for _, word := range words {
		for _, r := range word {
			letters[r] = true
		}
	}
	s.alphabet = slices.Sorted(maps.Keys(letters))
	return s
}

func places(words []string) map[string]int32 {
	ids := make(map[string]int32, len(words))
	for id, word := range words {
		ids[word] = int32(id)
	}
	return ids
}

func (s *speller) neighbours(id int32) []int32 {
	word, found, spelling := s.words[id], s.found[:0], s.spelling
	for at, old := range word {
		rest, width := word[at+utf8.RuneLen(old):], 0
		for _, r := range s.alphabet {
			switch {
			case r == old:
				continue
			case r < utf8.RuneSelf && width == 1:
				spelling[at] = byte(r)
			default:
				spelling = append(utf8.AppendRune(append(spelling[:0], word[:at]...), r), rest...)
				width = utf8.RuneLen(r)
			}
			if next, ok := s.ids[string(spelling)]; ok {
				found = append(found, next)
			}
		}
	}
	s.found, s.spelling = found, spelling
	return found
}

// twoEnded grows the smaller frontier a layer at a time.
func (s *speller) twoEnded(from, to string) int {
	clear(s.marks)
	for side, word := range [2]string{from, to} {
		id := s.ids[word]
		s.queues[side], s.marks[id] = append(s.queues[side][:0], id), uint8(side+1)
	}
	var heads [2]int
	for moves := 1; ; moves++ {
		side := 0
		if len(s.queues[1])-heads[1] < len(s.queues[0])-heads[0] {
			side = 1
		}
		frontier := s.queues[side][heads[side]:]
		if len(frontier) == 0 {
			return -1
		}
		heads[side] = len(s.queues[side])
		for _, id := range frontier {
			for _, next := range s.neighbours(id) {
				switch s.marks[next] {
				case 0:
					s.queues[side], s.marks[next] = append(s.queues[side], next), uint8(side+1)
				case uint8(2 - side):
					return moves
				}
			}
		}
	}
}

func (s *speller) oneWay(from, to string) int {
	clear(s.marks)
	start, goal := s.ids[from], s.ids[to]
	queue := append(s.queues[0][:0], start)
	defer func() { s.queues[0] = queue }()
	s.marks[start] = 1
	for moves, head := 1, 0; head < len(queue); moves++ {
		for end := len(queue); head < end; head++ {
			for _, next := range s.neighbours(queue[head]) {
				if next == goal {
					return moves
				} else if s.marks[next] == 0 {
					queue, s.marks[next] = append(queue, next), 1
				}
			}
		}
	}
	return -1
}

// listScan compares each word that it reaches with all those not yet reached.
func listScan(words []string) func(from, to string) int {
	spelt := letters(words)
	var queue, unseen [][]rune
	return func(from, to string) int {
		queue, unseen = append(queue[:0], []rune(from)), append(unseen[:0], spelt...)
		goal := []rune(to)
		for moves, head := 1, 0; head < len(queue); moves++ {
			for end := len(queue); head < end; head++ {
				word := queue[head]
				if differences(word, goal, 2) == 1 {
					return moves
				}
				for i := len(unseen) - 1; i >= 0; i-- {
					if differences(word, unseen[i], 2) == 1 {
						queue = append(queue, unseen[i])
						unseen[i], unseen = unseen[len(unseen)-1], unseen[:len(unseen)-1]
					}
				}
			}
		}
		return -1
	}
}

func letters(words []string) (spelt [][]rune) {
	for _, word := range words {
		spelt = append(spelt, []rune(word))
	}
	return spelt
}

func differences(a, b []rune, limit int) (n int) {
	for i := 0; i < len(a) && n < limit; i++ {
		if a[i] != b[i] {
			n++
		}
	}
	return n
}

// gonumAStar searches a ready-made graph, guided by the letters left to change.
func gonumAStar(c *course) func(from, to string) int {
	g, ids, spelt := simple.NewUndirectedGraph(), places(c.Words), letters(c.Words)
	for id, near := range c.near {
		for _, next := range near {
			g.SetEdge(simple.Edge{F: simple.Node(id), T: simple.Node(next)})
		}
	}
	estimate := func(a, b graph.Node) float64 { return float64(differences(spelt[a.ID()], spelt[b.ID()], c.Letters)) }
	return func(from, to string) int {
		goal := simple.Node(ids[to])
		shortest, _ := path.AStar(simple.Node(ids[from]), goal, g, estimate)
		ladder, _ := shortest.To(goal.ID())
		return len(ladder) - 1
	}
}

// wildcardBuckets is the usual index: the ids of the words that match each
// pattern such as c_ld.
func wildcardBuckets(words []string) map[string][]int32 {
	buckets := make(map[string][]int32, len(words))
	for id, word := range words {
		for at, r := range word {
			pattern := word[:at] + "_" + word[at+utf8.RuneLen(r):]
			buckets[pattern] = append(buckets[pattern], int32(id))
		}
	}
	return buckets
}

// An adjacency holds the neighbours of each word.
type adjacency [][]int32

func newAdjacency(words []string) adjacency {
	near := make(adjacency, len(words))
	for _, bucket := range wildcardBuckets(words) {
		for i, id := range bucket {
			near[id] = append(append(near[id], bucket[:i]...), bucket[i+1:]...)
		}
	}
	// One array in order of id is kinder to the cache, and repeatable.
	all := slices.Concat(near...)
	for id := range near {
		near[id], all = all[:len(near[id])], all[len(near[id]):]
		slices.Sort(near[id])
	}
	return near
}

// A flood is a breadth-first search of a whole component.
type flood struct {
	near         adjacency
	depth, queue []int32
}

func (a adjacency) newFlood() *flood {
	return &flood{near: a, depth: slices.Repeat([]int32{-1}, len(a))}
}

// from returns the words that it reaches, nearest first, and sets their depths.
func (f *flood) from(source int32) []int32 {
	near, depth := f.near, f.depth
	for _, id := range f.queue {
		depth[id] = -1
	}
	queue := append(f.queue[:0], source)
	depth[source] = 0
	for head := 0; head < len(queue); head++ {
		id := queue[head]
		for _, next := range near[id] {
			if depth[next] < 0 {
				depth[next], queue = depth[id]+1, append(queue, next)
			}
		}
	}
	f.queue = queue
	return queue
}
