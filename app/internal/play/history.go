package play

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/ladderview"
	"wordladder/app/internal/link"
	"wordladder/app/internal/pairform"
	"wordladder/app/internal/play/game"
	"wordladder/app/internal/play/state"
	"wordladder/app/internal/ui"
	"wordladder/internal/say"
)

func (p page) history() app.UI {
	return ui.Div("columns",
		ui.Div("stack", p.languagePicker(), p.results()),
		ui.Div("stack", p.calendar(), p.recentGames(), p.keeping()),
	)
}

func (p page) languagePicker() app.UI {
	return pairform.LanguagePicker(p.Host.Lists, link.InLanguage(p.History.Language), p.LookAtLanguage)
}

func (p page) results() app.UI {
	h := p.History
	current, longest := h.Streak()
	spread, played := h.Spread(), 0
	var bars []ui.Bar
	for grade, games := range spread {
		name := game.Grade(grade).Name()
		bars = append(bars, ui.Bar{Label: name, Name: name, Value: games})
		played += games
	}
	return ui.Section("card stack",
		ui.Heading(say.Text("history.your-results")),
		ui.Warnings(h.Warnings()...),
		ui.Only(h.Readable(), ui.List("figures four",
			ui.Figure(current, say.Text("history.day-streak")),
			ui.Figure(longest, say.Text("history.best-streak")),
			ui.Figure(played, say.Text("history.played")),
			ui.Figure(spread[game.UnderPar]+spread[game.AtPar], say.Text("history.shortest")),
		)),
		ui.Only(h.Readable(), ui.Chart(say.Text("history.extra-moves"), bars)),
	)
}

// keeping has the ways to take the games off the device, and to bring them back.
func (p page) keeping() app.UI {
	h := p.History
	picker := ui.Tag("label", "file-picker",
		ui.FileInput("history-file", h.Import), ui.Span("button", say.Text("action.import")),
	)
	return ui.Section("card stack",
		ui.Waiting(&h.Importing, say.Text("history.importing"), h.Importing.Cancel),
		ui.Eviction(p.Host, len(h.Games) > 0),
		ui.Row(ui.Button("", say.Text("action.export"), h.Export), picker),
		ui.Paragraph("fine", say.Text("history.stays-here")),
	)
}

func (p page) recentGames() app.UI {
	h := p.History
	recent, today := h.Recent(), map[string]string{"today": p.LinkTo(state.Playing).String()}
	return ui.Section("card stack",
		ui.Heading(say.Text("history.recent-games")),
		ui.Only(len(recent) == 0 && h.Readable(), ui.Tag("p", "", ui.Linked(say.Text("history.none-yet"), today)...)),
		ui.List("recent", ui.Each(recent, pastGame)...),
		ui.Only(len(recent) < len(h.Games), ui.Button("link", say.Text("history.show-more"), h.ShowMore)),
	)
}

func pastGame(_ int, g game.Game) app.UI {
	date := say.Verbatim(g.Started.String())
	if g.Day != nil {
		date = say.Text("history.puzzle-of").With("date", g.Day.String())
	}
	return ui.Item(
		ui.Tag("a", "", ladderview.Chain(g.Start(), g.Goal)).Attr("href", state.LinkTo(g).Address()),
		ui.Span("fine", date),
		ui.Span("apart", g.Result()),
	)
}
