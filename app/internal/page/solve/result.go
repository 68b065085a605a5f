package solve

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/solving"
	"wordladder/app/internal/ui"
	"wordladder/internal/phrase"
)

func (p *page) result() app.UI {
	a := &p.answer
	switch {
	case a.Err != nil:
		return p.host.Failure(a.Err, p.form.Submit)
	case a.Stuck:
		return app.P().Class("answer").Body(p.watch("Watch the search fail →"))
	case a.Ladder == nil:
		return app.Div()
	}
	return app.Section().Class("answer").Body(
		app.H2().Class("verdict").Body(app.Strong().Text(a.Headline()), app.Text(" "), ui.Span("detail", a.Detail())),
		ui.Slot(a.Repeats() != "", func() app.UI { return app.P().Class("notice").Text(a.Repeats()) }),
		app.Div().Class("panes").Body(
			p.ladder.render(),
			// A link's answer shows sooner if the diagram waits for the second render.
			// The opening example has been prerendered with it.
			ui.Slot(p.host.Live() || p.host.Link.Bare(), func() app.UI { return ui.Memo(fmt.Sprint(p.serial, a.Route), p.alternatives) }),
		),
	)
}

func (p *page) watch(label string) app.HTMLA {
	pair := p.answer.Leg
	if p.answer.Via != "" {
		label = "Watch " + pair.From + " → " + pair.To
	}
	return app.A().Class("button").Href(pair.Link("learn").String()).Text(label)
}

// alternatives shows the other ladders: the familiar one, and all the shortest.
func (p *page) alternatives() app.UI {
	a := &p.answer
	return app.Div().Class("alternatives").Body(
		ui.Slot(a.Familiar != nil, p.offer),
		ui.Diagram{Braid: a.Braid, Ladder: a.Ladder, Pick: func(word string) { p.reroute(solving.Route{Through: word}) }}.Render(),
		app.Div().Class("row under").Body(
			ui.Span("hint", ui.When(a.Count.BitLen() > 1, "Pick a word to go through it.")),
			p.watch("Watch the search →").Class("apart"),
		),
	)
}

func (p *page) offer() app.UI {
	a := &p.answer
	other, title, label := a.Familiar, "Without rare words", "Show this ladder"
	if a.ShowsFamiliar() {
		other, title = a.Shortest.Best(), "Shortest, with "+phrase.List(a.Rare(a.Shortest.Best()))
	} else if a.Rare(other) != nil {
		title = "With fewer rare words"
	}
	return app.Div().Class("card offer").Body(
		app.P().Body(app.Strong().Text(title+": "+phrase.Count(len(other)-1, "move"))),
		app.P().Class("chain").Text(strings.Join(other, " → ")),
		ui.Button(label, func() { p.reroute(solving.Route{Common: !p.answer.ShowsFamiliar()}) }).Class("small"),
	)
}
