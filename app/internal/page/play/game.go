package play

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/asking"
	"wordladder/app/internal/game"
	"wordladder/app/internal/move"
	"wordladder/app/internal/ui"
	"wordladder/internal/phrase"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

func (b *board) render() app.UI {
	t := b.table
	switch {
	case t.Err != nil:
		return b.host.Failure(t.Err, b.load)
	case t.Problems != nil || t.Referee == nil && b.refusal != "":
		return app.Div().Class("card failure").Role("alert").Body(
			app.H2().Text("This is not a ladder that can be played"),
			app.Div().Body(ui.Each(append(t.Problems, asking.Problem{Text: b.refusal}), func(_ int, p asking.Problem) app.UI {
				return app.P().Text(p.Text + " " + p.Detail)
			})...),
			app.A().Class("button").Href(choosing.link().String()).Text("Choose another"),
		)
	case t.Referee == nil:
		return app.Div().Body(ui.Waiting(&b.task, "Loading the puzzle…", func() {
			b.task.Cancel()
			b.table.Err = context.Canceled
		}))
	}
	return ui.Keyed(t.Game.Key+ui.When(b.ending != nil, " over"), func() app.UI {
		if b.ending != nil {
			return b.review()
		}
		return b.play()
	})
}

// about says which puzzle this is, and where its par comes from.
func (b *board) about() string {
	if b.daily {
		return b.day.Long()
	}
	return "on " + strings.Replace(b.table.Referee.ListName, "A list of ", "a list of ", 1) + ui.When(b.pair.Rules != 0, ", with the rules "+strings.ReplaceAll(b.pair.Rules.String(), ",", ", "))
}

func (b *board) notices() app.UI {
	return app.Div().Class("stack").Role("alert").Body(
		ui.Slot(b.trouble != "", func() app.UI { return app.P().Class("notice warning").Text(b.trouble) }),
		ui.Slot(b.daily && b.day != today(), func() app.UI {
			return app.P().Class("notice").Body(app.Text("This is another day’s puzzle. "), app.A().Href("#/play").Text("Play today’s"))
		}),
	)
}

// rungs spells the words played, each with the note that about gives it.
func (b *board) rungs(about func(i int) string) []app.UI {
	g := b.table.Game
	return ui.Each(g.Ladder, func(i int, word string) app.UI {
		letters, _ := move.Between(g.Ladder[max(i-1, 0)], word)
		note := about(i)
		return ui.Rung(i, word, letters, ui.Slot(note != "", func() app.UI { return ui.Span("tag", note) })).
			Class(ui.When(i == 0 || word == g.Goal, "end"), ui.When(b.arrived && i == g.Moves(), "arriving"))
	})
}

func (b *board) play() app.UI {
	g := b.table.Game
	room := slices.Concat(g.Ladder, []string{g.Goal})
	if b.pair.Rules&solver.Resize != 0 {
		room = append(room, g.Last()+"?")
	}
	blank := make([]move.Letter, wordlist.Letters(room[len(room)-1]))
	for i := range blank {
		blank[i].Rune = ' '
	}
	goal, _ := move.Between("", g.Goal)
	hint, giveUp := "Hint", "Give up"
	if b.doubting {
		giveUp = "Keep playing"
	}
	if g.Stage > 0 {
		hint = "Another hint"
	}
	return app.Section().Class("stack game").Body(
		app.H2().Class("verdict").Body(app.Strong().Text("Par "+strconv.Itoa(g.Par)), app.Text(" "), ui.Span("detail", b.about())),
		b.notices(),
		ui.Form(b.submit).Class("card").Body(
			ui.Rungs("Ladder", room).Body(b.rungs(func(int) string { return "" })...),
			ui.Board(room).Body(
				app.Div().Class("rung entry").Body(
					ui.Span("number", strconv.Itoa(g.Moves()+1)).Aria("hidden", true),
					ui.Tiles(blank),
					ui.WordInput(string(moveInput)).Aria("label", "Next word").Aria("describedby", "goal advice").Aria("invalid", ui.When(b.refusal != "", "true")).
						Attr("maxlength", ui.When(b.pair.List.English(), strconv.Itoa(len(blank)))).OnKeyDown(b.key).OnInput(ui.On(func() { b.refusal = "" })),
				),
				app.Div().ID("goal").Class("rung end ahead").Body(ui.Tiles(goal), ui.Hidden("The goal is "+g.Goal+".")),
			),
		),
		app.Div().ID("advice").Class("advice").Role("alert").Body(ui.Keyed(b.refusal, func() app.UI {
			if b.refusal != "" {
				return app.P().Class("refusal").Text(b.refusal)
			}
			if g.Stage == 0 && g.Moves() == 0 {
				return app.P().Class("fine").Text("Make one move at a time, a real word each time, until you reach the goal." + ui.When(b.pair.Rules == 0, " A move changes one letter."))
			}
			return app.P().Body(ui.Prose(b.table.Referee.Hint(g))...)
		})),
		app.Div().Class("row moves").Body(
			ui.Button("Enter", b.submit).Class("primary"),
			ui.Button("Undo", func() { b.act(game.Game.Undo) }).Title("Ctrl+Z").Aria("disabled", g.Moves() == 0),
			ui.Button(hint, func() { b.act(game.Game.Hint) }).Aria("disabled", g.Stage == game.LastStage),
		),
		app.Div().Class("row").Body(
			ui.LabelledButton(ui.Share, "Send this puzzle", b.sharePuzzle).Class("small quiet"),
			ui.Button(giveUp, func() { b.doubting = !b.doubting }).Class("small quiet apart"),
		),
		ui.Slot(b.doubting, func() app.UI {
			return app.P().Class("notice warning row").Role("alert").Body(
				app.Text("This shows the answer"+ui.When(b.daily && b.day == today() && !b.replaying, " and ends your streak")+"."),
				ui.Button("Yes, give up", func() { b.act(game.Game.GiveUp) }).Class("small"),
			)
		}),
	)
}

func (b *board) review() app.UI {
	g, end := b.table.Game, b.ending
	detail := ui.When(g.Won(), phrase.Count(g.Moves(), "move")+" · ") + "par " + strconv.Itoa(g.Par) + ui.When(b.daily, " ·") + " " + b.about() +
		ui.When(g.Hints > 0, " · "+phrase.Count(g.Hints, "hint"))
	return app.Section().Class("stack").Body(
		app.H2().ID(string(resultTitle)).TabIndex(-1).Class("verdict").Body(app.Strong().Text(g.Result()), app.Text(" "), ui.Span("detail", detail)),
		b.notices(),
		app.P().Class("judgement").Body(ui.Prose(end.Verdict+ui.When(end.streak > 1, " That is "+strconv.Itoa(end.streak)+" days in a row."))...),
		app.Div().Class("row").Body(
			ui.Slot(b.pasted == nil, func() app.UI { return ui.LabelledButton(ui.Share, "Share result", b.shareResult).Class("primary") }),
			ui.Button("Another puzzle", b.another),
			ui.Button("Try again", b.replay),
			app.A().Class("button").Href(b.table.Referee.Link("learn").String()).Text("Watch the search →"),
		),
		app.Div().Class("panes").Body(
			app.Div().Class("stack").Body(
				app.Div().Class("card").Body(ui.Rungs("Ladder", g.Ladder).Body(b.rungs(func(i int) string {
					switch {
					case i > 0 && i == end.Lost:
						return "lost par"
					case i > 0 && !end.Nearer[i-1]:
						return "no nearer"
					}
					return ""
				})...)),
				ui.Slot(end.Better != nil, func() app.UI {
					return app.Div().Class("card offer").Body(
						app.P().Body(app.Strong().Text("In "+phrase.Count(len(end.Better)-1, "move"))),
						app.P().Class("chain").Text(strings.Join(end.Better, " → ")),
					)
				}),
			),
			app.Div().Class("alternatives").Body(
				ui.Diagram{Braid: end.braid, Ladder: g.Ladder}.Render(),
				app.P().Class("under").Text("All the shortest ladders"+ui.When(g.Moves() > 0, ", with this one drawn over them")+"."),
			),
		),
	)
}
