// Package state is the state of the Play page.
package state

import (
	"cmp"
	"context"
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

	language string // of the daily puzzles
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
	if r.Has("lang") || p.Section == Playing && !r.Bare() {
		p.openIn(r, p.Host.Lists.BuiltInFor(link.InLanguage(r.Language())))
		return
	}
	p.Host.WithChosen(&p.Board.Task, func(chosen link.List) {
		if !chosen.BuiltIn() {
			chosen = link.List{}
		}
		p.withStreakKept(chosen, func(list link.List) {
			p.openIn(r, list)
			p.Host.Complaints = r.Complaints
		})
	})
}

// withStreakKept calls then with the list for the daily puzzle. That is the usual one, unless the visitor has never
// chosen it and would lose a streak in English by it: earlier releases dealt English to everyone.
func (p *Page) withStreakKept(usual link.List, then func(link.List)) {
	if p.Section == Choosing || usual.Language == "" || p.Host.Lists.HasChosen() {
		then(usual)
		return
	}
	today := p.Host.Today()
	p.Board.Task.Start(p.Host, func(context.Context) func() {
		history, _ := book(p.Host).History() // The section that opens reports a store that cannot be read.
		inEnglish, _ := history.DailiesIn("").Streak(today)
		inUsual, _ := history.DailiesIn(usual.Language).Streak(today)
		if inEnglish > 1 && inUsual == 0 {
			usual = link.List{}
		}
		return func() { then(usual) }
	})
}

func (p *Page) openIn(r *link.Reader, builtIn link.List) {
	p.language = builtIn.Language
	switch p.Section {
	case Playing:
		p.Board.open(r, p.language)
	case Choosing:
		p.Practice.open(r)
	case Reviewing:
		p.History.Language = p.language
		p.History.load()
	}
}

// LinkTo leads to a section, in the language of the puzzle on show.
func (p *Page) LinkTo(s Section) link.Link {
	lists := p.Host.Lists
	usual := ""
	if chosen := lists.Chosen(); chosen.BuiltIn() {
		usual = chosen.Language
	}
	if p.language == usual {
		return s.Link()
	}
	return s.Link().With("lang", lists.Files.Language(p.language).Code)
}

// DealAnother starts a random game after one that is over: on the chosen list, unless that is in another language.
func (p *Page) DealAnother() {
	p.Host.WithChosen(&p.Practice.Task, func(list link.List) {
		if played := p.Board.Table.Pair.List; played.Language != list.Language {
			list, p.Practice.Letters = played, 0
		}
		p.Practice.DealOn(list)
	})
}

// LookAtLanguage turns to the calendar of another built-in list. It is no choice of a list.
func (p *Page) LookAtLanguage(list link.List) {
	p.Host.Follow(p.Section.Link().With("lang", p.Host.Lists.Language(list).Code))
}

// MoveTo plays the link's words on the built-in list that they belong to.
func (p *Page) MoveTo(home link.List) {
	p.Host.Use(home)
	p.Host.Follow(p.Host.Link.WithoutList().WithList(home))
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
		return cmp.Or(p.Board.Puzzle.Pair.List, link.InLanguage(p.language))
	}
	return p.Host.Lists.Chosen()
}
