package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/link"
	"wordladder/app/internal/ui"
)

func (s *shell) header(list string) app.UI {
	return app.Header().Class("masthead").Body(
		app.A().Class("brand").Href("#/").Text("Word Ladder"),
		app.Nav().Aria("label", "Pages").Body(ui.Each(s.tabs, func(_ int, t *tab) app.UI {
			to := s.host.Views[t.name]
			if to == "" || t == s.current {
				to = link.To(t.name).String()
			}
			return app.A().Href(to).Aria("current", ui.When(t == s.current, "page")).Text(t.label)
		})...),
		app.P().Class("offline").Role("status").Body(s.offline()...),
		app.P().Class("list-name").Text(list),
	)
}

func (s *shell) offline() []app.UI {
	switch s.status.Offline {
	case "ready":
		return []app.UI{ui.Check.Render(), app.Text("Ready offline")}
	case "saving":
		return []app.UI{app.Text("Saving a copy…")}
	case "failed", "unavailable":
		return []app.UI{app.Text("Online only")}
	}
	return nil
}

func (s *shell) notices() app.UI {
	return app.Div().Class("notices").Role("alert").Body(ui.Each(s.host.Complaints, func(_ int, text string) app.UI {
		return app.P().Class("notice warning").Text(text)
	})...)
}

func (s *shell) footer() app.UI {
	return app.Footer().Class("colophon").Body(
		app.P().Body(
			app.Text("Everything runs on your device. English words from "),
			app.A().Href("words/SCOWL-NOTICE.txt").Text("SCOWL"),
			app.Text(", by Kevin Atkinson and others; definitions from "),
			app.A().Href("glosses/WORDNET-NOTICE.txt").Text("WordNet"),
			app.Text(", by Princeton University. "),
			app.A().Href("notices.txt").Text("Licences"),
		),
		ui.Slot(s.status.Installable, func() app.UI { return ui.Button("Install", browser.Install).Class("small") }),
		app.Div().Class("update").Role("status").Body(ui.Slot(s.status.Update, func() app.UI {
			return app.Div().Class("card row").Body(
				app.Span().Text("A new version is ready."),
				ui.Button("Update", browser.ApplyUpdate).Class("small primary"),
				ui.Button("Later", func() { s.status.Update = false }).Class("small"),
			)
		})),
	)
}
