package timeline

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"wordladder/app/internal/recording"
	"wordladder/solver"
)

// randomSearch returns a small list, sorted, and two words that may not be in it.
func randomSearch(t *testing.T, seed uint64) (g *solver.Graph, words []string, from, to string) {
	t.Helper()
	rng := rand.New(rand.NewPCG(seed, 1))
	for range 3 + rng.IntN(60) {
		letter := func(among int) rune { return 'a' + rune(rng.IntN(among)) }
		words = append(words, string([]rune{letter(4), letter(4), letter(4), letter(2)}))
	}
	from, to, words = words[0], words[1], slices.Compact(slices.Sorted(slices.Values(words[1:])))
	g, err := solver.New(words)
	if err != nil {
		t.Fatal(err)
	}
	return g, words, from, to
}

// runLiterally is the pseudocode of breadth-first search, which reports after each line.
func runLiterally(words []string, from, to string, report func(Action, []string, map[string]string)) {
	queue, parent := []string{from}, map[string]string{from: ""}
	ran := func(kind Action) { report(kind, queue, parent) }
	ran(Start)
	for len(queue) > 0 {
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
				ran(Reach)
				for back := next; back != from; back = parent[back] {
					ran(Walk)
				}
				ran(Solved)
				return
			}
			ran(NotGoal)
			queue = append(queue, next)
			ran(Push)
		}
		ran(Finish)
	}
	ran(Empty)
	ran(Exhausted)
}

func parentsIn(f Frame) map[string]string {
	parents := map[string]string{f.Words[0].Text: ""}
	for id := ID(1); id < ID(f.Seen); id++ {
		parents[f.Words[id].Text] = f.Words[f.Route(id).Parent].Text
	}
	return parents
}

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
		step := 0
		runLiterally(words, from, to, func(kind Action, queue []string, parents map[string]string) {
			f := line.At(step)
			if f.Action != kind || !slices.Equal(f.Texts(f.Queues[0]), queue) || !maps.Equal(parentsIn(f), parents) {
				t.Fatalf("seed %d, step %d: kind %d, queue %v, parents %v; want %d, %v, %v",
					seed, step, f.Action, f.Texts(f.Queues[0]), parentsIn(f), kind, queue, parents)
			}
			step++
		})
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
		stops := line.Stops(recording.ByWord)[1:]
		_, _ = g.Trace(from, to, func(step solver.Step) error {
			f := line.At(stops[0])
			stops = stops[1:]
			got := f.Texts(f.Queues[f.Words[f.Current].Side()])
			if method == solver.DepthFirst {
				slices.Reverse(got)
			}
			sameDepth := f.Depth() == step.Depth && len(f.WayBack) == step.Depth+1
			if f.Words[f.Current].Text != step.Word || !sameDepth || !slices.Equal(got, step.Waiting) {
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
