package play

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/host"
	"wordladder/app/internal/ladderview"
	"wordladder/app/internal/pairform/asking"
	"wordladder/app/internal/play/game"
	"wordladder/app/internal/play/state"
	"wordladder/app/internal/sharemenu"
	"wordladder/app/internal/ui"
	"wordladder/internal/markup"
	"wordladder/internal/move"
	"wordladder/internal/puzzle"
	"wordladder/internal/say"
)

const (
	gameMenu     host.ID = "more"
	giveUpDialog host.ID = "give-up"
)

func (p page) board() app.UI {
	b := p.Board
	switch {
	case b.Table.Err != nil:
		return ui.Failure(p.Host, b.Table.Err, b.Load)
	case b.Table.Obstacles != nil || b.PasteRefused():
		return p.unplayable()
	case !b.Ready():
		return ui.Div("", ui.Waiting(&b.Task, say.Text("play.loading"), b.Cancel))
	case b.Ending != nil:
		return ui.Keyed(b.Table.Game.Key+" over", p.review)
	}
	return ui.Keyed(b.Table.Game.Key, p.game)
}

func (p page) unplayable() app.UI {
	b := p.Board
	var body []app.UI
	for _, obstacle := range b.Table.Obstacles {
		body = append(body, ui.Paragraph("", obstacle.Text), ui.Paragraph("", obstacle.Detail))
		if home := obstacle.Home; home != nil {
			body = append(body, ui.Button("primary", asking.UseLabel(p.Host.Lists, *home), func() { p.MoveTo(*home) }))
		}
	}
	if b.PasteRefused() {
		body = append(body, ui.Paragraph("", b.Refusal.ExplainMove(len(b.Table.Game.Ladder))))
	}
	body = append(body, ui.Link("button", state.Choosing.Link(), say.Text("play.choose-another")))
	return ui.Trouble(say.Text("play.unplayable"), body...)
}

// name says which puzzle this is: its number, or its list.
func (p page) name() (title, detail say.Message) {
	b := p.Board
	if !b.Puzzle.Daily {
		list := p.Host.Lists.Name(b.Table.Pair.List)
		return say.Text("play.section.practice"), say.Text("play.about.list").Part("list", list)
	}
	date := say.Text("play.about.daily").Date("day", b.Puzzle.Day.Time()).
		With("language", p.Host.Lists.Files.Language(b.Puzzle.Language).Name)
	if b.Table.Number < 1 {
		return say.Text("play.section.daily"), date
	}
	return say.Text("play.daily-number").Count("number", b.Table.Number), date
}

func (p page) notices() app.UI {
	b := p.Board
	notice := say.Text("play.another-days")
	switch {
	case b.IsEarly():
		notice = say.Text("play.a-future-days")
	case b.StillCounts():
		notice = say.Text("play.yesterdays-counts")
	}
	if b.TurnedDay {
		notice = say.Text("play.new-day")
	}
	linkTo := func(day puzzle.Day) string {
		return state.Puzzle{Daily: true, Day: day, Language: b.Puzzle.Language}.Link().Address()
	}
	days := map[string]string{"today": linkTo(p.Host.Today()), "yesterday": linkTo(p.Host.Today() - 1)}
	return ui.Div("warnings",
		ui.Paragraph("notice warning", b.Trouble),
		ui.Only(b.ClueMissing, ui.Missing(say.Text("solve.no-definitions"), b.LoadClue)),
		ui.Only(b.Puzzle.Daily && !b.IsTodays() || b.TurnedDay, ui.Tag("p", "aside", ui.Linked(notice, days)...)),
	).Attr("role", "alert")
}

// playedRungs spells the words played, each with any remark on the move to it.
func (p page) playedRungs(remark func(move int) say.Message) []app.UI {
	g := p.Board.Table.Game
	return ui.Each(g.Ladder, func(i int, word string) app.UI {
		rung := ladderview.Rung{Moves: i, Word: word, Letters: move.Between(g.Ladder[max(i-1, 0)], word).Letters}
		rung.Sounds = p.Board.Sounds(word)
		if !g.Over() && i > 0 {
			rung.Goal = g.Goal
		}
		if !remark(i).IsZero() {
			rung.Beside = func(w *markup.Writer) { w.Element("span", remark(i).String(), "class", "tag") }
		}
		isLast := i == len(g.Ladder)-1
		if isLast && g.FromGoal {
			rung.Beside = writeTurnButton
		}
		return rung.Item(ui.When(i == 0 || word == g.Goal, "end ") +
			ui.When(p.Board.Arrived && isLast && !g.FromGoal, "arriving"))
	})
}

func noRemark(int) say.Message { return say.Message{} }

func (p page) game() app.UI {
	title, detail := p.name()
	ladder := p.ladderInPlay
	if p.Host.Prerendering { // A prerendered page cannot know which day it will be seen on.
		ladder = howToPlay
	}
	return ui.Section("game",
		ui.Div("game-top", ui.Verdict("h2", title, detail), p.menu()),
		p.notices(),
		ladder(),
		ui.Div("dock",
			ui.Div("advice", ui.Keyed(p.Board.Refusal.Word, p.advice)).Attr("id", "advice").Attr("role", "alert"),
			p.wordEntry(),
			p.keyboard(),
		),
		ui.Dialog(p.Host, giveUpDialog, say.Text("play.give-up"), p.confirmGivingUp),
	)
}

func howToPlay() app.UI {
	example := []string{"cat", "cot", "dot", "dog"}
	rungs := ui.Each(example, func(i int, word string) app.UI {
		rung := ladderview.Rung{Moves: i, Word: word, Letters: move.Between(example[max(i-1, 0)], word).Letters}
		return rung.Item(ui.When(i == 0, "end"))
	})
	return ui.Div("climb how-to-play",
		ui.Heading(say.Text("play.how-to-play")),
		ui.Paragraph("", say.Text("rule.change")),
		ladderview.Frame(example, len(example), ladderview.Ladder(rungs...)),
	)
}

func (p page) menu() app.UI {
	h, label := p.Host, say.Text("play.more")
	opener := ui.Named(label, ui.Opener(h, gameMenu, "square link", label)).Body(ui.More.Render())
	return ui.Div("game-tools",
		sharemenu.Tool(p.Board.Sharing),
		ui.Menu(h, gameMenu, opener, func() []app.UI {
			return []app.UI{
				ui.Only(p.Board.OffersPinyin(),
					ui.Checkbox(say.Text("show-pinyin"), p.Board.ShowsPinyin(), p.Board.TogglePinyin)),
				ui.MenuItem(h, say.Text("play.other-end"), p.Board.Turn),
				ui.Opener(h, giveUpDialog, "item", say.Text("play.give-up")),
			}
		}),
	)
}

func (p page) advice() app.UI {
	b := p.Board
	g := b.Table.Game
	switch {
	case b.Refusal.Foul != game.NoFoul:
		return ui.Paragraph("refusal", b.Refusal.Explain())
	case b.Hint.Stage > 0:
		return ui.Paragraph("", b.Hint.Explain())
	case b.Selected != state.NoPlace:
		return ui.Paragraph("fine", say.Text("play.now-a-letter"))
	case g.FromGoal:
		_, other := g.Ends()
		return ui.Paragraph("fine", say.Text("play.from-the-goal").Word("word", other[len(other)-1]))
	case len(g.Descent) > 0:
		return ui.Paragraph("fine", say.Text("play.join-the-ends").Word("word", g.Descent[len(g.Descent)-1]))
	case b.Puzzle.Pair.Rules != 0:
		moves := move.Phrase(b.Puzzle.Pair.Rules)
		return ui.Paragraph("fine", say.Text("play.how-to").Count("moves", g.Par).Part("kinds", moves))
	}
	if b.Table.Referee.NeedsIME() {
		return ui.Paragraph("fine", say.Text("play.how-to-change-a-character").Count("moves", g.Par))
	}
	return ui.Paragraph("fine", say.Text("play.how-to-change").Count("moves", g.Par))
}

func (p page) confirmGivingUp() []app.UI {
	warning := say.Text("play.shows-the-answer")
	if p.Board.IsTodays() && !p.Board.Unrecorded || p.Board.StillCounts() {
		warning = say.Text("play.ends-your-streak")
	}
	giveUp := func() {
		p.Host.Panel = ""
		p.Board.GiveUp()
	}
	return []app.UI{
		ui.Paragraph("", warning),
		ui.Row(
			ui.Button("primary", say.Text("play.keep-playing"), p.Host.ClosePanel),
			ui.OnceButton("", say.Text("play.yes-give-up"), giveUp),
		),
	}
}
