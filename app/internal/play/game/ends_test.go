//go:build !js

package game

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"wordladder/app/internal/store"
)

func TestTheTwoEndsJoinWhereTheyMeet(t *testing.T) {
	for actions, want := range map[string]string{
		"cord turn ward card cord":                "cold cord card ward warm",
		"turn worm word cord cold":                "cold cord word worm warm",
		"cord turn ward card cart turn card":      "cold cord card ward warm",
		"cord turn worm undo undo bold bald bard": "cold bold bald bard",
	} {
		g := setUp(t, "from=cold&to=warm").Game
		for action := range strings.FieldsSeq(actions) {
			switch action {
			case "turn":
				g = g.Turn(0)
			case "undo":
				g = g.Undo(0)
			default:
				g = g.Move(action, 0)
			}
		}
		if got := strings.Join(g.Ladder, " "); got != want || len(g.Descent) > 0 || g.FromGoal {
			t.Errorf("%s gives %+v", actions, g)
		}
	}
}

func TestAnyPlayFromBothEndsIsKeptAndItsHintsFinishIt(t *testing.T) {
	table := setUp(t, "from=cold&to=warm")
	r, rng := table.Referee, rand.New(rand.NewPCG(27, 0))
	for range 100 {
		g := table.Game
		for range rng.IntN(8) {
			working, _ := g.Ends()
			words, _ := r.Graph.Neighbours(g.Last())
			word, refusal := r.Judge(working, words[rng.IntN(len(words))])
			if refusal.Foul == NoFoul {
				g = g.Move(word, 0)
			}
			if rng.IntN(2) == 0 {
				g = g.Turn(0)
			}
		}
		file, _ := History{Games: []Game{g}}.Export()
		book := Book{&store.Memory{}}
		_, err := book.Import(t.Context(), lists, file)
		if kept, _, _ := book.Merge(table.Game); err != nil || kept.Text() != g.Text() {
			t.Fatalf("%s came back as %s, %v", g.Text(), kept.Text(), err)
		}
		way := r.Hint(g.Hint(0)).Way
		for i := 1; i < len(way); i++ {
			g = g.Move(way[i], 0)
		}
		ladder, refusal := r.Replay(g.Ladder)
		if way != nil && (!g.Won() || refusal.Foul != NoFoul || !slices.Equal(ladder, g.Ladder)) {
			t.Fatalf("the hint %v led to %s", way, g.Text())
		}
	}
}
