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
	"wordladder/app/internal/sharemenu"
	"wordladder/app/internal/ui"
	"wordladder/internal/say"
)

type page struct {
	*state.Page
	pictures [2]picture
}

var (
	_ host.KeyTaker = (*page)(nil)
	_ host.Printer  = (*page)(nil)
	_ ui.Immersive  = (*page)(nil)
)

// New returns the page.
func New(h *host.Host) ui.Page {
	p := &page{Page: state.New(h)}
	p.pictures = [2]picture{{host: h, id: "picture"}, {host: h, id: "second-picture"}}
	browser.WatchFullscreen(func() { h.Do(p.StopPresenting) })
	return p
}

func (p *page) Key(key host.Key) (action func()) {
	if key.Name == "?" && !key.Claimed {
		return func() { p.Host.TogglePanel(keysPanel) }
	}
	return p.Page.Key(key)
}

func (p *page) Render() app.UI {
	mode := p.View.Mode
	hasTable := p.Player != nil && mode == state.Watching && !p.View.All && !p.Presenting()
	printsInstead := hasTable && p.View.TableOpen || p.ClassSet != nil
	return ui.Div("learn"+ui.When(p.Presenting(), " presenting"),
		ui.Title(say.Text("learn.heading")),
		ui.Div("stage"+ui.When(p.Editing, " editing")+ui.When(printsInstead,
			" no-print")+ui.When(mode == state.Diagnosing, " flowing"), p.top(),
			browser.Moving(p.body)),
		ui.Slot(hasTable, p.table),
		ui.Slot(mode == state.Trying && !p.Presenting(), p.seeds),
		sharemenu.Slides(p.Sharing),
		ui.Dialog(p.Host, bucketsPanel, say.Text("neighbours.buckets"), p.bucketsCode),
		ui.Dialog(p.Host, keysPanel, say.Text("learn.keys"), keys),
	)
}

func (p *page) body() app.UI {
	if p.Player != nil {
		p.placeSlider() // If it moved after a picture had been measured, the page would be laid out twice.
	}
	switch {
	case p.Outcome.Err != nil:
		return ui.Failure(p.Host, p.Outcome.Err, p.Retry)
	case p.View.Mode == state.Diagnosing:
		return ui.Keyed("diagnose", p.diagnose)
	case p.Outcome.Runs == nil:
		return ui.Div("", ui.Waiting(&p.Task, say.Text("learn.searching"), p.Cancel))
	case p.View.Mode == state.Trying:
		return ui.Keyed("practice", p.practice)
	case p.Outcome.TooLarge() != nil:
		return layerCounts(p.Outcome.TooLarge())
	case p.Player == nil:
		return p.otherMoves()
	case p.View.Mode == state.Mistaking:
		return ui.Keyed("mistakes", p.mistakes)
	case p.View.Mode == state.Comparing:
		return ui.Keyed("race", p.race)
	case p.View.Mode == state.FindingNeighbours:
		return ui.Keyed("neighbours", p.neighbours)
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

// caption returns a sentence in a box that never changes size. A screen reader
// keeps quiet while sentences come faster than it can speak.
func caption(class string, playing bool, sentence say.Message, more ...app.UI) ui.Element {
	liveness := "polite"
	if playing {
		liveness = "off"
	}
	text := ui.Tag("p", "", ui.Prose(sentence)...).Attr("role", "status").Attr("aria-live", liveness)
	return ui.Div("caption "+class, append([]app.UI{text}, more...)...)
}
