// Package state is the state of the Play page.
package state

import (
	"strings"

	"wordladder/app/internal/host"
	"wordladder/app/internal/link"
	"wordladder/internal/say"
)

// A Section is one part of the page, and its value of the link's view parameter.
type Section string

const (
	Playing   Section = "game"
	Choosing  Section = "practice"
	Reviewing Section = "history"
)

func (s Section) String() string { return string(s) }

// Link returns the link to the start of the section.
func (s Section) Link() link.Link { return link.To("play").Unless("view", string(s), string(Playing)) }

// A Page shows one of its sections.
type Page struct {
	Host     *host.Host
	Section  Section
	Board    *Board
	Practice *Practice
	History  *History
}

var (
	_ host.Refresher = (*Page)(nil)
	_ host.FileTaker = (*Page)(nil)
	_ host.KeyTaker  = (*Page)(nil)
)

// New returns the page.
func New(h *host.Host) *Page {
	return &Page{Host: h, Board: newBoard(h), Practice: newPractice(h), History: newHistory(h)}
}

// Forward sends the links of worksheets to Make.
func (p *Page) Forward(l link.Link) (to link.Link, moved bool) {
	l.Page = "make"
	return l, strings.EqualFold(l.Get("view"), "worksheet")
}

func (p *Page) Open(r *link.Reader) {
	p.Close()
	p.Section = link.Choice(r, "view", Playing, Choosing, Reviewing)
	switch p.Section {
	case Playing:
		p.Board.open(r)
	case Choosing:
		p.Practice.open(r)
	case Reviewing:
		p.History.load()
	}
}

func (p *Page) Close() {
	p.Board.Task.Cancel()
	p.Practice.Task.Cancel()
}

func (p *Page) Refresh() {
	switch p.Section {
	case Playing:
		p.Board.refresh()
	case Reviewing:
		p.History.load()
	}
}

func (p *Page) Key(key host.Key) (action func()) {
	if p.Section != Playing {
		return nil
	}
	return p.Board.key(key)
}

func (p *Page) WantsFile(onShow bool) bool { return onShow && p.Section == Reviewing }

func (p *Page) TakeFile(file host.File) { p.History.Import(file) }

func (p *Page) Title() say.Message { return say.Text("page.play") }

func (p *Page) List() link.List {
	if p.Section == Playing {
		return p.Board.Puzzle.Pair.List
	}
	return p.Host.Lists.Chosen()
}
