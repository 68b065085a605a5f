//go:build !js

package state

import (
	"strings"
	"testing"

	"wordladder/app/internal/host/headless"
	"wordladder/app/internal/store"
	"wordladder/internal/dictionary"
)

// A visit is a tab on 7 December 2026, whose puzzle is hole → film.
type visit struct {
	*Page
	tab *headless.Tab
	t   *testing.T
}

func open(t *testing.T, disk store.Store, fragment string) visit {
	tab := headless.New(dictionary.Bundled(), disk)
	return visit{headless.Start(tab, "play", New, fragment), tab, t}
}

func (v visit) do(action func()) {
	action()
	v.tab.Settle()
}

func (v visit) follow(fragment string) { v.do(func() { v.tab.Visit(fragment) }) }

func (v visit) play(words ...string) {
	for _, word := range words {
		v.tab.SetInput(v.Board.Input.ID, word)
		v.do(v.Board.Submit)
	}
}

func (v visit) wantLadder(want string) {
	v.t.Helper()
	if got := strings.Join(v.Board.Table.Game.Ladder, " "); got != want {
		v.t.Errorf("the ladder is %q, want %q", got, want)
	}
}

func TestARefusedWordStaysToBeMended(t *testing.T) {
	v := open(t, &store.Memory{}, "#/play")
	v.play("pole", "fill")
	v.wantLadder("hole pole")
	if v.Board.Input.Text() != "fill" || v.Board.Refusal.Word != "fill" {
		t.Errorf("the field has %q, and the refusal is %+v", v.Board.Input.Text(), v.Board.Refusal)
	}
}

func TestATabCatchesUpWithAnother(t *testing.T) {
	disk := &store.Memory{}
	first, second := open(t, disk, "#/play?from=cat&to=dog"), open(t, disk, "#/play?from=cat&to=dog")
	second.play("cot")
	first.do(first.tab.Router.Refresh)
	first.wantLadder("cat cot")

	second.play("dot", "dog")
	first.play("cog") // The result that it has not seen is final.
	first.wantLadder("cat cot dot dog")
	if first.Board.Ending == nil {
		t.Error("the first tab has no review")
	}
}

func TestAtMidnightOnlyAnUntouchedPuzzleChanges(t *testing.T) {
	for moves, want := range map[string]string{"": "mode", "pole": "hole pole"} {
		v := open(t, &store.Memory{}, "#/play")
		v.play(strings.Fields(moves)...)
		v.tab.Date++
		v.do(v.tab.Router.Refresh)
		v.wantLadder(want)
	}
}

func TestAGameGoesOnWhenItCannotBeSaved(t *testing.T) {
	v := open(t, &store.Memory{Fail: store.ErrFull}, "#/play")
	v.play("pole")
	v.wantLadder("hole pole")
	if v.Board.Trouble.ID() != "play.not-being-saved" {
		t.Errorf("it says %q", v.Board.Trouble)
	}
}

func TestAPastedLadderIsReviewedOrItsFaultNamed(t *testing.T) {
	v := open(t, &store.Memory{}, "#/play?view=practice")
	v.tab.SetInput(v.Practice.Pasted.ID, "cold > bold > ward > warm")
	v.do(v.Practice.Review)
	if refusal := v.Practice.Refusal.String(); !strings.HasPrefix(refusal, "Move 2 is not allowed") {
		t.Errorf("it says %q", refusal)
	}
	v.tab.SetInput(v.Practice.Pasted.ID, "COLD\nbold\nbald\nbard\nward\nwarm")
	v.do(v.Practice.Review)
	if v.Board.Ending == nil || v.Board.Ending.Lost != 1 {
		t.Errorf("the review is %+v", v.Board.Ending)
	}
	v.follow("#/play?view=history")
	if v.History.Games != nil {
		t.Errorf("it was recorded: %+v", v.History.Games)
	}
}
