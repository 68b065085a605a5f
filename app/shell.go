package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/host"
	"wordladder/app/internal/ui"
	"wordladder/internal/dictionary"
	"wordladder/internal/say"
)

// The shell is the root component: the header, and the page that
// the address names.
type shell struct {
	app.Compo
	*host.Router
	markup map[string]ui.Page // by the page's name

	window      *browser.Window // It is nil while prerendering.
	opened      string          // the fragment
	status      browser.Status
	language    string // of the interface
	translating host.Task
	title       string
	refocus     func()
}

func newShell(router *host.Router) *shell {
	s := &shell{Router: router, markup: map[string]ui.Page{}, language: dictionary.DefaultLanguage}
	for _, p := range pages {
		s.markup[p.name] = host.Add(router, p.name, p.label, p.build)
	}
	return s
}

func (s *shell) openAddress() {
	s.opened = browser.Fragment()
	s.Open(s.opened)
}

// OnInit runs just before the prerendered page is replaced.
func (s *shell) OnInit() {
	if page, adopts := s.Current.Page.(ui.Adopter); adopts {
		page.Adopt()
	}
	s.Host.ResumeTyping() // The visitor may have typed since the link was opened.
	s.refocus = s.window.KeepFocus()
}

func (s *shell) OnMount(ctx app.Context) {
	w := s.window
	w.Mount(ctx)
	s.refocus()
	w.OwnHistory(func() { w.Do(s.openAddress) })
	if browser.Fragment() != s.opened { // It changed while the first answer was being found.
		s.openAddress()
	}
	browser.WatchStatus(func(status browser.Status) { w.Do(func() { s.status = status }) })
	browser.WatchKeys(s.Key)
	browser.WatchResize(func() { w.Do(func() {}) })
	browser.WatchDrops(func(first host.File, count int) { w.Do(func() { s.Drop(first, count) }) })
	browser.WatchTyping(s.Host.NoteTyping)
	browser.WatchLeaving(s.Host.KeepTyping)
	browser.WatchReturn(s.Return)
	w.WatchPrinting(func() { w.Do(s.BeforePrint) })
	if file, chosen := browser.FileChosenEarly(); chosen {
		w.Do(func() { s.Drop(file, 1) })
	}
	w.AfterDraw(browser.Started)
	w.AfterDraw(s.Refresh)
	browser.Rest() // This shows the first answer before the render that follows.
}

func (s *shell) Render() app.UI {
	say.UseSpeller(s.Speller())
	s.nameTheTab()
	name := s.Current.Name
	h := s.Host
	// The stylesheet would give such a language the wrong capitals.
	ownCapitals := dictionary.HasOwnCapitals(s.Current.Page.List().Language)
	page, canPresent := s.Current.Page.(ui.Immersive)
	key, body := name+" "+s.language, s.markup[name].Render
	if s.Broken != host.Unbroken {
		key, body, canPresent = "broken", s.brokenLink, false
	}
	return ui.Div("app"+ui.When(canPresent && page.Presenting(), " bare")+ui.When(ownCapitals, " as-typed"),
		ui.Keyed(s.language, s.header),
		ui.Tag("main", "",
			ui.Warnings(append([]say.Message{h.StorageTrouble()}, h.Complaints...)...).Attr("class", "notices"),
			ui.Keyed(key, body),
			ui.Waiting(&s.translating, say.Text("language.loading"), s.stopTranslating),
			ui.Div("update", ui.Slot(s.status.Update, s.updateOffer)).Attr("role", "status"),
		),
		ui.Slot(h.Embedded(), s.guestStrip),
		ui.Dialog(h, aboutPanel, say.Text("about.title"), s.about),
		liveRegion("toast", h.Toast),
		liveRegion("hidden", h.Spoken),
	).Attr("data-page", name).Attr("data-panel", string(h.Panel)).Attr("data-live", ui.When(app.IsClient, "true"))
}

func (s *shell) nameTheTab() {
	title := say.Text("site.name")
	if view := s.Current.Page.Title(); !view.IsZero() && s.Broken == host.Unbroken {
		title = say.Text("site.title").Part("view", view)
	}
	if text := title.String(); text != s.title && app.IsClient {
		s.title = text
		browser.SetTitle(text)
	}
}

// A liveRegion must be in the document before its text is.
func liveRegion(class string, n host.Notice) app.UI {
	text := ui.Keyed(strconv.Itoa(n.Serial), func() app.UI { return ui.Tag("p", "", ui.Text(n.Message)) })
	return ui.Div(class, text).Attr("role", "status").Attr("aria-live", "polite")
}
