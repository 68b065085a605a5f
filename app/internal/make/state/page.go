// Package state is the state of the Make page.
package state

import (
	"wordladder/app/internal/host"
	"wordladder/app/internal/link"
	"wordladder/internal/dictionary"
	"wordladder/internal/say"
)

// A Section is one part of the page, and its value of the link's view parameter.
type Section string

const (
	Editing  Section = "edit"
	Printing Section = "worksheet"
	Playing  Section = "play"
)

func (s Section) String() string { return string(s) }

// A Page shows one of its sections.
type Page struct {
	Host    *host.Host
	Section Section
	Editor  *Editor
	Saved   *SavedLadders
	Sheet   *Sheet
	Player  *Player
}

// New returns the page.
func New(h *host.Host) *Page {
	editor := newEditor(h)
	return &Page{Host: h, Editor: editor, Saved: newSavedLadders(h, editor), Sheet: newSheet(h), Player: newPlayer(h)}
}

func (p *Page) Open(r *link.Reader) {
	p.Close()
	p.Section = link.Choice(r, "view", Editing, Printing, Playing)
	switch p.Section {
	case Editing:
		p.Editor.open(r)
		p.Saved.load()
	case Printing:
		p.Sheet.open(r)
	case Playing:
		p.Player.open(r)
	}
}

func (p *Page) Close() {
	p.Editor.close()
	p.Sheet.Task.Cancel()
	p.Player.translating.Cancel()
	if p.Section == Playing {
		p.Host.Fullscreen(false)
	}
}

// LinkTo leads to the editor or to the worksheets, as they were left.
func (p *Page) LinkTo(s Section) link.Link {
	switch {
	case s == Editing:
		return p.Editor.Address()
	case p.Sheet.Order.Count > 0:
		return p.Sheet.Order.Link()
	}
	l := link.To("make").With("view", string(s))
	if list := p.Editor.Draft.List; list.Level == dictionary.Young { // It is the only level that puzzles keep to.
		return l.WithList(list)
	}
	return l
}

// Presenting reports whether a ladder is being played, which takes the whole window.
func (p *Page) Presenting() bool { return p.Section == Playing && p.Player.Whole }

func (p *Page) Refresh() {
	if p.Section == Editing {
		p.Saved.load()
	}
}

func (p *Page) BeforePrint() {
	switch {
	case p.Section == Editing && p.Editor.Words.Edited():
		p.Editor.Submit()
	case p.Section == Printing && p.Sheet.Edited():
		p.Sheet.Submit()
	}
}

func (p *Page) Key(key host.Key) (action func()) {
	switch {
	case p.Presenting():
		return p.Player.key(key)
	case p.Section == Editing:
		return p.Editor.key(key)
	}
	return nil
}

func (p *Page) Title() say.Message {
	switch {
	case p.Presenting():
		return say.Verbatim(p.Player.TitleSoFar())
	case p.Section == Printing:
		return say.Text("make.worksheet")
	}
	return say.Text("page.make")
}

// Speller is nil for a worksheet, whose words are all its list's.
func (p *Page) Speller() func(word string) string {
	switch p.Section {
	case Editing:
		return p.Editor.speller()
	case Playing:
		return p.Player.Spell
	}
	return nil
}

func (p *Page) List() link.List {
	switch p.Section {
	case Editing:
		return p.Editor.Draft.List
	case Printing:
		return p.Sheet.Order.List
	}
	return p.Host.Lists.Chosen()
}
