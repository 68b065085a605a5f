//go:build !js

package puzzle

import (
	"errors"
	"math/rand/v2"
	"testing"

	"wordladder/internal/dictionary"
	"wordladder/internal/question"
	"wordladder/solver/wordlist"
)

func TestSurpriseIsFamiliarAndSolvable(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, level := range dictionary.Levels() {
		list := dictionary.Bundled().At(level)
		for range 50 {
			from, to, err := Surprise(t.Context(), list, question.Question{}, rng)
			if err != nil {
				t.Fatal(err)
			}
			g, _ := list.Graph(t.Context(), wordlist.Letters(from))
			moves, err := g.Distance(from, to)
			a, _ := g.Rarity(from)
			b, _ := g.Rarity(to)
			if err != nil || moves < 3 || max(a, b) > dictionary.Bundled().Familiar {
				t.Errorf("%v: %s (%d) → %s (%d): %d moves, %v", level, from, a, to, b, moves, err)
			}
		}
	}
}

func TestSurpriseOnTinyLists(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	list := dictionary.Of([]string{"cat", "dog", "中国", "美国"}, nil)
	from, to, err := Surprise(t.Context(), list, question.Question{}, rng)
	if from+to != "中国美国" && from+to != "美国中国" {
		t.Errorf("%s → %s, %v", from, to, err)
	}
	_, _, err = Surprise(t.Context(), dictionary.Of([]string{"cat", "dog"}, nil), question.Question{}, rng)
	if !errors.Is(err, ErrNoPair) {
		t.Errorf("with no ladder: %v", err)
	}
}
