//go:build !js

package game

import (
	"slices"
	"strings"
	"testing"

	"wordladder/app/internal/braid"
	"wordladder/app/internal/library"
	"wordladder/app/internal/link"
	"wordladder/app/internal/store"
	"wordladder/internal/lexicon"
)

func setUp(t *testing.T, query string) Table {
	t.Helper()
	r := link.Reader{Link: link.Parse("?" + query)}
	table := SetUp(t.Context(), library.New(lexicon.Bundled, &store.Memory{}), r.Pair())
	if table.Referee == nil || table.Err != nil {
		t.Fatal(table.Problems, table.Err)
	}
	return table
}

func TestEveryLegalLadderIsAccepted(t *testing.T) {
	for _, text := range []string{
		"fire fare fake bake", "fire fare bare bake", "1. CAT -> 2. cot -> cog, dog", "cat → cot → dot → dog (3 moves)", "cold wold word ward warm",
	} {
		words := Split(text)
		r := setUp(t, "from="+words[0]+"&to="+words[len(words)-1]).Referee
		if ladder, refusal := r.Replay(words); len(ladder) != len(words) || len(words) < 4 {
			t.Errorf("%s: %v %s", text, ladder, refusal)
		}
	}
}

func TestARefusalSaysWhy(t *testing.T) {
	r := setUp(t, "from=cold&to=warm").Referee
	for text, want := range map[string]string{
		"": "Type the next word", "c0rd": "not a letter", "cord": "the word you are on", "COLD": "already in your ladder",
		"cords": "has 5 letters; use 4", "ward": "changes 2 letters", "cxrd": "not a word",
	} {
		if word, refusal := r.Judge([]string{"cold", "cord"}, text); word != "" || !strings.Contains(refusal, want) {
			t.Errorf("%q: %q; want %q", text, refusal, want)
		}
	}
}

func TestHintsComeInStagesFromWhereThePlayerStands(t *testing.T) {
	table := setUp(t, "from=cat&to=dog&words=cat,bat,bag,bog,cot,cog,dog,car")
	g := table.Game.Move("bat", 0)
	for _, want := range []string{"You can finish in 3 more moves.", "Change letter 3, the *T*.", "Try *bag*.", "Try *bag*."} {
		if g = g.Hint(0); !strings.HasSuffix(table.Referee.Hint(g), want) {
			t.Errorf("%q; want %q", table.Referee.Hint(g), want)
		}
	}
	if g = g.Undo(0).Move("car", 0); g.Hints != 3 || table.Referee.Hint(g) != "" || !strings.Contains(table.Referee.Hint(g.Hint(0)), "no way on") {
		t.Errorf("at a dead end, after %d hints: %q", g.Hints, table.Referee.Hint(g.Hint(0)))
	}
}

func TestReview(t *testing.T) {
	const small = "from=cat&to=dog&words=cat,bat,bag,bog,cot,cog,dog,dot,lot,log"
	for _, c := range []struct{ query, ladder, verdict, better, squares string }{
		{small, "cat cot dot dog", "every move kept par", "", "🟩🟩🟩"},
		{small, "cat cot lot log dog", "Move 2, to *lot*, lost par. From *cot*, *cog* would have kept it.", "cat cot cog dog", "🟩🟨🟩🟩"},
		{small, "cat cot", "still within reach, by *cog*", "cat cot cog dog", "🟩⬛"},
	} {
		table := setUp(t, c.query)
		g := table.Game
		for _, word := range strings.Fields(c.ladder)[1:] {
			g = g.Move(word, 0)
		}
		g = g.GiveUp(0)
		v := table.Referee.Review(g.Ladder, g.Par)
		if brag := g.Brag(v); !strings.Contains(v.Verdict, c.verdict) || strings.Join(v.Better, " ") != c.better || !strings.HasSuffix(brag, "\n"+c.squares) || strings.Contains(brag, "cot") {
			t.Errorf("%s: %+v, %q", c.ladder, v, brag)
		}
		b, err := table.Referee.Diagram(g.Ladder, 470)
		for _, word := range g.Ladder {
			if err != nil || !slices.ContainsFunc(b.Rows, func(r braid.Row) bool { return slices.Contains(r.Words, word) }) {
				t.Errorf("%s: %s is not in the diagram, %v", c.ladder, word, err)
			}
		}
	}
}

func TestBeatingParIsExplained(t *testing.T) {
	table := setUp(t, "from=chaos&to=order")
	best, _ := table.Referee.allowed.Ladder("chaos", "order")
	v := table.Referee.Review(best, table.Game.Par)
	if len(best)-1 >= table.Game.Par || !strings.Contains(v.Verdict, "you beat par! It was set on English, standard, and you used the rarer word") {
		t.Errorf("%v against par %d: %s", best, table.Game.Par, v.Verdict)
	}
}

func TestAClueDoesNotNameItsWord(t *testing.T) {
	if got := clue("cords", "cord: a rope; corded cloth"); got != "a rope; ___ cloth (ends in -s)" {
		t.Error(got)
	}
}
