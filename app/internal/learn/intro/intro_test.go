//go:build !js

package intro

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"wordladder/app/internal/link"
	"wordladder/app/internal/savedlists"
	"wordladder/app/internal/store"
	"wordladder/internal/dictionary"
)

var lists = savedlists.New(dictionary.Bundled().Files, &store.Memory{})

func open(t *testing.T, screen int, picks ...string) *Visit {
	t.Helper()
	v, err := Open(context.Background(), lists, screen)
	if err != nil {
		t.Fatal(err)
	}
	for _, pick := range picks {
		v.Pick(pick)
	}
	return v
}

func (v *Visit) said() string {
	return strings.Join([]string{v.Insight.String(), v.Task.String(), v.Progress.String(), v.Slip.String()}, " ")
}

func TestEachScreenSaysWhatIsTrue(t *testing.T) {
	for _, c := range []struct {
		screen      int
		picks, want string
	}{
		{1, "dog", "dog differs from cat in 3 letters"},
		{1, "car", "car is a dead end"},
		{1, "car cat bat bad bag bog dog", "a ladder of 5 moves"},
		{2, "bat bog bog", "You have bog already"},
		{2, "bat bog", "2 found, 2 to go"},
		{2, "bat bog big bad", "you have a graph"},
		{3, "bat", "bat has no letter in common with dog"},
		{3, "cot hot hop", "Stuck: hop"},
		{3, "cot hot hop deep bat bag", "another new word comes first"},
		{3, "cot hot hop deep bat bad bag big bog dog", "it took 6 moves"},
		{4, "bat car cot big", "No edge joins big to layer 1"},
		{4, "cot car bat hot bag bad hop bog big dog", "dog is in layer 4"},
		{5, "maybe 4", "Layer 4 has the words that take 4 moves"},
		{5, "maybe 3", "layers 1 to 3 were finished first"},
		{6, "bag", "bag is in layer 2"},
		{6, "cot cat", "cat has been seen already"},
		{6, "cot hot on bog big", "bog was not reached from big"},
		{6, "cot hot on bog bag bat cat", "its parent"},
		{8, "28", "A and B have to stay open"},
		{8, "31", "Now it takes 8"},
		{8, "19 27 29 37", "there is no way"},
	} {
		if said := open(t, c.screen, strings.Fields(c.picks)...).said(); !strings.Contains(said, c.want) {
			t.Errorf("screen %d, after %s, says %q, and not %q", c.screen, c.picks, said, c.want)
		}
	}
}

// anyPick may be for any screen, or be nonsense.
func anyPick(rng *rand.Rand) string {
	picks := append(Pair.List.Split(), secondPlan, runOn, maybe, no, "", "-1", "<b>", "3", "4")
	picks = append(picks, strconv.Itoa(rng.IntN(70)))
	return picks[rng.IntN(len(picks))]
}

func TestFromAnyWorkShowMeFinishesAndALinkRestores(t *testing.T) {
	rng := rand.New(rand.NewPCG(25, 1))
	for screen := 1; screen <= len(Screens); screen++ {
		v, restored := open(t, screen), open(t, screen)
		for range 60 {
			v.Replay(nil)
			for range rng.IntN(60) {
				pick, before := anyPick(rng), v.Picks
				wasAsked := !v.Done() && v.TakesWords() && slices.Contains(Pair.List.Split(), pick)
				v.Pick(pick)
				if wasAsked && slices.Equal(before, v.Picks) && v.Slip.IsZero() {
					t.Fatalf("screen %d, after %v, gave no reason against %s", screen, before, pick)
				}
			}
			restored.Replay(v.Picks)
			if !slices.Equal(restored.Picks, v.Picks) || restored.Task.String() != v.Task.String() {
				t.Fatalf("screen %d restored %v as %v", screen, v.Picks, restored.Picks)
			}
			for presses := 0; !v.Done(); presses++ {
				if presses > 10 {
					t.Fatalf("screen %d is not done after %v", screen, v.Picks)
				}
				v.ShowMe()
			}
		}
	}
}

func TestSteppingBackUndoesEachShowMe(t *testing.T) {
	for screen := 1; screen <= len(Screens); screen++ {
		v := open(t, screen)
		var passed []string
		for !v.Done() {
			passed = append(passed, v.said())
			v.ShowMe()
		}
		for _, want := range slices.Backward(passed) {
			v.StepBack()
			if v.said() != want {
				t.Errorf("screen %d went back to %q, and not %q", screen, v.said(), want)
			}
		}
	}
}

// naiveDistances searches by comparing each thing with every other, and counts its tests and the edges that it meets.
func naiveDistances[T comparable](from T, all []T, joined func(a, b T) bool) (distances map[T]int, tests, edges int) {
	distances = map[T]int{from: 0}
	for queue := []T{from}; len(queue) > 0; queue = queue[1:] {
		for _, other := range all {
			tests++
			if !joined(queue[0], other) {
				continue
			}
			edges++
			if _, seen := distances[other]; !seen {
				distances[other], queue = distances[queue[0]]+1, append(queue, other)
			}
		}
	}
	return distances, tests, edges / 2
}

func TestTheCostsAreThoseOfANaiveSearch(t *testing.T) {
	list, _ := lists.Open(link.List{})
	g, err := list.Graph(context.Background(), 4)
	if err != nil {
		t.Fatal(err)
	}
	v := open(t, 7)
	for place := range v.Cost.LastPlace + 1 {
		v.Pick(strconv.Itoa(place))
		var words []string
		for word := range g.Words(4) {
			if v.Done() || v.Frame.Map.Find(word) >= 0 {
				words = append(words, word)
			}
		}
		reached, tests, edges := naiveDistances(costStart, words, func(a, b string) bool { return matches(a, b) == 3 })
		got := [...]int{v.Cost.Listed, v.Cost.Taken, v.Cost.Edges, v.Cost.Comparisons, v.Cost.Lookups}
		if want := [...]int{len(words), len(reached), edges, tests, len(reached) * 4 * 25}; got != want {
			t.Errorf("size %d: the counts are %v, and should be %v", place, got, want)
		}
	}
}

func TestAMazeHasTheDistancesOfItsGrid(t *testing.T) {
	rng := rand.New(rand.NewPCG(25, 8))
	shareASide := func(a, b int) bool {
		dx, dy := a%MazeWidth-b%MazeWidth, a/MazeWidth-b/MazeWidth
		return dx*dx+dy*dy == 1
	}
	for range 200 {
		var walls []string
		var open []int
		for square := range len(Maze{}) {
			if square != MazeStart && square != MazeGoal && rng.IntN(3) == 0 {
				walls = append(walls, strconv.Itoa(square))
			} else {
				open = append(open, square)
			}
		}
		distances, _, _ := naiveDistances(MazeStart, open, shareASide)
		fewest, hasAWay := distances[MazeGoal]
		maze, moves := searchMaze(walls)
		if hasAWay != (moves >= 0) || hasAWay && moves != fewest {
			t.Fatalf("with the walls %v it takes %d moves", walls, moves)
		}
		for number, square := range maze {
			want, reached := distances[number]
			if !reached || hasAWay && want > fewest {
				want = -1
			}
			if square.Distance != want {
				t.Fatalf("with the walls %v, square %d is at %d, and not %d", walls, number, square.Distance, want)
			}
		}
	}
}
