package exercise

import (
	"math/rand/v2"
	"slices"
	"strings"
)

// A graph is the frozen words, with the neighbours of those that have been asked about.
type graph struct {
	words []string
	known map[string][]string
}

func newGraph() graph { return graph{strings.Fields(frozenWords), map[string][]string{}} }

func adjacent(a, b string) bool {
	differences := 0
	for i := range len(a) {
		if a[i] != b[i] {
			differences++
		}
	}
	return differences == 1
}

func neighboursAmong(words []string, word string) (neighbours []string) {
	for _, other := range words {
		if adjacent(word, other) {
			neighbours = append(neighbours, other)
		}
	}
	return neighbours
}

func (g graph) neighbours(word string) []string {
	if _, known := g.known[word]; !known {
		g.known[word] = neighboursAmong(g.words, word)
	}
	return g.known[word]
}

// A draft is a list that grows at random from its start, a layer at a time.
type draft struct {
	graph
	random *rand.PCG
	chosen []string
	layers [][]string // the same words, by their distance from the start
}

func (d *draft) pick(words []string) string { return words[d.random.Uint64()%uint64(len(words))] }

func (d *draft) grow() {
	d.chosen = []string{d.pick(d.words)}
	d.layers = [][]string{{d.chosen[0]}}
	for _, width := range shapes[d.random.Uint64()%uint64(len(shapes))] {
		d.addLayer(width)
	}
}

// addLayer takes words that are next to the last layer and to none before it, so their distances are true.
func (d *draft) addLayer(width int) {
	last := d.layers[len(d.layers)-1]
	earlier := d.chosen[:len(d.chosen)-len(last)]
	var candidates, layer []string
	for _, word := range last {
		for _, next := range d.neighbours(word) {
			if !slices.Contains(d.chosen, next) && neighboursAmong(earlier, next) == nil {
				candidates = append(candidates, next)
			}
		}
	}
	if len(candidates) <= width+1 && len(last) > 1 { // With so little choice, many seeds would make the same.
		candidates = nil
	}
	for len(layer) < width && len(candidates) > 0 {
		word := d.pick(candidates)
		layer = append(layer, word)
		candidates = slices.DeleteFunc(candidates, func(other string) bool { return other == word })
	}
	d.chosen, d.layers = append(d.chosen, layer...), append(d.layers, layer)
}

// goal returns a word of the last layer, if the draft has the shape of an exercise.
func (d *draft) goal() (word string, fits bool) {
	if len(d.chosen) != size {
		return "", false
	}
	ladders := map[string]int{d.chosen[0]: 1}
	edgeEnds, hasDeadEnd := 0, false
	for distance, layer := range d.layers {
		for _, word := range layer {
			degree := len(neighboursAmong(d.chosen, word))
			edgeEnds += degree
			// A search may end before it takes a word of the last full layer.
			hasDeadEnd = hasDeadEnd || degree == 1 && distance < moves-1
			if distance > 0 {
				for _, parent := range neighboursAmong(d.layers[distance-1], word) {
					ladders[word] += ladders[parent]
				}
			}
		}
	}
	goal, edges := d.layers[moves][0], edgeEnds/2
	hasATie := ladders[goal] == 2 || ladders[goal] == 3 // Two ladders also make a cycle.
	return goal, hasATie && hasDeadEnd && fewestEdges <= edges && edges <= mostEdges
}
