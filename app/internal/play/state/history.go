package state

import (
	"context"
	"errors"
	"io"
	"slices"

	"wordladder/app/internal/host"
	"wordladder/app/internal/link"
	"wordladder/app/internal/play/game"
	"wordladder/app/internal/store"
	"wordladder/app/internal/store/backup"
	"wordladder/internal/say"
)

// History shows the games played.
type History struct {
	game.History

	Language  string // of the calendar and the streak
	Importing host.Task

	host       *host.Host
	reading    host.Task
	monthsBack int // of the calendar
	shown      int // how many of the games
	err        error
	imported   say.Message // how the last import went
}

const gamesAtATime = 20

func newHistory(h *host.Host) *History {
	h.Restorers = append(h.Restorers, func(ctx context.Context, backup store.Store) (say.Message, error) {
		restored, err := book(h).Restore(ctx, backup)
		return say.Text("backup.games").Count("games", restored), err
	})
	return &History{host: h, shown: gamesAtATime}
}

// Streak returns the current and the longest streak in the language.
func (h *History) Streak() (current, longest int) {
	return h.DailiesIn(h.Language).Streak(h.host.Today())
}

// Readable reports whether the games are all that there are.
func (h *History) Readable() bool { return h.err == nil }

func (h *History) load() {
	h.host.CheckEviction()
	h.reading.Start(h.host, func(context.Context) func() {
		all, err := book(h.host).History()
		return func() { h.History, h.err = all, err }
	})
}

// Warnings returns what there is to say about the history besides its games.
func (h *History) Warnings() (warnings []say.Message) {
	if h.err != nil {
		warnings = append(warnings, say.Text("history.unreadable").Part("cause", store.Explain(h.err)))
	}
	if n := len(h.Damaged); n > 0 {
		warnings = append(warnings, say.Text("history.damaged").Count("records", n))
	}
	if n := len(h.Newer); n > 0 {
		warnings = append(warnings, say.Text("history.newer").Count("games", n))
	}
	if !h.imported.IsZero() {
		warnings = append(warnings, h.imported)
	}
	return warnings
}

// Recent returns the last few games, newest first.
func (h *History) Recent() []game.Game {
	recent := slices.Clone(h.Games[max(len(h.Games)-h.shown, 0):])
	slices.Reverse(recent)
	return recent
}

// ShowMore adds some older games to those.
func (h *History) ShowMore() { h.shown += 5 * gamesAtATime }

// LinkTo returns the link that opens a game. Even an imported one cannot lead off the page.
func LinkTo(g game.Game) link.Link {
	if g.Day != nil {
		return Puzzle{Daily: true, Day: *g.Day, Language: g.Language}.Link()
	}
	to := link.Parse(g.Link)
	to.Page = "play"
	return to
}

// Export saves the history as a file, unless it cannot be read.
func (h *History) Export() {
	name := "word-ladder-history-" + h.host.Today().String() + ".json"
	h.reading.Start(h.host, func(ctx context.Context) func() {
		all, err := book(h.host).History()
		var data []byte
		if err == nil {
			data, err = all.Export()
		}
		if err == nil {
			h.host.Download(ctx, name, "application/json", data)
		}
		return func() {
			h.History, h.err = all, err
			if err != nil {
				h.host.Say(say.Text("lists.not-exported").Part("cause", store.Explain(err)))
			}
		}
	})
}

const largestHistory = 50 << 20 // bytes

// Import merges a file that Export saved.
func (h *History) Import(file host.File) {
	h.imported = say.Message{}
	if file.Size > largestHistory {
		h.imported = say.Text("file.too-big").Quote("file", file.Name).Count("megabytes", largestHistory>>20)
		return
	}
	h.Importing.Start(h.host, func(ctx context.Context) func() {
		data, err := io.ReadAll(file.Open())
		if backup.Is(string(data[:min(len(data), 256)])) {
			return func() { h.imported = say.Text("history.is-a-backup").Quote("file", file.Name) }
		}
		added := 0
		if err == nil {
			added, err = book(h.host).Import(ctx, h.host.Lists, data)
		}
		return func() {
			h.imported = explainImport(file.Name, added, err)
			h.load()
		}
	})
}

func explainImport(name string, added int, err error) say.Message {
	bad, isBadGame := errors.AsType[*game.BadGameError](err)
	switch {
	case err == nil:
		return say.Text("history.imported").Count("games", added)
	case isBadGame && bad.Game != nil:
		return say.Text("history.impossible-game").Quote("file", name).
			Count("number", bad.Number).Word("from", bad.Game.Start()).Word("to", bad.Game.Goal)
	case isBadGame:
		return say.Text("history.bad-game").Quote("file", name).Count("number", bad.Number)
	case errors.Is(err, game.ErrNotAHistory):
		return say.Text("history.not-a-history").Quote("file", name)
	}
	return say.Text("history.not-imported").Quote("file", name).Part("cause", store.Explain(err))
}
