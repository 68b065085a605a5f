//go:build !js

package state

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"wordladder/app/internal/learn/diagnosis"
	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/learn/turn"
	"wordladder/app/internal/recording"
	"wordladder/internal/exercise"
	"wordladder/internal/mistake"
	"wordladder/internal/problem"
)

func (v visit) pick(words ...string) {
	for _, word := range words {
		v.do(func() { v.Pick(word) })
	}
}

func TestAProblemMayBePastedIntoEitherFieldOfTheEditor(t *testing.T) {
	const want = "#/learn?sealed=1&from=hit&to=cog&output=words&ends=goal&words=hot,dot,dog,lot,log,cog&seal=1"
	for _, field := range []string{"from", "small-list"} {
		v := open("#/learn?from=cold&to=warm&rules=anagram&avoid=cord")
		input := v.Form.Words
		if field == "from" {
			input = v.Form.From
		}
		v.tab.SetInput(input.ID, `beginWord = "hit", endWord = "cog"`)
		v.do(v.Submit)
		if said := v.Host.Complaints; len(said) != 1 || said[0].ID() != "paste.missing" || !input.Edited() {
			t.Errorf("in %s, half a problem gives %v and leaves %q", field, said, input.Text())
		}
		v.tab.SetInput(input.ID, problem.Textbook.String())
		v.do(v.Submit)
		if v.tab.Fragment() != want || v.Outcome.Output.String() != "Output: 5 (5 words, 4 moves)" {
			t.Errorf("in %s it gives %s, and %s", field, v.tab.Fragment(), v.Outcome.Output)
		}
	}
}

func TestYourTurnSurvivesAReloadAndStartingAgainCanBeUndone(t *testing.T) {
	v := open("#/learn?mode=try&seed=7B")
	v.pick("coat", "cost", "took", "boat")
	const want = "#/learn?sealed=1&mode=try&seed=7B&picks=coat,cost,took,boat&seal=1"
	s := open(want).Turn
	if v.tab.Fragment() != want || !slices.Equal(s.Queue, []string{"cost", "boat"}) || s.Right != 2 {
		t.Fatalf("the link is %s, and the queue %v", v.tab.Fragment(), s.Queue)
	}
	v.do(v.StartAgain)
	picks := len(v.Turn.Picks)
	v.do(func() { v.tab.Go(-1) })
	if picks != 0 || len(v.Turn.Picks) != 4 {
		t.Errorf("%d picks after starting again, and %d after Back", picks, len(v.Turn.Picks))
	}
}

func TestYourTurnTakesWhatIsTypedAndWaitsWhileOneWatches(t *testing.T) {
	v := open("#/learn?mode=try&seed=7B")
	v.tab.SetInput(v.TypedPick.ID, "Coat cost, boat coal")
	v.do(v.DeclareWhole)
	v.do(func() { v.ChooseMode(Watching) })
	v.do(func() { v.ChooseMode(Trying) })
	const want = "#/learn?sealed=1&mode=try&seed=7B&picks=coat,cost,boat,coal,.&seal=1"
	if v.tab.Fragment() != want || v.Turn.Right != 5 {
		t.Errorf("%s has %d right", v.tab.Fragment(), v.Turn.Right)
	}
}

func TestDiagnosisKeepsToTheProblemsOwnTerms(t *testing.T) {
	genes := open("#/learn?mode=diagnose&from=aa&to=cc&words=ac,cc&output=moves&ends=goal&gave=3").Outcome.OnThePair
	if !slices.Equal(genes.Mistakes, []mistake.Mistake{mistake.Moves}) {
		t.Errorf("counting genes is taken for %v", genes.Mistakes)
	}
	lenient := open("#/learn?mode=diagnose&from=hit&to=hot&words=dot&output=words&ends=none&gave=0").Outcome.OnThePair
	if lenient.OtherRule().IsZero() {
		t.Error("nothing says that 0 is the answer when the goal has to be listed")
	}
}

func TestYourTurnOnALongListKeepsWhatTheSearchCanSee(t *testing.T) {
	s := open("#/learn?mode=try&from=cold&to=cord").Turn
	if s == nil || len(s.Map.Nodes) > turn.MostWords {
		t.Errorf("a one-move search gives %v", s)
	}
	v := open("#/learn?mode=try&from=black&to=white")
	if v.Turn != nil || v.Outcome.Err != nil {
		t.Errorf("a search of thousands of words gives %v, %v", v.Turn, v.Outcome.Err)
	}
}

func TestAClassSetIsTheCommandsAndTakesASeedThatWasOnlyTyped(t *testing.T) {
	v := open("#/learn?mode=try")
	v.tab.SetInput(v.SeedInput.ID, "七班")
	v.tab.SetInput(v.SheetsInput.ID, "3")
	v.do(v.MakeClassSet)
	if want := exercise.Set("七班", 3); !reflect.DeepEqual(open(v.tab.Fragment()).ClassSet, want) {
		t.Errorf("%s has %v", v.tab.Fragment(), v.ClassSet)
	}
}

func TestTheClassAnswersByPicking(t *testing.T) {
	v := open("#/learn?ask=1&by=word")
	for v.Quiz().Topic != lesson.NewWords {
		v.do(func() { v.Move(1) })
	}
	for _, c := range []struct {
		pick string
		want turn.Reason
	}{
		{"hit", turn.SeenAlready}, {"dog", turn.NotANeighbour}, {"lot", turn.NoFault},
		{"lot", turn.PickedAlready}, {turn.AllOfThem, turn.Missed}, {"dot", turn.NoFault},
	} {
		v.pick(c.pick)
		if v.Answer.Slip.Reason != c.want || v.Player.Phase() != recording.Asked {
			t.Fatalf("%s gives %+v", c.pick, v.Answer)
		}
	}
	v.pick(turn.AllOfThem)
	if !v.Answer.Right || v.Player.Phase() != recording.Revealed {
		t.Errorf("the whole answer gives %+v", v.Answer)
	}
	v.do(func() { v.Move(1) })
	if !reflect.DeepEqual(v.Answer, Answer{}) {
		t.Errorf("the next step still has %+v", v.Answer)
	}
}

func TestAMistakeOpensWhereTheSearchesPartAndKeepsOnesOwnProblem(t *testing.T) {
	v := open("#/learn?mode=mistakes&mistake=stack")
	v.do(func() { v.ChooseMistake(mistake.NoZ) })
	if v.tab.Fragment() != "#/learn?mode=mistakes&mistake=no-z" || v.Player.Step() != v.Outcome.Contrast.Parting {
		t.Errorf("%s is at step %d", v.tab.Fragment(), v.Player.Step())
	}
	v = open("#/learn?mode=mistakes&from=hit&to=cog&words=hot,dot,dog,lot,log,cog&ends=goal")
	v.do(func() { v.ChooseMistake(mistake.CountPerWord) })
	v.do(v.CopyTestCase)
	if got := v.Outcome.Contrast.Wrong.Result.Length; got != 6 || v.tab.Clipboard != problem.Textbook.TestCase() {
		t.Errorf("it gives %d on %s", got, v.tab.Clipboard)
	}
}

func TestDiagnosis(t *testing.T) {
	for _, c := range []struct {
		outputs string
		finding diagnosis.Finding
		want    []mistake.Mistake
	}{
		{"2,0,0,3,3,4", diagnosis.AllRight, nil},
		{"0,0,0,3,3,4", diagnosis.Explained, []mistake.Mistake{mistake.NoZ}},
		{"2,0,Time Limit Exceeded,3,3,4", diagnosis.Explained, []mistake.Mistake{mistake.NoMarks}},
		{"0", diagnosis.Explained, []mistake.Mistake{mistake.NoZ, mistake.StartRequired}},
		{"3,0,0,4,4,5", diagnosis.Unexplained, nil},
		{"error,0,0,3,3,4", diagnosis.Unexplained, nil},
		{"2,none", diagnosis.Unreadable, nil},
	} {
		v := open("#/learn?mode=diagnose")
		for i, output := range strings.Split(c.outputs, ",") {
			v.tab.SetInput(v.OutputInputs[i].ID, output)
		}
		v.do(v.Diagnose)
		if d := open(v.tab.Fragment()).Outcome.OnTelltale; d.Finding != c.finding || !slices.Equal(d.Mistakes, c.want) {
			t.Errorf("%s: %s %v", c.outputs, d.Summary(true), d.Mistakes)
		}
	}
}

func TestTheRealDictionaryKeepsItsLanguageAcrossLessons(t *testing.T) {
	v := open("#/learn?lang=es")
	v.do(func() { v.Start(lesson.Layers) })
	v.do(func() { v.Start(lesson.Dictionary) })
	if pair := v.View.Pair; pair.List.Language != "es" || pair.From != "fuego" {
		t.Errorf("it is %+v", pair)
	}
}
