//go:build !js

package state

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"wordladder/app/internal/host/headless"
	"wordladder/app/internal/store"
)

func (v visit) reloaded() visit {
	v.tab = v.tab.Reloaded()
	v.Page = headless.Start(v.tab, "play", New, v.tab.Fragment())
	return v
}

func (v visit) playOn() { v.play(v.Board.Table.Referee.WayOn(v.Board.Table.Game.Ladder)[1]) }

func TestAGameUnderWayOutlivesMidnightAReloadAndAnotherPage(t *testing.T) {
	links := []string{"#/play", "#/play?date=2026-12-08", "#/play?date=2026-12-01", "#/play?from=cold&to=warm"}
	for seed := range uint64(60) {
		rng := rand.New(rand.NewPCG(seed, 0))
		v := open(t, &store.Memory{}, links[seed%4])
		var story []string
		for range 20 {
			b := v.Board
			switch {
			case b.Ending != nil:
				v.do(b.Replay)
				v.playOn()
			case rng.IntN(3) > 0:
				v.playOn()
			default:
				v.do([]func(){b.Undo, b.TakeHint}[rng.IntN(2)])
			}
			before, typed := v.Board.Table.Game, []string{"", "ab"}[rng.IntN(2)]
			if before.Over() || before.Revision == 0 {
				continue
			}
			v.tab.Type(b.Input.ID, typed)
			event := []string{"midnight", "reload", "another page", "coming back"}[rng.IntN(4)]
			story = append(story, event)
			switch event {
			case "midnight":
				v.tab.Date++
			case "reload":
				v = v.reloaded()
			case "another page":
				v.tab.LeaveAndReturn()
			default:
				v.do(v.tab.Router.Return)
			}
			after := v.Board.Table.Game
			isSameGame := slices.Equal(after.Ladder, before.Ladder) && after.Hints == before.Hints
			if !isSameGame || v.Board.Input.Text() != typed {
				t.Fatalf("%s, after %q: %v and %q became %v and %q",
					links[seed%4], story, before.Ladder, typed, after.Ladder, v.Board.Input.Text())
			}
		}
	}
}

func TestTomorrowsPuzzleCountsIfItIsWonOnItsDay(t *testing.T) {
	v := open(t, &store.Memory{}, "#/play?date=2026-12-08")
	v.playOn()
	v.tab.Date++
	for v.Board.Ending == nil {
		v.playOn()
	}
	v.follow("#/play?view=history")
	if streak, _ := v.History.Streak(); streak != 1 {
		t.Errorf("the streak is %d, of %+v", streak, v.History.Games)
	}
}

func TestAtMidnightAGameThatWasOnlyReopenedStaysAndASwapIsAnnounced(t *testing.T) {
	disk := &store.Memory{}
	untouched := open(t, disk, "#/play")
	untouched.tab.Date++
	untouched.do(untouched.tab.Router.Return)
	if !untouched.Board.TurnedDay {
		t.Error("the puzzle changed without a word")
	}
	open(t, disk, "#/play").play("pole")
	reopened := open(t, disk, "#/play")
	reopened.tab.Date++
	reopened.do(reopened.tab.Router.Return)
	reopened.wantLadder("hole pole")
}

func TestTheWarningGoesWhenSavingWorksAgain(t *testing.T) {
	disk := &store.Memory{Fail: store.ErrFull}
	v := open(t, disk, "#/play")
	v.play("pole")
	disk.Fail = nil
	v.play("pile")
	if !v.Board.Trouble.IsZero() {
		t.Errorf("it says %q", v.Board.Trouble)
	}
}

func TestTheSharedLinkOfAReviewCanBePlayed(t *testing.T) {
	v := open(t, &store.Memory{}, "#/play?view=practice")
	v.tab.Type(v.Practice.Pasted.ID, "My best: hest best bust (2 moves)")
	v.do(v.Practice.Review)
	if got := strings.Join(v.Practice.LeftOutOf(v.Board.Puzzle.Pasted), " "); got != "My moves" {
		t.Errorf("it names %q as left out", got)
	}
	v.do(v.Board.ShareResult)
	_, address, _ := strings.Cut(v.tab.Clipboard, v.tab.URL(""))
	open(t, &store.Memory{}, address).wantLadder("hest")
}

func TestAFinishedGameStaysForItsDayAndThenGivesWay(t *testing.T) {
	returns := map[string]func(visit) visit{
		"a reload":     visit.reloaded,
		"another page": func(v visit) visit { v.tab.LeaveAndReturn(); return v },
		"coming back":  func(v visit) visit { v.do(v.tab.Router.Return); return v },
	}
	for name, comeBack := range returns {
		for _, address := range []string{"#/play", "#/play?date=2026-12-07", "#/play?lang=es"} {
			for _, givesUp := range []bool{false, true} {
				v := open(t, &store.Memory{}, address)
				v.playOn()
				if givesUp {
					v.do(v.Board.GiveUp)
				}
				for v.Board.Ending == nil {
					v.playOn()
				}
				language := v.Board.Puzzle.Language
				v = comeBack(v)
				if v.Board.Ending == nil {
					t.Errorf("%s: %s loses the review", address, name)
				}
				v.tab.Date++
				v = comeBack(v)
				if b := v.Board; !b.IsTodays() || b.Puzzle.Language != language || v.Host.Link.Has("date") {
					t.Errorf("%s: next day, %s gives %+v at %s", address, name, b.Puzzle, v.tab.Fragment())
				}
				v.follow("#/play?date=2026-12-07")
				if v.Board.StillCounts() {
					t.Errorf("%s: the finished game is said to count still", address)
				}
			}
		}
	}
}

func TestAGameWonAfterMidnightStaysUntilTheNextDay(t *testing.T) {
	v := open(t, &store.Memory{}, "#/play")
	v.playOn()
	v.tab.Date++
	for v.Board.Ending == nil {
		v.playOn()
	}
	v.do(v.tab.Router.Return)
	if v.Board.Ending == nil || !v.Board.StillCounts() {
		t.Error("the review has gone, or does not say that the game counts")
	}
	v.tab.Date++
	v.do(v.tab.Router.Return)
	if !v.Board.IsTodays() {
		t.Errorf("the puzzle is still %+v", v.Board.Puzzle)
	}
}
