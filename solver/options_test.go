package solver_test

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"reflect"
	"slices"
	"testing"

	"wordladder/solver"
)

// A trip is a random question with waypoints and words to avoid, none in conflict.
type trip struct {
	stops   []string // the ends too
	options []solver.Option
	open    world // without the avoided words
}

func (w world) trip() trip {
	t := trip{stops: []string{w.end()}, open: w}
	for range w.rng.IntN(3) {
		if word := w.end(); slices.Contains(slices.Collect(maps.Keys(w.oracle)), word) {
			t.stops = append(t.stops, word)
		}
	}
	t.stops = append(t.stops, w.end())
	var avoid []string
	t.open.oracle = maps.Clone(w.oracle)
	for range w.rng.IntN(5) {
		if word := w.end(); !slices.Contains(t.stops, word) {
			avoid = append(avoid, word)
			delete(t.open.oracle, word)
		}
	}
	t.options = []solver.Option{
		solver.EndsNone,
		w.rules,
		solver.Avoid(avoid...),
		solver.Via(t.stops[1 : len(t.stops)-1]...),
	}
	return t
}

// join returns every way to take one of leg's ladders for each leg.
func (t trip) join(leg func(from, to string) [][]string) [][]string {
	whole := [][]string{t.stops[:1]}
	for i := 1; i < len(t.stops); i++ {
		var longer [][]string
		rests := leg(t.stops[i-1], t.stops[i])
		for _, ladder := range whole {
			for _, rest := range rests {
				longer = append(longer, slices.Concat(ladder, rest[1:]))
			}
		}
		whole = longer
	}
	return whole
}

func TestOptionsTogetherAgreeWithTheOracle(t *testing.T) {
	solved := 0
	for seed := range uint64(700) {
		w := newWorld(t, seed)
		for range 4 {
			trip := w.trip()
			from, to := trip.stops[0], trip.stops[len(trip.stops)-1]
			want := trip.join(trip.open.ladders)
			all, err := w.graph.Shortest(from, to, trip.options...)
			moves, _ := w.graph.Distance(from, to, trip.options...)
			if want == nil && errors.Is(err, solver.ErrNoLadder) {
				continue
			}
			solved++
			if err != nil || !reflect.DeepEqual(slices.Collect(all.All()), want) ||
				all.Count().Int64() != int64(len(want)) ||
				!slices.Equal(all.Best(), w.best(want)) ||
				moves != len(want[0])-1 {
				t.Fatalf("seed %d, %v by %v: %v; want %v", seed, w.rules, trip.stops, err, want)
			}
			seen := map[string]bool{}
			for depth, layer := range all.Layers() {
				byWord := map[string][][]string{}
				for _, ladder := range want {
					byWord[ladder[depth]] = append(byWord[ladder[depth]], ladder)
				}
				if !slices.Equal(layer, slices.Sorted(maps.Keys(byWord))) {
					t.Fatalf("seed %d: layer %d is %v, of %v", seed, depth, layer, want)
				}
				for _, word := range layer {
					if got := all.Through(word); !seen[word] && !slices.Equal(got, w.best(byWord[word])) {
						t.Fatalf("seed %d: through %s is %v, of %v", seed, word, got, want)
					}
					seen[word] = true
				}
			}
		}
	}
	if solved < 1000 {
		t.Errorf("only %d of the questions had a ladder", solved)
	}
}

// cheapest improves on the best known ladder from each word until nothing changes.
func (w world) cheapest(cost func(int) int) func(from, to string) [][]string {
	price := func(ladder []string) (total int) {
		for _, word := range ladder {
			total += cost(w.oracle[word])
		}
		return total
	}
	return func(from, to string) [][]string {
		best := map[string][]string{to: {to}}
		words := append(slices.Collect(maps.Keys(w.oracle)), from)
		for changed := true; changed; {
			changed = false
			for _, word := range words {
				for next, rest := range best {
					ladder, old := append([]string{word}, rest...), best[word]
					order := cmp.Or(price(ladder)-price(old), len(ladder)-len(old), slices.Compare(ladder, old))
					if next != from && moveApart(w.rules, word, next) && (old == nil || order < 0) {
						best[word], changed = ladder, true
					}
				}
			}
		}
		if best[from] == nil {
			return nil
		}
		return [][]string{best[from]}
	}
}

func TestCheapestAgreesWithTheOracle(t *testing.T) {
	cost, longer := func(rarity int) int { return 1 + rarity*rarity }, 0
	for seed := range uint64(500) {
		w := newWorld(t, seed)
		trip := w.trip()
		from, to := trip.stops[0], trip.stops[len(trip.stops)-1]
		got, err := w.graph.Cheapest(from, to, cost, trip.options...)
		if want := append(trip.join(trip.open.cheapest(cost)), nil)[0]; !slices.Equal(got, want) ||
			want == nil && !errors.Is(err, solver.ErrNoLadder) {
			t.Fatalf("seed %d, %v by %v: %v, %v; want %v", seed, w.rules, trip.stops, got, err, want)
		}
		if moves, _ := w.graph.Distance(from, to, trip.options...); len(got) > moves+1 {
			longer++
		}
	}
	if longer == 0 {
		t.Error("the cheapest ladder was always a shortest one")
	}
}

func TestImpossibleOptions(t *testing.T) {
	g := graphOf(t, "cat", "cot", "cog", "dog", "coat")
	for _, c := range []struct {
		options []solver.Option
		want    error
	}{
		{[]solver.Option{solver.Avoid("DOG")}, &solver.ConflictError{Word: "dog"}},
		{[]solver.Option{solver.Avoid("cot"), solver.Via("cot")}, &solver.ConflictError{Word: "cot"}},
		{[]solver.Option{solver.Via("dot"), solver.EndsNone}, &solver.UnknownWordError{Word: "dot"}},
		{[]solver.Option{solver.Via("coat")}, &solver.LengthError{From: "cat", To: "coat"}},
		{[]solver.Option{solver.Avoid("cog", "zebra")}, solver.ErrNoLadder},
	} {
		if _, err := g.Ladder("cat", "dog", c.options...); !reflect.DeepEqual(err, c.want) {
			t.Errorf("%v: %v, want %v", c.options, err, c.want)
		}
	}
}

func TestStatsAgreeWithASearchFromEveryWord(t *testing.T) {
	for seed := range uint64(400) {
		w := newWorld(t, seed)
		rules := w.rules &^ solver.Resize
		if rules == 0 {
			continue
		}
		var want solver.Stats
		islands, most := map[string]bool{}, 0
		for word := range w.graph.Words(w.letters) {
			layers, _ := w.graph.Layers(word, rules)
			island, degree := slices.Concat(layers...), len(append(layers, nil)[1])
			islands[slices.Min(island)] = true
			want.Words++
			want.Edges += int64(degree)
			want.Isolated += 1 - min(degree, 1)
			want.Largest, want.Diameter, most = max(
				want.Largest,
				len(island),
			), max(
				want.Diameter,
				len(layers)-1,
			), max(most, degree)
		}
		got, err := w.graph.Stats(w.letters, nil, w.rules)
		want.Edges, want.Components, want.From, want.To, want.Hubs = want.Edges/2, len(
			islands,
		), got.From, got.To, got.Hubs
		moves, _ := w.graph.Distance(got.From, got.To, rules)
		hub, _ := w.graph.Neighbours(append(got.Hubs, "")[0], rules)
		if !reflect.DeepEqual(got, want) || moves != want.Diameter || len(hub) != most {
			t.Fatalf("seed %d: %+v, %v; want %+v", seed, got, err, want)
		}
	}
}

func TestStatsReportProgressAndStop(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	settled := 0
	_, err := graphOf(t, allStrings("abcd", 4)...).Stats(4, func(done, total int) {
		settled = done
		if done >= total/4 {
			cancel()
		}
	}, solver.WithContext(ctx))
	if !errors.Is(err, context.Canceled) || settled > 128 {
		t.Errorf("%d of 256 words settled, %v", settled, err)
	}
}

func TestOptionsSurviveJSON(t *testing.T) {
	type terms struct {
		Ends   solver.Ends
		Method solver.Method
		Rules  solver.Rules
	}
	var got terms
	want := terms{solver.EndsGoal, solver.AStar, solver.Resize | solver.Anagram}
	text, _ := json.Marshal(want)
	err := json.Unmarshal(text, &got)
	if got != want || string(text) != `{"Ends":"goal","Method":"astar","Rules":"resize,anagram"}` {
		t.Errorf("%s read back as %+v, %v", text, got, err)
	}
}
