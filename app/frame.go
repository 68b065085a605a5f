package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/link"
	"wordladder/app/internal/ui"
	"wordladder/internal/say"
)

type tab struct {
	Label   say.Message
	Link    link.Link
	Current bool
}

type header struct {
	app.Compo
	Tabs    []tab
	Offline string
	List    say.Message
}

func (h *header) Render() app.UI {
	tabs := ui.Each(h.Tabs, func(_ int, t tab) app.UI {
		return ui.Link(t.Link, t.Label).Aria("current", ui.When(t.Current, "page"))
	})
	return app.Header().Class("masthead").Body(
		ui.Link(link.To(""), say.Text("site.name")).Class("brand"),
		app.Nav().Aria("label", say.Text("shell.pages").String()).Body(tabs...),
		app.P().Class("offline").Role("status").Body(h.offline()...),
		app.P().Class("list-name").Text(h.List.String()),
	)
}

func (h *header) offline() []app.UI {
	switch h.Offline {
	case "ready":
		return []app.UI{ui.Check.Render(), ui.Text(say.Text("shell.ready-offline"))}
	case "saving":
		return []app.UI{ui.Text(say.Text("shell.saving-a-copy"))}
	case "failed", "unavailable":
		return []app.UI{ui.Text(say.Text("shell.online-only"))}
	}
	return nil
}

type footer struct {
	app.Compo
	Installable, UpdateReady bool

	putOffUpdate func()
}

var notices = map[string]string{
	"scowl":    "words/SCOWL-NOTICE.txt",
	"wordnet":  "glosses/WORDNET-NOTICE.txt",
	"licences": "notices.txt",
}

func (f *footer) Render() app.UI {
	return app.Footer().Class("colophon").Body(
		app.P().Body(ui.Linked(say.Text("shell.credits"), notices)...),
		ui.Slot(f.Installable, installButton),
		app.Div().Class("update").Role("status").Body(ui.Slot(f.UpdateReady, f.updateOffer)),
	)
}

func installButton() app.UI {
	return ui.Button(say.Text("shell.install"), browser.Install).Class("small")
}

func (f *footer) updateOffer() app.UI {
	return app.Div().Class("card row").Body(
		ui.Span("", say.Text("shell.new-version")),
		ui.Button(say.Text("shell.update"), browser.ApplyUpdate).Class("small primary"),
		ui.Button(say.Text("shell.later"), f.putOffUpdate).Class("small"),
	)
}
