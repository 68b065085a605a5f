package play

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/ladderview"
	"wordladder/app/internal/play/state"
	"wordladder/app/internal/ui"
	"wordladder/internal/say"
)

func (p page) review() app.UI {
	b := p.Board
	g, ending := b.Table.Game, b.Ending
	caption := say.Text("review.diagram")
	if g.Moves() > 0 {
		caption = say.Text("review.diagram-with-yours")
	}
	return app.Section().Class("stack").Body(
		app.H2().ID(string(state.ResultHeading)).TabIndex(-1).Class("verdict").
			Body(ui.Verdict(g.Result(), p.resultDetail())...),
		p.notices(),
		ui.Paragraph("judgement", ending.Verdict(p.Host.Lists.Name(b.Table.Pair.List))),
		ui.Slot(ending.Streak > 1, func() app.UI {
			return ui.Paragraph("judgement", say.Text("review.streak").Count("days", ending.Streak))
		}),
		app.Div().Class("row").Body(
			ui.Slot(b.Puzzle.Pasted == nil, func() app.UI {
				return ui.LabelledButton(ui.Share, say.Text("review.share"), b.ShareResult).Class("primary")
			}),
			ui.Button(say.Text("review.another-puzzle"), p.Practice.Deal),
			ui.Button(say.Text("review.try-again"), b.Replay),
			ui.Link(b.Table.Pair.Link("learn"), say.Text("solve.watch-the-search")).Class("button"),
		),
		app.Div().Class("panes").Body(
			app.Div().Class("stack").Body(
				app.Div().Class("card").Body(ladderview.Rungs(g.Ladder).Body(p.playedRungs(ending.Remark)...)),
				ui.Slot(ending.Better != nil, func() app.UI { return betterLadder(ending.Better) }),
			),
			app.Div().Class("alternatives").Body(
				ladderview.Diagram(ending.Braid, g.Ladder, nil),
				ui.Paragraph("under", caption),
			),
		),
	)
}

func (p page) resultDetail() say.Message {
	g := p.Board.Table.Game
	if !g.Won() {
		return say.Text("review.detail.unsolved").Count("par", g.Par).Part("about", p.about()).Count("hints", g.Hints)
	}
	return say.Text("review.detail").
		Count("moves", g.Moves()).Count("par", g.Par).Part("about", p.about()).Count("hints", g.Hints)
}

func betterLadder(ladder []string) app.UI {
	return app.Div().Class("card offer").Body(
		app.P().Body(app.Strong().Body(ui.Text(say.Text("review.in-moves").Count("moves", len(ladder)-1)))),
		app.P().Body(ladderview.Chain(ladder...)),
	)
}
