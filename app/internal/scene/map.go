// Package scene turns a recorded search into geometry and pixels. Position
// means distance, and is fixed from the finished search so that nothing shifts.
package scene

import (
	"cmp"
	"errors"
	"slices"

	"wordladder/internal/sorting"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// MostNamed is the size of the largest list that is shown word by word.
const MostNamed = 60

// A Map is what there is to draw, before the size of the picture is known.
type Map struct {
	Nodes   []Node // the words that the search saw come first, in the order in which it saw them
	Columns []Column
	Edges   [][2]int32 // every move, if Small
	Small   bool       // It has the whole list, and not just what the search saw.
	Goal    int32
	ByHand  bool // Its words are to be picked, so they are named however little room there is.
	// Arrangement is for a map that is ByHand. Any other stands in columns.
	Arrangement Arrangement

	scattered bool // The search sees few of a column's words early on, so those are not put side by side.
}

// A Node is a word.
type Node struct {
	Text   string
	Column int
}

// A Column is the words at one distance.
type Column struct {
	Nodes    []int32
	Distance int  // -1 for words that cannot be reached
	Backward bool // The distance is from the goal.
}

// A Search is what a map needs to know of a finished search.
type Search struct {
	Method   solver.Method
	Seen     []Sighting // The start is first.
	Goal     string
	Shortest int      // the moves to the goal, or -1
	Strays   []string // other words to draw, which the list may lack
}

// A Sighting is a word that a search saw, and how far from its own end it found it.
type Sighting struct {
	Text     string
	Depth    int
	Backward bool // It was reached from the goal.
}

// ErrTooManyWords reports words that are too many to name.
var ErrTooManyWords = errors.New("there are too many words to name")

// MapOfWords returns a map that names every word of a small list, and any strays. A move changes one letter.
func MapOfWords(from, to string, list, strays []string) (*Map, error) {
	g, err := solver.New(list)
	if err != nil {
		return nil, err
	}
	shortest, err := g.Distance(from, to, solver.EndsGoal)
	if err != nil {
		shortest = -1
	}
	m, err := NewMap(
		g,
		Search{Seen: []Sighting{{Text: from}}, Goal: to, Shortest: shortest, Strays: strays},
		solver.EndsGoal,
	)
	if err == nil && (!m.Small || len(m.Nodes) > MostNamed) {
		return nil, ErrTooManyWords
	}
	return m, err
}

// NewMap arranges a search by each word's true distance, which for depth-first
// and A* may be less than that of the route that they took.
func NewMap(g *solver.Graph, s Search, options ...solver.Option) (*Map, error) {
	m, shortest := &Map{scattered: s.Method == solver.DepthFirst}, s.Shortest
	index := make(map[string]int32, len(s.Seen))
	add := func(text string) int32 {
		if _, ok := index[text]; !ok {
			index[text] = int32(len(m.Nodes))
			m.Nodes = append(m.Nodes, Node{text, -1})
		}
		return index[text]
	}
	for _, w := range s.Seen {
		add(w.Text)
	}
	m.Goal = add(s.Goal)

	listed := wholeList(g)
	m.Small = len(listed) <= MostNamed
	if m.Small {
		for _, word := range listed {
			add(word)
		}
	}
	depthsAreTrue := s.Method == solver.BreadthFirst || s.Method == solver.TwoEnded
	if depthsAreTrue && !m.Small {
		m.placeByDepth(s)
	} else if err := m.placeByDistance(g, index, shortest, options); err != nil {
		return nil, err
	}
	m.fillColumns()
	if !m.Small {
		return m, nil
	}
	if err := m.findEdges(g, index, shortest, options); err != nil {
		return nil, err
	}
	m.addStrays(s.Strays)
	m.untangle()
	return m, nil
}

// addStrays puts words that the map lacks with those that cannot be reached.
func (m *Map) addStrays(words []string) {
	for _, word := range words {
		if m.Find(word) != None || len(m.Nodes) > MostNamed {
			continue
		}
		if m.Columns[len(m.Columns)-1].Distance >= 0 {
			m.Columns = append(m.Columns, Column{Distance: -1})
		}
		last := &m.Columns[len(m.Columns)-1]
		last.Nodes = append(last.Nodes, int32(len(m.Nodes)))
		m.Nodes = append(m.Nodes, Node{word, len(m.Columns) - 1})
	}
}

func edge(a, b int32) [2]int32 { return [2]int32{min(a, b), max(a, b)} }

func (m *Map) findEdges(g *solver.Graph, index map[string]int32, shortest int, options []solver.Option) error {
	_, goalIsListed := g.Rarity(m.Nodes[m.Goal].Text)
	for id, node := range m.Nodes {
		if int32(id) == m.Goal && !goalIsListed && shortest < 0 {
			continue // No move may lead to it.
		}
		neighbours, err := g.Neighbours(node.Text, options...)
		if _, avoided := errors.AsType[*solver.ConflictError](err); err != nil && !avoided {
			return err
		}
		for _, word := range neighbours {
			if other, ok := index[word]; ok {
				m.Edges = append(m.Edges, edge(int32(id), other))
			}
		}
	}
	if shortest == 1 { // Neither end need be listed.
		m.Edges = append(m.Edges, edge(0, m.Goal))
	}
	sorting.Sort(m.Edges, func(a, b [2]int32) int { return slices.Compare(a[:], b[:]) })
	m.Edges = slices.Compact(m.Edges)
	return nil
}

// wholeList returns the graph's words, or just enough of them to show that they are too many to name.
func wholeList(g *solver.Graph) (words []string) {
	for letters := range wordlist.MaxLetters + 1 {
		for word := range g.Words(letters) {
			words = append(words, word)
			if len(words) > MostNamed {
				return words
			}
		}
	}
	return words
}

// placeByDepth is for searches whose own depths are true. Words reached from
// the goal are counted in from the far side.
func (m *Map) placeByDepth(s Search) {
	var deepest [2]int
	for id, w := range s.Seen {
		m.Nodes[id].Column = w.Depth
		if w.Backward {
			deepest[1] = max(deepest[1], m.Nodes[id].Column)
		} else {
			deepest[0] = max(deepest[0], m.Nodes[id].Column)
		}
	}
	if s.Method != solver.TwoEnded || len(s.Seen) == 1 {
		return
	}
	far := deepest[0] + deepest[1] + 1
	for id, w := range s.Seen {
		if w.Backward {
			m.Nodes[id].Column = far - m.Nodes[id].Column
		}
	}
	m.Columns = make([]Column, far+1)
	for c := range m.Columns {
		if c <= deepest[0] {
			m.Columns[c] = Column{Distance: c}
		} else {
			m.Columns[c] = Column{Distance: far - c, Backward: true}
		}
	}
}

func (m *Map) placeByDistance(g *solver.Graph, index map[string]int32, shortest int, options []solver.Option) error {
	layers, err := g.Layers(m.Nodes[0].Text, options...)
	for distance, layer := range layers {
		for _, word := range layer {
			if id, ok := index[word]; ok {
				m.Nodes[id].Column = distance
			}
		}
	}
	m.Nodes[m.Goal].Column = shortest
	return err
}

// fillColumns gives the words that cannot be reached a column after the rest.
func (m *Map) fillColumns() {
	var unreachable []int32
	for id, node := range m.Nodes {
		if node.Column < 0 {
			unreachable = append(unreachable, int32(id))
			continue
		}
		for len(m.Columns) <= node.Column {
			m.Columns = append(m.Columns, Column{Distance: len(m.Columns)})
		}
		m.Columns[node.Column].Nodes = append(m.Columns[node.Column].Nodes, int32(id))
	}
	if unreachable != nil {
		for _, id := range unreachable {
			m.Nodes[id].Column = len(m.Columns)
		}
		m.Columns = append(m.Columns, Column{Nodes: unreachable, Distance: -1})
	}
}

// untangle orders each column as breadth-first search would find it, whatever
// the method, so that every method draws the same graph and its tree never crosses.
func (m *Map) untangle() {
	for c, column := range m.Columns {
		firstParent := func(id int32) int {
			if c == 0 {
				return 0
			}
			return slices.IndexFunc(m.Columns[c-1].Nodes, func(other int32) bool { return m.Joins(id, other) })
		}
		slices.SortFunc(column.Nodes, func(a, b int32) int {
			return cmp.Or(firstParent(a)-firstParent(b), cmp.Compare(m.Nodes[a].Text, m.Nodes[b].Text))
		})
	}
}

// Joins reports whether there is a move between two nodes of a small map.
func (m *Map) Joins(a, b int32) bool { return slices.Contains(m.Edges, edge(a, b)) }

// Find returns the node of a word of a small map, or None.
func (m *Map) Find(word string) int32 {
	return int32(slices.IndexFunc(m.Nodes, func(n Node) bool { return n.Text == word }))
}

// FindAll is [Map.Find] for several words.
func (m *Map) FindAll(words []string) (ids []int32) {
	for _, word := range words {
		ids = append(ids, m.Find(word))
	}
	return ids
}
