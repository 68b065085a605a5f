// Package host is what the state of a page stands on: a window, the word lists,
// the address and background work. It is plain Go, as that state is.
//
// State changes only in event handlers and in functions passed to Do, and the
// page is drawn after each.
package host

import (
	"cmp"
	"context"
	"sync"

	"wordladder/app/internal/link"
	"wordladder/app/internal/savedlists"
	"wordladder/internal/dictionary"
	"wordladder/internal/say"
)

// A Host gives pages their way to the rest of the program.
type Host struct {
	Window
	Lists *savedlists.Library

	Link     link.Link // of the view on show
	Awaiting link.Link // a link whose list is not on this device
	Carried  link.List // the last small list that came in a link

	Prerendering bool // The page is being drawn for every visitor at once, as the site is built.

	Restorers []Restorer // of the pages that store anything

	// The shell shows these.
	Complaints []say.Message // about the link, or about what was typed
	Panel      ID            // the menu or dialog that is open, by the ID of its button
	Spoken     Notice        // for screen readers only
	Toast      Notice

	page        string              // the name of the page that is on show, or is being built
	pages       []string            // the names of them all
	inputs      map[string][]*Input // by page
	opening     bool                // What is running is part of opening a link.
	opener      ID                  // of the panel
	unprotected bool                // against eviction
	background  workCount
	catalogues  sync.Map // of *say.Language, by code
}

// These elements of a search's stage take the focus, on any page that has one.
const (
	PickedWord ID = "picked"  // the word of the picture that was picked last
	StepButton ID = "forward" // where the focus must be for a clicker to work
)

// A Notice has a serial number, so that saying the same thing twice shows.
type Notice struct {
	say.Message
	Serial int
}

// New returns a host.
func New(window Window, lists *savedlists.Library) *Host {
	lists.Decode = window.Decode
	return &Host{Window: window, Lists: lists, inputs: map[string][]*Input{}}
}

// Record makes a link the address, as a step in the history that Back will undo.
func (h *Host) Record(l link.Link) {
	h.Link, h.Complaints = l, nil
	h.Announce(say.Message{})
	h.keepOverflow(l)
	h.Push(l.Address())
}

// Amend makes a link the address, in the same step of the history.
func (h *Host) Amend(l link.Link) {
	h.Link = l
	h.Replace(l.Address)
}

// Follow opens a link, of any page.
func (h *Host) Follow(l link.Link) {
	h.keepOverflow(l)
	h.Visit(l.Address())
}

func overflowKey(key string) string { return "words/" + key }

// keepOverflow keeps for the tab any words that the link's address has no room for.
func (h *Host) keepOverflow(l link.Link) {
	if key, words := l.Overflow(); key != "" {
		h.Keep(overflowKey(key), words)
	}
}

// FocusNext moves the focus to an element once it has been drawn.
func (h *Host) FocusNext(id ID) { h.AfterDraw(func() { h.Focus(id) }) }

// RevealNext scrolls to an element once it has been drawn.
func (h *Host) RevealNext(id ID) { h.AfterDraw(func() { h.Reveal(id) }) }

// TogglePanel opens a menu or a dialog, or closes it.
func (h *Host) TogglePanel(id ID) {
	if h.Panel == id {
		h.ClosePanel()
	} else {
		h.OpenPanel(id, cmp.Or(h.Panel, id))
	}
}

// OpenPanel opens one that belongs to a button, which may be that of the menu it came from.
func (h *Host) OpenPanel(id, opener ID) { h.Panel, h.opener = id, opener }

// ClosePanel gives the focus back to the button that opened it.
func (h *Host) ClosePanel() {
	h.FocusNext(h.opener)
	h.Panel = ""
}

// Announce has screen readers say something, in place of what may no longer be true.
func (h *Host) Announce(m say.Message) { h.Spoken = Notice{m, h.Spoken.Serial + 1} }

// Say shows a brief message, and announces it.
func (h *Host) Say(m say.Message) { h.Toast = Notice{m, h.Toast.Serial + 1} }

// Copy puts text on the clipboard and says how that went.
func (h *Host) Copy(text string, done say.Message) {
	h.Go(func() {
		if !h.WriteClipboard(text) {
			done = say.Text("share.copying-refused")
		}
		h.Do(func() { h.Say(done) })
	})
}

// ShareLink offers a link through the device's share sheet, or else copies it.
func (h *Host) ShareLink(about say.Message, l link.Link) {
	if key, _ := l.Overflow(); key != "" {
		h.Say(say.Text("share.list-too-long"))
		return
	}
	url := h.URL(l.Address())
	h.share(about.String(), url, url, say.Text("share.link-copied"))
}

// ShareText is [Host.ShareLink] for text that matters as much as the link.
func (h *Host) ShareText(text string, l link.Link) {
	url := h.URL(l.Address())
	h.share(text, url, text+"\n"+url, say.Text("share.text-copied"))
}

func (h *Host) share(text, url, toCopy string, copied say.Message) {
	h.Go(func() {
		if !h.OfferToShare(text, url) {
			h.Copy(toCopy, copied)
		}
	})
}

// Use makes a list the one that pages open with, now and on later visits. The words of another language may not be on
// the device, and if they cannot be loaded the earlier choice stands.
func (h *Host) Use(list link.List) {
	before := h.Lists.Chosen()
	remember := h.Lists.Choose(list)
	h.ForgetViews()
	mayBeAbsent := list.BuiltIn() && list.Language != before.Language
	h.Go(func() {
		if !mayBeAbsent || h.Lists.CanLoad(list) {
			h.keepChoice(list, remember)
			return
		}
		h.Do(func() {
			if h.Lists.Chosen() == list {
				h.Lists.Choose(before) // It is stored already.
				h.ForgetViews()
				h.Say(say.Text("list.choice-not-kept").Part("list", h.Lists.Name(list)))
			}
		})
	})
}

// keepChoice stores a choice, unless a later one has been made meanwhile.
func (h *Host) keepChoice(list link.List, remember func() error) {
	if !list.BuiltIn() || h.Lists.Chosen().Language == list.Language {
		_ = remember() // Without storage, the choice lasts for the visit.
	}
}

// UseLanguageOf is [Host.Use] for a page that has levels of its own. A level that was chosen elsewhere stays.
func (h *Host) UseLanguageOf(list link.List) {
	_, isSaved := h.Lists.Find(list)
	if chosen := h.Lists.Chosen(); isSaved {
		h.Use(list)
	} else if list.BuiltIn() && (!chosen.BuiltIn() || list.Language != chosen.Language) {
		h.Use(link.InLanguage(list.Language))
	}
}

// Messages returns the catalogue of a language that the site can speak. It may block.
func (h *Host) Messages(code string) (*say.Language, error) {
	if code == dictionary.DefaultLanguage {
		return say.English(), nil
	}
	if known, ok := h.catalogues.Load(code); ok {
		return known.(*say.Language), nil
	}
	file, err := h.Lists.Files.Read(dictionary.MessagesFile(code))
	if err != nil {
		return nil, err
	}
	language, err := say.Parse([]byte(file), h.Locale(code))
	if err != nil {
		return nil, err
	}
	language.Code = code
	h.catalogues.Store(code, language)
	return language, nil
}

// WithChosen calls then with the list that pages open with: at once if that is known, and otherwise as a task.
func (h *Host) WithChosen(t *Task, then func(link.List)) {
	if h.Lists.KnowsChosen() {
		then(h.Lists.Chosen())
		return
	}
	t.Start(h, func(context.Context) func() {
		chosen := h.Lists.LoadChosen()
		return func() { then(chosen) }
	})
}

// ForgetViews makes the other pages start afresh, as their lists have changed. Work in progress is never forgotten.
func (h *Host) ForgetViews() {
	for _, page := range h.pages {
		if !link.Parse(h.Kept(lastViewKey(page))).HoldsWork() {
			h.Keep(lastViewKey(page), "")
		}
	}
}

// lastViewKey is where the tab keeps the address at which a page was left.
func lastViewKey(page string) string { return "view/" + page }

// AskForFile sets the link on show aside until its word list has been added.
func (h *Host) AskForFile() {
	h.Awaiting = h.Link
	h.Follow(link.To("words"))
}
