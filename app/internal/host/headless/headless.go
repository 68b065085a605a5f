//go:build !js

// Package headless is a browser tab without the browser, in which the state of
// the pages runs for prerendering and for tests.
package headless

import (
	"bytes"
	"context"
	"errors"
	"io"
	"sync"
	"time"

	"golang.org/x/text/encoding/htmlindex"

	"wordladder/app/internal/host"
	"wordladder/app/internal/link"
	"wordladder/app/internal/savedlists"
	"wordladder/app/internal/store"
	"wordladder/internal/dictionary"
	"wordladder/internal/puzzle"
	"wordladder/internal/say"
)

// A Tab is a [host.Window]. Nothing that is passed to Do runs until Settle.
type Tab struct {
	Host   *host.Host
	Router *host.Router

	Date    puzzle.Day
	History []string          // of fragments
	Place   int               // in the history
	Storage map[string]string // what the tab keeps through a reload

	Bookmarked string // It is the device's, and so outlives the tab.

	// These record what the page has done to the device.
	Clipboard  string
	Downloads  map[string][]byte
	Printed    int
	FullScreen bool

	mu      sync.Mutex
	queue   []func()
	inputs  map[host.ID]string
	focused host.ID
	now     time.Duration
	tick    func(time.Duration)
}

// New returns a tab with no pages yet.
func New(builtIn *dictionary.BuiltIn, storage store.Store) *Tab {
	t := &Tab{
		Date:      puzzle.DayOf(2026, time.December, 7),
		History:   []string{""},
		Downloads: map[string][]byte{},
		Storage:   map[string]string{},
		inputs:    map[host.ID]string{},
	}
	t.Host = host.New(t, savedlists.New(builtIn.Files, storage))
	t.Router = &host.Router{Host: t.Host}
	return t
}

// Start gives the tab a page, and opens it at a fragment.
func Start[P host.Page](t *Tab, name string, newPage func(*host.Host) P, fragment string) P {
	page := host.Add(t.Router, name, say.Message{}, newPage)
	host.Add(t.Router, elsewhere, say.Message{}, newOtherPage)
	t.History[t.Place] = fragment
	t.Router.Open(fragment)
	t.Settle()
	return page
}

// Reloaded returns the tab as a reload leaves it, for [Start] to give a page at its Fragment.
func (t *Tab) Reloaded() *Tab {
	t.Host.KeepTyping()
	next := New(t.Host.Lists.Files.Language(dictionary.DefaultLanguage), t.Host.Lists.Store)
	next.Date, next.History, next.Place, next.Storage = t.Date, t.History, t.Place, t.Storage
	next.Bookmarked = t.Bookmarked
	return next
}

// elsewhere is the name of a page that a started tab has besides its own.
const elsewhere = "elsewhere"

// An otherPage shows nothing, and has a field with an ID that the real pages use too.
type otherPage struct{ from *host.Input }

func newOtherPage(h *host.Host) otherPage { return otherPage{h.NewInput("from")} }

func (p otherPage) Open(*link.Reader) { p.from.Set("other") }
func (otherPage) Close()              {}
func (otherPage) Title() say.Message  { return say.Message{} }
func (otherPage) List() link.List     { return link.List{} }

// LeaveAndReturn goes to another page, and comes back by the header's link.
func (t *Tab) LeaveAndReturn() {
	route := t.Router.Current
	t.Host.Follow(link.To(elsewhere))
	t.Settle()
	t.Visit(t.Router.AddressOf(route))
	t.Settle()
}

// Type changes a field as a visitor would.
func (t *Tab) Type(id host.ID, text string) {
	t.SetInput(id, text)
	t.Host.NoteTyping(id, text)
}

// Settle runs until there is nothing left to do.
func (t *Tab) Settle() {
	for {
		t.Host.Wait()
		t.mu.Lock()
		queue := t.queue
		t.queue = nil
		t.mu.Unlock()
		if queue == nil {
			return
		}
		for _, f := range queue {
			f()
		}
	}
}

// Fragment returns the address.
func (t *Tab) Fragment() string { return t.History[t.Place] }

// Go moves through the history, as Back (-1) and Forward (1) do. It reports false at either end.
func (t *Tab) Go(steps int) bool {
	if place := t.Place + steps; place < 0 || place >= len(t.History) {
		return false
	}
	t.Place += steps
	t.Router.Open(t.Fragment())
	return true
}

// Pass lets time go by, a frame at a time.
func (t *Tab) Pass(duration time.Duration) {
	const frame = time.Second / 60
	for end := t.now + duration; t.now < end; t.now += frame {
		if t.tick != nil {
			t.tick(t.now)
			t.Settle()
		}
	}
}

// Ticking reports whether the page has asked for frames.
func (t *Tab) Ticking() bool { return t.tick != nil }

// The rest is the [host.Window], whose interfaces say what each method does.

func (t *Tab) Do(f func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.queue = append(t.queue, f)
}

func (t *Tab) Animate(f func())                         { t.Do(f) }
func (t *Tab) AfterDraw(f func())                       { t.Do(f) }
func (t *Tab) Soon(f func())                            { t.Do(f) }
func (*Tab) Polite(ctx context.Context) context.Context { return ctx }

func (t *Tab) Push(fragment string) {
	if fragment != t.Fragment() {
		t.Place++
		t.History = append(t.History[:t.Place], fragment)
	}
}

func (t *Tab) Replace(fragment func() string) { t.History[t.Place] = fragment() }

func (t *Tab) Visit(fragment string) {
	if fragment != t.Fragment() {
		t.Push(fragment)
		t.Do(func() { t.Router.Open(t.Fragment()) })
	}
}

func (t *Tab) Keep(key, text string)  { t.Storage[key] = text }
func (t *Tab) Kept(key string) string { return t.Storage[key] }

func (*Tab) Locale(string) say.Locale { return say.English().Locale }

func (t *Tab) Bookmark() string        { return t.Bookmarked }
func (t *Tab) SetBookmark(text string) { t.Bookmarked = text }

func (*Tab) URL(fragment string) string { return "https://example.org/" + fragment }

func (t *Tab) Input(id host.ID) (string, bool) {
	text, present := t.inputs[id]
	return text, present
}

func (t *Tab) SetInput(id host.ID, text string) { t.inputs[id] = text }
func (t *Tab) Focused() host.ID                 { return t.focused }
func (t *Tab) Focus(id host.ID)                 { t.focused = id }
func (t *Tab) Blur(host.ID)                     { t.focused = "" }
func (*Tab) OnScreen(host.ID) bool              { return true }
func (*Tab) Reveal(host.ID)                     {}
func (*Tab) ScrollToTop()                       {}

func (t *Tab) Now() time.Duration                  { return t.now }
func (t *Tab) Today() puzzle.Day                   { return t.Date }
func (*Tab) UntilTomorrow() time.Duration          { return 12 * time.Hour }
func (t *Tab) Wall() time.Time                     { return t.Date.Time().Add(t.now) }
func (t *Tab) EveryFrame(tick func(time.Duration)) { t.tick = tick }
func (t *Tab) StopFrames()                         { t.tick = nil }

func (*Tab) Embedded() bool                { return false }
func (*Tab) Touch() bool                   { return false }
func (*Tab) ReducedMotion() bool           { return false }
func (*Tab) Width() int                    { return 0 }
func (*Tab) CanFillScreen() bool           { return true }
func (t *Tab) Fullscreen(on bool)          { t.FullScreen = on }
func (t *Tab) Print()                      { t.Printed++ }
func (*Tab) InstallsByHand() bool          { return false }
func (*Tab) Persisted() bool               { return false }
func (*Tab) Persist() bool                 { return true }
func (*Tab) OfferToShare(_, _ string) bool { return false }

func (t *Tab) WriteClipboard(text string) bool {
	t.Do(func() { t.Clipboard = text })
	return true
}

func (t *Tab) Download(_ context.Context, name, _ string, pieces ...[]byte) {
	t.Do(func() { t.Downloads[name] = bytes.Join(pieces, nil) })
}

func (*Tab) Paint(string, float64) ([]byte, int, error) { return nil, 0, errors.ErrUnsupported }
func (*Tab) PNG(string, float64) ([]byte, error)        { return nil, errors.ErrUnsupported }

func (*Tab) Decode(label string, r io.Reader) (io.Reader, error) {
	encoding, err := htmlindex.Get(label)
	if err != nil {
		return nil, err
	}
	return encoding.NewDecoder().Reader(r), nil
}
