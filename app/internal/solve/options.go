package solve

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/pairform"
	"wordladder/app/internal/solve/state"
	"wordladder/app/internal/ui"
	"wordladder/internal/say"
	"wordladder/solver"
)

func (p page) options() app.UI {
	return ui.Div("card options", append(pairform.Terms(p.Form),
		pairform.Via(p.Form),
		pairform.Avoid(p.Form),
		ui.Checkbox(say.Text("solve.prefer-familiar"), p.View.Route.Familiar, p.ToggleFamiliar),
	)...)
}

// constraints shows whatever bears on the ladder, so that it is never hidden in the options.
func (p page) constraints() app.UI {
	pair := p.View.Pair
	items := []app.UI{pairform.ListInUse(p.Host.Lists, pair.List)}
	if hidden := p.Host.Lists.Offensive(pair.List); hidden > 0 && !pair.List.ShowOffensive && !p.OptionsOpen {
		items = append(items, ui.Span("", say.Text("solve.words-hidden").Count("words", hidden)))
	}
	switch {
	case p.OptionsOpen:
	case pair.Ends == solver.EndsGoal:
		items = append(items, ui.Span("", say.Text("solve.start-need-not-be-listed")))
	case pair.Ends == solver.EndsNone:
		items = append(items, ui.Span("", say.Text("solve.ends-need-not-be-listed")))
	}
	items = append(items, chips(say.Text("solve.via"), pair.Question().Via, p.waypoint)...)
	items = append(items, chips(say.Text("solve.avoiding"), pair.Question().Avoid, p.ban)...)
	if p.undoIsAboveAnswer() {
		items = append(items, p.undoButton())
	}
	return ui.Div("row constraints"+ui.When(len(items) == 1, " without-a-header"), items...)
}

func chips(label say.Message, words []string, chip func(int, string) app.UI) []app.UI {
	const most = 24
	if len(words) == 0 {
		return nil
	}
	items := append([]app.UI{ui.Span("", label)}, ui.Each(words[:min(len(words), most)], chip)...)
	if len(words) > most {
		items = append(items, ui.Span("", say.Text("and-more").Count("count", len(words)-most)))
	}
	return items
}

func removable(word string, label say.Message, remove func()) app.UI {
	return ui.Named(label, ui.Button("small", label, remove)).
		Body(ui.Literal("chain", say.Spelt(word)), ui.Cross.Render())
}

func (p page) ban(_ int, word string) app.UI {
	return removable(word, say.Text("solve.allow").Word("word", word), func() { p.Allow(word) })
}

func (p page) waypoint(_ int, word string) app.UI {
	return removable(word, say.Text("fix.remove-waypoint").Word("word", word), func() { p.RemoveWaypoint(word) })
}

// undoIsAboveAnswer is false when Undo stands by the diagram, where it moves nothing by coming.
func (p page) undoIsAboveAnswer() bool {
	return p.CanUndo() && (p.View.Route.Through == "" || p.Answer.Ladder == nil)
}

func (p page) undoButton() app.UI {
	return ui.Button("small link", say.Text("action.undo"), p.Undo).Attr("id", string(state.UndoButton))
}
