package play

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/ladderview"
	"wordladder/app/internal/play/game"
	"wordladder/app/internal/play/state"
	"wordladder/app/internal/ui"
	"wordladder/internal/move"
	"wordladder/internal/say"
)

func (p page) board() app.UI {
	b := p.Board
	switch {
	case b.Table.Err != nil:
		return ui.Failure(p.Host, b.Table.Err, b.Load)
	case b.Table.Problems != nil || b.PasteRefused():
		return p.unplayable()
	case !b.Ready():
		return app.Div().Body(ui.Waiting(&b.Task, say.Text("play.loading"), b.Cancel))
	case b.Ending != nil:
		return ui.Keyed(b.Table.Game.Key+" over", p.review)
	}
	return ui.Keyed(b.Table.Game.Key, p.game)
}

func (p page) unplayable() app.UI {
	b := p.Board
	var reasons []app.UI
	for _, problem := range b.Table.Problems {
		reasons = append(reasons, ui.Paragraph("", problem.Text), ui.Paragraph("", problem.Detail))
	}
	if b.PasteRefused() {
		reasons = append(reasons, ui.Paragraph("", b.Refusal.ExplainMove(len(b.Table.Game.Ladder))))
	}
	return app.Div().Class("card failure").Role("alert").Body(
		app.H2().Body(ui.Text(say.Text("play.unplayable"))),
		app.Div().Body(reasons...),
		ui.Link(state.Choosing.Link(), say.Text("play.choose-another")).Class("button"),
	)
}

// about says which puzzle this is, and where its par comes from.
func (p page) about() say.Message {
	puzzle := p.Board.Puzzle
	list := p.Host.Lists.Name(p.Board.Table.Pair.List)
	switch {
	case puzzle.Daily:
		return say.Text("play.about.daily").Date("day", puzzle.Day.Time())
	case puzzle.Pair.Rules != 0:
		return say.Text("play.about.list-and-moves").Part("list", list).Part("moves", move.Phrase(puzzle.Pair.Rules))
	}
	return say.Text("play.about.list").Part("list", list)
}

func (p page) notices() app.UI {
	b := p.Board
	return app.Div().Class("stack").Role("alert").Body(
		ui.Paragraph("notice warning", b.Trouble),
		ui.Slot(b.Puzzle.Daily && !b.IsTodays(), func() app.UI {
			notice := say.Text("play.another-days")
			if b.IsEarly() {
				notice = say.Text("play.a-future-days")
			}
			today := map[string]string{"today": state.Puzzle{Daily: true, Day: p.Host.Today()}.Link().String()}
			return app.P().Class("notice").Body(ui.Linked(notice, today)...)
		}),
	)
}

// playedRungs spells the words played, each with any remark on the move to it.
func (p page) playedRungs(remark func(move int) say.Message) []app.UI {
	g := p.Board.Table.Game
	return ui.Each(g.Ladder, func(i int, word string) app.UI {
		step := move.Between(g.Ladder[max(i-1, 0)], word)
		tag := ui.Slot(!remark(i).IsZero(), func() app.UI { return ui.Span("tag", remark(i)) })
		return ladderview.Rung(i, word, step.Letters, tag).
			Class(ui.When(i == 0 || word == g.Goal, "end"), ui.When(p.Board.Arrived && i == g.Moves(), "arriving"))
	})
}

func noRemark(int) say.Message { return say.Message{} }

func (p page) game() app.UI {
	b := p.Board
	g := b.Table.Game
	hint, giveUp := say.Text("play.hint"), say.Text("play.give-up")
	if g.Stage > 0 {
		hint = say.Text("play.another-hint")
	}
	if b.Doubting {
		giveUp = say.Text("play.keep-playing")
	}
	return app.Section().Class("stack game").Body(
		app.H2().Class("verdict").Body(ui.Verdict(say.Text("play.par").Count("par", g.Par), p.about())...),
		p.notices(),
		p.ladderInPlay(),
		app.Div().ID("advice").Class("advice").Role("alert").Body(ui.Keyed(b.Refusal.Word, p.advice)),
		app.Div().Class("row moves").Body(
			ui.Submit(say.Text("play.enter")).Form("board").Class("primary"),
			ui.Button(say.Text("action.undo"), b.Undo).Title(say.Text("play.undo-keys").String()).
				Aria("disabled", g.Moves() == 0),
			ui.Button(hint, b.TakeHint).Aria("disabled", g.Stage == game.LastStage),
		),
		app.Div().Class("row").Body(
			ui.LabelledButton(ui.Share, say.Text("play.send-this-puzzle"), b.SharePuzzle).Class("small quiet"),
			ui.OnceButton(giveUp, b.ToggleDoubt).Class("small quiet apart"),
		),
		ui.Slot(b.Doubting, p.confirmGivingUp),
	)
}

func (p page) ladderInPlay() app.UI {
	b := p.Board
	g := b.Table.Game
	// The row being typed has room for the longest word that could come next.
	next := g.Last()
	if move.ChangesLength(b.Puzzle.Pair.Rules) {
		next += "?"
	}
	words := slices.Concat(g.Ladder, []string{g.Goal, next})
	letters := len(move.Tiles(move.Spell(next)))
	input := ui.WordInput(b.Input).OnKeyDown(p.undoByKey).OnInput(ui.On(b.Retype)).
		Aria("label", say.Text("play.next-word").String()).Aria("describedby", "goal advice").
		Aria("invalid", ui.When(b.Refusal.Foul != game.NoFoul, "true")).
		Attr("maxlength", ui.When(b.Puzzle.Pair.List.BuiltIn(), strconv.Itoa(letters)))
	return ui.Form(b.Submit).ID("board").Class("card").Body(
		ladderview.Rungs(words).Body(p.playedRungs(noRemark)...),
		ladderview.Board(words).Body(
			app.Div().Class("rung entry").Body(
				ladderview.Number(g.Moves()+1), ladderview.Tiles(ladderview.Blank(letters)), input,
			),
			app.Div().ID("goal").Class("rung end ahead").Body(
				ladderview.Tiles(move.Spell(g.Goal)), ui.Hidden(say.Text("play.the-goal-is").Word("goal", g.Goal)),
			),
		),
	)
}

// undoByKey makes the usual keys take back a move, once there is no typing to take back.
func (p page) undoByKey(_ app.Context, e app.Event) {
	if browser.IsUndo(e) && p.Board.Input.Text() == "" {
		e.PreventDefault()
		p.Board.Undo()
	}
}

func (p page) advice() app.UI {
	b := p.Board
	switch {
	case b.Refusal.Foul != game.NoFoul:
		return ui.Paragraph("refusal", b.Refusal.Explain())
	case b.Hint.Stage > 0 || b.Table.Game.Moves() > 0:
		return app.P().Body(ui.Prose(b.Hint.Explain())...)
	case b.Puzzle.Pair.Rules == 0:
		return ui.Paragraph("fine", say.Text("play.how-to-change"))
	}
	return ui.Paragraph("fine", say.Text("play.how-to"))
}

func (p page) confirmGivingUp() app.UI {
	warning := say.Text("play.shows-the-answer")
	if p.Board.IsTodays() && !p.Board.Unrecorded {
		warning = say.Text("play.ends-your-streak")
	}
	return app.P().Class("notice warning row").Role("alert").Body(
		ui.Text(warning),
		ui.OnceButton(say.Text("play.yes-give-up"), p.Board.GiveUp).Class("small"),
	)
}
