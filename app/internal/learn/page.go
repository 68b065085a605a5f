// Package learn draws the page that shows a search step by step.
//
// A playing search is drawn every frame, without the page round it. Within it, what changes
// less often is a component whose exported fields are all that it draws from, so go-app skips it.
package learn

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/host"
	"wordladder/app/internal/learn/state"
	"wordladder/app/internal/ui"
	"wordladder/internal/say"
)

type page struct {
	*state.Page
	pictures [2]picture
}

var _ host.KeyTaker = (*page)(nil)

// New returns the page.
func New(h *host.Host) ui.Page {
	p := &page{Page: state.New(h)}
	p.pictures = [2]picture{{host: h, id: "picture"}, {host: h, id: "second-picture"}}
	browser.WatchFullscreen(func() { h.Do(p.StopPresenting) })
	return p
}

func (p *page) Key(key host.Key) (action func()) {
	if key.Name == "?" && !key.Claimed {
		return showKeys
	}
	return p.Page.Key(key)
}

func (p *page) Render() app.UI {
	return app.Div().Class("learn", ui.When(p.Presenting(), "presenting")).Body(
		app.H1().Class("hidden").Body(ui.Text(say.Text("learn.heading"))),
		app.Div().Class("stage", ui.When(p.Editing, "editing")).Body(p.top(), browser.Moving(p.body)),
		ui.Slot(p.Player != nil && !p.Presenting(), func() app.UI {
			return app.Div().Class("extras").Body(p.neighbours(), p.table())
		}),
		&keysDialog{},
	)
}

func (p *page) body() app.UI {
	switch {
	case p.Outcome.Err != nil:
		return ui.Failure(p.Host, p.Outcome.Err, p.Retry)
	case p.Outcome.Runs == nil:
		return ui.Waiting(&p.Task, say.Text("learn.searching"), p.Cancel)
	case p.Player == nil:
		return layerCounts(p.Outcome.TooLarge())
	case p.Player.Racing():
		return ui.Keyed("race", p.race)
	}
	return ui.Keyed("single", p.single)
}

// zoom scales the text of the pictures, for a projector.
func (p *page) zoom() float64 {
	if p.Presenting() {
		return 1.35
	}
	return 1
}

// liveness keeps a screen reader quiet while captions come faster than it can speak.
func (p *page) liveness() string {
	if p.Player.Playing {
		return "off"
	}
	return "polite"
}
