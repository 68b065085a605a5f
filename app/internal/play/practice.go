package play

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/link"
	"wordladder/app/internal/pairform"
	"wordladder/app/internal/ui"
	"wordladder/internal/say"
)

func (p page) practice() app.UI {
	return ui.Div("columns",
		p.randomPuzzle(),
		ui.Div("stack", p.ownPair(), p.pasteToReview()),
	)
}

func difficulty(moves int, label say.Message) ui.Choice[int] {
	return ui.Choice[int]{Value: moves, Label: label, Hint: say.Text("practice.moves").Count("moves", moves)}
}

func (p page) randomPuzzle() app.UI {
	practice := p.Practice
	list := practice.Form.Pair.List
	moves := practice.DifficultiesOn(list)
	difficulties := []ui.Choice[int]{
		difficulty(moves.Easy, say.Text("practice.easy")),
		difficulty(moves.Medium, say.Text("practice.medium")),
		difficulty(moves.Hard, say.Text("practice.hard")),
	}
	return ui.Section("card stack",
		ui.Heading(say.Text("practice.random")),
		ui.Radios(say.Text("practice.difficulty"), difficulties, practice.MovesOn(list), practice.ChooseMoves),
		p.lengthPicker(list, practice.Letters, practice.ChooseLetters),
		pairform.ListPicker(p.Host.Lists, list, practice.ChooseList),
		ui.Paragraph("notice warning", practice.Trouble),
		ui.Button("primary", say.Text("practice.start"), practice.Deal),
	)
}

func (p page) lengthPicker(list link.List, chosen int, choose func(int)) app.UI {
	name := func(letters int) say.Message { return say.Text("practice.length.choice").Count("letters", letters) }
	choices := ui.Choices(name, p.Host.Lists.Lengths(list, chosen)...)
	return ui.LabelledSelect(say.Text("practice.length"), choices, chosen, choose)
}

func (p page) ownPair() app.UI {
	form := p.Practice.Form
	return ui.Section("card stack narrow",
		ui.Heading(say.Text("practice.own-pair")),
		ui.Paragraph("fine", say.Text("practice.own-pair.about")),
		pairform.Words(form, form.Submit, ui.Submit("", say.Text("practice.set-this-puzzle"))),
	)
}

func (p page) pasteToReview() app.UI {
	practice := p.Practice
	area := ui.WordsArea(practice.Pasted, 2, "cold → bold → bald → bard → ward → warm")
	return ui.Section("card stack",
		ui.Heading(say.Text("practice.review-a-ladder")),
		ui.Labelled(say.Text("practice.paste-one"), practice.Pasted, area),
		ui.Div("warnings",
			ui.Paragraph("refusal", practice.Refusal),
			ui.Only(!practice.Refusal.IsZero(), ui.LeftOut(practice.LeftOut)),
			pairform.HomeOffer(p.Host.Lists, practice.Home, practice.ReviewAtHome),
		).Attr("role", "alert"),
		ui.Button("", say.Text("practice.review"), practice.Review),
	)
}
