//go:build !js

package state

import (
	"testing"

	"wordladder/app/internal/host"
	"wordladder/app/internal/store"
)

func TestEachLanguageHasItsOwnStreak(t *testing.T) {
	v := open(t, &store.Memory{}, "#/play?lang=zh")
	v.solve()
	v.tab.Date++
	v.do(v.tab.Router.Return)
	for _, language := range []string{"zh", "es"} {
		v.follow("#/play?lang=" + language)
		v.solve()
	}
	for language, want := range map[string]int{"zh": 2, "es": 1, "en": 0} {
		v.follow(history + "&lang=" + language)
		if got, _ := v.History.Streak(); got != want {
			t.Errorf("the streak in %s is %d, want %d", language, got, want)
		}
	}
}

func TestAStreakInEnglishOutlastsTheVisitorsOwnLanguage(t *testing.T) {
	v := open(t, &store.Memory{}, "#/play?lang=en")
	v.tab.Host.Lists.SetUsualLanguage("es")
	wantDaily := func(when, want string) {
		t.Helper()
		v.follow(history)
		calendar := v.History.Language
		v.follow("#/play")
		if got := v.Board.Puzzle.Language; got != want || calendar != want {
			t.Errorf("%s, the daily puzzle is in %q and the calendar in %q, want %q", when, got, calendar, want)
		}
	}
	v.solve()
	wantDaily("after one English puzzle", "es")

	v.tab.Date++
	v.follow("#/play?lang=en")
	v.solve()
	v.tab.Date++
	wantDaily("during a streak", "")

	v.tab.Date++
	wantDaily("once it has ended", "es")
}

func TestSpanishIgnoresAccentsButHasÑ(t *testing.T) {
	v := open(t, &store.Memory{}, "#/play?lang=es&from=mina&to=viña")
	v.play("TÍNA")
	v.do(func() { v.Board.Select(2) })
	v.press("ñ")
	v.wantLadder("mina tina tiña")
}

func TestAMoveKeepsTheSpellingThatWasTyped(t *testing.T) {
	const puzzle = "#/play?lang=es&from=mapa&to=sopa"
	v := open(t, &store.Memory{}, puzzle)
	for _, typed := range []string{"papa", "papá", "papa"} {
		v.play(typed)
		v = v.reloaded()
		if shown := v.tab.Router.Speller()(v.Board.Table.Game.Last()); shown != typed {
			t.Errorf("%s is shown as %s", typed, shown)
		}
		v.do(v.Board.Undo)
	}
	v.follow("#/play?lang=es&from=capa&to=sopa")
	if shown := v.tab.Router.Speller()("papa"); shown != "papá" {
		t.Errorf("another game shows %s", shown)
	}
}

func TestPracticeDealsAsManyMovesAsItOffers(t *testing.T) {
	for _, language := range []string{"en", "zh", "es"} {
		practice := "#/play?view=practice&lang=" + language
		v := open(t, &store.Memory{}, practice)
		offered := v.Practice.DifficultiesOn(v.Practice.Form.Pair.List)
		for _, moves := range []int{offered.Easy, offered.Medium, offered.Hard} {
			v.follow(practice)
			v.do(func() { v.Practice.ChooseMoves(moves) })
			v.do(v.Practice.Deal)
			if par := v.Board.Table.Game.Par; par != moves {
				t.Errorf("%s offers %d moves, and deals %d", language, moves, par)
			}
		}
	}
}

func TestTheRowDoesNotShowAnIMEsLatinLetters(t *testing.T) {
	v := open(t, &store.Memory{}, "#/play?lang=zh&from=太阳&to=月亮")
	v.tab.SetInput(v.Board.Input.ID, "太kong")
	if typed := v.Board.Typed(); typed != "太" {
		t.Errorf("the row shows %q", typed)
	}
}

func TestBackspaceErasesOutsideTheField(t *testing.T) {
	v := open(t, &store.Memory{}, "#/play?lang=es&from=mina&to=viña")
	for _, key := range []string{"t", "x", "Backspace", "í", "n", "a"} {
		v.do(func() { v.tab.Router.Key(host.Key{Name: key}) })
	}
	v.wantLadder("mina tina")
}
