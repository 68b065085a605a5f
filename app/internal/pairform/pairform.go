// Package pairform draws the form that asks about a pair, and its options.
package pairform

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/pairform/asking"
	"wordladder/app/internal/pairform/form"
	"wordladder/app/internal/ui"
	"wordladder/internal/question"
	"wordladder/internal/say"
	"wordladder/solver/wordlist"
)

// formID lets fields elsewhere on the page belong to the form, so that Enter in them submits it.
const formID = "pair"

// Words returns the form with its two words and their problems. Its buttons follow the inputs.
func Words(f *form.Form, submit func(), buttons ...app.UI) app.HTMLForm {
	long := max(wordlist.Letters(f.Pair.From), wordlist.Letters(f.Pair.To)) > 9
	problems := ui.Each(f.Problems, func(_ int, p asking.Problem) app.UI { return problem(f, p) })
	return ui.Form(submit).ID(formID).Class("pair", ui.When(long, "long")).Body(
		field(f, question.From, say.Text("form.from"), ""),
		ui.IconButton(ui.Swap, say.Text("form.swap"), f.Swap).ID("swap"),
		field(f, question.To, say.Text("form.to"), ""),
		app.Div().Class("problems").Role("alert").Body(problems...),
		app.Div().Class("actions").Body(buttons...),
	)
}

// Via returns the field of the waypoints.
func Via(f *form.Form) app.UI { return field(f, question.Via, say.Text("form.via"), "several") }

// Avoid returns the field of the words to avoid.
func Avoid(f *form.Form) app.UI { return field(f, question.Avoid, say.Text("form.avoid"), "several") }

func field(f *form.Form, which question.Field, label say.Message, class string) app.UI {
	input := f.Input(which)
	id := string(input.ID)
	atFault := slices.ContainsFunc(f.Problems, func(p asking.Problem) bool { return p.Field == which })
	box := ui.WordInput(input).Class(class).Form(formID).
		Aria("invalid", ui.When(atFault, "true")).Aria("describedby", ui.When(atFault, id+"-problem"))
	return ui.Labelled(label, input, box).Class(id)
}

func problem(f *form.Form, p asking.Problem) app.UI {
	id := string(f.Input(p.Field).ID)
	offer := func(fix asking.Fix) app.HTMLButton {
		return ui.Button(fix.Label, func() { f.Mend(p.Field, fix) }, id).Class("small")
	}
	var offers []app.UI
	if len(p.Spellings) > 0 {
		offers = append(offers, ui.Span("", say.Text("form.did-you-mean")))
	}
	for _, spelling := range p.Spellings {
		parts := []app.UI{ui.Literal("word", spelling.Label.String())}
		if spelling.Futile {
			parts = append(parts, app.Text(" "), ui.Span("fine", say.Text("form.no-ladder-either")))
		}
		offers = append(offers, offer(spelling).Body(parts...))
	}
	for _, fix := range p.Fixes {
		offers = append(offers, offer(fix))
	}
	return app.Div().Class("problem", id).Body(
		app.P().ID(id+"-problem").Text(p.Text.String()),
		ui.Paragraph("", p.Detail),
		ui.Slot(len(offers) > 0, func() app.UI { return app.Div().Class("row").Body(offers...) }),
	)
}
