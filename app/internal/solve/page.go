// Package solve draws the page that finds a ladder between two words.
package solve

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/host"
	"wordladder/app/internal/pairform"
	"wordladder/app/internal/solve/state"
	"wordladder/app/internal/ui"
	"wordladder/internal/move"
	"wordladder/internal/say"
)

type page struct{ *state.Page }

var _ ui.Adopter = page{}

// New returns the page.
func New(h *host.Host) ui.Page { return page{state.New(h)} }

// Adopt keeps the definitions of the prerendered page, which would otherwise vanish until their file had loaded.
func (p page) Adopt() {
	if p.List().BuiltIn() {
		p.Definitions = browser.Texts(".gloss", "word")
	}
}

func (p page) Render() app.UI {
	form := pairform.Words(p.Form, p.Form.Submit,
		ui.Submit("primary", say.Text("solve.submit")).Attr("id", string(state.SolveButton)),
		ui.Button("link", say.Text("solve.surprise-me"), p.Surprise).Attr("id", "surprise"),
		ui.Disclosure("link", say.Text("solve.options"), p.OptionsOpen, p.ToggleOptions).
			Attr("id", string(state.OptionsButton)),
	)
	return ui.Div("solve",
		ui.Title(say.Text("solve.heading")),
		ui.Div("question", ui.Paragraph("rule", p.rule()), ui.On(form, "input", p.Finish)),
		ui.Slot(p.OptionsOpen, p.options),
		p.constraints(),
		ui.Waiting(&p.Task, say.Text("solve.loading"), p.Cancel),
		pairform.Output(p.Form, p.Answer.Output),
		p.result(),
	)
}

func (p page) rule() say.Message {
	if rules := p.View.Pair.Rules; rules != 0 {
		return say.Text("rule.other-moves").Part("moves", move.Phrase(rules))
	}
	if list := p.List(); list.BuiltIn() && p.Host.Lists.Language(list).Keyboard == nil {
		return say.Text("rule.change-a-character")
	}
	return say.Text("rule.change")
}
