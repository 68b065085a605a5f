package solve

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/link"
	"wordladder/app/internal/pairform"
	"wordladder/app/internal/solve/state"
	"wordladder/app/internal/ui"
	"wordladder/internal/move"
	"wordladder/internal/say"
	"wordladder/solver"
)

func (p *page) options() app.UI {
	return app.Div().Class("card options").Body(append(pairform.Terms(p.Form),
		pairform.Via(p.Form),
		pairform.Avoid(p.Form),
		ui.Checkbox(say.Text("solve.prefer-familiar"), p.View.Route.Familiar, p.ToggleFamiliar),
	)...)
}

// constraints shows whatever bears on the ladder, so that it is never hidden in the options.
func (p *page) constraints() app.UI {
	pair := p.View.Pair
	var items []app.UI
	if pair.List != (link.List{}) {
		name := p.Host.Lists.Name(pair.List)
		items = append(items, ui.Span("list-in-use", say.Text("solve.list-in-use").Part("list", name)))
	}
	if !p.OptionsOpen {
		for _, term := range foldedTerms(pair) {
			items = append(items, ui.Span("", term))
		}
	}
	if pair.Avoid != "" {
		items = append(items, ui.Span("", say.Text("solve.avoiding")))
		const mostShown = 24
		avoided := pair.Question().Avoid
		items = append(items, ui.Each(avoided[max(len(avoided)-mostShown, 0):], p.ban)...)
		if len(avoided) > mostShown {
			items = append(items, ui.Span("", say.Text("and-more").Count("count", len(avoided)-mostShown)))
		}
	}
	if p.undoIsAboveAnswer() {
		items = append(items, p.undoButton())
	}
	return ui.Slot(items != nil, func() app.UI { return app.Div().Class("row constraints").Body(items...) })
}

func foldedTerms(pair link.Pair) (terms []say.Message) {
	if via := pair.Question().Via; len(via) > 0 {
		terms = append(terms, say.Text("solve.via").Part("words", say.Some(say.Each(via, say.Verbatim), 8)))
	}
	if pair.Rules != 0 {
		terms = append(terms, say.Text("solve.moves-allowed").Part("moves", move.Phrase(pair.Rules)))
	}
	switch pair.Ends {
	case solver.EndsGoal:
		terms = append(terms, say.Text("solve.start-need-not-be-listed"))
	case solver.EndsNone:
		terms = append(terms, say.Text("solve.ends-need-not-be-listed"))
	}
	return terms
}

func (p *page) ban(_ int, word string) app.UI {
	label := say.Text("solve.allow").Word("word", word)
	return ui.Button(label, func() { p.Allow(word) }).Class("small word").
		Body(ui.Hidden(label), ui.Literal("", word).Aria("hidden", true), ui.Cross.Render())
}

// undoIsAboveAnswer is false when Undo stands under the diagram, where it moves nothing by coming.
func (p *page) undoIsAboveAnswer() bool {
	return p.CanUndo() && (p.View.Pair.Avoid != "" || p.Answer.Ladder == nil)
}

func (p *page) undoButton() app.UI {
	return ui.Button(say.Text("action.undo"), p.Undo).ID(string(state.UndoButton)).Class("small")
}
