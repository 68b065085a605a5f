package solve

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/ladderview"
	"wordladder/app/internal/ui"
	"wordladder/internal/say"
)

func (p page) result() app.UI {
	a := &p.Answer
	switch {
	case a.Err != nil:
		return ui.Failure(p.Host, a.Err, p.Form.Submit)
	case a.Stuck():
		return ui.Tag("p", "answer", p.watch(say.Text("solve.watch-it-fail")))
	case a.Ladder == nil:
		return ui.Nothing()
	}
	return ui.Section("answer",
		ui.Div("answer-top", ui.Verdict("h2", a.Headline(), a.Detail()), p.watch(say.Text("solve.watch-the-search"))),
		ui.Paragraph("notice", a.Repeats()),
		ui.Div("panes", p.ladder(), ui.Slot(a.Braid != nil, p.alternatives)),
	)
}

func (p page) watch(label say.Message) app.UI {
	leg := p.Answer.Leg
	if len(p.Answer.Via) > 0 {
		label = say.Text("solve.watch-one-leg").With("from", say.Spelt(leg.From)).With("to", say.Spelt(leg.To))
	}
	return ui.Link("button link", leg.Link("learn"), label)
}

// alternatives shows the other ladders: the familiar one, and all the shortest.
func (p page) alternatives() app.UI {
	a := &p.Answer
	diagram := &ladderview.Diagram{
		Braid: a.Braid, Ladder: a.Ladder, Picked: a.Route.Through, Spelt: say.AllSpelt(a.Ladder),
	}
	return ui.Div("card alternatives",
		ui.Slot(a.Familiar != nil, p.offer),
		diagram.Picking(p.pick),
		ui.Div("row under",
			ui.Only(a.Count.Int() > 1, ui.Span("fine", say.Text("solve.pick-a-word"))),
			ui.Slot(p.CanUndo() && !p.undoIsAboveAnswer(), p.undoButton),
		),
	)
}

func (p page) pick(word string) {
	p.Pick(word)
	p.Host.FocusNext(ladderview.PickedBead)
}

func (p page) offer() app.UI {
	ladder, title := p.Answer.Alternative()
	return ui.Div("notice offer",
		ui.Tag("p", "", ui.Tag("strong", "", ui.Text(title)), ui.Space(), ladderview.Chain(ladder...)),
		ui.Button("small link", say.Text("solve.show-this-ladder"), p.ShowAlternative),
	)
}
