// Package scene turns a recorded search into geometry and pixels. Position
// means distance, and is fixed from the finished search so that nothing shifts.
package scene

import (
	"cmp"
	"errors"
	"slices"

	"wordladder/app/internal/learn/timeline"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// mostNamed is the size of the largest list that is shown word by word.
const mostNamed = 60

// A Map is what there is to draw, before the size of the picture is known.
type Map struct {
	Nodes   []Node // the timeline's words first, so that its IDs index them
	Columns []Column
	Edges   [][2]int32 // every move, if Small
	Small   bool       // It has the whole list, and not just what the search saw.
	Goal    int32
	ByHand  bool // Its words are to be picked, so they are named however little room there is.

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

// NewMap arranges a search by each word's true distance, which for depth-first
// and A* may be less than the route that they took. shortest is the goal's, or -1.
func NewMap(g *solver.Graph, t *timeline.Timeline, goal string, shortest int, options ...solver.Option) (*Map, error) {
	m := &Map{scattered: t.Method == solver.DepthFirst}
	index := make(map[string]int32, len(t.Words))
	add := func(text string) int32 {
		if _, ok := index[text]; !ok {
			index[text] = int32(len(m.Nodes))
			m.Nodes = append(m.Nodes, Node{text, -1})
		}
		return index[text]
	}
	for _, w := range t.Words {
		add(w.Text)
	}
	m.Goal = add(goal)

	listed := wholeList(g)
	m.Small = len(listed) <= mostNamed
	if m.Small {
		for _, word := range listed {
			add(word)
		}
	}
	depthsAreTrue := t.Method == solver.BreadthFirst || t.Method == solver.TwoEnded
	if depthsAreTrue && !m.Small {
		m.placeByDepth(t)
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
	m.untangle()
	return m, nil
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
	slices.SortFunc(m.Edges, func(a, b [2]int32) int { return slices.Compare(a[:], b[:]) })
	m.Edges = slices.Compact(m.Edges)
	return nil
}

// wholeList returns the graph's words, or just enough of them to show that they are too many to name.
func wholeList(g *solver.Graph) (words []string) {
	for letters := range wordlist.MaxLetters + 1 {
		for word := range g.Words(letters) {
			words = append(words, word)
			if len(words) > mostNamed {
				return words
			}
		}
	}
	return words
}

// placeByDepth is for searches whose own depths are true. Words reached from
// the goal are counted in from the far side.
func (m *Map) placeByDepth(t *timeline.Timeline) {
	end := t.At(t.Last())
	var deepest [2]int
	for id, w := range t.Words {
		m.Nodes[id].Column = int(end.Route(timeline.ID(id)).Depth)
		if w.Backward {
			deepest[1] = max(deepest[1], m.Nodes[id].Column)
		} else {
			deepest[0] = max(deepest[0], m.Nodes[id].Column)
		}
	}
	if t.Method != solver.TwoEnded || len(t.Words) == 1 {
		return
	}
	far := deepest[0] + deepest[1] + 1
	for id, w := range t.Words {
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

// Find returns the node of a word of a small map, or -1.
func (m *Map) Find(word string) int32 {
	return int32(slices.IndexFunc(m.Nodes, func(n Node) bool { return n.Text == word }))
}
