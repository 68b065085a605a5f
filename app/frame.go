package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/host"
	"wordladder/app/internal/link"
	"wordladder/app/internal/ui"
	"wordladder/internal/say"
)

const aboutPanel host.ID = "about"

func (s *shell) header() app.UI {
	tabs := ui.Each(s.Routes[:len(s.Routes)-1], func(_ int, route *host.Route) app.UI {
		return ui.Tag("a", "", ui.Text(route.Label)).
			Attr("href", s.AddressOf(route)).Attr("aria-current", ui.When(route == s.Current, "page"))
	})
	about := say.Text("about.title")
	ready := s.status.Offline == "ready"
	return ui.Tag("header", "masthead",
		ui.Link("brand", link.To(""), say.Text("site.name")),
		ui.Named(say.Text("shell.pages"), ui.Tag("nav", "pages", tabs...)),
		ui.Tag("p", "offline",
			ui.Only(ready, ui.Tag("span", "", ui.Check.Render(), ui.Text(say.Text("shell.ready-offline")))),
		).Attr("role", "status"),
		s.listsMenu(),
		s.languageMenu(),
		ui.Named(about, ui.Opener(s.Host, aboutPanel, "square", about)).Body(ui.Info.Render()),
	)
}

// brokenLink stands in for a page whose address is not whole.
func (s *shell) brokenLink() app.UI {
	why := say.Text("link.cut-short")
	if s.Broken == host.WordsElsewhere {
		why = say.Text("link.words-elsewhere")
	}
	return ui.Div("", ui.Title(s.Current.Label), ui.Trouble(say.Text("link.not-whole"),
		ui.Paragraph("", why),
		ui.Row(
			ui.Link("button primary", link.To(s.Current.Name), say.Text("link.start-afresh")),
			ui.Only(s.Broken == host.CutShort, ui.Link("button", s.Host.Link, say.Text("link.open-the-rest"))),
		),
	))
}

// guestStrip leads from an embedded view to the same in the whole site.
func (s *shell) guestStrip() app.UI {
	return ui.Tag("footer", "guest-strip",
		ui.Tag("strong", "", ui.Text(say.Text("site.name"))),
		ui.Link("", s.Host.Link, say.Text("shell.full-page")),
	)
}

var notices = map[string]string{
	"scowl":    "words/SCOWL-NOTICE.txt",
	"wordnet":  "glosses/WORDNET-NOTICE.txt",
	"young":    "young/YOUNG-NOTICE.txt",
	"font":     "fonts/FONT-NOTICE.txt",
	"licences": "notices.txt",
	"parts":    "code/CODE-NOTICE.txt",
}

func (s *shell) about() []app.UI {
	byHand := s.Host.InstallsByHand()
	hasCodePage := app.IsClient && browser.Workbench{}.IsBuilt()
	return []app.UI{
		ui.Paragraph("", say.Text("about.what")),
		ui.Paragraph("", offlineStatus(s.status.Offline)),
		ui.Only(s.status.Installable, ui.Button("primary", say.Text("shell.install"), browser.Install)),
		ui.Only(byHand, ui.Paragraph("", say.Text("about.install-on-ios"))),
		ui.Tag("p", "fine", ui.Linked(say.Text("about.credits"), notices)...),
		ui.Only(hasCodePage, ui.Tag("p", "fine", ui.Linked(say.Text("about.code"), notices)...)),
		ui.Div("stack", s.credits()...),
		ui.Paragraph("fine", say.Text("about.translations")),
	}
}

func offlineStatus(status string) say.Message {
	switch status {
	case "ready":
		return say.Text("about.offline.ready")
	case "failed":
		return say.Text("about.offline.failed")
	case "unavailable":
		return say.Text("about.offline.unavailable")
	}
	return say.Text("about.offline.saving")
}

func (s *shell) updateOffer() app.UI {
	return ui.Div("card row",
		ui.Span("", say.Text("shell.new-version")),
		ui.Button("small primary", say.Text("shell.update"), browser.ApplyUpdate),
		ui.Button("small", say.Text("shell.later"), func() { s.status.Update = false }),
	)
}
