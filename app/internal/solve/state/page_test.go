//go:build !js

package state

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"wordladder/app/internal/host/headless"
	"wordladder/app/internal/ladderview/braid"
	"wordladder/app/internal/link"
	"wordladder/app/internal/pairform/form/formtest"
	"wordladder/app/internal/store"
	"wordladder/internal/dictionary"
)

type visit struct {
	*Page
	tab *headless.Tab
	t   *testing.T
}

func open(t *testing.T, fragment string) visit {
	tab := headless.New(dictionary.Bundled(), &store.Memory{})
	return visit{headless.Start(tab, "solve", New, fragment), tab, t}
}

func (v visit) do(action func()) {
	action()
	v.tab.Settle()
}

func (v visit) back() { v.do(func() { v.tab.Go(-1) }) }

func (v visit) typePair(from, to string) {
	v.tab.SetInput(v.Form.From.ID, from)
	v.tab.SetInput(v.Form.To.ID, to)
}

func (v visit) describe() string {
	return fmt.Sprint(formtest.Describe(v.Form), v.View.Route, v.Answer.Ladder, v.Answer.Count, v.Answer.Err)
}

func (v visit) wantLadder(want string) {
	v.t.Helper()
	if got := strings.Join(v.Answer.Ladder, " "); got != want {
		v.t.Errorf("the ladder at %s is %q, want %q", v.tab.Fragment(), got, want)
	}
}

func (v visit) randomActions(rng *rand.Rand) []formtest.Action {
	aWord := func() string { return formtest.OneOf(rng, append(slices.Clone(v.Answer.Ladder), "cog", "dot")...) }
	return append(formtest.Actions(rng, v.Form), []formtest.Action{
		{Name: "tick familiar", Do: v.ToggleFamiliar},
		{Name: "open the options", Do: v.ToggleOptions},
		{Name: "avoid", Do: func() { v.Avoid(aWord()) }},
		{Name: "allow", Do: func() { v.Allow(aWord()) }},
		{Name: "pick", Do: func() { v.Pick(aWord()) }},
		{Name: "undo", Do: v.Undo},
		{Name: "copy", Do: v.Sharing.CopyText},
		{Name: "step back", Do: v.StepBack},
		{Name: "Back", Do: func() { v.tab.Go(-1) }},
		{Name: "Forward", Do: func() { v.tab.Go(1) }},
	}...)
}

func TestTheFormTheResultAndTheLinkAgreeAfterAnyAction(t *testing.T) {
	answered := 0
	for seed := range uint64(60) {
		rng := rand.New(rand.NewPCG(seed, 0))
		v := open(t, "#/solve?from=cat&to=dog")
		var story []string
		for range 25 {
			action, place, goal := formtest.OneOf(rng, v.randomActions(rng)...), v.tab.Place, v.Form.To.Text()
			navigates := action.Name == "Back" || action.Name == "Forward"
			if rng.IntN(3) == 0 && !navigates {
				field, text := formtest.Type(rng, v.tab, v.Form, v.Form.From, v.Form.To, v.Form.Via, v.Form.Avoid)
				story = append(story, fmt.Sprintf("type %q in %s", text, field.ID))
				goal = v.Form.To.Text()
			}
			v.do(action.Do)
			story = append(story, action.Name)

			if shown, fresh := v.describe(), open(t, v.tab.Fragment()).describe(); shown != fresh {
				t.Fatalf("after %q the page has\n%s\nbut %s has\n%s", story, shown, v.tab.Fragment(), fresh)
			}
			changesWords := navigates || slices.Contains([]string{"swap", "take an offer", "undo"}, action.Name)
			if v.Form.To.Text() != goal && !changesWords {
				t.Fatalf("after %q the goal is %q, not %q", story, v.Form.To.Text(), goal)
			}
			if v.tab.Place > place+1 {
				t.Fatalf("after %q: one action took %d steps of the history", story, v.tab.Place-place)
			}
			answered += min(len(v.Answer.Ladder), 1)
		}
	}
	if answered < 300 {
		t.Errorf("only %d of the pages had a ladder to compare", answered)
	}
}

func TestUndoAndBackClearTheirFields(t *testing.T) {
	v := open(t, "#/solve?from=head&to=tail")
	v.do(func() { v.Avoid("heir") })
	v.do(v.Undo)
	v.tab.SetInput(v.Form.Via.ID, "teal")
	v.do(v.Form.Submit)
	v.back()
	v.do(v.Form.Submit)
	if got := v.tab.Fragment(); got != "#/solve?from=head&to=tail" {
		t.Errorf("the next edit gave %s", got)
	}
}

func TestAPickIsTakenBackByBackAndByUndo(t *testing.T) {
	v := open(t, "#/solve?from=cold&to=warm&avoid=bold")
	for _, takeBack := range []func(){v.back, v.Undo} {
		v.do(func() { v.Pick("corm") })
		v.wantLadder("cold cord corm worm warm")
		v.do(takeBack)
		v.wantLadder("cold cord card ward warm")
		if v.View.Pair.Avoid != "bold" {
			t.Errorf("the ban went too: %s", v.tab.Fragment())
		}
	}
}

func TestATickAnswersWhatHasBeenTyped(t *testing.T) {
	v := open(t, "")
	v.typePair("cat", "cog")
	v.do(v.ToggleFamiliar)
	v.wantLadder("cat cot cog")
}

func TestAnExcuseIsForOnePairEvenAfterAReload(t *testing.T) {
	v := open(t, "#/solve?from=cold&to=colx")
	obstacle := v.Form.Obstacles[0]
	v.do(func() { v.Form.Mend(obstacle.Field, obstacle.Fixes[len(obstacle.Fixes)-1]) })
	v.wantLadder("cold colx")

	v = open(t, v.tab.Fragment())
	v.wantLadder("cold colx")
	v.typePair("haed", "tial")
	v.do(v.Form.Submit)
	if len(v.Form.Obstacles) != 2 || link.Parse(v.tab.Fragment()).Has("ends") {
		t.Errorf("%s has the problems %v", v.tab.Fragment(), v.Form.Obstacles)
	}
}

func TestTheClockRunsOnlyWhileTheLadderIsBuilt(t *testing.T) {
	v := open(t, "#/solve?from=cat&to=dog")
	if v.Playback.Shown != 0 || !v.tab.Ticking() {
		t.Fatalf("a link opens with %+v", v.Playback)
	}
	v.tab.Pass(3 * time.Second)
	if v.Playback.Shown != 3 || v.tab.Ticking() {
		t.Errorf("it ends with %+v, ticking: %v", v.Playback, v.tab.Ticking())
	}
}

func TestAVeryLongLadderIsDrawnAPartAtATime(t *testing.T) {
	v := open(t, "#/solve?from=cold&to=warm&via="+strings.Repeat("head,tail,", 100))
	if len(v.Answer.Ladder) < 1000 || len(v.Window()) != braid.MostRows || v.Answer.Braid != nil || v.tab.Ticking() {
		t.Fatalf("%d of %d words are drawn", len(v.Window()), len(v.Answer.Ladder))
	}
	for range 20 {
		v.MoveWindow(1)
	}
	if window := v.Window(); window[len(window)-1] != "warm" {
		t.Errorf("the last part is %v", window)
	}
}

func TestAPastedProblemIsAnsweredInItsOwnTerms(t *testing.T) {
	const hitToCog = `Input: beginWord = "hit", endWord = "cog", wordList = `
	const genes = `startGene = "AACCGGTT", endGene = "AACCGGTA", bank = `
	for text, want := range map[string]string{
		hitToCog + `["hot","dot","dog","cog"]`:  "Output: 5 (5 words, 4 moves)",
		hitToCog + `["hot","dot","dog"]`:        "Output: 0 (cog is not in the list)",
		hitToCog + `["cog"]`:                    "Output: 0 (no ladder leads from hit to cog)",
		`start = "hit", end = "hot", dict = []`: "Output: 2 (2 words, 1 move)",
		genes + `["AACCGGTA"]`:                  "Output: 1 (2 words, 1 move)",
		genes + `[]`:                            "Output: -1 (aaccggta is not in the list)",
		// The judge hides no word, so neither may the page.
		`"ward" "tart" ["tard","tart"]`: "Output: 3 (3 words, 2 moves)",
	} {
		v := open(t, "#/solve?from=cold&to=warm&via=word")
		v.tab.SetInput(v.Form.From.ID, text)
		v.do(v.Form.Submit)
		got, fresh := v.Answer.Output, open(t, v.tab.Fragment()).Answer.Output
		if got.String() != want || fresh.String() != want {
			t.Errorf("%s gives %s, and its link %s", text, got, fresh)
		}
	}
}

func TestWordsOfAnotherLanguageAreOfferedItsList(t *testing.T) {
	for link, want := range map[string]string{
		"#/solve?from=学生&to=医生":           "学生 医生",
		"#/solve?from=niño&to=nido":       "niño nido",
		"#/solve?from=hit&to=hot&lang=zh": "hit hot",
	} {
		v := open(t, link)
		obstacle := v.Form.Obstacles[0]
		v.do(func() { v.Form.Mend(obstacle.Field, obstacle.Fixes[0]) })
		v.wantLadder(want)
	}
}
