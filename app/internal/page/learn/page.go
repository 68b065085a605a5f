// Package learn is the page that shows a search step by step.
package learn

import (
	"context"
	"fmt"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/asking"
	"wordladder/app/internal/browser"
	"wordladder/app/internal/lesson"
	"wordladder/app/internal/link"
	"wordladder/app/internal/ui"
)

type page struct {
	host      *ui.Host
	catalogue []*lesson.Lesson
	form      ui.PairForm
	task      ui.Task

	view   lesson.View
	loaded loaded
	serial int // of loaded
	player lesson.Player
	linked time.Time // when the step was last put in the link

	pictures [2]picture
	finder   finder
	table    table
	folds    folds
}

// folds is what the teacher has switched on that is not in the link.
type folds struct {
	editing, presenting bool
	language            lesson.Language
}

// loaded is the outcome of a view's searches: runs, problems or an error.
type loaded struct {
	runs     []*lesson.Run
	scores   []lesson.Score
	problems []asking.Problem
	err      error
}

// New returns the page.
func New(host *ui.Host) ui.Page {
	p := &page{host: host, catalogue: lesson.Catalogue(), player: lesson.Player{Speed: 1}}
	p.form = ui.PairForm{Host: host, Ask: p.askPair}
	p.pictures = [2]picture{{host: host, id: "picture"}, {host: host, id: "second-picture"}}
	p.finder.page, p.table.page = p, p
	browser.WatchFullscreen(func() { host.Do(func() { p.folds.presenting = false }) })
	return p
}

func (p *page) Open(r *link.Reader) {
	view, namesList := lesson.ReadView(r), r.NamesList()
	if r.Has("from") || r.Has("to") {
		p.load(view, func() {})
		return
	}
	// Without words, it is the first lesson, unless the visitor has a list of their own.
	p.show(loaded{})
	p.task.Start(p.host, func(ctx context.Context) func() {
		var own bool
		if view.Pair, own = asking.Opening(ctx, p.host.Library, view.Pair, namesList); !own && !namesList {
			view.Pair = p.catalogue[0].Pair
		}
		return func() { p.load(view, func() {}) }
	})
}

func (p *page) Close() {
	p.task.Cancel()
	p.player.Playing = false
	p.host.Clock.Stop()
	p.present(false)
}

func (p *page) Describe() (title, list string) {
	return "Learn: " + p.view.Pair.From + " → " + p.view.Pair.To, p.host.Library.Name(p.view.Pair.List)
}

// change starts another search from its first step.
func (p *page) change(edit func(*lesson.View), then func()) {
	view := p.view
	view.Step = 0
	edit(&view)
	p.host.Push(view.Link())
	p.load(view, then)
}

func (p *page) askPair(pair link.Pair) {
	pair, notes := p.withTypedList(pair)
	p.change(func(v *lesson.View) { v.Pair = pair }, p.form.FocusProblem)
	p.host.Complaints = notes
}

func (p *page) load(view lesson.View, then func()) {
	p.view, p.player.Playing = view, false
	p.host.Clock.Stop()
	p.form.Fill(view.Pair)
	p.show(loaded{})
	p.task.Start(p.host, func(ctx context.Context) func() {
		result := p.search(ctx, view)
		return func() {
			p.show(result)
			then()
		}
	})
}

func (p *page) search(ctx context.Context, view lesson.View) (l loaded) {
	q, problems, err := lesson.Check(ctx, p.host.Library, view.Pair)
	if problems != nil || err != nil {
		return loaded{problems: problems, err: err}
	}
	for _, method := range view.Methods() {
		run, err := lesson.NewRun(ctx, q, method)
		if err != nil {
			return loaded{err: err}
		}
		l.runs = append(l.runs, run)
	}
	if view.Comparing {
		l.scores, l.err = lesson.Scores(ctx, q)
	}
	return l
}

func (p *page) show(l loaded) {
	p.loaded, p.form.Problems = l, l.problems
	p.serial++
	if l.problems != nil {
		p.folds.editing = true
		p.present(false)
	} else if l.runs != nil && p.folds.editing {
		// The stage needs the room, and a clicker the focus.
		p.folds.editing = false
		p.host.After(forwardButton.Focus)
	}
	if p.ready() {
		p.player.Load(l.runs, p.view.Unit(l.runs[0]), p.view.Step)
	}
}

// tooLarge returns a run that could not be recorded, if there is one.
func (p *page) tooLarge() *lesson.Run {
	for _, run := range p.loaded.runs {
		if run.Timeline == nil {
			return run
		}
	}
	return nil
}

// ready reports whether the player has something to play.
func (p *page) ready() bool {
	return p.loaded.runs != nil && p.loaded.err == nil && p.tooLarge() == nil
}

func (p *page) present(on bool) {
	if on != p.folds.presenting {
		p.folds.presenting = on
		browser.Fullscreen(on)
	}
}

// version changes with everything but the step, so that parts which do not
// depend on the step are not rendered again at each frame.
func (p *page) version() string {
	return fmt.Sprint(p.serial, p.folds, len(p.host.Library.Entries()), p.player.Ask, p.player.Unit, p.player.Speed)
}

func (p *page) Render() app.UI {
	return app.Div().Class("learn", ui.When(p.folds.presenting, "presenting")).Body(
		app.H1().Class("hidden").Text("Watch a search"),
		app.Div().Class("stage", ui.When(p.folds.editing, "editing")).Body(
			ui.Memo(p.version(), p.toolbar),
			p.body(),
		),
		ui.Slot(p.ready() && !p.folds.presenting, func() app.UI {
			return app.Div().Class("extras").Body(p.finder.render(), p.table.render())
		}),
		ui.Memo("", keysDialog),
	)
}

func (p *page) body() app.UI {
	switch {
	case p.loaded.err != nil:
		return p.host.Failure(p.loaded.err, func() { p.load(p.view, func() {}) })
	case p.loaded.runs == nil:
		return ui.Waiting(&p.task, "Searching…", func() {
			p.task.Cancel()
			p.show(loaded{err: context.Canceled})
		})
	case !p.ready():
		return layerCounts(p.tooLarge())
	case p.player.Racing():
		return ui.Keyed("race", p.race)
	}
	return ui.Keyed("single", p.single)
}
