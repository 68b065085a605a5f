//go:build !js

package state

import (
	"slices"
	"strings"
	"testing"

	"wordladder/app/internal/play/game"
	"wordladder/app/internal/store"
)

func (v visit) press(letters string) {
	for _, letter := range letters {
		v.do(func() { v.Board.Press(string(letter)) })
	}
}

func (v visit) change(place int, letter string) {
	v.do(func() { v.Board.Select(place) })
	v.press(letter)
}

func TestATileAndALetterMakeAMove(t *testing.T) {
	v := open(t, &store.Memory{}, "#/play")
	v.change(0, "p")
	v.change(1, "q")
	v.wantLadder("hole pole")
	if b := v.Board; b.Refusal.Word != "pqle" || b.Selected != 1 {
		t.Errorf("the refusal is %+v, with place %d selected", b.Refusal, b.Selected)
	}
	v.change(1, "i") // The place is still selected, and a tap on it leaves it so.
	v.wantLadder("hole pole pile")
}

func TestLettersAloneSpellAWord(t *testing.T) {
	v := open(t, &store.Memory{}, "#/play")
	v.press("xxxx" + "pok")
	v.do(v.Board.Erase)
	v.press("le")
	v.wantLadder("hole pole")

	v.follow("#/play?from=cat&to=coast&rules=change,resize")
	v.press("coat")
	v.wantLadder("cat")
	v.do(v.Board.Submit)
	v.wantLadder("cat coat")
}

func TestTheKeyboardHasTheListsLetters(t *testing.T) {
	for _, c := range []struct{ query, want string }{
		{"from=cat&to=dog", "qwertyuiop asdfghjkl zxcvbnm"},
		{"from=año&to=amo&words=año,amo", "ñ qwertyuiop asdfghjkl zxcvbnm"},
		{"from=кот&to=кит&words=кот,кит,рот", "икорт"},
	} {
		if got := strings.Join(open(t, &store.Memory{}, "#/play?"+c.query).Board.Keys(), " "); got != c.want {
			t.Errorf("%s: %s", c.query, got)
		}
	}
}

func TestAnIMEMayGiveOneCharacterForTheTileSelected(t *testing.T) {
	v := open(t, &store.Memory{}, "#/play?from=黑夜&to=白天&words=黑夜,今夜,今天,白天")
	v.do(func() { v.Board.Select(0) })
	v.play("今", "今天")
	v.wantLadder("黑夜 今夜 今天")
}

func TestEveryHintTellsSomethingNew(t *testing.T) {
	v := open(t, &store.Memory{}, "#/play")
	var told []string
	for v.Board.CanHint() {
		v.do(v.Board.TakeHint)
		told = append(told, v.Board.Hint.Explain().String())
	}
	way := v.Board.Hint.Way
	v.do(v.Board.TakeHint)
	if len(slices.Compact(told)) != 3 || v.Board.Table.Game.Hints != 3 || !strings.Contains(told[0], "Change letter") {
		t.Errorf("%d hints told %q", v.Board.Table.Game.Hints, told)
	}
	v.press(way[1][v.Board.Selected : v.Board.Selected+1])
	v.wantLadder("hole " + way[1])
}

func TestAMissedDayIsPlayedFromTheCalendar(t *testing.T) {
	v := open(t, &store.Memory{}, "#/play")
	v.tab.Date += 2
	v.follow("#/play?date=2026-12-07")
	v.play("pole", "pile", "file", "film")
	v.follow("#/play?view=history")
	before, days := v.History.Days()
	if before != 1 || len(days) != 31 { // The month began on a Tuesday.
		t.Fatalf("%d days after %d blanks", len(days), before)
	}
	if days[6].Standing != game.SolvedLate || days[7].Standing != game.Unplayed ||
		!days[8].Playable || days[9].Playable {
		t.Errorf("%+v", days[6:10])
	}
	if streak, _ := v.History.Streak(); streak != 0 {
		t.Errorf("a late game began a streak of %d", streak)
	}
}
