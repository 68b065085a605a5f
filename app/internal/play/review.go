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
		ui.Heading(ending.Headline()).Attr("id", string(state.ResultHeading)).Attr("tabindex", -1),
		ui.Tag("p", "tally", p.tally()...),
		p.notices(),
		ui.LeftOut(p.Practice.LeftOutOf(b.Puzzle.Pasted)),
		ladder,
		ui.Slot(ending.Week != nil, func() app.UI { return week(ending.Week) }),
		ui.Only(b.Puzzle.Pasted == nil, ui.Button("primary", say.Text("review.share"), b.ShareResult)),
		ui.Div("pair-of-buttons",
			ui.Button("", say.Text("review.another-puzzle"), p.DealAnother),
			ui.Button("", say.Text("review.try-again"), b.Replay),
		),
		ui.Only(b.IsTodays(), ui.Paragraph("fine", countdown(p.Host.UntilTomorrow()))),
	)
}

func (p page) tally() (parts []app.UI) {
	g, ending := p.Board.Table.Game, p.Board.Ending
	add := func(holds bool, m say.Message) {
		if holds {
			parts = append(parts, app.Text(ui.When(parts != nil, " · ")), ui.Text(m))
		}
	}
	add(g.Won(), say.Text("count.moves").Count("moves", g.Moves()))
	add(!g.Won() || g.Moves() != ending.Fewest, say.Text("review.can-be-done").Count("moves", ending.Fewest))
	add(g.Hints > 0, say.Text("review.hints").Count("hints", g.Hints))
	add(ending.Streak > 1, say.Text("review.streak").Count("days", ending.Streak))
	add(g.IsLate() && !p.Board.Unrecorded, say.Text("review.late"))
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
	if ending.Shorter != nil {
		title = say.Text("two-sentences").Part("first", title).Part("second", say.Text("review.diagram-without-rarer"))
	}
	better := say.Text("review.in-moves").Count("moves", len(ending.Better)-1)
	shorter := say.Text("review.with-rarer-words").Count("moves", len(ending.Shorter)-1)
	return ui.Section("card analysis",
		ui.Paragraph("judgement", ending.Verdict(p.Host.Lists.Name(b.Table.Pair.List))),
		otherLadder(better, ending.Better),
		otherLadder(shorter, ending.Shorter),
		ui.Slot(ending.Braid != nil,
			func() app.UI { return &ladderview.Diagram{Braid: ending.Braid, Ladder: g.Ladder} }),
		ui.Row(
			ui.Only(ending.Braid != nil, ui.Span("fine", title)),
			sharemenu.Menu(b.Sharing, "small link", say.Text("review.more-ways")).Attr("class", "apart upward"),
			ui.Button("small link", say.Text("solve.watch-the-search"), b.WatchTheSearch),
		),
	)
}

func otherLadder(title say.Message, words []string) app.UI {
	return ui.Slot(words != nil, func() app.UI {
		return ui.Tag("p", "notice", ui.Tag("strong", "", ui.Text(title)), ui.Space(), ladderview.Chain(words...))
	})
}
