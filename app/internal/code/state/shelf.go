package state

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"

	"wordladder/app/internal/code/drafts"
	"wordladder/app/internal/host"
	"wordladder/app/internal/link"
	"wordladder/app/internal/store"
	"wordladder/internal/say"
)

// The tab keeps its program, and whether the store has yet to get that. Unlike the store, the tab is written at once,
// so a reload loses nothing.
const (
	tabsDraft   = "code/draft"
	tabsUnsaved = "code/unsaved"
)

// A Shelf is the visitor's own programs.
type Shelf struct {
	Drafts   []drafts.Draft // as last read
	Borrowed bool           // The program on show came in a link, and has not been edited.
	Unsaved  say.Message    // why it could not be stored

	draft     drafts.Draft // the program on show, once it has been edited since it was opened
	grownFrom drafts.Draft // what was opened
	unwritten []save
	listing   host.Task
}

type save struct{ draft, grownFrom drafts.Draft }

// borrow shows a program that becomes the visitor's only if they edit it.
func (p *Page) borrow(program drafts.Program) {
	p.Borrowed, p.draft, p.grownFrom = true, drafts.Draft{}, drafts.Draft{}
	p.show(program)
	p.listDrafts(func() {})
}

// openOwn shows the tab's program or, in a new tab, the one that was edited last.
func (p *Page) openOwn() {
	kept, isKept := drafts.Decode([]byte(p.Host.Kept(tabsDraft)))
	p.adopt(kept)
	p.listDrafts(func() {
		switch {
		case p.Program != kept.Program:
		case !isKept && len(p.Drafts) > 0:
			p.Host.Keep(tabsDraft, string(p.Drafts[0].Encode()))
			p.adopt(p.Drafts[0])
		case p.Host.Kept(tabsUnsaved) != "" && len(p.unwritten) == 0:
			p.keep()
		}
	})
}

func (p *Page) adopt(d drafts.Draft) {
	if d.ID == "" || d.ID != p.draft.ID {
		p.draft, p.grownFrom = drafts.Draft{}, d
	}
	p.Borrowed = false
	p.show(d.Program)
}

// OpenDraft shows another of the visitor's programs. The zero draft starts a blank one.
func (p *Page) OpenDraft(d drafts.Draft) {
	p.Host.Keep(tabsDraft, string(d.Encode()))
	p.Stop()
	p.Host.Record(link.To("code"))
	p.adopt(d)
	p.listDrafts(func() {})
}

// Others returns the visitor's programs, apart from the one on show.
func (p *Page) Others() []drafts.Draft {
	return slices.DeleteFunc(slices.Clone(p.Drafts), func(d drafts.Draft) bool {
		isReplaced := d.ID == p.grownFrom.ID && d.Program == p.grownFrom.Program
		return d.ID == p.draft.ID || d.Program == p.Program || isReplaced
	})
}

func (p *Page) listDrafts(then func()) {
	p.listing.Start(p.Host, func(context.Context) func() {
		all, _ := drafts.All(p.Host.Lists.Store) // The shell reports a store that cannot be read.
		return func() {
			p.Drafts = all
			then()
		}
	})
}

// keep stores the program on show. One that came in a link becomes the visitor's own, and Back leads to the original.
func (p *Page) keep() {
	h := p.Host
	if !h.Link.Bare() {
		h.Record(link.To("code"))
	}
	if p.draft.ID == "" {
		p.draft.ID = strconv.FormatUint(rand.Uint64(), 36)
	}
	p.Borrowed, p.draft.Program, p.draft.Edited = false, p.Program, h.Wall().UnixMilli()
	h.Keep(tabsDraft, string(p.draft.Encode()))
	h.Keep(tabsUnsaved, "1")

	// The first of the unwritten saves is under way. A later one of the same draft need not be made.
	if last := len(p.unwritten) - 1; last > 0 && p.unwritten[last].draft.ID == p.draft.ID {
		p.unwritten = p.unwritten[:last]
	}
	p.unwritten = append(p.unwritten, save{p.draft, p.grownFrom})
	if len(p.unwritten) == 1 {
		p.write()
	}
}

func (p *Page) write() {
	h, next := p.Host, p.unwritten[0]
	h.Go(func() {
		err := drafts.Save(h.Lists.Store, next.draft, next.grownFrom)
		h.Do(func() {
			p.unwritten, p.Unsaved = p.unwritten[1:], say.Message{}
			if err != nil {
				p.Unsaved = say.Text("code.unsaved").Part("cause", store.Explain(err))
			}
			if len(p.unwritten) > 0 {
				p.write()
			} else if err == nil {
				h.Keep(tabsUnsaved, "")
			}
		})
	})
}
