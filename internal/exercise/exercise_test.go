//go:build !js

package exercise

import (
	"context"
	"crypto/sha256"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"wordladder/internal/dictionary"
	"wordladder/solver"
)

func TestSeedsKeepTheirExercises(t *testing.T) {
	const want = "eb1ba84dc5e2e600c12bc64bfee6ba168e9d50d6290cf81d4c628f223b69e9be"
	all := append(Set("", 200), New("2026001234"), New("张三"), New("Zoë 7B"))
	if got := fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, all))); got != want {
		t.Errorf("the exercises have changed, to %s; the last is %v", got, all[len(all)-1])
	}
}

func TestEveryExerciseHasATieACycleAndADeadEnd(t *testing.T) {
	set := Set("class", 500)
	for _, e := range set {
		g, _ := solver.New(e.Words)
		all, err := g.Shortest(e.From, e.To)
		if err != nil || len(all.Best()) != moves+1 || all.Count().Int64() < 2 || len(e.Words) != size {
			t.Fatalf("%v: %v", e, err)
		}
		edgeEnds, deadEnds := 0, 0
		for _, word := range e.Words {
			neighbours, _ := g.Neighbours(word)
			edgeEnds += len(neighbours)
			if len(neighbours) == 1 && word != e.From && word != e.To {
				deadEnds++
			}
		}
		if deadEnds == 0 || edgeEnds/2 < len(e.Words) {
			t.Errorf("%v has %d dead ends and %d edges", e, deadEnds, edgeEnds/2)
		}
	}
	if last := set[len(set)-1].Seed; last != "class-500" {
		t.Errorf("seeds had to be skipped for giving the same words, up to %s", last)
	}
	if again := New(" class-37\n"); !reflect.DeepEqual(again, set[36]) {
		t.Errorf("a sheet has %v, but its seed gives %v", set[36], again)
	}
}

func TestTheWordsAreCommonAndFitForAClass(t *testing.T) {
	common, err := dictionary.Bundled().At(dictionary.Common).Graph(context.Background(), 4)
	if err != nil {
		t.Fatal(err)
	}
	for word := range strings.FieldsSeq(frozenWords) {
		if _, listed := common.Rarity(word); !listed {
			t.Errorf("%q is not in the common list", word)
		}
	}
}
