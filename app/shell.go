package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/host"
	"wordladder/app/internal/ui"
	"wordladder/internal/say"
)

// The shell is the root component: the header, the footer, and the page that
// the address names.
type shell struct {
	app.Compo
	*host.Router
	markup map[string]ui.Page // by the page's name

	window  *browser.Window // It is nil while prerendering.
	opened  string          // the fragment
	status  browser.Status
	title   string
	refocus func()
}

func newShell(router *host.Router) *shell {
	s := &shell{Router: router, markup: map[string]ui.Page{}}
	for _, p := range pages {
		page := p.build(router.Host)
		s.markup[p.name] = page
		router.Routes = append(router.Routes, &host.Route{Name: p.name, Label: p.label, Page: page})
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
	browser.WatchReturn(s.Refresh)
	w.AfterDraw(browser.Started)
	w.AfterDraw(s.Refresh)
	browser.Rest() // This shows the first answer before the render that follows.
}

func (s *shell) Render() app.UI {
	s.nameTheTab()
	name := s.Current.Name
	return app.Div().Class("app").DataSet("page", name).DataSet("live", ui.When(app.IsClient, "true")).Body(
		&header{Tabs: s.tabs(), Offline: s.status.Offline, List: s.Host.Lists.Name(s.Current.Page.List())},
		app.Main().Body(
			app.Div().Class("notices").Role("alert").Body(
				ui.Warnings(append([]say.Message{s.Host.StorageTrouble()}, s.Host.Complaints...))...,
			),
			ui.Keyed(name, s.markup[name].Render),
		),
		&footer{Installable: s.status.Installable, UpdateReady: s.status.Update, putOffUpdate: s.putOffUpdate},
		liveRegion("toast", s.Host.Toast),
		liveRegion("hidden", s.Host.Spoken),
	)
}

func (s *shell) putOffUpdate() { s.status.Update = false }

func (s *shell) nameTheTab() {
	title := say.Text("site.name")
	if view := s.Current.Page.Title(); !view.IsZero() {
		title = say.Text("site.title").Part("view", view)
	}
	if text := title.String(); text != s.title && app.IsClient {
		s.title = text
		browser.SetTitle(text)
	}
}

func (s *shell) tabs() (tabs []tab) {
	for _, route := range s.Routes {
		tabs = append(tabs, tab{Label: route.Label, Link: s.LinkTo(route), Current: route == s.Current})
	}
	return tabs
}

// A liveRegion must be in the document before its text is.
func liveRegion(class string, n host.Notice) app.UI {
	return app.Div().Class(class).Role("status").Aria("live", "polite").Body(
		ui.Keyed(strconv.Itoa(n.Serial), func() app.UI { return app.P().Text(n.String()) }),
	)
}
