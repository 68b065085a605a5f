package play

import (
	"errors"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/host"
	"wordladder/app/internal/ladderview"
	"wordladder/app/internal/link"
	"wordladder/app/internal/pairform"
	"wordladder/app/internal/play/worksheet"
	"wordladder/app/internal/ui"
	"wordladder/internal/move"
	"wordladder/internal/puzzle"
	"wordladder/internal/say"
	"wordladder/solver"
)

func (p page) worksheet() app.UI {
	return app.Div().Class("worksheet").Body(p.worksheetControls(), p.worksheetResult())
}

// worksheetControls keeps what comes and goes below its buttons, so that none moves under a click.
func (p page) worksheetControls() app.UI {
	s := p.Sheet
	order := s.Order
	return app.Section().Class("card stack").Body(
		app.H2().Body(ui.Text(say.Text("worksheet.make"))),
		app.Div().Class("numbers").Body(
			p.lengthPicker(order.List, order.Letters, s.ChooseLetters),
			p.number(say.Text("worksheet.moves"), s.Moves, say.Text("worksheet.automatic")),
			p.number(say.Text("worksheet.puzzles"), s.Count, say.Message{}),
			p.number(say.Text("worksheet.seed"), s.Seed, say.Message{}),
		),
		app.Div().Body(
			ui.Checkbox(say.Text("worksheet.unique"), order.Unique, s.ToggleUnique),
			ui.Slot(order.List.BuiltIn(), func() app.UI {
				return ui.Checkbox(say.Text("worksheet.clues"), order.Clues, s.ToggleClues)
			}),
		),
		ui.Radios(say.Text("form.word-list"), p.worksheetLists(), order.List, s.ChooseList),
		app.Div().Class("row").Body(
			ui.Button(say.Text("action.print"), s.Print).Class("primary").Disabled(s.Err != nil),
			ui.Button(say.Text("worksheet.shuffle"), s.Shuffle),
			ui.LabelledButton(ui.Share, say.Text("action.share"), s.Share),
		),
		app.Div().Class("stack").Role("alert").Body(ui.Warnings(s.Corrections)...),
		ui.Waiting(&s.Task, say.Text("worksheet.finding"), s.Cancel),
	)
}

func (p page) number(label say.Message, input *host.Input, ifEmpty say.Message) app.UI {
	field := ui.TextInput(input).Attr("inputmode", "numeric").Placeholder(ifEmpty.String())
	return ui.Labelled(label, input, field.OnChange(ui.On(p.Sheet.Submit)))
}

func (p page) worksheetLists() []ui.Choice[link.List] {
	builtIn := ui.Choice[link.List]{Label: p.worksheetListName(link.List{}), Hint: say.Text("worksheet.built-in.hint")}
	return append([]ui.Choice[link.List]{builtIn}, pairform.OwnLists(p.Host.Lists, p.Sheet.Order.List)...)
}

func (p page) worksheetListName(list link.List) say.Message {
	if list.BuiltIn() {
		return say.Text("list.own").With("name", p.Host.Lists.BuiltIn.Name)
	}
	return p.Host.Lists.Name(list)
}

func (p page) worksheetResult() app.UI {
	s := p.Sheet
	short, fellShort := errors.AsType[*puzzle.Shortfall](s.Err)
	switch {
	case fellShort:
		return app.P().Class("notice warning").Role("alert").Text(short.Explain().String())
	case s.Err != nil:
		return ui.Failure(p.Host, s.Err, s.Submit)
	case s.Exercises == nil:
		return app.Div()
	}
	return &papers{Order: s.Order, Exercises: s.Exercises, ListName: p.worksheetListName(s.Order.List)}
}

// papers are the sheet and its key, which are drawn again only for other puzzles.
type papers struct {
	app.Compo
	Order     worksheet.Order
	Exercises []worksheet.Exercise
	ListName  say.Message
}

func (p *papers) Render() app.UI {
	rule := say.Text("worksheet.rule")
	if p.Order.Rules&^solver.Change != 0 {
		rule = say.Text("worksheet.rule-with-moves").Part("moves", move.Phrase(p.Order.Rules))
	}
	layout := app.Ol().Class("exercises", ui.When(p.Order.Clues, "with-clues"), ui.When(p.Order.Letters > 5, "long"))
	key := say.Text("worksheet.key")
	source := say.Text("worksheet.source").With("seed", strconv.FormatUint(p.Order.Seed, 10)).Part("list", p.ListName)
	return app.Div().Class("printable stack").Body(
		app.Section().Class("paper").Body(
			ui.SheetHead(say.Text("worksheet.title")),
			ui.Paragraph("", rule),
			layout.Body(ui.Each(p.Exercises, exercise)...),
		),
		app.Section().Class("paper key").Body(
			app.H3().Text(key.String()),
			app.Ol().Aria("label", key.String()).Body(ui.Each(p.Exercises, solution)...),
			ui.Paragraph("fine", source),
		),
	)
}

func ordinal(i int) app.UI { return app.Strong().Text(strconv.Itoa(i+1) + ". ") }

func exercise(i int, e worksheet.Exercise) app.UI {
	moves := len(e.Ladder) - 1
	rungs := ui.Each(e.Ladder, func(at int, word string) app.UI {
		given := at == 0 || at == moves
		letters := ladderview.Blank(len(move.Tiles(move.Spell(word))))
		if given {
			letters = move.Spell(word)
		}
		return app.Div().Class("rung", ui.When(given, "given")).
			Body(ladderview.Tiles(letters), ui.Span("about", e.Clues[at]))
	})
	return app.Li().Body(
		app.P().Body(
			ordinal(i),
			ui.Hidden(say.Text("worksheet.from-to").Word("from", e.Ladder[0]).Word("to", e.Ladder[moves])),
			ui.Span("fine", say.Text("count.moves").Count("moves", moves)),
		),
		ladderview.Board(e.Ladder).Body(rungs...),
	)
}

func solution(i int, e worksheet.Exercise) app.UI {
	return app.Li().Body(
		ordinal(i),
		ladderview.Chain(e.Ladder...),
		ui.Slot(e.Ties.BitLen() > 1, func() app.UI {
			return ui.Span("fine", say.Text("worksheet.ties").BigCount("ladders", e.Ties))
		}),
	)
}
