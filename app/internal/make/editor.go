package maker

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/host"
	"wordladder/app/internal/make/ladder"
	"wordladder/app/internal/make/state"
	"wordladder/app/internal/pairform"
	"wordladder/app/internal/ui"
	"wordladder/internal/move"
	"wordladder/internal/say"
)

func (p page) editor() app.UI {
	e := p.Editor
	return ui.Div("make-editor",
		ui.Section("card no-print",
			ui.Tag("h2", "hidden", ui.Text(say.Text("make.section.own"))),
			p.wordsToUse(),
			p.folds(),
			p.notes(),
			ui.Slot(e.HasLadder(), p.rungs),
			ui.Waiting(&e.Task, say.Text("make.joining"), e.Cancel),
			ui.Waiting(&e.Advising, say.Text("make.advising"), e.Advising.Cancel),
		),
		ui.Papers(e.Stale(), ui.Slot(e.HasLadder(), func() app.UI { return &handoutPapers{Handout: e.Handout()} })),
		ui.Dialog(p.Host, state.SavedPanel, say.Text("make.saved"), p.savedLadders),
	)
}

// typing has the editor follow each keystroke in a field.
func (p page) typing(field *host.Input, element ui.Element) ui.Element {
	id := field.ID
	return ui.On(element, "input", func() { p.Editor.Type(id) }, string(id))
}

func (p page) wordsToUse() app.UI {
	field := p.Editor.Words
	example := p.Host.Lists.Language(p.Host.Lists.BuiltInFor(p.List())).Spellings
	area := ui.WordsArea(field, 2, strings.Join(example, ", ")).Attr("aria-describedby", "use-hint")
	return ui.Div("words-to-use",
		ui.Labelled(say.Text("make.words"), field, p.typing(field, area)),
		ui.Button("", say.Text("make.submit"), p.Editor.Submit),
		ui.Tag("p", "fine", ui.Prose(say.Text("make.words.hint").Count("most", ladder.MostWords))...).
			Attr("id", "use-hint"),
	)
}

// folds keeps the settings in the document while they are out of sight, so that their fields keep their text.
func (p page) folds() app.UI {
	e := p.Editor
	opener := func(fold state.Fold, label say.Message) app.UI {
		return ui.Disclosure("small link", label, e.Unfolded == fold, func() { e.ToggleFold(fold) }, string(fold))
	}
	group := func(fold state.Fold, body ...app.UI) app.UI {
		return ui.Div(ui.When(e.Unfolded == fold, "settings stack")+ui.When(e.Unfolded != fold, "gone"), body...)
	}
	text := func(label say.Message, field *host.Input) app.UI {
		return ui.Labelled(label, field, p.typing(field, ui.TextInput(field).Attr("autocomplete", "off")))
	}
	return ui.Div("",
		ui.Div("row openers",
			opener(state.Filling, say.Text("make.filled-from").Part("list", p.Host.Lists.Name(e.Draft.List))),
			opener(state.Looks, say.Text("make.looks")),
		),
		group(state.Filling, pairform.ListPicker(p.Host.Lists, e.Draft.List, e.ChooseList), p.kindsOfMove()),
		group(state.Looks,
			text(say.Text("make.title"), e.Title),
			text(say.Text("make.instructions"), e.Instructions),
			ui.Div("row switches",
				ui.Checkbox(say.Text("make.lower-case"), !e.Draft.Capitals, e.ToggleCapitals),
				ui.Checkbox(say.Text("make.large"), e.Draft.Large, e.ToggleLarge),
				ui.Checkbox(say.Text("make.cues"), !e.Draft.NoCues, e.ToggleCues),
				ui.Only(e.Draft.List.BuiltIn() && p.Host.Lists.Language(e.Draft.List).HasSounds(),
					ui.Checkbox(say.Text("show-pinyin"), e.Draft.Pinyin, e.TogglePinyin)),
			),
			p.sheetLanguage(e.SheetLanguage(), e.ChooseSheetLanguage),
		),
	)
}

func (p page) kindsOfMove() app.UI {
	e := p.Editor
	parts := []app.UI{ui.Tag("legend", "", ui.Text(say.Text("form.a-move-is")))}
	for _, kind := range move.Kinds {
		parts = append(parts, ui.Keyed(strconv.Itoa(e.Refusals), func() app.UI {
			return ui.Checkbox(kind.Label, e.Draft.Rules&kind.Rule != 0, func() { e.ToggleRule(kind.Rule) })
		}))
	}
	return ui.Tag("fieldset", "choices", parts...)
}

func (p page) sheetLanguage(chosen string, choose func(code string)) app.UI {
	languages := pairform.LanguageChoices(p.Host.Lists.Files.WithInterface())
	return ui.Radios(say.Text("make.sheet-language"), languages, chosen, choose)
}
