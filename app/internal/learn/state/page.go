// Package state is the state of the Learn page.
package state

import (
	"context"
	"time"

	"wordladder/app/internal/host"
	"wordladder/app/internal/learn/intro"
	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/learn/listing"
	"wordladder/app/internal/link"
	"wordladder/app/internal/pairform/asking"
	"wordladder/app/internal/pairform/form"
	"wordladder/app/internal/recording"
	"wordladder/app/internal/share"
	"wordladder/internal/say"
	"wordladder/internal/tracetable"
)

// A Page has a view, which its form, its searches and its link all show.
type Page struct {
	Host    *host.Host
	Form    *form.Form
	View    View
	Outcome Outcome           // It is zero while Task is searching.
	Player  *recording.Player // It is nil unless there is something to play.
	Editing bool
	Task    host.Task
	Answer  Answer // to the question on show
	Sharing *share.Sharing
	Practice
	Symptoms
	MazeCursor     int // the square that has the maze's one stop of the Tab key
	RecordingInput *host.Input
	// Skim, which may be nil, draws the player's frame without a render, and reports whether the mode can do that.
	Skim func() (drawn bool)

	// These are worked out when they are first wanted.
	exhibits
	rows    []tracetable.Row
	listing listing.Listing

	dictionary *link.List    // the last built-in list on show, which lessons on small lists do not forget
	linked     time.Duration // when the step was last put in the link
}

var _ host.KeyTaker = (*Page)(nil)

// New returns the page.
func New(h *host.Host) *Page {
	p := &Page{Host: h, Practice: newPractice(h), Symptoms: newSymptoms(h), RecordingInput: h.NewInput("recording")}
	p.MazeCursor = intro.MazeStart + 1
	p.Form, p.Sharing = form.New(h, p.ask), share.New(h, p)
	return p
}

func (p *Page) Open(r *link.Reader) {
	view := readView(r)
	p.Editing = false
	defer func() { p.Editing = p.Editing || p.Form.Edited() }() // Text that was being typed has come back.
	if r.Bare() {
		p.dictionary = nil
	}
	own, hasOwnPair := modes[view.Mode].ownPair(view.Search)
	if hasOwnPair && (!r.NamesPair() || view.Mode == Replaying || view.Mode == Introducing) {
		view.Pair = own
	}
	if r.NamesPair() || hasOwnPair {
		p.load(view, func() {})
		return
	}
	// Without words it is the first lesson, unless the link or the visitor has a list of their own.
	lists, listIsNamed := p.Host.Lists, r.NamesList()
	p.await(view)
	p.Task.Start(p.Host, func(ctx context.Context) func() {
		if !listIsNamed {
			view.Pair.List = lists.LoadChosen()
		}
		view.Pair = asking.Example(ctx, lists, view.Pair)
		switch list := view.Pair.List; {
		case !listIsNamed && list.BuiltIn():
			view.Pair = lesson.All[0].Pair
		case list.BuiltIn() && list.Language != "":
			view.Pair = p.dictionaryPair(list)
		}
		return func() { p.load(view, func() {}) }
	})
}

func (p *Page) Close() {
	p.Task.Cancel()
	p.Sharing.Task.Cancel()
	p.Host.StopFrames()
	p.Host.Fullscreen(false)
	if p.Player != nil {
		p.Player.Playing = false
	}
}

func (p *Page) Title() say.Message {
	if p.View.Mode == Introducing {
		return p.Screen().Title
	}
	return say.Text("learn.title").With("from", say.Spelt(p.View.Pair.From)).With("to", say.Spelt(p.View.Pair.To))
}

func (p *Page) List() link.List { return p.View.Pair.List }

// WithholdsResults reports whether a class could still be predicting how the searches on show will end.
func (p *Page) WithholdsResults() bool { return p.Presenting() && !p.Player.AtEnd() }

// Presenting reports whether the stage has the screen. An obstacle needs the editor, which is not on it.
func (p *Page) Presenting() bool { return p.View.Presenting && p.Form.Obstacles == nil }

// await shows a view whose searches are still to come.
func (p *Page) await(view View) {
	p.View = view
	if list := view.Pair.List; list.BuiltIn() && view.Pair.From != "" {
		p.dictionary = &list
	}
	p.Sharing.Task.Cancel() // It draws from the searches on show.
	p.Form.Fill(view.Pair)
	p.fillSymptoms(view)
	p.RecordingInput.SetUnlessEdited(view.Recording)
	p.show(Outcome{})
}

func (p *Page) load(view View, then func()) {
	p.await(view)
	p.Task.Start(p.Host, func(ctx context.Context) func() {
		outcome := modes[view.Mode].search(ctx, p.Host.Lists, view.Search)
		return func() {
			p.show(outcome)
			then()
		}
	})
}

func (p *Page) show(o Outcome) {
	p.Host.StopFrames()
	p.Outcome, p.Form.Obstacles, p.Player = o, o.obstacles, nil
	p.Answer, p.exhibits, p.rows = Answer{}, exhibits{}, nil
	p.showPractice()
	p.showVisit()
	if p.Form.Mistakes() != nil {
		p.Editing = true
	}
	if !p.Presenting() {
		p.Host.Fullscreen(false)
	}
	if o.Recordings != nil && o.Err == nil {
		p.startPlayer()
	}
}

// startPlayer puts a player at the view's step.
func (p *Page) startPlayer() {
	p.Player = recording.NewPlayer(p.Outcome.Recordings[0], recording.ByLine)
	p.configurePlayer()
	p.Player.Speed = float64(p.View.Speed)
	p.Player.Seek(p.View.Step, p.View.Phase)
	if p.View.Step == partingStep {
		p.Player.Seek(p.Outcome.Contrast.Parting, recording.Watching)
	}
	if p.View.Step > p.Player.Last() {
		p.followPlayer()
		p.writeLink()
	}
}

// configurePlayer gives the player the stops that the view asks for.
func (p *Page) configurePlayer() {
	unit := p.View.unit(p.Outcome.isSmall())
	p.Player.Configure(unit, p.questions(unit))
	p.Player.Smooth = len(p.Outcome.Runs) > 1 // A race is only fair if it is seen word by word.
}

// Frames returns what there is to draw now, with one frame for each search.
func (p *Page) Frames() []recording.Frame {
	if p.Player == nil {
		return trying{}.frames(p, 0)
	}
	return modes[p.View.Mode].frames(p, p.Player.Place)
}

// Retry searches again.
func (p *Page) Retry() {
	p.Form.Take(func(typed link.Pair) { p.change(p.viewAbout(typed), func() {}) })
}

// Cancel stops waiting for the searches.
func (p *Page) Cancel() {
	p.Task.Cancel()
	p.show(Outcome{Err: context.Canceled})
}
