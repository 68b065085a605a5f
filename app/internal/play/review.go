package play

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/ladderview"
	"wordladder/app/internal/play/state"
	"wordladder/app/internal/sharemenu"
	"wordladder/app/internal/ui"
	"wordladder/internal/say"
)

func (p page) review() app.UI {
	return ui.Div("review", p.result(), p.analysis())
}

func (p page) result() app.UI {
	b := p.Board
	g, ending := b.Table.Game, b.Ending
	title, _ := p.name()
	ladder := ladderview.Frame(g.Ladder, len(g.Ladder), ladderview.Ladder(p.playedRungs(ending.Remark)...))
	return ui.Section("result"+ui.When(g.Won(), " won")+ui.When(b.Arrived, " fresh"),
		ui.Only(b.Puzzle.Daily, ui.Paragraph("fine", title)),
		ui.Heading(g.Headline()).Attr("id", string(state.ResultHeading)).Attr("tabindex", -1),
		ui.Tag("p", "tally", p.tally()...),
		p.notices(),
		ladder,
		ui.Slot(ending.Week != nil, func() app.UI { return week(ending.Week) }),
		ui.Only(b.Puzzle.Pasted == nil, ui.Button("primary", say.Text("review.share"), b.ShareResult)),
		ui.Div("pair-of-buttons",
			ui.Button("", say.Text("review.another-puzzle"), p.DealAnother),
			ui.Button("", say.Text("review.try-again"), b.Replay),
		),
		ui.Only(b.IsTodays(), ui.Paragraph("fine", countdown(p.Host.UntilTomorrow()))),
		ui.Eviction(p.Host, ending.Streak > 2),
	)
}

func (p page) tally() (parts []app.UI) {
	g, streak := p.Board.Table.Game, p.Board.Ending.Streak
	add := func(holds bool, m say.Message) {
		if holds {
			parts = append(parts, app.Text(ui.When(parts != nil, " · ")), ui.Text(m))
		}
	}
	add(g.Won(), say.Text("count.moves").Count("moves", g.Moves()))
	add(!g.Won() || g.Moves() != g.Par, say.Text("review.can-be-done").Count("moves", g.Par))
	add(g.Hints > 0, say.Text("review.hints").Count("hints", g.Hints))
	add(streak > 1, say.Text("review.streak").Count("days", streak))
	add(p.Board.Replaying, say.Text("review.replay"))
	return parts
}

func countdown(left time.Duration) say.Message {
	minutes := int((left + time.Minute - 1) / time.Minute)
	return say.Text("review.next-puzzle").Count("hours", minutes/60).Count("minutes", minutes%60)
}

func (p page) analysis() app.UI {
	b := p.Board
	g, ending := b.Table.Game, b.Ending
	title := say.Text("review.diagram")
	if g.Moves() > 0 {
		title = say.Text("review.diagram-with-yours")
	}
	better := ui.Slot(ending.Better != nil, func() app.UI {
		length := say.Text("review.in-moves").Count("moves", len(ending.Better)-1)
		return ui.Tag("p", "notice", ui.Tag("strong", "", ui.Text(length)), ui.Space(),
			ladderview.Chain(ending.Better...))
	})
	return ui.Section("card analysis",
		ui.Paragraph("judgement", ending.Verdict(p.Host.Lists.Name(b.Table.Pair.List))),
		better,
		ui.Slot(ending.Braid != nil,
			func() app.UI { return &ladderview.Diagram{Braid: ending.Braid, Ladder: g.Ladder} }),
		ui.Row(
			ui.Only(ending.Braid != nil, ui.Span("fine", title)),
			sharemenu.Menu(b.Sharing, "small link", say.Text("review.more-ways")).Attr("class", "apart upward"),
			ui.Link("button small link", b.Table.Pair.Link("learn"), say.Text("solve.watch-the-search")),
		),
	)
}
