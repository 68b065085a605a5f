package host

import (
	"strings"

	"wordladder/app/internal/link"
	"wordladder/internal/dictionary"
	"wordladder/internal/say"
)

// A Page is the state of one of the site's pages. It lives as long as the program does.
type Page interface {
	// Open shows what a link asks for. Faults in the link go into the reader.
	Open(*link.Reader)
	// Close stops the page's work when another page takes its place.
	Close()
	// Title names the view, or is zero if the site's name will do.
	Title() say.Message
	// List returns the word list in use.
	List() link.List
}

// A KeyTaker is a page that can be worked by keys.
type KeyTaker interface {
	// Key returns what a key does, or nil. It must change nothing itself.
	Key(Key) (action func())
}

// A FileTaker is a page that takes files which are dropped on the site.
type FileTaker interface {
	// WantsFile reports whether it would take one now.
	WantsFile(onShow bool) bool
	TakeFile(File)
}

// A Refresher is a page that catches up with other tabs, and with the date, when the visitor comes back.
type Refresher interface{ Refresh() }

// A Printer is a page whose paper has to catch up with its fields when the browser's own menu prints it.
type Printer interface{ BeforePrint() }

// A Forwarder is a page some of whose links are another page's to answer.
type Forwarder interface {
	Forward(link.Link) (to link.Link, moved bool)
}

// A Greeter is a page that the header may open somewhere other than at its bare link.
type Greeter interface{ Entrance() link.Link }

// TypedInto is a page into which words are typed that its link does not have. They keep their spelling too.
type TypedInto interface {
	WordsAsTyped() []string
}

// A Speller is a page that knows for itself how its words are spelt.
type Speller interface {
	Speller() func(word string) string
}

// A Route is a page and its names.
type Route struct {
	Name  string // in links
	Label say.Message
	Page  Page
}

// A Router shows the page that the address names, and passes events on to it.
type Router struct {
	Host    *Host
	Routes  []*Route // The first is for a link that names none.
	Current *Route
	// Broken says why the address cannot be opened, if it cannot. The current page is then closed, and not to be shown.
	Broken Break
}

// A Break is a way in which an address is not whole.
type Break uint8

const (
	Unbroken Break = iota
	CutShort
	WordsElsewhere // Its words were too many for an address, and are in the tab that made it.
)

// Add builds a page, and gives it a route.
func Add[P Page](r *Router, name string, label say.Message, build func(*Host) P) P {
	r.Host.page = name
	r.Host.pages = append(r.Host.pages, name)
	page := build(r.Host)
	r.Routes = append(r.Routes, &Route{Name: name, Label: label, Page: page})
	return page
}

// Open shows what a fragment names.
func (r *Router) Open(fragment string) {
	h := r.Host
	reader, broken := r.read(fragment)
	next := r.route(reader)
	if page, forwards := next.Page.(Forwarder); forwards && broken == Unbroken {
		if to, moved := page.Forward(reader.Link); moved {
			h.Replace(to.Address) // A new step in the history would trap Back.
			r.Open(to.Address())
			return
		}
	}
	h.Announce(say.Message{})
	if r.Current != nil {
		r.leaveFor(next)
	}
	r.Current, r.Broken = next, broken
	h.page, h.Link, h.Panel, h.Complaints = next.Name, reader.Link, "", nil
	if broken != Unbroken {
		next.Page.Close()
		return
	}
	r.openPage(reader)
}

// read parses a fragment, without the parameters that are not the page's business.
func (r *Router) read(fragment string) (*link.Reader, Break) {
	l, sealIsWhole := link.Parse(fragment).Unsealed()
	l = l.Without("embed").Without("ui") // The window keeps those.
	l, hasItsWords := l.WithOverflow(func(key string) string { return r.Host.Kept(overflowKey(key)) })
	reader := &link.Reader{Link: l}
	r.checkLanguage(reader)
	switch {
	case !sealIsWhole:
		return reader, CutShort
	case !hasItsWords:
		return reader, WordsElsewhere
	}
	return reader, Unbroken
}

// route returns the route that a link names, or else the first, whose name the link is then given.
func (r *Router) route(reader *link.Reader) *Route {
	for _, route := range r.Routes {
		if route.Name == reader.Page {
			return route
		}
	}
	if reader.Page != "" {
		reader.Complaints = append(reader.Complaints, say.Text("link.no-such-page").Quote("page", reader.Page))
	}
	reader.Page = r.Routes[0].Name
	return r.Routes[0]
}

func (r *Router) openPage(reader *link.Reader) {
	h := r.Host
	for _, input := range h.inputsOnShow() {
		input.typedSinceOpening = false
		input.show(input.held) // The last page may have had a field with the same ID.
	}
	h.ResumeTyping()
	h.whileOpening(true, func() { r.Current.Page.Open(reader) })
	if reader.Has("words") {
		h.Carried = (&link.Reader{Link: reader.Link}).List()
	}
	h.Complaints = reader.Complaints
}

// checkLanguage leaves out a lang that is no code, or that asks for a built-in list which there is not.
func (r *Router) checkLanguage(reader *link.Reader) {
	files := r.Host.Lists.Files
	code, _, _ := strings.Cut(strings.ToLower(reader.Get("lang")), "-")
	isOwnList := reader.Has("words") || reader.Has("list")
	if code == "" || dictionary.IsLanguageCode(code) && (isOwnList || files.Language(code).HasWords()) {
		return
	}
	var codes []say.Message
	for _, language := range files.WithWords() {
		codes = append(codes, say.Verbatim(language.Code))
	}
	reader.Complain("lang", say.Or(codes))
	reader.Link = reader.Without("lang")
}

// leaveFor keeps what the view on show would lose, and closes its page if the next is another.
func (r *Router) leaveFor(next *Route) {
	h := r.Host
	if r.Broken == Unbroken {
		h.HoldInputs()
		h.KeepTyping()
		h.Keep(lastViewKey(r.Current.Name), h.Link.Address())
	}
	if next == r.Current {
		return
	}
	r.Current.Page.Close()
	h.Announce(say.Text("shell.page-opened").Part("page", next.Label))
	h.AfterDraw(h.ScrollToTop)
}

// AddressOf leads back to where another page was left, and to the start of the current one.
func (r *Router) AddressOf(route *Route) string {
	if left := r.Host.Kept(lastViewKey(route.Name)); left != "" && route != r.Current {
		return left
	}
	if page, greets := route.Page.(Greeter); greets {
		return page.Entrance().Address()
	}
	return link.To(route.Name).Address()
}

// Speller returns how the words of the page on show are spelt: as its link has them, or else as its list does.
// It is nil if there are no accents to add.
func (r *Router) Speller() func(word string) string {
	if page, spells := r.Current.Page.(Speller); spells {
		if spell := page.Speller(); spell != nil {
			return spell
		}
	}
	list := r.Host.Lists.Opened(r.Current.Page.List())
	if list == nil || !list.IgnoreAccents {
		return nil
	}
	var typed []string
	for _, name := range []string{"from", "to", "via", "word", "ladder"} {
		typed = append(typed, strings.Split(r.Host.Link.Get(name), ",")...)
	}
	if page, isTypedInto := r.Current.Page.(TypedInto); isTypedInto {
		typed = append(typed, page.WordsAsTyped()...)
	}
	return list.Speller(typed...)
}

// BeforePrint lets the page bring its paper up to date.
func (r *Router) BeforePrint() {
	if page, prints := r.Current.Page.(Printer); prints && r.Broken == Unbroken {
		page.BeforePrint()
	}
}

// Key offers a key press to the page, and reports whether the page took it.
func (r *Router) Key(key Key) bool {
	if key.Name == "Escape" && r.Host.Panel != "" {
		r.Host.Do(r.Host.ClosePanel)
		return true
	}
	page, takesKeys := r.Current.Page.(KeyTaker)
	if !takesKeys || r.Broken != Unbroken {
		return false
	}
	action := page.Key(key)
	if action != nil {
		r.Host.Do(action)
	}
	return action != nil
}

// Drop hands the first of some files to the page that reads them.
func (r *Router) Drop(first File, count int) {
	if id := r.Host.Link.Get("list"); id != "" {
		if _, found := r.Host.Lists.Find(link.List{ID: id}); !found {
			r.Host.Awaiting = r.Host.Link
		}
	}
	for _, route := range append([]*Route{r.Current}, r.Routes...) {
		if page, takesFiles := route.Page.(FileTaker); takesFiles && page.WantsFile(route == r.Current) {
			if route != r.Current {
				r.Host.Follow(link.To(route.Name))
			}
			page.TakeFile(first)
			break
		}
	}
	if count > 1 {
		r.Host.Say(say.Text("shell.one-file-at-a-time").Quote("file", first.Name))
	}
}

// Refresh catches up with what is stored, which another tab may have changed.
func (r *Router) Refresh() {
	h := r.Host
	h.Go(func() {
		h.Lists.LoadChosen()
		_ = h.Lists.Refresh() // StorageTrouble reports a failure.
		h.Do(func() {
			if page, refreshes := r.Current.Page.(Refresher); refreshes && r.Broken == Unbroken {
				page.Refresh()
			}
		})
	})
}

// Return is for when the visitor comes back to the tab. What was set aside when they left is still in the fields.
func (r *Router) Return() {
	r.Host.dropKeptTyping()
	r.Refresh()
}
