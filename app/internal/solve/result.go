package solve

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/ladderview"
	"wordladder/app/internal/ladderview/braid"
	"wordladder/app/internal/ui"
	"wordladder/internal/say"
)

func (p *page) result() app.UI {
	a := &p.Answer
	switch {
	case a.Err != nil:
		return ui.Failure(p.Host, a.Err, p.Form.Submit)
	case a.Stuck():
		return app.P().Class("answer").Body(p.watch(say.Text("solve.watch-it-fail")))
	case a.Ladder == nil:
		return app.Div()
	}
	return app.Section().Class("answer").Body(
		app.H2().Class("verdict").Body(ui.Verdict(a.Headline(), a.Detail())...),
		ui.Paragraph("notice", a.Repeats()),
		app.Div().Class("panes").Body(p.ladder(), ui.Slot(!p.diagramWaits, p.alternatives)),
	)
}

func (p *page) watch(label say.Message) app.HTMLA {
	leg := p.Answer.Leg
	if len(p.Answer.Via) > 0 {
		label = say.Text("solve.watch-one-leg").With("from", leg.From).With("to", leg.To)
	}
	return ui.Link(leg.Link("learn"), label).Class("button")
}

// alternatives shows the other ladders: the familiar one, and all the shortest.
func (p *page) alternatives() app.UI {
	a := &p.Answer
	return app.Div().Class("alternatives").Body(
		ui.Slot(a.Familiar != nil, p.offer),
		ui.Slot(a.Braid != nil, func() app.UI { return ladderview.Diagram(a.Braid, a.Ladder, p.Pick) }),
		app.Div().Class("row under").Body(
			ui.Slot(a.Braid != nil && a.Count.BitLen() > 1, func() app.UI {
				return ui.Span("hint", say.Text("solve.pick-a-word"))
			}),
			ui.Slot(p.CanUndo() && !p.undoIsAboveAnswer(), p.undoButton),
			p.watch(say.Text("solve.watch-the-search")).Class("apart"),
		),
	)
}

func (p *page) offer() app.UI {
	ladder, title := p.Answer.Alternative()
	return app.Div().Class("card offer").Body(
		app.P().Body(app.Strong().Text(title.String())),
		app.P().Body(ladderview.Chain(ladder[:min(len(ladder), braid.MostRows)]...)),
		ui.Button(say.Text("solve.show-this-ladder"), p.ShowAlternative).Class("small"),
	)
}
