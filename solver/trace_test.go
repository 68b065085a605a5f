package solver_test

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"wordladder/solver"
)

func ignoreStep(solver.Step) error { return nil }

func TestEveryMethodFindsATrueLadder(t *testing.T) {
	improved := 0
	for seed := range uint64(400) {
		w := newWorld(t, seed)
		for range 5 {
			from, to := w.end(), w.end()
			shortest := w.ladders(from, to)
			for method := range solver.AStar + 1 {
				ladder, err := w.graph.Trace(from, to, func(step solver.Step) error {
					for _, next := range step.Neighbours {
						if next.Outcome == solver.Improved {
							improved++
						}
					}
					return nil
				}, solver.EndsNone, method, w.rules)
				var right bool
				switch {
				case shortest == nil:
					right = errors.Is(err, solver.ErrNoLadder)
				case method == solver.BreadthFirst:
					right = slices.Equal(ladder, shortest[0])
				case method == solver.DepthFirst:
					right = err == nil && ladder[0] == from && ladder[len(ladder)-1] == to
					for i := 1; i < len(ladder); i++ {
						right = right && moveApart(w.rules, ladder[i-1], ladder[i]) &&
							slices.Index(ladder, ladder[i]) == i
					}
				default:
					right = slices.ContainsFunc(shortest, func(l []string) bool { return slices.Equal(l, ladder) })
				}
				if !right {
					t.Fatalf("seed %d, %v, %s → %s: %v, %v; the shortest are %v",
						seed, method, from, to, ladder, err, shortest)
				}
			}
		}
	}
	if improved == 0 {
		t.Error("A* never improved a route, so that went untested")
	}
}

func TestNeighboursAndLayers(t *testing.T) {
	for seed := range uint64(150) {
		w := newWorld(t, seed)
		from := w.end()
		want := [][]string{{from}}
		for _, word := range slices.Sorted(maps.Keys(w.oracle)) {
			if all := w.ladders(from, word); all != nil && word != from {
				for len(want) < len(all[0]) {
					want = append(want, nil)
				}
				want[len(all[0])-1] = append(want[len(all[0])-1], word)
			}
		}
		if got, err := w.graph.Layers(from, w.rules); !reflect.DeepEqual(got, want) {
			t.Fatalf("seed %d: layers %v, %v; want %v", seed, got, err, want)
		}
		if got, err := w.graph.Neighbours(from, w.rules); !slices.Equal(got, append(want, nil)[1]) {
			t.Fatalf("seed %d: neighbours of %s are %v, %v", seed, from, got, err)
		}
	}
}

func TestTraceFailures(t *testing.T) {
	g := graphOf(t, strings.Fields("hot dot dog lot log")...)
	steps := 0
	_, err := g.Trace("hit", "cog", func(solver.Step) error { steps++; return nil }, solver.EndsGoal)
	if _, unknown := errors.AsType[*solver.UnknownWordError](err); !unknown || steps != 6 {
		t.Errorf("an unlisted goal: %d steps, %v", steps, err)
	}
	if _, err := g.Trace("hit", "dog", ignoreStep); !reflect.DeepEqual(err, &solver.UnknownWordError{Word: "hit"}) {
		t.Errorf("an unlisted start: %v", err)
	}
	stop := errors.New("stop")
	for method := range solver.AStar + 1 {
		steps = 0
		_, err := g.Trace("hot", "log", func(solver.Step) error { steps++; return stop }, method)
		if !errors.Is(err, stop) || steps != 1 {
			t.Errorf("%v: stopped after %d steps with %v", method, steps, err)
		}
	}
}

func ExampleGraph_Trace() {
	g, _ := solver.New([]string{"hot", "dot", "dog", "lot", "log", "cog"})
	fmt.Println(g.Trace("hit", "cog", func(step solver.Step) error {
		fmt.Println(step.Depth, step.Word, step.Waiting)
		return nil
	}, solver.EndsGoal))
	// Output:
	// 0 hit [hot]
	// 1 hot [dot lot]
	// 2 dot [lot dog]
	// 2 lot [dog log]
	// 3 dog [log]
	// [hit hot dot dog cog] <nil>
}

// Layers are ordered in one way when they are a small part of the list, and in
// another when they are not. With every spelling listed, both sizes come up.
func TestSmallAndLargeLayersAreInOrder(t *testing.T) {
	const from = "dddd"
	var words []string
	want := make([][]string, len(from)+1)
	for n := range 8 * 8 * 8 * 8 {
		word, moves := make([]byte, len(from)), 0
		for i := range word {
			word[i] = 'a' + byte(n>>(9-3*i)&7)
			if word[i] != from[i] {
				moves++
			}
		}
		words, want[moves] = append(words, string(word)), append(want[moves], string(word))
	}
	g, err := solver.New(words)
	if err != nil {
		t.Fatal(err)
	}
	if got, err := g.Layers(from); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("the layers are not the words by letters changed, in order (error: %v)", err)
	}
}
