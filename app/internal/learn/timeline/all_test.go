package timeline

import (
	"math/rand/v2"
	"slices"
	"testing"

	"wordladder/solver"
)

func TestEveryWayBackIsAShortestLadderAndNoneIsMissed(t *testing.T) {
	rng := rand.New(rand.NewPCG(13, 5))
	word := func() string { return string([]byte{"abc"[rng.IntN(3)], "abc"[rng.IntN(3)], "abc"[rng.IntN(3)]}) }
	ties := 0
	for range 1000 {
		from, to, words := word(), word(), make([]string, rng.IntN(22))
		for i := range words {
			words[i] = word()
		}
		ends := solver.EndsGoal + solver.Ends(rng.IntN(2))
		g, _ := solver.New(words)
		barred := ends == solver.EndsGoal && !slices.Contains(words, to)
		line, err := NewAll(g, from, to, barred, ends)
		if err != nil {
			t.Fatal(err)
		}
		var got, want [][]string
		for _, ladder := range line.Ladders {
			got = append(got, line.Texts(ladder))
		}
		if all, err := g.Shortest(from, to, ends); err == nil {
			want = slices.Collect(all.All())
		}
		slices.SortFunc(got, slices.Compare)
		if from != to && len(want) <= mostWalked && !slices.EqualFunc(got, want, slices.Equal) {
			t.Fatalf("%s → %s on %v (%v) gives %v, want %v", from, to, words, ends, got, want)
		}
		for step := range line.Beats {
			if f := line.At(step); f.Action == Walk && !slices.Equal(f.WayBack, line.Ladders[f.Walked()]) {
				t.Fatalf("step %d walks %v", step, f.WayBack)
			}
		}
		ties += min(max(len(want)-1, 0), 1)
	}
	if ties < 100 {
		t.Errorf("only %d searches had several ladders", ties)
	}
}
