// Package play draws the page for solving puzzles oneself, and setting them for others.
package play

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/host"
	"wordladder/app/internal/play/state"
	"wordladder/app/internal/ui"
	"wordladder/internal/say"
)

type page struct{ *state.Page }

var (
	_ host.Refresher = page{}
	_ host.KeyTaker  = page{}
	_ host.FileTaker = page{}
	_ host.Forwarder = page{}
)

// New returns the page.
func New(h *host.Host) ui.Page { return page{state.New(h)} }

func (p page) Render() app.UI {
	current := p.Section
	if current == state.Playing && !p.Board.Puzzle.Daily {
		current = state.Choosing
	}
	tab := func(s state.Section, label say.Message) app.UI {
		return ui.Link("button", p.LinkTo(s), label).Attr("aria-current", ui.When(s == current, "true"))
	}
	return ui.Div("play-page",
		ui.Title(say.Text("page.play")),
		ui.Named(say.Text("play.sections"), ui.Tag("nav", "tabs",
			tab(state.Playing, say.Text("play.section.daily")),
			tab(state.Choosing, say.Text("play.section.practice")),
			tab(state.Reviewing, say.Text("play.section.history")),
		)),
		ui.Waiting(&p.Practice.Task, say.Text("play.finding-a-puzzle"), p.Practice.Task.Cancel),
		ui.Keyed(string(p.Section), p.section),
	)
}

func (p page) section() app.UI {
	switch p.Section {
	case state.Choosing:
		return p.practice()
	case state.Reviewing:
		return p.history()
	}
	return p.board()
}
