// Package play is the page for solving puzzles oneself, and setting them for others.
package play

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/link"
	"wordladder/app/internal/ui"
)

// A view is one part of the page, and its value of the link's view parameter.
type view string

const (
	playing   view = "game"
	choosing  view = "practice"
	looking   view = "history"
	preparing view = "worksheet"
)

func (v view) String() string { return string(v) }

func (v view) link() link.Link { return link.To("play").Unless("view", string(v), string(playing)) }

type page struct {
	host     *ui.Host
	view     view
	board    board
	practice practice
	history  history
	sheet    sheet
}

// New returns the page.
func New(host *ui.Host) ui.Page {
	p := &page{host: host, history: history{host: host}, sheet: sheet{host: host}}
	p.practice.init(host)
	p.board = board{host: host, another: p.practice.deal}
	return p
}

func (p *page) Open(r *link.Reader) {
	p.Close()
	switch p.view = link.Choice(r, "view", playing, choosing, looking, preparing); p.view {
	case playing:
		p.board.open(r)
	case choosing:
		p.practice.open()
	case looking:
		p.history.load()
	case preparing:
		p.sheet.open(r)
	}
}

func (p *page) Close() {
	for _, task := range []*ui.Task{&p.board.task, &p.practice.task, &p.sheet.task} {
		task.Cancel()
	}
}

// Refresh catches up with other tabs, and with the date.
func (p *page) Refresh() {
	switch p.view {
	case looking:
		p.history.load()
	case playing:
		p.board.refresh()
	}
}

func (p *page) Describe() (title, list string) {
	switch p.view {
	case playing:
		return "Play", p.host.Library.Name(p.board.pair.List)
	case preparing:
		return "Worksheet", p.host.Library.Name(p.sheet.order.List)
	}
	return "Play", p.host.Library.Name(p.host.Library.Chosen())
}

func (p *page) Render() app.UI {
	current := p.view
	if current == playing && !p.board.daily {
		current = choosing
	}
	tab := func(v view, label string) app.UI {
		return app.A().Href(v.link().String()).Aria("current", ui.When(v == current, "true")).Text(label)
	}
	return app.Div().Class("play-page").Body(
		app.H1().Class("hidden").Text("Play"),
		app.Nav().Class("tabs").Aria("label", "Ways to play").Body(
			tab(playing, "Daily"), tab(choosing, "Practice"), tab(looking, "History"), tab(preparing, "Worksheet"),
		),
		ui.Waiting(&p.practice.task, "Finding a puzzle…", p.practice.task.Cancel),
		ui.Keyed(string(p.view), map[view]func() app.UI{
			playing: p.board.render, choosing: p.practice.render, looking: p.history.render, preparing: p.sheet.render,
		}[p.view]),
	)
}
