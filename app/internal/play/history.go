package play

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/ladderview"
	"wordladder/app/internal/play/game"
	"wordladder/app/internal/play/state"
	"wordladder/app/internal/ui"
	"wordladder/internal/say"
)

func (p page) history() app.UI { return app.Div().Class("columns").Body(p.results(), p.recentGames()) }

func (p page) results() app.UI {
	h := p.History
	current, longest := h.Streak(p.Host.Today())
	spread, played := h.Spread(), 0
	var bars []ui.Bar
	for grade, games := range spread {
		name := game.Grade(grade).Name()
		bars = append(bars, ui.Bar{Label: name, Name: name, Value: games})
		played += games
	}
	return app.Section().Class("card stack").Body(
		app.H2().Body(ui.Text(say.Text("history.your-results"))),
		app.Ul().Class("figures").Body(
			ui.Figure(current, say.Text("history.day-streak")),
			ui.Figure(longest, say.Text("history.best-streak")),
			ui.Figure(played, say.Text("history.played")),
			ui.Figure(spread[game.UnderPar]+spread[game.AtPar], say.Text("history.made-par")),
		),
		ui.Chart(say.Text("history.against-par"), bars),
		app.Div().Class("stack").Role("alert").Body(ui.Warnings(h.Warnings())...),
		ui.Waiting(&h.Importing, say.Text("history.importing"), h.Importing.Cancel),
		ui.Eviction(p.Host, len(h.Games) > 0),
		app.Div().Class("row").Body(
			ui.Button(say.Text("action.export"), h.Export),
			app.Label().Class("picker").Body(
				ui.FileInput("history-file", h.Import),
				ui.Span("button", say.Text("action.import")),
			),
		),
		ui.Paragraph("fine", say.Text("history.stays-here")),
	)
}

func (p page) recentGames() app.UI {
	recent := p.History.Recent()
	return app.Section().Class("card stack").Body(
		app.H2().Body(ui.Text(say.Text("history.recent-games"))),
		ui.Slot(len(recent) == 0 && p.History.Readable(), func() app.UI {
			today := map[string]string{"today": state.Playing.Link().String()}
			return app.P().Body(ui.Linked(say.Text("history.none-yet"), today)...)
		}),
		app.Ul().Class("recent").Body(ui.Each(recent, pastGame)...),
		ui.Slot(len(recent) < len(p.History.Games), func() app.UI {
			return ui.Button(say.Text("history.show-more"), p.History.ShowMore)
		}),
	)
}

func pastGame(_ int, g game.Game) app.UI {
	return app.Li().Body(
		app.A().Href(state.LinkTo(g).String()).Body(ladderview.Chain(g.Start(), g.Goal)),
		ui.Literal("fine", g.Started.String()),
		ui.Span("apart", g.Result()),
	)
}
