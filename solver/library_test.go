package solver_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"wordladder/solver"
	"wordladder/solver/wordlist"
)

func TestAGraphFromAListHasItsWordsAndRarities(t *testing.T) {
	const text = "cat 9\ncot 5\nCag 1\ncog 9\nmère 3\na 2\n"
	list, err := wordlist.Read(t.Context(), strings.NewReader(text), wordlist.Options{Ranked: true})
	if err != nil {
		t.Fatal(err)
	}
	g := solver.FromList(list)
	if got := g.Lengths(); !slices.Equal(got, []int{1, 3, 4}) {
		t.Errorf("the lengths are %v", got)
	}
	for _, letters := range list.Lengths() {
		if got, want := maps.Collect(g.Words(letters)), maps.Collect(list.Words(letters)); !maps.Equal(got, want) {
			t.Errorf("the graph has %v, and the list %v", got, want)
		}
	}
	if ladder, err := g.Ladder("cat", "cog"); !slices.Equal(ladder, []string{"cat", "cot", "cog"}) {
		t.Errorf("got %v, %v", ladder, err)
	}
	if got := new(solver.Graph).Lengths(); got != nil {
		t.Errorf("a graph of no words has the lengths %v", got)
	}
}

func TestAdjacentAgreesWithTheOracle(t *testing.T) {
	for seed := range uint64(200) {
		w := newWorld(t, seed)
		for range 50 {
			a, b := w.word(), w.word()
			if got, want := w.rules.Adjacent(a, b), moveApart(w.rules, a, b); got != want {
				t.Fatalf("%v: %s and %s are adjacent: %v, want %v", w.rules, a, b, got, want)
			}
		}
	}
}

func TestAdjacentTakesTextAsQuestionsDo(t *testing.T) {
	var defaults solver.Rules
	if !defaults.Adjacent(" COLD", "cord") || defaults.Adjacent("cold", "COLD") || defaults.Adjacent("cold", "c0ld") {
		t.Error("the words were not normalized, or the default rule was not used")
	}
}
