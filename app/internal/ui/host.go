// Package ui has what the pages share: their host, and small pieces of markup.
package ui

import (
	"sync"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/library"
	"wordladder/app/internal/link"
)

// A Page is one of the site's views. It lives as long as the program does.
type Page interface {
	// Open shows what a link asks for. Faults in the link go into the reader.
	Open(*link.Reader)
	// Close stops the page's work when another page takes its place.
	Close()
	Render() app.UI
	// Describe returns the title of the view, and the name of the list in use.
	Describe() (title, list string)
}

// A Host gives pages their way to the rest of the program. Pages change state
// only in event handlers and in functions passed to Do; each is followed by a render.
type Host struct {
	Library *library.Library
	Clock   browser.Clock

	Views   map[string]string // fragments to come back to, by page
	Waiting link.Link         // a link whose list is not on this device

	// The shell shows these.
	Link       link.Link // of the current view
	Complaints []string  // about the link that opened it
	Spoken     Message   // for screen readers only
	Toast      Message

	mu      sync.Mutex
	mounted *app.Context
	after   []func() // waiting for the mount
	tasks   sync.WaitGroup
}

// A Message has a serial number, so that saying the same thing twice shows.
type Message struct {
	Text   string
	Serial int
}

// Mount connects the host to the root component.
func (h *Host) Mount(ctx app.Context) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.mounted = &ctx
	for _, f := range h.after {
		h.After(f)
	}
	h.after = nil
}

// Live reports whether the program has taken over from the prerendered page.
func (h *Host) Live() bool { return h.mounted != nil }

// Do runs f in turn with the event handlers, and then renders. Any goroutine may call it.
func (h *Host) Do(f func()) {
	h.mu.Lock()
	ctx := h.mounted
	if ctx == nil {
		defer h.mu.Unlock()
		f()
		return
	}
	h.mu.Unlock()
	ctx.Dispatch(func(app.Context) { f() })
}

// After runs f once the next render is in the document.
func (h *Host) After(f func()) {
	if h.mounted == nil {
		h.after = append(h.after, f)
		return
	}
	h.mounted.Defer(func(app.Context) { f() })
}

// Soon runs f through Do once the browser has had a turn to show the next render.
// Prerendering has no browser, and runs it at once.
func (h *Host) Soon(f func()) {
	if !app.IsClient {
		f()
		return
	}
	h.After(func() {
		go func() {
			browser.Rest()
			h.Do(f)
		}()
	})
}

// Settle waits for the tasks that are running, but for no longer than patience.
func (h *Host) Settle(patience time.Duration) {
	done := make(chan struct{})
	go func() {
		h.tasks.Wait()
		close(done)
	}()
	timeout := time.NewTimer(patience)
	defer timeout.Stop()
	select {
	case <-done:
	case <-timeout.C:
	}
}

// Push records a new view, which Back will leave.
func (h *Host) Push(l link.Link) {
	h.Link, h.Complaints = l, nil
	browser.Push(l.String())
}

// Replace records a small change to the current view.
func (h *Host) Replace(l link.Link) {
	h.Link = l
	browser.Replace(l.String)
}

// Announce has screen readers say something.
func (h *Host) Announce(text string) { h.Spoken = Message{text, h.Spoken.Serial + 1} }

// Say shows a brief message, and announces it.
func (h *Host) Say(text string) { h.Toast = Message{text, h.Toast.Serial + 1} }

// Copy puts text on the clipboard and says how that went.
func (h *Host) Copy(text, done string) {
	go func() {
		if !browser.Copy(text) {
			done = "This browser did not allow copying."
		}
		h.Do(func() { h.Say(done) })
	}()
}

// Share offers a link through the device's share sheet, or else copies it.
func (h *Host) Share(text string, l link.Link) { h.share(text, l, "", "Link copied") }

// ShareText is [Host.Share] for text that matters as much as the link.
func (h *Host) ShareText(text string, l link.Link) {
	h.share(text, l, text+"\n", "Copied, ready to paste")
}

func (h *Host) share(text string, l link.Link, copyFirst, copied string) {
	address := browser.Address(l.String())
	go func() {
		if !browser.Share(text, address) {
			h.Copy(copyFirst+address, copied)
		}
	}()
}

// Use makes a list the one that pages open with, now and on later visits.
func (h *Host) Use(list link.List) {
	remember := h.Library.Choose(list)
	go func() { _ = remember() }() // without storage, the choice lasts for the visit
	h.ForgetViews()
}

// ForgetViews makes the other pages start afresh, as their lists have changed.
func (h *Host) ForgetViews() { clear(h.Views) }
