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
	"wordladder/internal/say"
)

// History shows the games played.
type History struct {
	game.History

	host               *host.Host
	reading, importing host.Task
	err                error
	imported           say.Message // how the last import went
}

func newHistory(h *host.Host) *History { return &History{host: h} }

func (h *History) load() {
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
	const most = 12
	recent := slices.Clone(h.Games[max(len(h.Games)-most, 0):])
	slices.Reverse(recent)
	return recent
}

// LinkTo returns the link that opens a game. Even an imported one cannot lead off the page.
func LinkTo(g game.Game) link.Link {
	if g.Day != nil {
		return Puzzle{Daily: true, Day: *g.Day}.Link()
	}
	to := link.Parse(g.Link)
	to.Page = "play"
	return to
}

// Export saves the history as a file.
func (h *History) Export() {
	data, err := h.History.Export()
	if err != nil {
		h.err = err
		return
	}
	name := "word-ladder-history-" + h.host.Today().String() + ".json"
	h.host.Download(context.Background(), name, "application/json", data)
}

// Import merges a file that Export saved.
func (h *History) Import(file host.File) {
	h.importing.Start(h.host, func(context.Context) func() {
		const largest = 20 << 20
		data, err := io.ReadAll(io.LimitReader(file.Open(), largest))
		added := 0
		if err == nil {
			added, err = book(h.host).Import(data)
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
	case isBadGame:
		return say.Text("history.bad-game").Quote("file", name).Count("number", bad.Number)
	case errors.Is(err, game.ErrNotAHistory):
		return say.Text("history.not-a-history").Quote("file", name)
	}
	return say.Text("history.not-imported").Quote("file", name).Part("cause", store.Explain(err))
}
