// Package state is the state of the Words page.
package state

import (
	"wordladder/app/internal/host"
	"wordladder/app/internal/link"
	"wordladder/internal/say"
)

// A Page has the lists that there are, one being added, and one being explored.
type Page struct {
	Host     *host.Host
	Lists    *Lists
	Adder    *Adder
	Explorer *Explorer
}

var (
	_ host.FileTaker = (*Page)(nil)
	_ host.KeyTaker  = (*Page)(nil)
)

// New returns the page.
func New(h *host.Host) *Page {
	explorer := newExplorer(h)
	lists := newLists(h, explorer.followChoice)
	return &Page{Host: h, Lists: lists, Adder: newAdder(h, lists), Explorer: explorer}
}

func (p *Page) Open(r *link.Reader) {
	p.Lists.refresh(p.Adder.reopenDraft)
	p.Explorer.open(r)
}

// Close lets a file go on being read, so that it is ready on coming back.
func (p *Page) Close() { p.Explorer.Task.Cancel() }

func (*Page) Title() say.Message { return say.Text("words.title") }

func (p *Page) List() link.List { return p.Host.Lists.Chosen() }

// Speller is that of the list being explored, which a link may have named.
func (p *Page) Speller() func(word string) string {
	if list := p.Host.Lists.Opened(p.Explorer.View.List); list != nil {
		return list.Speller(p.Explorer.View.Word)
	}
	return nil
}

func (*Page) WantsFile(bool) bool { return true }

func (p *Page) TakeFile(file host.File) { p.Adder.TakeFile(file) }

func (p *Page) Key(key host.Key) (action func()) {
	if key.Name == "Escape" && p.Lists.Renaming != "" {
		return p.Lists.StopRenaming
	}
	return nil
}
