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

// Words returns the form with its two words and their obstacles. Its buttons follow the inputs.
func Words(f *form.Form, submit func(), button app.UI, more ...app.UI) ui.Element {
	long := max(wordlist.Letters(f.Pair.From), wordlist.Letters(f.Pair.To)) > 7
	// Only the built-in list is known to have no two words that look alike in capitals.
	asTyped := !f.Pair.List.BuiltIn() || ui.Case(f.Pair.From, f.Pair.To) != ""
	obstacles := ui.Each(f.Mistakes(), func(_ int, p asking.Obstacle) app.UI { return obstacle(f, p) })
	words := ui.Form("pair"+ui.When(long, " long")+ui.When(asTyped, " as-typed"), submit,
		field(f, question.From, say.Text("form.from"), ""),
		ui.IconButton("link", ui.Swap, say.Text("form.swap"), f.Swap).Attr("id", "swap"),
		field(f, question.To, say.Text("form.to"), ""),
		button,
		ui.Div("actions", more...),
		ui.Div("problems", obstacles...).Attr("role", "alert"),
	)
	return TakingProblems(f, submit, words.Attr("id", formID))
}

// TakingProblems makes an element submit as soon as a problem is pasted into a field of it.
func TakingProblems(f *form.Form, submit func(), e ui.Element) ui.Element {
	return ui.On(e, "paste", func() { f.AfterPaste(submit) })
}

// Via returns the field of the waypoints.
func Via(f *form.Form) app.UI { return field(f, question.Via, say.Text("form.via"), "several") }

// Avoid returns the field of the words to avoid.
func Avoid(f *form.Form) app.UI { return field(f, question.Avoid, say.Text("form.avoid"), "several") }

func field(f *form.Form, which question.Field, label say.Message, class string) app.UI {
	input := f.Input(which)
	id := string(input.ID)
	atFault := slices.ContainsFunc(f.Mistakes(), func(p asking.Obstacle) bool { return p.Field == which })
	box := ui.WordInput(input).Attr("class", class).Attr("form", formID).
		Attr("aria-invalid", ui.When(atFault, "true")).Attr("aria-describedby", ui.When(atFault, id+"-problem"))
	return ui.Labelled(label, input, box).Attr("class", id)
}

func obstacle(f *form.Form, p asking.Obstacle) app.UI {
	id := string(f.Input(p.Field).ID)
	offer := func(fix asking.Fix) ui.Element {
		return ui.Button("small", fix.Label, func() { f.Mend(p.Field, fix) }, id)
	}
	var offers []app.UI
	if len(p.Spellings) > 0 {
		offers = append(offers, ui.Span("", say.Text("form.did-you-mean")))
	}
	for _, spelling := range p.Spellings {
		offers = append(offers, offer(spelling).Body(
			ui.Literal("chain", spelling.Label.String()),
			ui.Only(spelling.Futile, ui.Space()),
			ui.Only(spelling.Futile, ui.Span("fine", say.Text("form.no-ladder-either"))),
		))
	}
	for _, fix := range p.Fixes {
		offers = append(offers, offer(fix))
	}
	return ui.Div("problem",
		ui.Tag("p", "refusal", ui.Text(p.Text)).Attr("id", id+"-problem"),
		ui.Paragraph("", p.Detail),
		ui.Only(len(offers) > 0, ui.Row(offers...)),
	)
}
