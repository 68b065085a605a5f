// Package state is the state of the Solve page.
package state

import (
	"context"

	"wordladder/app/internal/host"
	"wordladder/app/internal/ladderview/braid"
	"wordladder/app/internal/link"
	"wordladder/app/internal/pairform/asking"
	"wordladder/app/internal/pairform/form"
	"wordladder/app/internal/share"
	"wordladder/app/internal/solve/answer"
	"wordladder/internal/dictionary"
	"wordladder/internal/say"
)

// These are the elements that the page moves the focus to, or looks for it in.
const (
	SolveButton   host.ID = "solve"
	OptionsButton host.ID = "options"
	UndoButton    host.ID = "undo"
)

// A Page has a view, which its form, its answer and its link all show.
type Page struct {
	Host        *host.Host
	Form        *form.Form
	View        View
	Answer      answer.Answer // It is zero while Task is finding one.
	Definitions dictionary.Definitions
	Undefined   bool // The definitions could not be loaded.
	Playback    Playback
	FirstRung   int // of those drawn
	OptionsOpen bool
	Task        host.Task
	Sharing     *share.Sharing

	extras    host.Task // what can wait until the answer is on show
	trail     trail
	definedIn string // the language of Definitions
}

// New returns the page.
func New(h *host.Host) *Page {
	p := &Page{Host: h, trail: trail{tab: h}}
	p.Form, p.Sharing = form.New(h, p.ask), share.New(h, p)
	return p
}

func (p *Page) Open(r *link.Reader) {
	view := readView(r)
	if r.NamesPair() {
		p.trail.open(view)
		p.solve(view, p.present)
	} else {
		p.openExample(view, r.NamesList())
	}
}

// openExample can take a while. The form works meanwhile, and keeps what is typed into it.
func (p *Page) openExample(view View, listIsNamed bool) {
	lists, width := p.Host.Lists, p.diagramWidth()
	if !listIsNamed {
		view.Pair.List = lists.Chosen()
	}
	view.Pair = asking.BuiltInExample(lists, view.Pair)
	p.trail.restart(view)
	p.await(view)
	p.Task.Start(p.Host, func(ctx context.Context) func() {
		if !listIsNamed {
			view.Pair.List = lists.LoadChosen()
		}
		view.Pair = asking.Example(ctx, lists, view.Pair)
		found := answer.Find(ctx, lists, view.Pair, view.Route, width)
		return func() {
			p.View = view
			p.trail.restart(view)
			p.Form.Fill(view.Pair)
			p.show(found)
		}
	})
}

func (p *Page) Close() {
	p.Task.Cancel()
	p.extras.Cancel()
	p.Finish()
}

func (p *Page) Title() say.Message {
	if p.Answer.Ladder == nil || p.Host.Link.Bare() {
		return say.Message{}
	}
	return say.Text("solve.title").With("from", say.Spelt(p.Answer.From)).With("to", say.Spelt(p.Answer.To))
}

func (p *Page) List() link.List { return p.View.Pair.List }

func (p *Page) diagramWidth() int { return braid.Width(p.Host.Width()) }

// await shows a view that has no answer yet.
func (p *Page) await(view View) {
	p.View = view
	p.Form.Fill(view.Pair)
	p.show(answer.Answer{})
}

func (p *Page) solve(view View, then func()) {
	lists, width := p.Host.Lists, p.diagramWidth()
	p.await(view)
	p.Task.Start(p.Host, func(ctx context.Context) func() {
		found := answer.Find(ctx, lists, view.Pair, view.Route, width)
		return func() {
			p.show(found)
			then()
		}
	})
}

// show puts up an answer whole, and sends for what it can do without.
func (p *Page) show(a answer.Answer) {
	p.Answer, p.Form.Obstacles = a, a.Obstacles
	p.setPlayback(finished(a.Moves()))
	p.Undefined, p.FirstRung = false, 0
	p.extras.Cancel()
	if a.Ladder != nil && a.Route != p.View.Route { // No shortest ladder has the word that was picked.
		p.View.Route = a.Route
		p.trail.back()
		p.trail.add(p.View)
		p.Host.Amend(p.View.Link())
	}
	complete := true
	if a.Ladder != nil {
		p.Definitions, complete = p.Glossary().DefineAtOnce(a.Ladder)
		p.definedIn = p.Glossary().Language
	}
	if !complete || a.MayHaveRemedies() {
		glossary := p.Glossary()
		p.extras.StartSoon(p.Host, func(ctx context.Context) func() { return p.findExtras(ctx, a, glossary) })
	}
}

// Glossary returns the meanings of the answer's words, in the visitor's language where there is a choice.
func (p *Page) Glossary() dictionary.Glossary {
	list := p.Answer.List
	g := list.Glossary(say.Code())
	g.Spell = list.Speller(append(p.View.Pair.Question().Via, p.View.Pair.From, p.View.Pair.To)...)
	g.Sounds = true
	return g
}

// Refresh catches up with a change of the interface's language.
func (p *Page) Refresh() {
	if p.Answer.Ladder != nil && p.Glossary().Language != p.definedIn {
		p.RetryDefinitions()
	}
}

// RetryDefinitions asks for them again.
func (p *Page) RetryDefinitions() { p.show(p.Answer) }

func (p *Page) findExtras(ctx context.Context, a answer.Answer, glossary dictionary.Glossary) (show func()) {
	if a.Ladder != nil {
		definitions, err := glossary.Define(a.Ladder)
		return func() { p.Definitions, p.Undefined = definitions, err != nil }
	}
	remedies := a.Remedies(ctx)
	return func() {
		obstacle := &p.Form.Obstacles[0]
		obstacle.Fixes = append(remedies, obstacle.Fixes...)
	}
}
