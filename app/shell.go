package app

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/library"
	"wordladder/app/internal/link"
	"wordladder/app/internal/page/learn"
	"wordladder/app/internal/page/play"
	"wordladder/app/internal/page/solve"
	"wordladder/app/internal/page/words"
	"wordladder/app/internal/store"
	"wordladder/app/internal/ui"
	"wordladder/internal/lexicon"
	"wordladder/internal/phrase"
)

// A tab is a page and its place in the header.
type tab struct {
	name, label string
	page        ui.Page
}

// The shell is the root component: the header, the footer, and the page that
// the address names.
type shell struct {
	app.Compo
	host    *ui.Host
	tabs    []*tab
	current *tab
	opened  string // the fragment
	status  browser.Status
	title   string
	refocus func()
}

func newShell(fetch lexicon.Fetch, storage store.Store) *shell {
	host := &ui.Host{Library: library.New(fetch, storage), Views: map[string]string{}}
	return &shell{host: host, tabs: []*tab{
		{"solve", "Solve", solve.New(host)},
		{"learn", "Learn", learn.New(host)},
		{"play", "Play", play.New(host)},
		{"words", "Words", words.New(host)},
	}}
}

// open shows what a fragment names. One that names no page gets the first.
func (s *shell) open(fragment string) {
	r := &link.Reader{Link: link.Parse(fragment)}
	next := s.tabs[0]
	if i := slices.IndexFunc(s.tabs, func(t *tab) bool { return t.name == r.Page }); i >= 0 {
		next = s.tabs[i]
	} else if r.Page != "" {
		r.Complaints = []string{"This link is damaged: there is no page called " + phrase.Quote(r.Page) + ". Here is the solver instead."}
	}
	r.Page = next.name
	if s.current != nil && s.current != next {
		s.host.Views[s.current.name] = s.host.Link.String()
		s.current.page.Close()
		s.host.Announce(next.label + " page")
		s.host.After(browser.ScrollToTop)
	}
	s.current, s.opened, s.host.Link = next, fragment, r.Link
	next.page.Open(r)
	s.host.Complaints = r.Complaints
}

// OnInit runs just before the prerendered page is replaced.
func (s *shell) OnInit() {
	if page, ok := s.current.page.(interface{ Adopt() }); ok {
		page.Adopt()
	}
	s.refocus = browser.KeepFocus()
}

func (s *shell) OnMount(ctx app.Context) {
	s.host.Mount(ctx)
	s.refocus()
	browser.OwnHistory(func() { s.host.Do(func() { s.open(browser.Fragment()) }) })
	if browser.Fragment() != s.opened { // while the first answer was being found
		s.open(browser.Fragment())
	}
	browser.WatchStatus(func(status browser.Status) { s.host.Do(func() { s.status = status }) })
	browser.WatchKeys(s.key)
	browser.WatchResize(func() { s.host.Do(func() {}) })
	browser.WatchDrops(func(file browser.File, count int) { s.host.Do(func() { s.drop(file, count) }) })
	browser.WatchReturn(s.refresh)
	s.host.After(browser.Started)
	s.host.After(s.refresh)
	browser.Rest() // to show the first answer before the render that follows
}

// refresh catches up with what is stored, which another tab may have changed.
func (s *shell) refresh() {
	go func() {
		s.host.Library.Current()
		_ = s.host.Library.Refresh() // without storage there is nothing to catch up with
		s.host.Do(func() {
			if page, ok := s.current.page.(interface{ Refresh() }); ok {
				page.Refresh()
			}
		})
	}()
}

// drop hands a file to the page that reads word lists.
func (s *shell) drop(file browser.File, count int) {
	for _, t := range s.tabs {
		if page, ok := t.page.(interface{ Drop(browser.File) }); ok {
			if t != s.current {
				browser.Visit(link.To(t.name).String())
			}
			page.Drop(file)
		}
	}
	if count > 1 {
		s.host.Say("Reading only " + phrase.Quote(file.Name) + ": add one file at a time.")
	}
}

// key offers a key press to the page, and reports whether the page took it.
func (s *shell) key(key browser.Key) bool {
	page, ok := s.current.page.(interface{ Key(browser.Key) func() })
	if !ok {
		return false
	}
	action := page.Key(key)
	if action != nil {
		s.host.Do(action)
	}
	return action != nil
}

func (s *shell) Render() app.UI {
	title, list := s.current.page.Describe()
	if title = ui.When(title != "", title+" · ") + "Word Ladder"; title != s.title && app.IsClient {
		s.title = title
		browser.SetTitle(title)
	}
	return app.Div().Class("app").DataSet("page", s.current.name).DataSet("live", ui.When(app.IsClient, "true")).Body(
		s.header(list),
		app.Main().Body(
			s.notices(),
			ui.Keyed(s.current.name, s.current.page.Render),
		),
		s.footer(),
		message("toast", s.host.Toast),
		message("hidden", s.host.Spoken),
	)
}

// message is a live region, which must be in the document before its text is.
func message(class string, m ui.Message) app.UI {
	return app.Div().Class(class).Role("status").Aria("live", "polite").Body(
		ui.Keyed(strconv.Itoa(m.Serial), func() app.UI { return app.P().Text(m.Text) }),
	)
}
