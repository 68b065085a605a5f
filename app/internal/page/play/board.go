package play

import (
	"context"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/braid"
	"wordladder/app/internal/browser"
	"wordladder/app/internal/game"
	"wordladder/app/internal/link"
	"wordladder/app/internal/ui"
	"wordladder/internal/phrase"
	"wordladder/internal/puzzle"
)

const (
	moveInput   browser.Element = "move"
	resultTitle browser.Element = "result"
)

// board is one game, from its link to its review.
type board struct {
	host    *ui.Host
	another func()
	task    ui.Task

	daily bool
	day   puzzle.Day
	pair  link.Pair
	// pasted is a ladder from elsewhere to review. Like a replay, it is not recorded.
	pasted    []string
	replaying bool

	table    game.Table
	refusal  string // of the last move typed
	trouble  string // with storage
	arrived  bool   // the last action was a move, to animate
	doubting bool   // Give up has been pressed once
	ending   *ending
}

// An ending is what a game that is over shows.
type ending struct {
	game.Review
	braid  *braid.Braid
	streak int
}

func today() puzzle.Day { return puzzle.DayOf(browser.Today()) }

func (b *board) book() game.Book { return game.Book{Store: b.host.Library.Store} }

// link returns the link to the puzzle, which has nothing of its answer.
func (b *board) link() link.Link {
	if b.daily {
		return link.To("play").With("date", b.day.String())
	}
	return b.pair.Link("play")
}

func (b *board) open(r *link.Reader) {
	b.pair, b.pasted, b.day = r.Pair(), r.Words("ladder"), today()
	if n := len(b.pasted); n > 0 {
		b.pair.From, b.pair.To = b.pasted[0], b.pasted[n-1]
	}
	if b.daily = b.pasted == nil && !r.Has("from") && !r.Has("to"); b.daily {
		b.pair = link.Pair{}
		if r.Has("date") && b.day.UnmarshalText([]byte(r.Get("date"))) != nil {
			r.Complain("date", "a date such as "+b.day.String())
		}
	}
	b.load()
}

func (b *board) load() {
	daily, day, pair, pasted := b.daily, b.day, b.pair, b.pasted
	b.table, b.ending, b.refusal, b.trouble, b.arrived, b.replaying = game.Table{}, nil, "", "", false, pasted != nil
	b.doubting = false
	b.task.Start(b.host, func(ctx context.Context) func() {
		var t game.Table
		if daily {
			t = game.SetUpDaily(ctx, b.host.Library, day)
		} else {
			t = game.SetUp(ctx, b.host.Library, pair)
		}
		var refusal, trouble string
		if t.Referee != nil && t.Err == nil && pasted != nil {
			if t.Game.Ladder, refusal = t.Referee.Replay(pasted); refusal != "" {
				t.Referee = nil
			}
		} else if t.Referee != nil && t.Err == nil {
			t.Game, trouble = b.merge(t.Game)
		}
		return func() {
			b.table, b.refusal, b.trouble = t, refusal, trouble
			if b.ready() {
				b.set(t.Game)
				if !browser.Touch() {
					b.host.After(moveInput.Focus)
				}
			}
		}
	})
}

func (b *board) ready() bool { return b.table.Referee != nil && b.table.Err == nil }

// merge brings a game and its stored copy together. It blocks.
func (b *board) merge(g game.Game) (kept game.Game, trouble string) {
	kept, damaged, err := b.book().Merge(g)
	switch {
	case err != nil:
		return g, "You can play, but this game is not being saved: " + err.Error() + "."
	case damaged:
		return kept, "The saved copy of this game was damaged. It has been set aside, and History can export it."
	}
	return kept, ""
}

// refresh takes up whatever another tab has done, and a new day if nothing would be lost.
func (b *board) refresh() {
	if b.ready() && b.host.Link.Bare() && b.day != today() {
		b.day = today()
		b.load()
	} else if b.ready() {
		b.save()
	}
}

func (b *board) save() {
	if b.replaying {
		return
	}
	sent := b.table.Game
	go func() {
		kept, trouble := b.merge(sent)
		var streak int
		if kept.Over() && kept.Day != nil {
			history, _ := b.book().History()
			streak, _ = history.Streak(today())
		}
		b.host.Do(func() {
			now := b.table.Game
			if !b.ready() || now.Key != sent.Key || b.replaying {
				return
			}
			if trouble != "" {
				b.trouble = trouble
			}
			if kept.Outranks(now) && (!slices.Equal(kept.Ladder, now.Ladder) || kept.Revision != now.Revision) {
				b.arrived = false
				b.set(kept)
				b.host.Say("Caught up with this game in another tab.")
			}
			if b.ending != nil {
				b.ending.streak = streak
			}
		})
	}()
}

func (b *board) set(g game.Game) {
	wasOver := b.ending != nil
	if b.table.Game, b.ending = g, nil; !g.Over() {
		return
	}
	r := b.table.Referee
	b.ending = &ending{Review: r.Review(g.Ladder, g.Par)}
	b.ending.braid, b.table.Err = r.Diagram(g.Ladder, ui.DiagramWidth())
	if !wasOver {
		b.save() // for the streak
	}
}

// act plays one action.
func (b *board) act(action func(game.Game, puzzle.Day) game.Game) {
	if !b.ready() {
		return // the button is from the last game, and about to go
	}
	before := b.table.Game
	b.refusal, b.doubting = "", false
	b.set(action(before, today()))
	g := b.table.Game
	b.arrived = g.Moves() > before.Moves()
	// With its date in the address, a reload after midnight finds this game and not the next.
	b.host.Replace(b.link())
	if g.Over() {
		browser.Persist()
		b.host.After(resultTitle.Focus)
		return
	}
	b.save()
	if g.Moves() != before.Moves() {
		b.host.Announce("At " + g.Last() + ", after " + phrase.Count(g.Moves(), "move"))
	}
	b.host.After(moveInput.Reveal)
	if !browser.Touch() {
		moveInput.Focus()
	}
}

func (b *board) submit() {
	word, refusal := b.table.Referee.Judge(b.table.Game.Ladder, moveInput.Value())
	if b.refusal = refusal; refusal == "" {
		moveInput.SetValue("")
		b.act(func(g game.Game, today puzzle.Day) game.Game { return g.Move(word, today) })
	}
	moveInput.Focus()
}

// key makes the usual keys for undo take back a move, once there is no typing to take back.
func (b *board) key(_ app.Context, e app.Event) {
	if browser.IsUndo(e) && moveInput.Value() == "" {
		e.PreventDefault()
		b.act(game.Game.Undo)
	}
}

func (b *board) replay() {
	g := b.table.Game
	b.replaying, b.pasted = true, nil
	b.set(game.New(g.Key, puzzle.Puzzle{From: g.Ladder[0], To: g.Goal, Moves: g.Par}, g.Day))
	b.host.After(moveInput.Focus)
}

func (b *board) shareResult() {
	b.host.ShareText(b.table.Game.Brag(b.ending.Review), b.link())
}

func (b *board) sharePuzzle() {
	g := b.table.Game
	b.host.Share("Can you get from "+strings.ToUpper(g.Ladder[0])+" to "+strings.ToUpper(g.Goal)+" in "+phrase.Count(g.Par, "move")+"?", b.link())
}
