package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/link"
	"wordladder/internal/english"
	"wordladder/internal/phrase"
)

// Levels returns the choices of the built-in list.
func Levels() []Choice[link.List] {
	return []Choice[link.List]{
		{link.List{Level: english.Common}, "Common", "Everyday words only. Ladders may be longer."},
		{link.List{}, "Standard", "Words that most adults know."},
		{link.List{Level: english.Large}, "Large", "Rare words too. Ladders may be shorter."},
	}
}

// ListPicker offers the built-in list, the visitor's own, and the one in use if it is neither.
func (h *Host) ListPicker(inUse link.List, choose func(link.List)) app.UI {
	lists, found := Levels(), inUse.English()
	for _, e := range h.Library.Entries() {
		list := e.List()
		if e.Is(inUse) {
			list, found = inUse, true
		}
		lists = append(lists, Choice[link.List]{list, e.Name, phrase.Count(e.Len(), "word") + " of your own."})
	}
	if !found {
		lists = append(lists, Choice[link.List]{Value: inUse, Label: h.Library.Name(inUse)})
	}
	return Radios("Word list", lists, inUse, func(list link.List) {
		h.Use(list)
		choose(list)
	})
}

// OffensiveSwitch says how many words a list hides, and lets them be used.
func OffensiveSwitch(count int, shown bool, toggle func(), key ...string) app.UI {
	return Checkbox("Hide "+phrase.Count(count, "offensive word")+", which can change an answer", !shown, toggle, key...)
}
