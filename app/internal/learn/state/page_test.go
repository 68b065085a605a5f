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
	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/learn/listing"
	"wordladder/app/internal/learn/neighbours"
	"wordladder/app/internal/learn/turn"
	"wordladder/app/internal/pairform/form/formtest"
	"wordladder/app/internal/recording"
	"wordladder/app/internal/store"
	"wordladder/internal/dictionary"
	"wordladder/internal/mistake"
	"wordladder/solver"
)

type visit struct {
	*Page
	tab *headless.Tab
}

func open(fragment string) visit {
	tab := headless.New(dictionary.Bundled(), &store.Memory{})
	return visit{headless.Start(tab, "learn", New, fragment), tab}
}

func (v visit) do(action func()) {
	action()
	v.tab.Settle()
}

func (v visit) describe() string {
	shown := formtest.Describe(v.Form) + fmt.Sprintln(v.View.Mode, v.View.Code, v.Presenting(), v.Outcome.Scores)
	shown += fmt.Sprintln(v.View.TableOpen, v.View.TableBlank)
	if v.Turn != nil {
		shown += fmt.Sprintln(v.Turn.Prompt(), v.Turn.Slip, v.Turn.Queue, v.Turn.Right, v.Turn.Asked,
			v.SeedInput.Text())
	}
	if v.Player == nil {
		return shown + fmt.Sprint(v.ClassSet, v.Outcome.OnThePair.Summary(false))
	}
	for _, frame := range v.Frames() {
		shown += fmt.Sprintln(frame.Heading, frame.Caption, frame.Tally, frame.Code, frame.WayBack)
		for _, lane := range frame.Lanes {
			shown += fmt.Sprintln(lane.Name, lane.Chips)
		}
	}
	return shown + fmt.Sprint(v.Player.Unit, v.Player.Speed, v.Player.Phase(), v.Quiz().Solution)
}

// whileWatching does what only Watch has a control for.
func (v visit) whileWatching(action func()) {
	if v.View.Mode != Watching {
		action = v.Submit
	}
	action()
}

func (v visit) randomActions(rng *rand.Rand) []formtest.Action {
	aMethod := func() solver.Method { return formtest.OneOf(rng, lesson.Methods()...) }
	return append(formtest.Actions(rng, v.Form), []formtest.Action{
		{Name: "search", Do: v.Submit},
		{Name: "edit", Do: v.ToggleEditing},
		{Name: "pick a lesson", Do: func() { v.Start(formtest.OneOf(rng, lesson.All[:5]...)) }},
		{Name: "pick a method", Do: func() { v.whileWatching(func() { v.ChooseMethod(aMethod()) }) }},
		{Name: "pick a mode", Do: func() { v.ChooseMode(formtest.OneOf(rng, Modes...)) }},
		{Name: "find every ladder", Do: func() { v.whileWatching(func() { v.ChooseAlgorithm(listing.AllLadders) }) }},
		{Name: "pick a mistake", Do: func() { v.ChooseMistake(formtest.OneOf(rng, mistake.All...)) }},
		{Name: "diagnose", Do: func() { v.ChooseMode(Diagnosing) }},
		{Name: "take an exercise", Do: v.NewExercise},
		{Name: "pick a word", Do: func() { v.Pick(formtest.OneOf(rng, v.View.Pair.From, "cot", turn.AllOfThem)) }},
		{Name: "ask the class", Do: v.ToggleAsking},
		{Name: "fold the table", Do: v.ToggleTable},
		{Name: "present", Do: v.TogglePresenting},
		{Name: "pick Python", Do: func() { v.ChooseCode(listing.Python) }},
		{Name: "go by word", Do: func() { v.ChooseUnit(recording.ByWord) }},
		{Name: "speed up", Do: func() { v.ChooseSpeed(4) }},
		{Name: "step", Do: func() { v.Move(1 + rng.IntN(9)) }},
		{Name: "step back", Do: func() { v.Move(-1) }},
		{Name: "next layer", Do: func() { v.MoveLayer(1) }},
		{Name: "Back", Do: func() { v.tab.Go(-1) }},
		{Name: "Forward", Do: func() { v.tab.Go(1) }},
	}...)
}

func TestTheFormTheSearchAndTheLinkAgreeAfterAnyAction(t *testing.T) {
	midway := 0
	for seed := range uint64(90) {
		rng := rand.New(rand.NewPCG(seed, 0))
		v := open("#/learn?from=cat&to=dog&words=cat,cot,cog,dog,dot,hot,hat")
		var story []string
		for range 25 {
			action, place := formtest.OneOf(rng, v.randomActions(rng)...), v.tab.Place
			if rng.IntN(4) == 0 && action.Name != "Back" && action.Name != "Forward" {
				field, text := formtest.Type(rng, v.tab, v.Form, v.Form.From, v.Form.To, v.Form.Words, v.Form.Avoid)
				story = append(story, fmt.Sprintf("type %q in %s", text, field.ID))
			}
			v.do(action.Do)
			story = append(story, action.Name)

			if shown, fresh := v.describe(), open(v.tab.Fragment()).describe(); shown != fresh {
				t.Fatalf("after %q the page has\n%s\nbut %s has\n%s", story, shown, v.tab.Fragment(), fresh)
			}
			if v.tab.Place > place+1 {
				t.Fatalf("after %q: one action took %d steps of the history", story, v.tab.Place-place)
			}
			midway += min(max(v.View.Step, 0), 1)
		}
	}
	if midway < 80 {
		t.Errorf("only %d of the searches were past their first step", midway)
	}
}

func TestATickInTheEditorKeepsWhatHasBeenTyped(t *testing.T) {
	v := open("#/learn?from=mere&to=pere&words=mere,pere&ignore-accents=1")
	v.do(v.ToggleEditing)
	v.tab.SetInput(v.Form.Words.ID, "mère père pure")
	v.tab.SetInput(v.Form.To.ID, "pure")
	v.do(func() { v.Form.ChooseEnds(solver.EndsGoal) })
	const want = "#/learn?sealed=1&from=mere&to=pure&ignore-accents=1&ends=goal" +
		"&words=m%C3%A8re,p%C3%A8re,pure&seal=1"
	if v.tab.Fragment() != want || !v.Editing {
		t.Errorf("the link is %s, editing: %v", v.tab.Fragment(), v.Editing)
	}
}

func TestALinkKeepsAQuestionPresentAndTheCode(t *testing.T) {
	v := open("#/learn")
	v.do(v.ToggleAsking)
	v.do(v.TogglePresenting)
	v.do(func() { v.ChooseCode(listing.Java) })
	for v.Player.Phase() != recording.Asked {
		v.do(func() { v.Move(1) })
	}
	copied := open(v.tab.Fragment())
	if copied.Player.Phase() != recording.Asked || !copied.Presenting() || copied.View.Code != listing.Java {
		t.Errorf("%s opens as %+v", v.tab.Fragment(), copied.View)
	}
}

func TestTheLinkFollowsPlayingWithoutFillingTheHistory(t *testing.T) {
	v := open("#/learn?from=black&to=white")
	v.do(v.TogglePlaying)
	v.tab.Pass(3 * time.Second)
	if !strings.Contains(v.tab.Fragment(), "step=") || len(v.tab.History) != 1 {
		t.Errorf("the history is %q", v.tab.History)
	}
	v.do(v.TogglePlaying)
	if v.tab.Ticking() || open(v.tab.Fragment()).Player.Step() != v.Player.Step() {
		t.Errorf("paused at step %d, the link is %s", v.Player.Step(), v.tab.Fragment())
	}
}

func TestTheTableDownloadsWhole(t *testing.T) {
	v := open("#/learn?from=cat&to=dog&words=cat,cot,cog,dog")
	v.do(v.DownloadTable)
	const want = "step,word,depth,found,queue\n1,cat,0,cot,cot\n2,cot,1,cog,cog\n3,cog,2,dog,\n"
	if got := string(v.tab.Downloads["cat-dog-bfs.csv"]); got != want {
		t.Errorf("got %q", v.tab.Downloads)
	}
}

func TestNeighbourCostsCountEveryTimeThatNeighboursAreAskedFor(t *testing.T) {
	v := open("#/learn")
	v.do(func() { v.Start(lesson.All[3]) })
	v.do(func() { v.ChooseMethod(solver.DepthFirst) })
	if exhibit, _ := v.Exhibit(); exhibit.Scan.InAll != 240 {
		t.Errorf("%d comparisons", exhibit.Scan.InAll)
	}
}

func TestTheNeighboursPanelFollowsTheSearchToAnUnlistedGoal(t *testing.T) {
	v := open("#/learn?from=hit&to=cog&words=hot,dot,dog,lot,log&ends=none&step=9999")
	exhibit, _ := v.Exhibit()
	if exhibit.Word != "dog" || !slices.ContainsFunc(exhibit.Scan.Shown, func(p neighbours.Probe) bool {
		return p.Hit() && p.Text == "cog"
	}) {
		t.Errorf("%+v", exhibit)
	}
}

func TestCopiedCodeHasTheProblemOnScreen(t *testing.T) {
	v := open("#/learn?from=cat&to=dog&words=cot,cog&ends=none&code=python")
	v.do(v.CopyCode)
	const want = `The goal has been added to the list, since this code needs it there.
    words = ["cog", "cot", "dog"]
    # The answer: cat cot cog dog
    print_in_full(solve("cat", "dog", words))`
	if !strings.Contains(v.tab.Clipboard, want) {
		t.Error(v.tab.Clipboard)
	}
}
