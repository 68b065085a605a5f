package maker

import (
	"errors"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/host"
	"wordladder/app/internal/ladderview"
	"wordladder/app/internal/link"
	"wordladder/app/internal/make/ladder"
	"wordladder/app/internal/make/worksheet"
	"wordladder/app/internal/pairform"
	"wordladder/app/internal/ui"
	"wordladder/internal/dictionary"
	"wordladder/internal/markup"
	"wordladder/internal/move"
	"wordladder/internal/puzzle"
	"wordladder/internal/say"
	"wordladder/solver"
)

func (p page) worksheet() app.UI {
	stale := p.Sheet.Edited() || p.Sheet.Task.Running()
	return ui.Div("worksheet", p.worksheetControls(), ui.Papers(stale, p.worksheetResult()))
}

// sheetForPupils is what a shared link opens.
func (p page) sheetForPupils() app.UI {
	return ui.Div("stack for-pupils",
		ui.Title(say.Text("make.worksheet")),
		ui.Div("row no-print", ui.Button("primary apart", say.Text("action.print"), p.Sheet.Print)),
		ui.Waiting(&p.Sheet.Task, say.Text("worksheet.finding"), p.Sheet.Cancel),
		p.worksheetResult(),
	)
}

// worksheetControls keeps what comes and goes below its buttons, so that none moves under a click.
func (p page) worksheetControls() app.UI {
	s := p.Sheet
	order := s.Order
	return ui.Section("card stack no-print",
		ui.Heading(say.Text("worksheet.make")),
		ui.Div("numbers",
			p.lengthPicker(),
			p.number(say.Text("worksheet.moves"), s.Moves, say.Text("worksheet.automatic")),
			p.number(say.Text("worksheet.puzzles"), s.Count, say.Message{}),
			p.number(say.Text("worksheet.seed"), s.Seed, say.Message{}),
		),
		ui.Div("",
			ui.Checkbox(say.Text("worksheet.unique"), order.Unique, s.ToggleUnique),
			ui.Only(order.List.BuiltIn(), ui.Checkbox(say.Text("worksheet.clues"), order.Clues, s.ToggleClues)),
			ui.Only(order.List.BuiltIn() && p.Host.Lists.Language(order.List).HasSounds(),
				ui.Checkbox(say.Text("show-pinyin"), order.Pinyin, s.TogglePinyin)),
		),
		pairform.LanguagePicker(p.Host.Lists, order.List, s.ChooseList),
		ui.Radios(say.Text("form.word-list"), p.worksheetLists(), order.List, s.ChooseList),
		p.sheetLanguage(ladder.SheetLanguage(p.Host.Lists, order.List, order.SheetLanguage), s.ChooseSheetLanguage),
		ui.Div("row",
			ui.Button("primary", say.Text("action.print"), s.Print).Attr("disabled", s.Err != nil),
			ui.Button("", say.Text("worksheet.shuffle"), s.Shuffle),
			ui.Button("", say.Text("share.link-for-pupils"), s.Share),
		),
		ui.Warnings(s.Corrections...),
		ui.Waiting(&s.Task, say.Text("worksheet.finding"), s.Cancel),
	)
}

func (p page) lengthPicker() app.UI {
	name := func(letters int) say.Message { return say.Text("practice.length.choice").Count("letters", letters) }
	choices := ui.Choices(name, p.Host.Lists.Lengths(p.Sheet.Order.List, p.Sheet.Order.Letters)...)
	return ui.LabelledSelect(say.Text("practice.length"), choices, p.Sheet.Order.Letters, p.Sheet.ChooseLetters)
}

func (p page) number(label say.Message, input *host.Input, ifEmpty say.Message) app.UI {
	field := ui.TextInput(input).Attr("inputmode", "numeric").Attr("placeholder", ifEmpty.String())
	return ui.Labelled(label, input, ui.On(field, "change", p.Sheet.Submit))
}

func (p page) worksheetLists() []ui.Choice[link.List] {
	lists, inUse := p.Host.Lists, p.Sheet.Order.List
	builtIn := lists.BuiltInFor(inUse)
	choices := []ui.Choice[link.List]{
		{Value: builtIn, Label: p.worksheetListName(builtIn), Hint: say.Text("worksheet.built-in.hint")},
	}
	if easiest := pairform.Levels(lists.Language(builtIn))[0]; easiest.Value.Level == dictionary.Young {
		choices = append(choices, easiest)
	}
	return append(choices, pairform.OwnLists(lists, inUse)...)
}

func (p page) worksheetListName(list link.List) say.Message {
	if list.BuiltIn() && list.Level != dictionary.Young {
		return say.Text("list.own").With("name", p.Host.Lists.Language(list).Name)
	}
	return p.Host.Lists.Name(list)
}

func (p page) worksheetResult() app.UI {
	s := p.Sheet
	short, fellShort := errors.AsType[*puzzle.Shortfall](s.Err)
	switch {
	case fellShort:
		return ui.Warnings(short.Explain())
	case s.Err != nil:
		return ui.Failure(p.Host, s.Err, s.Submit)
	case s.Exercises == nil:
		return ui.Nothing()
	}
	list := s.Order.List
	return &papers{
		Order:     s.Order,
		Exercises: s.Exercises,
		ListName:  p.worksheetListName(list),
		NoKey:     s.ForPupils,
		Wording:   ladder.Wording{Voice: s.Voice, Spelling: ladder.SpellingOf(p.Host.Lists, list)},
	}
}

// papers are the sheet and its key, which are drawn again only for other puzzles.
type papers struct {
	app.Compo
	Order     worksheet.Order
	Exercises []worksheet.Exercise
	ListName  say.Message
	NoKey     bool
	ladder.Wording
}

func (p *papers) Render() app.UI {
	rule := say.Text("worksheet.rule")
	if p.Order.Rules&^solver.Change != 0 {
		rule = say.Text("worksheet.rule-with-moves").Part("moves", move.Phrase(p.Order.Rules))
	}
	layout := ui.Tag("ol", "exercises"+ui.When(p.Order.Clues, " with-clues")+ui.When(p.Order.Letters > 5, " long"))
	ownWords := say.Text("worksheet.own-words").Part("list", p.ListName)
	return ui.Div("printable stack",
		ui.Section("paper",
			ui.SheetHeadIn(p.Voice, say.Text("worksheet.title")),
			ui.Paragraph("", p.Say(rule)),
			ui.Only(!p.Order.List.BuiltIn(), ui.Paragraph("fine", p.Say(ownWords))),
			ui.Only(p.Spelling.IgnoreAccents, ui.Paragraph("fine", p.Say(say.Text("sheet.accents")))),
			ui.Only(!p.hasClues(), ui.Paragraph("fine", p.Say(say.Text("sheet.no-clues")))),
			layout.Body(ui.Each(p.Exercises, p.exercise)...),
		),
		ui.Slot(!p.NoKey, p.key),
	).Attr("lang", p.Voice.Code)
}

func (p *papers) hasClues() bool {
	isAClue := func(clue say.Message) bool { return !clue.IsZero() }
	hasAClue := func(e worksheet.Exercise) bool { return slices.ContainsFunc(e.Clues, isAClue) }
	return slices.ContainsFunc(p.Exercises, hasAClue)
}

func (p *papers) key() app.UI {
	key := p.Say(say.Text("worksheet.key"))
	source := say.Text("worksheet.source").With("seed", strconv.FormatUint(p.Order.Seed, 10)).Part("list", p.ListName)
	return ui.Section("paper answers",
		ui.Subheading(key),
		ui.Named(key, ui.Tag("ol", "", ui.Each(p.Exercises, p.solution)...)),
		ui.Paragraph("fine", p.Say(source)),
	)
}

func ordinal(i int) app.UI { return ui.Tag("strong", "", app.Text(strconv.Itoa(i+1)+". ")) }

func (p *papers) exercise(i int, e worksheet.Exercise) app.UI {
	moves := len(e.Ladder) - 1
	rungs := ui.Each(e.Ladder, func(at int, word string) app.UI {
		given := at == 0 || at == moves
		letters := ladderview.Blank(len(move.Tiles(move.Spell(word))))
		if given {
			letters = move.Spell(word)
		}
		clue := e.Clues[at]
		if !given && clue.IsZero() && p.hasClues() {
			clue = say.Text("sheet.no-clue")
		}
		beside := func(w *markup.Writer) { w.Element("span", p.Say(clue).String(), "class", "about") }
		return ladderview.Rung{Letters: letters, Sounds: e.Sounds[at], Beside: beside}.Row(ui.When(given, "given"))
	})
	return ui.Item(
		ui.Tag("p", "",
			ordinal(i),
			ui.Hidden(say.Text("worksheet.from-to").Word("from", e.Ladder[0]).Word("to", e.Ladder[moves])),
			ui.Span("fine", p.Say(say.Text("count.moves").Count("moves", moves))),
		),
		ladderview.Frame(e.Ladder, len(e.Ladder), rungs...),
	)
}

func (p *papers) solution(i int, e worksheet.Exercise) app.UI {
	return ui.Item(
		ordinal(i),
		ladderview.Chain(e.Ladder...),
		ui.Slot(e.Ties.Int() > 1, func() app.UI {
			return ui.Span("fine", p.Say(say.Text("worksheet.ties").BigCount("ladders", e.Ties)))
		}),
	)
}
