//go:build !js

package lesson

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"wordladder/app/internal/learn/timeline"
	"wordladder/solver"
)

// A naive search follows the pseudocode literally, and notes how things stand after its main lines.
type naive struct {
	words    []string
	from, to string
	queues   [2][]string
	depth    map[string]int
	side     map[string]int
	current  string
	moments  []moment
}

type moment struct {
	kind    timeline.Action
	word    string         // that was last taken
	depths  map[string]int // of the words that have been seen
	queues  [2][]string
	numbers map[string]int // by the names that the captions give them
}

func (n *naive) note(kind timeline.Action, numbers map[string]int) {
	queues := [2][]string{slices.Clone(n.queues[0]), slices.Clone(n.queues[1])}
	n.moments = append(n.moments, moment{kind, n.current, maps.Clone(n.depth), queues, numbers})
}

func wrong(a, b string) (count int) {
	for i := range a {
		if a[i] != b[i] {
			count++
		}
	}
	return count
}

func (n *naive) neighbours(word string) []string {
	return slices.DeleteFunc(slices.Clone(n.words), func(other string) bool { return wrong(word, other) != 1 })
}

func (n *naive) scores(word string) map[string]int {
	moves, left := n.depth[word], wrong(word, n.to)
	return map[string]int{"moves": moves, "wrong": left, "score": moves + left}
}

func (n *naive) check() {
	n.note(timeline.Check, map[string]int{
		"words": len(n.queues[0]), "forward": len(n.queues[0]), "backward": len(n.queues[1]),
		"moves": n.depth[n.queues[0][0]], "layer": n.depth[n.queues[0][0]] - 1,
	})
}

// expand takes the front of a queue, and reports whether that ended the search.
func (n *naive) expand(side int, method solver.Method) bool {
	word := n.queues[side][0]
	n.current = word
	n.queues[side] = n.queues[side][1:]
	n.note(timeline.Take, n.scores(word))
	if method == solver.AStar && word == n.to {
		return true
	}
	tally := map[string]int{"count": len(n.neighbours(word)), "new": 0, "sooner": 0, "seen": 0}
	n.note(timeline.List, tally)
	for _, next := range n.neighbours(word) {
		depth, seen := n.depth[next]
		switch {
		case seen && n.side[next] != side, method == solver.BreadthFirst && next == n.to:
			return true
		case seen && (method != solver.AStar || depth <= n.depth[word]+1):
			tally["seen"]++
			continue
		case seen:
			tally["sooner"]++
		default:
			tally["new"]++
			n.queues[side] = append(n.queues[side], next)
		}
		n.depth[next], n.side[next] = n.depth[word]+1, side
		if method == solver.AStar {
			slices.SortFunc(n.queues[0], n.byScore)
		}
		if !seen {
			n.note(timeline.Push, n.scores(next))
		}
	}
	n.note(timeline.Finish, tally)
	return false
}

func (n *naive) byScore(a, b string) int {
	x, y := n.scores(a), n.scores(b)
	return cmp.Or(x["score"]-y["score"], x["wrong"]-y["wrong"], cmp.Compare(a, b))
}

// dive is a turn of depth-first search, whose stack has its top first.
func (n *naive) dive() bool {
	word := n.queues[0][0]
	n.current = word
	n.note(timeline.Take, nil)
	for _, next := range n.neighbours(word) {
		if _, seen := n.depth[next]; !seen {
			n.depth[next] = n.depth[word] + 1
			if next != n.to {
				n.queues[0] = slices.Insert(n.queues[0], 0, next)
				n.note(timeline.Push, n.scores(next))
			}
			return next == n.to
		}
	}
	n.queues[0] = n.queues[0][1:]
	n.note(timeline.Finish, nil)
	return false
}

func (n *naive) takeLayer() bool {
	side := 0
	if len(n.queues[1]) < len(n.queues[0]) {
		side = 1
	}
	for range len(n.queues[side]) {
		if n.expand(side, solver.TwoEnded) {
			return true
		}
	}
	return false
}

func (n *naive) search(method solver.Method) {
	n.queues[0], n.depth, n.side = []string{n.from}, map[string]int{n.from: 0}, map[string]int{}
	if method == solver.TwoEnded {
		n.queues[1], n.depth[n.to], n.side[n.to] = []string{n.to}, 0, 1
	}
	for ended := false; !ended && len(n.queues[0]) > 0 && (method != solver.TwoEnded || len(n.queues[1]) > 0); {
		n.check()
		switch method {
		case solver.DepthFirst:
			ended = n.dive()
		case solver.TwoEnded:
			ended = n.takeLayer()
		default:
			ended = n.expand(0, method)
		}
	}
}

func randomNaive(seed uint64) *naive {
	rng, words := rand.New(rand.NewPCG(seed, 2)), map[string]bool{}
	for len(words) < 8+int(seed%50) {
		words[string([]byte{"abcd"[rng.IntN(4)], "abcd"[rng.IntN(4)], "abc"[rng.IntN(3)], "abc"[rng.IntN(3)]})] = true
	}
	n := &naive{words: slices.Sorted(maps.Keys(words))}
	ends := rng.Perm(len(words))
	n.from, n.to = n.words[ends[0]], n.words[ends[1]]
	return n
}

func TestEveryNumberAndChipIsThatOfANaiveSearch(t *testing.T) {
	noted := []timeline.Action{timeline.Check, timeline.Take, timeline.List, timeline.Push, timeline.Finish}
	for seed := range uint64(600) {
		n, method := randomNaive(seed), Methods()[seed%4]
		n.search(method)
		run := runOf(t, on(n.from, n.to, strings.Join(n.words, " "), solver.EndsBoth), method)
		for step, beat := range run.Timeline.Beats {
			if !slices.Contains(noted, beat.Action) {
				continue
			}
			f, want := run.Timeline.At(step), n.moments[0]
			n.moments = n.moments[1:]
			queues := [2][]string{f.Texts(f.Queues[0]), f.Texts(f.Queues[1])}
			if f.Action != want.kind || !slices.EqualFunc(queues[:], want.queues[:], slices.Equal) {
				t.Fatalf("seed %d, %v, step %d: %v with %v; want %+v", seed, method, step, f.Action, queues, want)
			}
			for name, number := range run.Caption(&f).Numbers() {
				if truth, known := want.numbers[name]; !known || number != truth {
					t.Fatalf("seed %d, %v: %q; its %s should be %d", seed, method, run.Caption(&f), name, truth)
				}
			}
		}
		if len(n.moments) > 0 {
			t.Fatalf("seed %d, %v: the search stopped before %+v", seed, method, n.moments[0])
		}
	}
}

func TestCaptionsOfTheLessons(t *testing.T) {
	for _, c := range []struct {
		method solver.Method
		step   int
		want   string
	}{
		{solver.AStar, 2, "0 moves + 3 letters wrong = 3"},
		{solver.BreadthFirst, 11, "hot has 2 neighbours to try, dot and lot, as hit is not in the list."},
	} {
		run := runOf(t, All[0].Pair, c.method)
		f := run.Timeline.At(c.step)
		if got := run.Caption(&f).String(); !strings.Contains(got, c.want) {
			t.Errorf("%q; want %q", got, c.want)
		}
	}
}
