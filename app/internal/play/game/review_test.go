//go:build !js

package game

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"wordladder/app/internal/link"
	"wordladder/internal/dictionary"
	"wordladder/solver"
)

func TestReviewsOfTheBuiltInList(t *testing.T) {
	table := setUp(t, "from=book&to=bank")
	v := table.Referee.Review(played(table, "book look lock lack back bank"))
	if v.Lost != 1 || strings.Join(v.Better, " ") != "book hook honk hank bank" {
		t.Errorf("book → bank: %+v", v)
	}
	table = setUp(t, "from=wait&to=west")
	if v := table.Referee.Review(played(table, "wait want went west")); slices.Contains(v.Costly, true) {
		t.Errorf("wait → west: %+v", v)
	}
	table = setUp(t, "from=book&to=bank&level=common")
	if way := table.Referee.Hint(table.Game.Hint(0)).Way; len(way)-1 != table.Game.Par {
		t.Errorf("the hint is %v, for par %d", way, table.Game.Par)
	}
	table = setUp(t, "from=enve&to=warm&ends=goal")
	if v := table.Referee.Review(played(table, "enve envy")); v.Lost != 1 || v.Better == nil {
		t.Errorf("enve → warm: %+v", v)
	}
}

// randomTable is on the built-in list, where par and play have different words, or on a small one.
func randomTable(t *testing.T, rng *rand.Rand) Table {
	word := func() string {
		return string([]byte{"bchpt"[rng.IntN(5)], "aeiou"[rng.IntN(5)], "dgnpt"[rng.IntN(5)]}[:3-rng.IntN(9)/8])
	}
	pair := link.Pair{From: word(), To: word(), Ends: solver.Ends(rng.IntN(3))}
	pair.List.Level = dictionary.Level(rng.IntN(3))
	pair.SetRules(solver.Rules(1 + rng.IntN(7)))
	if pair.Rules&solver.Resize != 0 || rng.IntN(2) == 0 {
		words := []string{pair.From, pair.To}[rng.IntN(3):]
		for range 40 {
			words = append(words, word())
		}
		pair.List = link.Inline(words)
	}
	return SetUp(t.Context(), lists, pair)
}

func TestWhateverIsSuggestedWouldBeAccepted(t *testing.T) {
	games := 0
	for seed := range uint64(6000) {
		rng := rand.New(rand.NewPCG(seed, 0))
		table := randomTable(t, rng)
		if !table.Ready() {
			continue
		}
		games++
		r, g := table.Referee, table.Game
		wantAccepted := func(what string, ladder []string) {
			if _, refusal := r.Replay(ladder); refusal.Foul != NoFoul || ladder[len(ladder)-1] != g.Goal {
				t.Fatalf("%s, after %v: the %s is %v, %+v", g.Link, g.Ladder, what, ladder, refusal)
			}
		}
		for !g.Over() && rng.IntN(8) > 0 {
			choices, _ := r.allowed.Graph.Neighbours(g.Last(), r.Rules)
			if way := r.Hint(g.Hint(0)).Way; way != nil {
				wantAccepted("hint", slices.Concat(g.Ladder, way[1:]))
				choices = append(choices[:min(len(choices), 2)], way[1], way[1])
			}
			word, refusal := r.Judge(g.Ladder, append(choices, "")[rng.IntN(len(choices)+1)])
			if refusal.Foul == NoFoul {
				g = g.Move(word, 0)
			}
		}
		v := r.Review(g.GiveUp(0))
		keptPar := g.Won() && g.Moves() <= g.Par
		if keptPar != (v.Better == nil) || keptPar && strings.Contains(v.Brag(false), "🟨") {
			t.Fatalf("%s: %v has the review %+v", g.Link, g.Ladder, v)
		}
		if v.Better != nil {
			wantAccepted("better ladder", v.Better)
		}
		if len(v.Better)-1 > g.Par || v.Verdict(lists.Name(link.List{})).IsZero() {
			t.Fatalf("%s: %v does not make par %d", g.Link, v.Better, g.Par)
		}
	}
	if games < 2000 {
		t.Errorf("only %d games could be played", games)
	}
}
