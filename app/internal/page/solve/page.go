// Package solve is the page that finds a ladder between two words.
package solve

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/asking"
	"wordladder/app/internal/browser"
	"wordladder/app/internal/link"
	"wordladder/app/internal/solving"
	"wordladder/app/internal/ui"
	"wordladder/internal/puzzle"
)

type page struct {
	host    *ui.Host
	form    ui.PairForm
	task    ui.Task
	extras  ui.Task // what can wait until the answer is on show
	answer  solving.Answer
	serial  int // of the answer
	common  bool
	typed   bool                 // since the page was opened
	before  map[link.Pair]string // the word picked when another was avoided, for Undo
	ladder  ladder
	options bool // whether they are unfolded
}

// New returns the page.
func New(host *ui.Host) ui.Page {
	p := &page{host: host, before: map[link.Pair]string{}}
	p.ladder = ladder{host: host, answer: &p.answer, avoid: p.avoid}
	p.form = ui.PairForm{Host: host, Ask: p.ask, Edited: func() {
		p.typed = true
		p.ladder.finish()
	}}
	return p
}

func (p *page) Open(r *link.Reader) {
	pair, route, namesList := r.Pair(), solving.ReadRoute(r), r.NamesList()
	if p.common = route.Common; r.Has("from") || r.Has("to") {
		p.solve(pair, route, p.ladder.start)
		return
	}
	// The example can take a while to find. The form works meanwhile, on the right list.
	if p.typed = false; !namesList {
		pair.List = p.host.Library.Chosen()
	}
	pair.From, pair.To = asking.ExampleFrom, asking.ExampleTo
	p.form.Fill(pair)
	p.show(solving.Answer{})
	p.task.Start(p.host, func(ctx context.Context) func() {
		pair, _ := asking.Opening(ctx, p.host.Library, pair, namesList)
		answer := solving.Solve(ctx, p.host.Library, pair, route, ui.DiagramWidth())
		return func() {
			if p.typed {
				typed := p.form.Typed()
				pair.From, pair.To = typed.From, typed.To
			}
			p.form.Fill(pair)
			p.show(answer)
		}
	})
}

// Adopt takes over from the prerendered page: what was typed into it, and its
// definitions, which would otherwise vanish until their file had loaded.
func (p *page) Adopt() {
	for _, field := range []asking.Field{asking.From, asking.To} {
		if input := browser.Element(field); input.Edited() {
			*field.In(&p.form.Pair), p.typed = input.Value(), true
		}
	}
	if p.answer.List.English() {
		p.ladder.glosses = browser.Texts(".gloss", "word")
	}
}

func (p *page) Close() {
	p.task.Cancel()
	p.extras.Cancel()
	p.ladder.finish()
}

func (p *page) Describe() (title, list string) {
	if p.answer.Ladder != nil && !p.host.Link.Bare() {
		title = p.answer.From + " → " + p.answer.To
	}
	return title, p.host.Library.Name(p.form.Pair.List)
}

// ask answers something that the visitor has just done.
func (p *page) ask(pair link.Pair) { p.askRoute(pair, solving.Route{Common: p.common}) }

func (p *page) askRoute(pair link.Pair, route solving.Route) {
	p.host.Push(route.Link(pair))
	typing := slices.Contains([]asking.Field{asking.From, asking.To}, asking.Field(browser.Focused()))
	p.solve(pair, route, func() {
		p.ladder.start()
		if typing || browser.Focused() == "solve" {
			p.form.FocusProblem()
		}
		if typing && p.answer.Ladder != nil && browser.Touch() {
			browser.Focused().Blur()
		}
	})
}

func (p *page) solve(pair link.Pair, route solving.Route, then func()) {
	p.form.Fill(pair)
	p.show(solving.Answer{})
	p.task.Start(p.host, func(ctx context.Context) func() {
		answer := solving.Solve(ctx, p.host.Library, pair, route, ui.DiagramWidth())
		return func() {
			p.show(answer)
			then()
		}
	})
}

func (p *page) show(answer solving.Answer) {
	p.serial++
	p.form.Problems = answer.Problems
	p.update(answer)
}

// update shows another ladder, or the same one, without starting afresh.
func (p *page) update(answer solving.Answer) {
	p.answer = answer
	p.ladder.set(solving.Finished(max(len(answer.Ladder)-1, 0)))
	p.extras.Cancel()
	if answer.Ladder == nil && answer.Problems == nil {
		return
	}
	var complete bool
	if p.ladder.glosses, complete = p.host.Library.KnownGlosses(answer.List, answer.Ladder); complete && answer.Problems == nil {
		return
	}
	serial := p.serial
	p.host.Soon(func() {
		if serial == p.serial {
			p.loadExtras()
		}
	})
}

func (p *page) loadExtras() {
	answer := p.answer
	p.extras.Start(p.host, func(ctx context.Context) func() {
		glosses, fixes := p.host.Library.Glosses(answer.List, answer.Ladder), answer.Remedies(ctx, p.host.Library)
		return func() {
			if p.ladder.glosses = glosses; fixes != nil && len(p.form.Problems) > 0 {
				p.form.Problems[0].Fixes = append(fixes, p.form.Problems[0].Fixes...)
			}
		}
	})
}

func (p *page) reroute(route solving.Route) {
	if p.common = route.Common; p.answer.Ladder != nil {
		p.update(p.answer.Reroute(context.Background(), route))
		p.host.Replace(p.answer.Route.Link(p.answer.Pair))
		p.host.Announce(p.answer.Spoken())
	}
}

func (p *page) avoid(word string) {
	p.before[p.answer.Pair] = p.answer.Route.Through
	p.ask(p.answer.Avoiding(word))
	p.host.After(undoButton.Focus)
}

func (p *page) cancel() {
	p.task.Cancel()
	p.show(solving.Answer{Err: context.Canceled})
}

func (p *page) surprise() {
	pair := p.form.Pair
	pair.Via = ""
	p.task.Start(p.host, func(ctx context.Context) func() {
		list, err := p.host.Library.Open(pair.List)
		if err == nil {
			pair.From, pair.To, err = puzzle.Surprise(ctx, list, pair.Query(), rand.New(rand.NewPCG(rand.Uint64(), 0)))
		}
		switch {
		case errors.Is(err, puzzle.ErrNoPair):
			return func() { p.host.Say("No two words that a ladder joins were found in this list.") }
		case err != nil:
			return func() { p.show(solving.Answer{Err: err}) }
		}
		return func() { p.ask(pair) }
	})
}

func (p *page) Render() app.UI {
	return app.Div().Class("solve").Body(
		app.H1().Class("hidden").Text("Solve a word ladder"),
		p.form.Render(
			app.Button().ID("solve").Type("submit").Class("button primary").Text("Solve"),
			ui.Button("Surprise me", p.surprise).ID("surprise"),
			ui.Disclosure("Options", p.options, func() { p.options = !p.options }).ID("options").Class("quiet"),
		),
		ui.Slot(p.options, p.optionsPanel),
		p.form.Hiding(),
		p.constraints(),
		ui.Waiting(&p.task, "Loading the words…", p.cancel),
		p.result(),
	)
}
