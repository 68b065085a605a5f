package pairform

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/link"
	"wordladder/app/internal/pairform/asking"
	"wordladder/app/internal/savedlists"
	"wordladder/app/internal/ui"
	"wordladder/internal/dictionary"
	"wordladder/internal/say"
)

// Levels returns a choice for each level of a built-in list.
func Levels(language *dictionary.BuiltIn) (choices []ui.Choice[link.List]) {
	add := func(level dictionary.Level, label, hint say.Message) {
		list := link.InLanguage(language.Code)
		list.Level = level
		if language.Offers(level) {
			choices = append(choices, ui.Choice[link.List]{Value: list, Label: label, Hint: hint})
		}
	}
	add(dictionary.Young, say.Text("level.young"), say.Text("level.young.hint"))
	add(dictionary.Common, say.Text("level.common"), say.Text("level.common.hint"))
	add(dictionary.Standard, say.Text("level.standard"), say.Text("level.standard.hint"))
	add(dictionary.Large, say.Text("level.large"), say.Text("level.large.hint"))
	return choices
}

// LanguageChoices names some languages, each in itself.
func LanguageChoices(languages []*dictionary.BuiltIn) (choices []ui.Choice[string]) {
	for _, language := range languages {
		choices = append(choices, ui.Choice[string]{Value: language.Code, Label: say.Verbatim(language.Name)})
	}
	return choices
}

// LanguagePicker offers the built-in lists. None is chosen while another kind of list is in use.
func LanguagePicker(lists *savedlists.Library, inUse link.List, choose func(link.List)) app.UI {
	chosen := ui.When(inUse.BuiltIn(), lists.Language(inUse).Code)
	chooseCode := func(code string) { choose(link.InLanguage(code)) }
	return ui.Radios(say.Text("form.words-in"), LanguageChoices(lists.Files.WithWords()), chosen, chooseCode)
}

// ListPicker offers the built-in lists, the visitor's own, the one in use and any others given.
func ListPicker(lists *savedlists.Library, inUse link.List, choose func(link.List), others ...link.List) app.UI {
	choices := append(Levels(lists.Language(lists.BuiltInFor(inUse))), OwnLists(lists, inUse, others...)...)
	return ui.Div("stack",
		LanguagePicker(lists, inUse, choose),
		ui.Radios(say.Text("form.word-list"), choices, inUse, choose),
	)
}

// OwnLists returns the choices that are not built in, as for [ListPicker].
func OwnLists(lists *savedlists.Library, inUse link.List, others ...link.List) (choices []ui.Choice[link.List]) {
	for _, e := range lists.Entries() {
		list := e.List()
		if e.Is(inUse) {
			list = inUse
		}
		hint := say.Text("form.own-list.hint").Count("words", e.Len())
		choices = append(choices, ui.Choice[link.List]{Value: list, Label: lists.Name(list), Hint: hint})
	}
	for _, list := range append([]link.List{inUse}, others...) {
		offered := slices.ContainsFunc(choices, func(c ui.Choice[link.List]) bool { return c.Value == list })
		if !offered && !list.BuiltIn() {
			choices = append(choices, ui.Choice[link.List]{Value: list, Label: lists.Name(list)})
		}
	}
	return choices
}

// ListInUse names a list. A narrow page needs that, since its header has no room to.
func ListInUse(lists *savedlists.Library, list link.List) ui.Element {
	return ui.Span("", say.Text("solve.list-in-use").Part("list", lists.Name(list)))
}

// HomeOffer is a button that moves to the list that some words seem to belong to, if there is such a list.
func HomeOffer(lists *savedlists.Library, home *link.List, accept func()) app.UI {
	if home == nil {
		return ui.Nothing()
	}
	return ui.Row(ui.OnceButton("small", asking.UseLabel(lists, *home), accept))
}

// OffensiveSwitch says how many words a list hides, and lets them be used. Its key is as for [ui.On].
func OffensiveSwitch(count int, shown bool, toggle func(), key ...string) app.UI {
	return ui.Checkbox(say.Text("form.hide-offensive").Count("words", count), !shown, toggle, key...)
}
