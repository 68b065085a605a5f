package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/host"
	"wordladder/internal/say"
)

// Opener returns the button that opens a [Menu] or a [Dialog], and has its ID.
func Opener(h *host.Host, id host.ID, class string, label say.Message) Element {
	return Button(class, label, func() { h.TogglePanel(id) }, string(id)).
		Attr("id", string(id)).Attr("aria-expanded", h.Panel == id)
}

// Menu returns an opener with the panel that drops from it.
func Menu(h *host.Host, id host.ID, opener Element, items func() []app.UI) Element {
	open := h.Panel == id
	return Div("menu", opener,
		Slot(open, func() app.UI { return On(Div("backdrop"), "click", h.ClosePanel) }),
		Slot(open, func() app.UI { return Div("card panel", items()...) }),
	)
}

// MenuItem returns a button that closes its menu, and then acts.
func MenuItem(h *host.Host, label say.Message, act func(), key ...string) Element {
	return Button("item", label, func() {
		h.ClosePanel()
		act()
	}, key...)
}

// Dialog returns a modal panel, while it is the one that is open.
func Dialog(h *host.Host, id host.ID, title say.Message, body func() []app.UI) app.UI {
	if h.Panel != id {
		return Nothing()
	}
	element := id + "-dialog"
	h.AfterDraw(func() { browser.ShowDialog(element) })
	top := Div("dialog-top", Heading(title), IconButton("link", Cross, say.Text("action.close"), h.ClosePanel))
	dialog := Named(title, Tag("dialog", "card", top, Div("stack", body()...))).Attr("id", string(element))
	return On(dialog, "cancel", h.ClosePanel)
}
