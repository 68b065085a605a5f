package pairform

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/link"
	"wordladder/app/internal/savedlists"
	"wordladder/app/internal/ui"
	"wordladder/internal/dictionary"
	"wordladder/internal/say"
)

// Levels returns a choice for every level that a built-in list can have.
func Levels() []ui.Choice[link.List] {
	level := func(l dictionary.Level, label, hint say.Message) ui.Choice[link.List] {
		return ui.Choice[link.List]{Value: link.List{Level: l}, Label: label, Hint: hint}
	}
	return []ui.Choice[link.List]{
		level(dictionary.Young, say.Text("level.young"), say.Text("level.young.hint")),
		level(dictionary.Common, say.Text("level.common"), say.Text("level.common.hint")),
		level(dictionary.Standard, say.Text("level.standard"), say.Text("level.standard.hint")),
		level(dictionary.Large, say.Text("level.large"), say.Text("level.large.hint")),
	}
}

// LevelsOf returns those of [Levels] that a language offers.
func LevelsOf(builtIn *dictionary.BuiltIn) []ui.Choice[link.List] {
	return slices.DeleteFunc(Levels(), func(c ui.Choice[link.List]) bool { return !builtIn.Offers(c.Value.Level) })
}

// ListPicker offers the built-in list, the visitor's own, the one in use and any others given.
func ListPicker(lists *savedlists.Library, inUse link.List, choose func(link.List), others ...link.List) app.UI {
	choices := append(LevelsOf(lists.BuiltIn), OwnLists(lists, inUse, others...)...)
	return ui.Radios(say.Text("form.word-list"), choices, inUse, choose)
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

// OffensiveSwitch says how many words a list hides, and lets them be used. Its key is as for [ui.On].
func OffensiveSwitch(count int, shown bool, toggle func(), key ...string) app.UI {
	return ui.Checkbox(say.Text("form.hide-offensive").Count("words", count), !shown, toggle, key...)
}
