// Package solve is the page that finds a ladder between two words.
package solve

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"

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
	answer  solving.Answer
	serial  int // of the answer
	ladder  ladder
	options bool // whether they are unfolded
}

// New returns the page.
func New(host *ui.Host) ui.Page {
	p := &page{host: host}
	p.ladder = ladder{host: host, answer: &p.answer}
	p.form = ui.PairForm{Host: host, Ask: p.ask, Edited: p.ladder.finish}
	return p
}

func (p *page) Open(r *link.Reader) {
	pair := r.Pair()
	if r.Has("from") || r.Has("to") {
		p.solve(pair, p.ladder.start)
		return
	}
	p.show(solving.Answer{})
	namesList := r.NamesList()
	p.task.Start(p.host, func(ctx context.Context) func() {
		pair, _ := asking.Opening(ctx, p.host.Library, pair, namesList)
		answer := solving.Solve(ctx, p.host.Library, pair)
		return func() {
			p.form.Fill(pair)
			p.show(answer)
		}
	})
}

// Adopt takes over what was typed into the prerendered form.
func (p *page) Adopt() {
	typed := p.form.Pair
	for _, field := range []asking.Field{asking.From, asking.To} {
		if input := browser.Element(field); input.Edited() {
			*field.In(&typed) = input.Value()
		}
	}
	p.form.Pair = typed
	if browser.SubmittedEarly() {
		p.host.After(func() { p.host.Do(p.form.Submit) })
	}
}

func (p *page) Close() {
	p.task.Cancel()
	p.ladder.finish()
}

func (p *page) Describe() (title, list string) {
	if p.answer.Ladder != nil && !p.host.Link.Bare() {
		title = p.answer.From + " → " + p.answer.To
	}
	return title, p.host.Library.Name(p.form.Pair.List)
}

// ask answers something that the visitor has just done.
func (p *page) ask(pair link.Pair) {
	p.host.Push(pair.Link("solve"))
	typing := slices.Contains([]asking.Field{asking.From, asking.To}, asking.Field(browser.Focused()))
	p.solve(pair, func() {
		p.ladder.start()
		if typing || browser.Focused() == "solve" {
			p.form.FocusProblem()
		}
		if typing && p.answer.Ladder != nil && browser.Touch() {
			browser.Focused().Blur()
		}
	})
}

func (p *page) solve(pair link.Pair, then func()) {
	p.form.Fill(pair)
	p.show(solving.Answer{})
	p.task.Start(p.host, func(ctx context.Context) func() {
		answer := solving.Solve(ctx, p.host.Library, pair)
		return func() {
			p.show(answer)
			then()
		}
	})
}

func (p *page) show(answer solving.Answer) {
	p.answer, p.form.Problems = answer, answer.Problems
	p.serial++
	p.ladder.set(solving.Finished(max(len(answer.Ladder)-1, 0)))
}

func (p *page) cancel() {
	p.task.Cancel()
	p.show(solving.Answer{Err: context.Canceled})
}

func (p *page) surprise() {
	pair := p.form.Pair
	p.task.Start(p.host, func(ctx context.Context) func() {
		list, err := p.host.Library.Open(pair.List)
		if err == nil {
			pair.From, pair.To, err = puzzle.Surprise(ctx, list, rand.New(rand.NewPCG(rand.Uint64(), 0)))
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
		ui.Slot(p.options, func() app.UI { return app.Div().Class("card options").Body(p.form.Terms()...) }),
		p.form.Hiding(),
		ui.Keyed(strconv.Itoa(p.serial), p.result),
	)
}

func (p *page) result() app.UI {
	switch {
	case p.answer.Err != nil:
		return p.host.Failure(p.answer.Err, p.form.Submit)
	case p.answer.Ladder == nil:
		return app.Div().Body(ui.Waiting(&p.task, "Loading the words…", p.cancel))
	}
	return app.Section().Class("answer").Body(
		app.H2().Class("verdict").Body(app.Strong().Text(p.answer.Headline()), app.Text(" "), ui.Span("detail", p.answer.Detail())),
		p.ladder.render(),
		app.A().Class("button").Href(p.answer.Link("learn").String()).Text("Watch the search →"),
	)
}
