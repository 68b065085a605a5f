package state

import (
	"context"
	"slices"

	"wordladder/app/internal/host"
	"wordladder/app/internal/ladderview/braid"
	"wordladder/app/internal/link"
	"wordladder/app/internal/play/game"
	"wordladder/app/internal/share"
	"wordladder/app/internal/store"
	"wordladder/internal/puzzle"
	"wordladder/internal/say"
)

const (
	ResultHeading host.ID = "result" // It takes the focus when a game ends.
	EntryRow      host.ID = "entry"  // It is kept in view.
)

// A Board is one game, from its link to its review.
type Board struct {
	Puzzle  Puzzle
	Table   game.Table // It is zero while Task is setting it up.
	Input   *host.Input
	Task    host.Task
	Sharing *share.Sharing

	Unrecorded  bool // It is a replay, a pasted ladder or a day still to come.
	TurnedDay   bool // It has taken the place of an earlier day's puzzle, while the page was open.
	Replaying   bool
	Refusal     game.Refusal // of the last move typed, or of a move of the pasted ladder
	Hint        game.Hint
	ClueMissing bool        // The hint's clue could not be loaded.
	Trouble     say.Message // with storage
	Arrived     bool        // The last action was a move, which is to be animated.
	Selected    int         // the place of the letter to change, or NoPlace
	Ending      *Ending

	host                  *host.Host
	opened                puzzle.Day // the date when the puzzle was
	defining, pronouncing host.Task
}

// An Ending is what a game that is over shows.
type Ending struct {
	game.Review
	Braid  *braid.Braid
	Streak int
	Week   []Square // of a daily puzzle

	shown puzzle.Day // the date on which it came on show
}

func newBoard(h *host.Host) *Board {
	b := &Board{host: h, Input: h.NewInput("move")}
	b.Sharing = share.New(h, b)
	return b
}

func book(h *host.Host) game.Book { return game.Book{Store: h.Lists.Store} }

// undated reports whether the address asks for whichever puzzle is today's.
func (b *Board) undated() bool { return b.host.Link.Without("lang").Bare() }

func (b *Board) open(r *link.Reader, language string) {
	if b.undated() && b.inTheNight() && b.Puzzle.Language == language {
		b.host.Amend(b.Puzzle.Link())
	} else {
		b.Puzzle = readPuzzle(r, b.host.Today(), language)
	}
	b.Load()
}

// inTheNight reports whether the board has a daily game that was begun yesterday, and can still count.
func (b *Board) inTheNight() bool {
	g, yesterday := b.Table.Game, b.host.Today()-1
	underWay := b.Ready() && !b.Unrecorded && g.Revision > 0 && !g.Over()
	return underWay && b.Puzzle.Daily && b.Puzzle.Day == yesterday && g.Started == yesterday
}

// Load sets the puzzle up, with as much of it as has been played.
func (b *Board) Load() {
	wanted := b.Puzzle
	*b = Board{host: b.host, Input: b.Input, Task: b.Task, Sharing: b.Sharing}
	b.Puzzle, b.opened, b.Selected = wanted, b.host.Today(), NoPlace
	b.Unrecorded = wanted.Pasted != nil || b.IsEarly()
	unrecorded := b.Unrecorded
	b.Input.Set("")
	b.Task.Start(b.host, func(ctx context.Context) func() {
		table := b.setUp(ctx, wanted)
		var refusal game.Refusal
		var trouble say.Message
		switch {
		case !table.Ready():
		case wanted.Pasted != nil:
			table.Game.Ladder, refusal = table.Referee.Replay(wanted.Pasted)
		case !unrecorded:
			table.Game, trouble = b.merge(table.Game)
		}
		return func() {
			b.Table, b.Refusal, b.Trouble = table, refusal, trouble
			if b.Ready() {
				b.begin()
			}
		}
	})
}

// begin shows a game that has been set up.
func (b *Board) begin() {
	if b.Puzzle.Pasted != nil { // Its ends may have needed a larger list, which a link to play it must name.
		b.Puzzle.Pair = b.Table.Pair
	} else {
		b.resumeUnrecorded()
	}
	g := b.Table.Game
	b.set(g)
	b.focusUnlessTouch()
	b.loadPinyin()
	if g.Revision == 0 || g.Over() {
		return
	}
	b.host.RevealNext(EntryRow)
	if b.undated() { // With its date in the address, the game is not swapped for the next at midnight.
		b.host.Amend(b.Puzzle.Link())
	}
}

// unrecordedKey is where the tab keeps a game that is under way and has no place in the history.
const unrecordedKey = "play/unrecorded"

// resumeUnrecorded takes up such a game, if it is of the puzzle on the table.
func (b *Board) resumeUnrecorded() {
	stored := b.Table.Game
	kept, found := stored.FromText(b.host.Kept(unrecordedKey))
	if !found {
		return
	}
	wasEarly := kept.Day != nil && kept.Started < *kept.Day
	if wasEarly && stored.Revision > 0 { // Its day has come, and it has been played since.
		return
	}
	b.Table.Game, b.Unrecorded, b.Replaying = kept, true, !wasEarly
	b.recordIfDue()
}

// recordIfDue puts a daily game that was begun early on the record, if it is still under way when its day comes.
func (b *Board) recordIfDue() {
	g := &b.Table.Game
	if !b.Unrecorded || b.Replaying || !b.Puzzle.Daily || b.IsEarly() || g.Over() {
		return
	}
	b.Unrecorded, b.opened = false, b.host.Today()
	if g.Revision > 0 {
		g.Started = b.opened
	}
	b.host.Keep(unrecordedKey, "")
	b.save()
}

func (b *Board) setUp(ctx context.Context, wanted Puzzle) game.Table {
	switch {
	case wanted.Daily:
		return game.SetUpDaily(ctx, b.host.Lists, wanted.Language, wanted.Day)
	case wanted.Pasted != nil:
		return game.SetUpReview(ctx, b.host.Lists, wanted.Pair)
	}
	return game.SetUp(ctx, b.host.Lists, wanted.Pair)
}

// Cancel stops waiting for the puzzle.
func (b *Board) Cancel() {
	b.Task.Cancel()
	b.Table.Err = context.Canceled
}

// PasteRefused reports whether a pasted ladder has a move that is not allowed.
func (b *Board) PasteRefused() bool { return b.Puzzle.Pasted != nil && b.Refusal.Foul != game.NoFoul }

// Ready reports whether there is a game to show.
func (b *Board) Ready() bool { return b.Table.Ready() && !b.PasteRefused() }

// IsTodays reports whether the puzzle is today's daily one.
func (b *Board) IsTodays() bool { return b.Puzzle.Daily && b.Puzzle.Day == b.host.Today() }

// StillCounts reports whether it is yesterday's, but was opened in time for the streak.
func (b *Board) StillCounts() bool {
	g, yesterday := b.Table.Game, b.host.Today()-1
	inTime := g.Started == yesterday || g.Revision == 0 && b.opened == yesterday
	endedEarlier := g.Over() && !b.Arrived
	return b.Puzzle.Daily && !b.Unrecorded && b.Puzzle.Day == yesterday && inTime && !endedEarlier
}

// IsEarly reports whether it is that of a day still to come.
func (b *Board) IsEarly() bool { return b.Puzzle.Daily && b.Puzzle.Day > b.host.Today() }

// focusUnlessTouch lets typing go on, without bringing up a keyboard that was not asked for.
func (b *Board) focusUnlessTouch() {
	if !b.host.Touch() {
		b.host.FocusNext(b.Input.ID)
	}
}

// refresh takes up whatever another tab has done, and a new day if nothing would be lost.
func (b *Board) refresh() {
	switch {
	case !b.Ready():
	case b.undated() && !b.IsTodays() && b.Input.Text() == "", b.endedBeforeToday():
		b.turnDay()
	case b.Unrecorded:
		b.recordIfDue()
	default:
		b.save()
	}
}

// endedBeforeToday reports whether the board has a daily game whose review has been up since an earlier day.
func (b *Board) endedBeforeToday() bool {
	today := b.host.Today()
	return b.Puzzle.Daily && b.Puzzle.Day < today && b.Ending != nil && b.Ending.shown < today
}

// turnDay puts today's puzzle in the place of an earlier one.
func (b *Board) turnDay() {
	b.Puzzle.Day = b.host.Today()
	if !b.undated() {
		b.host.Amend(b.undatedLink())
	}
	b.Load()
	b.TurnedDay = true
}

// undatedLink leads to whichever puzzle is today's in the language on show. It names even the default language, so that
// the navigation's link to Play is another address, which the browser will follow.
func (b *Board) undatedLink() link.Link {
	return Playing.Link().With("lang", b.host.Lists.Files.Language(b.Puzzle.Language).Code)
}

// amendAddress gives a game that is under way its date, so that a reload after midnight finds it and not the next.
// Today's game loses its date when it is over, so that the same address opens the next puzzle tomorrow.
func (b *Board) amendAddress() {
	if b.IsTodays() && b.Table.Game.Over() {
		b.host.Amend(b.undatedLink())
	} else {
		b.host.Amend(b.Puzzle.Link())
	}
}

// merge brings a game and its stored copy together. It blocks.
func (b *Board) merge(g game.Game) (kept game.Game, trouble say.Message) {
	kept, damaged, err := book(b.host).Merge(g)
	switch {
	case err != nil:
		return g, say.Text("play.not-being-saved").Part("cause", store.Explain(err))
	case damaged:
		return kept, say.Text("play.saved-copy-damaged")
	}
	return kept, say.Message{}
}

func (b *Board) save() {
	sent := b.Table.Game
	if b.Unrecorded {
		b.keepUnrecorded()
		return
	}
	b.host.Go(func() {
		kept, trouble := b.merge(sent)
		var history game.History
		if kept.Over() && kept.Day != nil {
			history, _ = book(b.host).History() // Merging has reported any failure.
		}
		b.host.Do(func() { b.catchUp(kept, trouble, history) })
	})
}

func (b *Board) keepUnrecorded() {
	if g := b.Table.Game; !g.Over() {
		b.host.Keep(unrecordedKey, g.Text())
	} else if b.Puzzle.Pasted == nil {
		b.host.Keep(unrecordedKey, "")
	}
}

// catchUp shows what saving has found in the store, if the board is still on that game.
func (b *Board) catchUp(kept game.Game, trouble say.Message, history game.History) {
	shown := b.Table.Game
	if !b.Ready() || b.Unrecorded || shown.Key != kept.Key {
		return
	}
	if !trouble.IsZero() || b.Trouble.ID() == "play.not-being-saved" { // A copy that was damaged stays so.
		b.Trouble = trouble
	}
	differs := !slices.Equal(kept.Ladder, shown.Ladder) || kept.Revision != shown.Revision
	if differs && kept.Outranks(shown) {
		b.Arrived, b.Selected = false, NoPlace
		b.set(kept)
		b.amendAddress()
		b.host.Say(say.Text("play.caught-up"))
	}
	if today := b.host.Today(); b.Ending != nil && kept.Day != nil {
		b.Ending.Streak = history.DailiesIn(kept.Language).StreakWith(kept, today)
		b.Ending.Week = squares(history, kept.Language, mondayOf(*kept.Day), 7, today)
	}
}

func (b *Board) set(g game.Game) {
	referee, wasOver := b.Table.Referee, b.Ending != nil
	b.Table.Game, b.Hint, b.Ending = g, referee.Hint(g), nil
	b.ClueMissing = false
	if b.Hint.Waits {
		b.LoadClue()
	}
	if !g.Over() {
		return
	}
	b.Ending = &Ending{Review: referee.Review(g), shown: b.host.Today()}
	if max(g.Par, g.Moves()) <= braid.MostRows {
		b.Ending.Braid, b.Table.Err = b.Ending.Diagram(braid.Width(b.host.Width()))
	}
	if !wasOver {
		b.save() // This finds the streak too.
	}
}

// act plays one action.
func (b *Board) act(action func(game.Game, puzzle.Day) game.Game) {
	if !b.Ready() {
		return // The button is from the last game, and about to go.
	}
	b.recordIfDue()
	b.TurnedDay = false
	before := b.Table.Game
	// A puzzle that was opened before midnight belongs to that day.
	after := action(before, max(b.opened, b.host.Today()-1))
	if after.Revision != before.Revision {
		after.Played = b.host.Wall().Unix()
	}
	b.Refusal = game.Refusal{}
	b.Arrived = after.Moves() > before.Moves() || after.Won() && !before.Won()
	b.set(after)
	b.amendAddress()
	if after.Over() {
		b.host.FocusNext(ResultHeading)
		return
	}
	b.save()
	if after.Moves() != before.Moves() || after.FromGoal != before.FromGoal {
		b.Selected = NoPlace
		b.host.Announce(say.Text("play.at-word").Word("word", after.Last()).Count("moves", after.Moves()))
	}
	b.host.RevealNext(EntryRow)
	b.focusUnlessTouch()
}

// Undo takes back the last move.
func (b *Board) Undo() { b.act(game.Game.Undo) }

// Turn goes to work at the other end of the ladder.
func (b *Board) Turn() {
	b.Input.Set("")
	b.act(game.Game.Turn)
}

// GiveUp ends the game.
func (b *Board) GiveUp() { b.act(game.Game.GiveUp) }

// WatchTheSearch opens Learn on the graph on which a finished game was judged.
func (b *Board) WatchTheSearch() {
	if b.Ending != nil {
		b.host.Follow(b.Ending.Pair(b.Table.Pair).Link("learn"))
	}
}

// Replay starts the puzzle again, off the record.
func (b *Board) Replay() {
	b.Unrecorded, b.Replaying, b.Puzzle.Pasted, b.Selected = true, true, nil, NoPlace
	b.set(b.Table.Game.Afresh())
	b.focusUnlessTouch()
}
