//go:build !js

package state

import (
	"slices"
	"testing"

	"wordladder/app/internal/host"
	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/learn/turn"
	"wordladder/app/internal/link"
	"wordladder/app/internal/scene"
	"wordladder/solver"
)

func (v visit) wantEntrance(t *testing.T, want string) {
	t.Helper()
	if got := v.Entrance().Address(); got != want {
		t.Errorf("the header's Learn leads to %s, and not %s", got, want)
	}
}

func TestTheHeaderOpensTheIntroductionUntilItIsFinishedOrSkipped(t *testing.T) {
	v := open("#/learn")
	if current, _ := v.Lesson(); current != lesson.Layers {
		t.Fatalf("the bare link opens %+v", v.View)
	}
	v.wantEntrance(t, "#/learn?mode=intro&screen=1")

	v = open("#/learn?mode=intro&screen=3")
	v.do(func() { v.PickOnScreen("cot") })
	v = v.reloaded()
	v.wantEntrance(t, "#/learn?sealed=1&mode=intro&screen=3&picks=cot&seal=1")
	v.do(v.LeaveForTheLessons)
	v.do(func() { v.StartIntroduction(false) })
	v.wantEntrance(t, "#/learn")

	v = open("#/learn?mode=intro&screen=8")
	v.wantEntrance(t, "#/learn?mode=intro&screen=8")
	v.do(v.ShowMe)
	v.wantEntrance(t, "#/learn")
}

func TestAScreenIsFoundAsItWasLeft(t *testing.T) {
	v := open("#/learn?mode=intro&screen=2")
	v.do(func() { v.PickOnScreen("bog") })
	v.do(func() { v.TurnScreen(1) })
	v = v.reloaded()
	v.do(func() { v.TurnScreen(-1) })
	if picks := v.Outcome.Visit.Picks; !slices.Equal(picks, []string{"bog"}) {
		t.Errorf("screen 2 has the picks %v", picks)
	}
}

func TestAClickerGoesThroughTheIntroductionIntoTheLecture(t *testing.T) {
	v := open("#/learn?mode=intro&screen=1&present=1")
	for presses := 0; v.View.Mode == Introducing; presses++ {
		before := v.tab.Fragment()
		v.do(v.Key(host.Key{Name: "PageDown"}))
		if v.tab.Fragment() == before || presses > 60 {
			t.Fatalf("it stays at %s", before)
		}
	}
	if !v.Presenting() || v.View.Search != Lecture[0].Search {
		t.Errorf("it leads to %s", v.tab.Fragment())
	}
}

func TestNextLeadsThroughEveryLessonToAnExercise(t *testing.T) {
	v := open("#/learn")
	for _, want := range lesson.All {
		if current, _ := v.Lesson(); current != want {
			t.Fatalf("it is at %s, and not at %s", v.tab.Fragment(), want.Title)
		}
		v.do(v.GoOn)
	}
	if v.Turn == nil {
		t.Errorf("it ends at %s", v.tab.Fragment())
	}
}

func TestCompareOpensWhereTheMethodsDiffer(t *testing.T) {
	for _, language := range []string{"", "es", "zh"} {
		v := open("#/learn")
		v.Host.Lists.Choose(link.InLanguage(language))
		v.do(func() { v.ChooseMode(Comparing) })
		breadthFirst, depthFirst := v.Outcome.Scores[0], v.Outcome.Scores[1]
		if v.View.Versus != solver.DepthFirst || depthFirst.TooLarge || depthFirst.Moves < 2*breadthFirst.Moves {
			t.Errorf("%s has the scores %+v", v.tab.Fragment(), v.Outcome.Scores)
		}
	}
}

func TestTheHarderFormShowsNeitherLayersNorMoves(t *testing.T) {
	for _, size := range []scene.Point{{X: 320, Y: 230}, {X: 1200, Y: 380}} {
		v := open("#/learn?mode=try&seed=7B&hard=1")
		v.do(func() { v.Pick(v.View.Pair.From) })
		f := v.Frames()[0]
		layout := scene.NewLayout(f.Map, size, 1)
		drawing := layout.Draw(f.Still, scene.None)
		if layout.Headings != nil || layout.Bands != nil || drawing.Moves != nil || v.Turn.Task != turn.Adding {
			t.Errorf("it draws %+v", drawing)
		}
		for i, label := range drawing.Labels {
			if slices.ContainsFunc(drawing.Labels[:i], label.Overlaps) {
				t.Errorf("in %v, %s overlaps another word", size, label.Text)
			}
		}
	}
}
