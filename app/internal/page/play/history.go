package play

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/game"
	"wordladder/app/internal/link"
	"wordladder/app/internal/ui"
	"wordladder/internal/phrase"
)

const importInput browser.Element = "history-file"

// history shows the games played.
type history struct {
	host            *ui.Host
	reading, taking ui.Task
	all             game.History
	err             error
	message         string // about the last import
}

func (h *history) book() game.Book { return game.Book{Store: h.host.Library.Store} }

func (h *history) load() {
	h.reading.Start(h.host, func(context.Context) func() {
		all, err := h.book().History()
		return func() { h.all, h.err = all, err }
	})
}

func (h *history) export() {
	data, err := h.all.Export()
	if h.err = err; err == nil {
		browser.Download(context.Background(), "word-ladder-history-"+today().String()+".json", "application/json", data)
	}
}

func (h *history) take() {
	file, ok := importInput.TakeFile()
	if !ok {
		return
	}
	h.taking.Start(h.host, func(context.Context) func() {
		const largest = 20 << 20
		data, err := io.ReadAll(io.LimitReader(file.Open(), largest))
		added, refusal := h.book().Import(data)
		return func() {
			if h.message = "Imported " + phrase.Count(added, "game") + " that this device did not have."; errors.Join(err, refusal) != nil {
				h.message = phrase.Quote(file.Name) + " could not be imported: " + errors.Join(err, refusal).Error() + "."
			}
			h.load()
		}
	})
}

func (h *history) render() app.UI {
	current, longest := h.all.Streak(today())
	spread, played := h.all.Spread(), 0
	bars := make([]ui.Bar, len(spread))
	for i, grade := range game.Grades() {
		bars[i], played = ui.Bar{Label: grade, Name: grade, Value: spread[i]}, played+spread[i]
	}
	var warnings []string
	if h.err != nil {
		warnings = append(warnings, "Your history could not be read: "+h.err.Error()+".")
	}
	if n := len(h.all.Damaged); n > 0 {
		warnings = append(warnings, phrase.Count(n, "damaged record")+" could not be read. The data is set aside, not deleted, and goes into an export.")
	}
	if n := len(h.all.Newer); n > 0 {
		warnings = append(warnings, "A newer version of the site saved "+phrase.Count(n, "game")+" that this one cannot show.")
	}
	recent := slices.Clone(h.all.Games[max(len(h.all.Games)-12, 0):])
	slices.Reverse(recent)
	return app.Div().Class("columns").Body(
		app.Section().Class("card stack").Body(
			app.H2().Text("Your results"),
			app.Ul().Class("figures").Body(
				ui.Figure(phrase.Number(current), "day streak"),
				ui.Figure(phrase.Number(longest), "best streak"),
				ui.Figure(phrase.Number(played), "played"),
				ui.Figure(phrase.Number(spread[0]+spread[1]), "made par"),
			),
			ui.Chart("Results against par", bars),
			app.Div().Class("stack").Role("alert").Body(ui.Each(slices.DeleteFunc(append(warnings, h.message), func(s string) bool { return s == "" }),
				func(_ int, text string) app.UI { return app.P().Class("notice warning").Text(text) })...),
			app.Div().Class("row").Body(
				ui.Button("Export", h.export),
				app.Label().Class("picker").Body(
					app.Input().ID(string(importInput)).Type("file").Class("hidden").OnChange(ui.On(h.take)),
					ui.Span("button", "Import"),
				),
			),
			app.P().Class("fine").Text("History stays in this browser. Export it to keep a copy or to move it."),
		),
		app.Section().Class("card stack").Body(
			app.H2().Text("Recent games"),
			ui.Slot(len(recent) == 0, func() app.UI {
				return app.P().Body(app.Text("None yet. "), app.A().Href("#/play").Text("Play today’s puzzle"))
			}),
			app.Ul().Class("recent").Body(ui.Each(recent, func(_ int, g game.Game) app.UI {
				// Parsing keeps an imported link from leading off the page.
				to, result := link.Parse(g.Link), "Unfinished"
				if to.Page = "play"; g.Day != nil {
					to = link.To("play").With("date", g.Day.String())
				}
				name := app.A().Href(to.String()).Text(g.Ladder[0] + " → " + g.Goal)
				if g.Over() {
					result = g.Result()
				}
				return app.Li().Body(app.Span().Class("chain").Body(name), ui.Span("fine", g.Started.String()), ui.Span("apart", result))
			})...),
		),
	)
}
