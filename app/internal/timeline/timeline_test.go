package timeline

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"wordladder/solver"
)

// randomSearch returns a small list, sorted, and two words that may not be in it.
func randomSearch(t *testing.T, seed uint64) (g *solver.Graph, words []string, from, to string) {
	t.Helper()
	rng := rand.New(rand.NewPCG(seed, 1))
	for range 3 + rng.IntN(60) {
		words = append(words, string([]byte{"abcd"[rng.IntN(4)], "abcd"[rng.IntN(4)], "abcd"[rng.IntN(4)], "ab"[rng.IntN(2)]}))
	}
	from, to, words = words[0], words[1], slices.Compact(slices.Sorted(slices.Values(words[1:])))
	g, err := solver.New(words)
	if err != nil {
		t.Fatal(err)
	}
	return g, words, from, to
}

// The pseudocode is run here literally, and checked against a frame after each line.
func TestEveryStepMatchesALiteralQueue(t *testing.T) {
	for seed := range uint64(300) {
		g, words, from, to := randomSearch(t, seed)
		if from == to {
			continue
		}
		line, err := New(g, from, to, solver.BreadthFirst, solver.EndsGoal)
		if err != nil {
			t.Fatal(err)
		}
		queue, parent, step := []string{from}, map[string]string{from: ""}, 0
		ran := func(kind Kind) {
			f := line.At(step)
			parents := map[string]string{}
			for id := range ID(f.Seen) {
				if parents[f.Words[id].Text] = ""; id > 0 {
					parents[f.Words[id].Text] = f.Words[f.Route(id).Parent].Text
				}
			}
			if got := f.Texts(f.Queues[0]); f.Kind != kind || !slices.Equal(got, queue) || !maps.Equal(parents, parent) {
				t.Fatalf("seed %d, step %d: kind %d, queue %v, parents %v; want %d, %v, %v", seed, step, f.Kind, got, parents, kind, queue, parent)
			}
			step++
		}
		func() {
			for ran(Start); len(queue) > 0; ran(Finish) {
				ran(Check)
				word := queue[0]
				queue = queue[1:]
				ran(Take)
				ran(List)
				for _, next := range words {
					if !oneApart(word, next) {
						continue
					}
					if _, seen := parent[next]; seen {
						ran(Skip)
						continue
					}
					ran(Fresh)
					parent[next] = word
					ran(Record)
					if next == to {
						for ran(Reach); next != from; next = parent[next] {
							ran(Walk)
						}
						ran(Solved)
						return
					}
					ran(NotGoal)
					queue = append(queue, next)
					ran(Push)
				}
			}
			ran(Empty)
			ran(Exhausted)
		}()
		if step != len(line.Beats) {
			t.Fatalf("seed %d: %d beats, want %d", seed, len(line.Beats), step)
		}
	}
}

func oneApart(a, b string) bool {
	differences := 0
	for i := range len(a) {
		if a[i] != b[i] {
			differences++
		}
	}
	return differences == 1
}

func TestEveryMethodShowsTheSolversOwnFrontier(t *testing.T) {
	for seed := range uint64(400) {
		g, _, from, to := randomSearch(t, seed)
		method := solver.Method(seed % 4)
		line, err := New(g, from, to, method, solver.EndsGoal)
		if err != nil {
			t.Fatal(err)
		}
		stops := line.Stops(ByWord)[1:]
		_, _ = g.Trace(from, to, func(step solver.Step) error {
			f := line.At(stops[0])
			stops = stops[1:]
			got := f.Texts(f.Queues[f.Words[f.Current].side()])
			if method == solver.DepthFirst {
				slices.Reverse(got)
			}
			if f.Words[f.Current].Text != step.Word || f.Depth() != step.Depth || len(f.WayBack) != step.Depth+1 || !slices.Equal(got, step.Waiting) {
				t.Fatalf("seed %d, %v, step %d: %v waiting; the solver had %+v", seed, method, f.Step, got, step)
			}
			return nil
		}, solver.EndsGoal, method)
	}
}

func TestTooLarge(t *testing.T) {
	var words []string
	for i := range 200 * 200 {
		words = append(words, string([]rune{0x4e00 + rune(i/200), 0x4e00 + rune(i%200)}))
	}
	g, _ := solver.New(append(words, "ab"))
	if _, err := New(g, words[0], "ab", solver.BreadthFirst); !errors.Is(err, ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}
