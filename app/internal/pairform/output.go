package pairform

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/pairform/form"
	"wordladder/app/internal/ui"
	judge "wordladder/internal/problem"
	"wordladder/internal/say"
)

var outputChoices = []ui.Choice[judge.Output]{
	{Value: judge.Words, Label: say.Text("output.terms.words")},
	{Value: judge.Ladders, Label: say.Text("output.terms.ladders")},
	{Value: judge.Moves, Label: say.Text("output.terms.moves")},
}

// Output answers a pasted problem in its own terms, and leads to help with a program that disagrees.
func Output(f *form.Form, answer say.Message) app.UI {
	if answer.IsZero() {
		return ui.Nothing()
	}
	var why say.Message
	if len(f.Obstacles) > 0 {
		why = f.Obstacles[0].Detail
	}
	return ui.Div("notice output stack",
		ui.Paragraph("", answer),
		ui.Paragraph("fine", why),
		ui.Paragraph("disagreement", f.Disagreement(answer)),
		ui.Row(
			CasePicker(f),
			ui.Select(say.Text("output.terms"), outputChoices, f.Pair.Output, f.ChooseOutput),
			ui.Link("apart", f.Pair.Link("learn").With("mode", "diagnose"), say.Text("output.mine-differs")),
		),
	)
}

// CasePicker offers each of several problems that were pasted together.
func CasePicker(f *form.Form) app.UI {
	cases, place := f.Cases()
	if len(cases) < 2 {
		return ui.Nothing()
	}
	var choices []ui.Choice[int]
	for i, c := range cases {
		label := say.Text("output.case").Count("number", i+1).Count("all", len(cases)).
			With("from", c.From).With("to", c.To)
		choices = append(choices, ui.Choice[int]{Value: i, Label: label})
	}
	return ui.Select(say.Text("output.cases"), choices, place, f.ChooseCase)
}
