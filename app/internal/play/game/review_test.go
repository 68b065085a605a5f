//go:build !js

package game

import (
	"maps"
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

func TestTheSearchToWatchIsOnTheGamesGraph(t *testing.T) {
	for pair, ladder := range map[string]string{
		"from=hurt&to=nest":                     "hurt hart hast hest nest",
		"from=wait&to=west":                     "wait want went west",
		"from=hurt&to=nest&rules=change,resize": "hurt hart hast hest nest",
	} {
		table := setUp(t, pair)
		v := table.Referee.Review(played(table, ladder))
		opened := link.Read(v.Pair(table.Pair).Link("learn").String()).Pair()
		par := SetUp(t.Context(), lists, opened).Game.Par
		if par != v.Fewest || opened.List.Inline != (v.Rarer != nil) {
			t.Errorf("%s: the search finds %d moves, and the review %d", pair, par, v.Fewest)
		}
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
		keptPar := g.Won() && g.Moves() == v.Fewest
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

// naiveDistance returns the fewest moves between two words through some others, or -1.
func naiveDistance(from, to string, words []string) int {
	reached := map[string]int{from: 0}
	for queue := []string{from}; len(queue) > 0; queue = queue[1:] {
		for _, word := range words {
			if _, seen := reached[word]; !seen && solver.Change.Adjacent(queue[0], word) {
				reached[word] = reached[queue[0]] + 1
				queue = append(queue, word)
			}
		}
	}
	if moves, found := reached[to]; found {
		return moves
	}
	return -1
}

func TestReviewsOfLaddersThroughRareWordsAgreeWithANaiveSearch(t *testing.T) {
	headlines := map[string]int{}
	for seed := range uint64(250) {
		rng := rand.New(rand.NewPCG(seed, 0))
		everyday := setUp(t, "from=cat&to=dog&level=common").Referee
		listed := slices.Sorted(maps.Keys(maps.Collect(everyday.Graph.Words(3))))
		accepted := slices.Sorted(maps.Keys(maps.Collect(everyday.allowed.Graph.Words(3))))
		pair := link.Pair{From: listed[rng.IntN(len(listed))], To: listed[rng.IntN(len(listed))]}
		pair.List.Level = dictionary.Common
		table := SetUp(t.Context(), lists, pair)
		if !table.Ready() {
			continue
		}
		r, g := table.Referee, table.Game
		for style := rng.IntN(3); !g.Over(); {
			choices, _ := r.allowed.Graph.Neighbours(g.Last())
			way := [][]string{r.WayOn(g.Ladder), r.wayOnIn(r.allowed.Graph, g.Ladder)}[min(style, 1)]
			switch word := choices[rng.IntN(len(choices))]; {
			case way == nil:
				g = g.GiveUp(0)
			case style == 2 && rng.IntN(2) == 0 && !slices.Contains(g.Ladder, word):
				g = g.Move(word, 0)
			default:
				g = g.Move(way[1], 0)
			}
		}
		v, graph := r.Review(g), slices.Concat(listed, g.Ladder)
		fewest, fewestOfAll := naiveDistance(g.Start(), g.Goal, graph), naiveDistance(g.Start(), g.Goal, accepted)
		headline := v.Headline().ID()
		headlines[headline]++
		madeIt := g.Won() && g.Moves() == fewest
		switch {
		case v.Fewest != fewest || v.Length().Numbers()["moves"] != fewest:
			t.Fatalf("%v: it says %d moves, and %d are enough", g.Ladder, v.Fewest, fewest)
		case madeIt != (v.Better == nil), !madeIt && len(v.Better)-1 != fewest:
			t.Fatalf("%v: in %d moves it suggests %v", g.Ladder, fewest, v.Better)
		case (v.Shorter != nil) != (fewestOfAll < fewest), v.Shorter != nil && len(v.Shorter)-1 != fewestOfAll:
			t.Fatalf("%v: with every word it takes %d moves, and it shows %v", g.Ladder, fewestOfAll, v.Shorter)
		case headline == "headline.shortest" && g.Moves() != fewestOfAll:
			t.Fatalf("%v is not the shortest possible", g.Ladder)
		case madeIt == slices.Contains(v.Costly, true) && g.Won():
			t.Fatalf("%v has the costs %v", g.Ladder, v.Costly)
		}
	}
	if len(headlines) < 4 {
		t.Errorf("only these headlines came up: %v", headlines)
	}
}

func TestAMoveWastedAfterARareWordIsNoticed(t *testing.T) {
	table := setUp(t, "from=hurt&to=nest")
	for _, ladder := range []string{"hurt hart hast hest best nest", "hurt hart hast hest best rest nest"} {
		v := table.Referee.Review(played(table, ladder))
		if v.Headline().ID() != "headline.solved" || v.Lost != 4 ||
			strings.Join(v.Better, " ") != "hurt hart hast hest nest" {
			t.Errorf("%s: %s %+v", ladder, v.Headline(), v)
		}
	}
}

func TestABlockedWordIsNotCalledANonWord(t *testing.T) {
	if _, refusal := setUp(t, "from=cart&to=farm").Referee.Judge([]string{"cart"}, "fart"); refusal.Foul != Blocked {
		t.Errorf("it says %q", refusal.Explain())
	}
}
