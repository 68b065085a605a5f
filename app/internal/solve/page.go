// Package solve draws the page that finds a ladder between two words.
package solve

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/host"
	"wordladder/app/internal/pairform"
	"wordladder/app/internal/solve/state"
	"wordladder/app/internal/ui"
	"wordladder/internal/say"
)

type page struct {
	*state.Page
	// diagramWaits is for the first drawing of a link, whose ladder shows sooner without it.
	diagramWaits bool
}

var _ ui.Adopter = (*page)(nil)

// New returns the page.
func New(h *host.Host) ui.Page { return &page{Page: state.New(h)} }

// Adopt keeps what was typed into the prerendered page, and its definitions,
// which would otherwise vanish until their file had loaded.
func (p *page) Adopt() {
	for _, input := range []*host.Input{p.Form.From, p.Form.To} {
		if text, edited := browser.TypedEarly(input.ID); edited {
			input.Adopt(text)
		}
	}
	if p.List().BuiltIn() {
		p.Definitions = browser.Texts(".gloss", "word")
	}
	p.diagramWaits = !p.Host.Link.Bare()
	p.Host.Soon(func() { p.diagramWaits = false })
}

func (p *page) Render() app.UI {
	return app.Div().Class("solve").Body(
		app.H1().Class("hidden").Body(ui.Text(say.Text("solve.heading"))),
		pairform.Words(p.Form, p.Form.Submit,
			ui.Submit(say.Text("solve.submit")).ID(string(state.SolveButton)).Class("primary"),
			ui.Button(say.Text("solve.surprise-me"), p.Surprise).ID("surprise"),
			ui.Disclosure(say.Text("solve.options"), p.OptionsOpen, p.ToggleOptions).
				ID(string(state.OptionsButton)).Class("quiet"),
		).OnInput(ui.On(p.Finish)),
		ui.Slot(p.OptionsOpen, p.options),
		pairform.Hiding(p.Form),
		p.constraints(),
		ui.Waiting(&p.Task, say.Text("solve.loading"), p.Cancel),
		p.result(),
	)
}
