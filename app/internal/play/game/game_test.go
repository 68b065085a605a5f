//go:build !js

package game

import (
	"slices"
	"strings"
	"testing"

	"wordladder/app/internal/ladderview/braid"
	"wordladder/app/internal/link"
	"wordladder/app/internal/savedlists"
	"wordladder/app/internal/store"
	"wordladder/internal/dictionary"
)

var lists = savedlists.New(dictionary.Bundled().Files, &store.Memory{})

func setUp(t *testing.T, query string) Table {
	t.Helper()
	table := SetUp(t.Context(), lists, link.Read("?"+query).Pair())
	if !table.Ready() {
		t.Fatal(table.Obstacles, table.Err)
	}
	return table
}

// played returns the table's game after some moves, given up if they do not finish it.
func played(table Table, ladder string) Game {
	g := table.Game
	for _, word := range strings.Fields(ladder)[1:] {
		g = g.Move(word, 0)
	}
	return g.GiveUp(0)
}

func TestEveryLegalLadderIsAccepted(t *testing.T) {
	for _, text := range []string{
		"fire fare fake bake",
		"fire fare bare bake",
		"1. CAT -> 2. cot -> cog, dog",
		"cat → cot → dot → dog (3 moves)",
		"cold wold word ward warm",
		"My best ladder\ncold cord card ward warm - 4 moves",
		"Puzzle 3: mole, more, move, love in 3 steps",
		"1 mole\n2 more\n3 move\n4 love\nSent from my phone",
	} {
		words, _ := Split(text)
		r := setUp(t, "from="+words[0]+"&to="+words[len(words)-1]).Referee
		if ladder, refusal := r.Replay(words); len(ladder) != len(words) || len(words) < 4 || len(words) > 5 {
			t.Errorf("%s: %v %+v", text, ladder, refusal)
		}
	}
}

func TestARefusalSaysWhy(t *testing.T) {
	r := setUp(t, "from=cold&to=warm").Referee
	for text, want := range map[string]struct {
		foul Foul
		says string
	}{
		"":      {NotAWord, "Type the next word"},
		"c0rd":  {NotAWord, "not a letter"},
		"cord":  {SameWord, "the word you are on"},
		"COLD":  {UsedAlready, "already in your ladder"},
		"cords": {WrongLength, "has 5 letters; use 4"},
		"ward":  {TooFar, "changes 2 letters"},
		"cxrd":  {Unlisted, "not a word"},
	} {
		word, refusal := r.Judge([]string{"cold", "cord"}, text)
		if word != "" || refusal.Foul != want.foul || !strings.Contains(refusal.Explain().String(), want.says) {
			t.Errorf("%q: %v, %q; want %v", text, refusal.Foul, refusal.Explain(), want)
		}
	}
}

func TestHintsComeInStagesFromWhereThePlayerStands(t *testing.T) {
	table := setUp(t, "from=cat&to=dog&words=cat,bat,bag,bog,cot,cog,dog,car")
	g := table.Game.Move("bat", 0)
	onCourse := table.Game.Move("cot", 0).Hint(0)
	if got := table.Referee.Hint(onCourse).Explain().String(); strings.Contains(got, "detour") {
		t.Errorf("on a shortest ladder: %q", got)
	}
	const first = "You can finish in 3 more moves, or undo a detour. Change letter 3, the T."
	stages := []string{first, "Try bag.", "Try bag.", "Try bag."}
	for _, want := range stages {
		g = g.Hint(0)
		if got := table.Referee.Hint(g).Explain().String(); !strings.HasSuffix(got, want) {
			t.Errorf("%q; want %q", got, want)
		}
	}
	g = g.Undo(0).Move("car", 0)
	if hint := table.Referee.Hint(g); g.Hints != 3 || hint.Stage != 0 {
		t.Errorf("after %d hints and a move: %+v", g.Hints, hint)
	}
	if hint := table.Referee.Hint(g.Hint(0)); hint.Way != nil {
		t.Errorf("at a dead end: %+v", hint)
	}
}

func TestReview(t *testing.T) {
	table := setUp(t, "from=cat&to=dog&words=cat,bat,bag,bog,cot,cog,dog,dot,lot,log")
	for _, c := range []struct {
		ladder          string
		lost            int
		better, squares string
	}{
		{"cat cot dot dog", 0, "", "🟩🟩🟩"},
		{"cat cot lot log dog", 2, "cat cot cog dog", "🟩🟨🟩🟩"},
		{"cat cot", 0, "cat cot cog dog", "🟩⬛"},
	} {
		g := played(table, c.ladder)
		v := table.Referee.Review(g)
		if v.Lost != c.lost || strings.Join(v.Better, " ") != c.better {
			t.Errorf("%s: %+v", c.ladder, v)
		}
		if brag := v.Brag(false); !strings.HasSuffix(brag, "\n"+c.squares) || strings.Contains(brag, "cot") {
			t.Errorf("%s: %q", c.ladder, brag)
		}
		b, err := v.Diagram(470)
		if err != nil {
			t.Fatal(err)
		}
		for _, word := range g.Ladder {
			if !slices.ContainsFunc(b.Rows, func(r braid.Row) bool { return slices.Contains(r.Words, word) }) {
				t.Errorf("%s: %s is not in the diagram", c.ladder, word)
			}
		}
	}
}

func TestBeatingParIsExplained(t *testing.T) {
	table := setUp(t, "from=chaos&to=order")
	best, _ := table.Referee.allowed.Graph.Ladder("chaos", "order")
	verdict := table.Referee.Review(played(table, strings.Join(best, " "))).Verdict(lists.Name(link.List{}))
	const want = "You beat our ladder! It keeps to English, standard, and you used the rarer word"
	if len(best)-1 >= table.Game.Par || !strings.Contains(verdict.String(), want) {
		t.Errorf("%v against par %d: %s", best, table.Game.Par, verdict)
	}
}

func TestGivingUpOnCourseNamesTheNextWord(t *testing.T) {
	table := setUp(t, "from=cat&to=dog&words=cat,cot,cog,dog")
	for ladder, want := range map[string]string{
		"cat":     "A good first move is cot.",
		"cat cot": "You were still on a shortest ladder: cog comes next.",
	} {
		if got := table.Referee.Review(played(table, ladder)).Verdict(lists.Name(link.List{})); got.String() != want {
			t.Errorf("%s: %s", ladder, got)
		}
	}
}
