package pairform

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/pairform/form"
	"wordladder/app/internal/ui"
	"wordladder/internal/move"
	"wordladder/internal/say"
	"wordladder/solver"
)

// Terms returns the controls for the list, the kinds of move and the ends.
func Terms(f *form.Form) []app.UI {
	return []app.UI{
		ListPicker(f.Host.Lists, f.Pair.List, f.ChooseList, f.LastInline),
		rules(f),
		ui.Radios(say.Text("form.ends"), endsChoices, f.Pair.Ends, f.ChooseEnds),
		hiding(f),
	}
}

var endsChoices = []ui.Choice[solver.Ends]{
	{Value: solver.EndsBoth, Label: say.Text("form.ends.both"), Hint: say.Text("form.ends.both.hint")},
	{Value: solver.EndsGoal, Label: say.Text("form.ends.goal"), Hint: say.Text("form.ends.goal.hint")},
	{Value: solver.EndsNone, Label: say.Text("form.ends.none"), Hint: say.Text("form.ends.none.hint")},
}

func rules(f *form.Form) app.UI {
	allowed := f.Pair.Question().Rules
	parts := []app.UI{ui.Tag("legend", "", ui.Text(say.Text("form.a-move-is")))}
	for _, kind := range move.Kinds {
		parts = append(parts, ui.Keyed(strconv.Itoa(f.Refusals), func() app.UI {
			return ui.Checkbox(kind.Label, allowed&kind.Rule != 0, func() { f.ToggleRule(kind.Rule) })
		}))
	}
	return ui.Tag("fieldset", "choices", parts...)
}

// hiding returns the switch for a list that has offensive words.
func hiding(f *form.Form) app.UI {
	count := f.Host.Lists.Offensive(f.Pair.List)
	return ui.Slot(count > 0, func() app.UI {
		return OffensiveSwitch(count, f.Pair.List.ShowOffensive, f.ToggleOffensive)
	})
}
