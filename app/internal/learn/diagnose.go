package learn

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/host"
	"wordladder/app/internal/learn/diagnosis"
	"wordladder/app/internal/learn/state"
	"wordladder/app/internal/link"
	"wordladder/app/internal/pairform"
	"wordladder/app/internal/ui"
	"wordladder/internal/mistake"
	"wordladder/internal/problem"
	"wordladder/internal/say"
)

// diagnose is "What is wrong with my code?".
func (p *page) diagnose() app.UI {
	toCode := map[string]string{"page": link.To("code").Address()}
	return ui.Div("diagnose stack",
		ui.Heading(say.Text("diagnosis.title")),
		ui.Tag("p", "notice", ui.Linked(say.Text("diagnosis.check"), toCode)...),
		ui.Paragraph("", say.Text("diagnosis.about")),
		ui.Waiting(&p.Task, say.Text("diagnosis.working"), p.Cancel),
		ui.Div("columns", p.onOneProblem(), p.onTelltales()),
	)
}

func outputInput(input *host.Input) ui.Element {
	return ui.WordInput(input).Attr("class", "several")
}

func (p *page) onOneProblem() app.UI {
	pair := p.View.Pair
	elsewhere := say.Text("diagnosis.on-a-list").
		Word("from", pair.From).Word("to", pair.To).Part("list", p.Host.Lists.Name(pair.List))
	return ui.Form("card stack", p.Diagnose,
		ui.Subheading(say.Text("diagnosis.one-problem")),
		ui.Labelled(say.Text("diagnosis.problem"), p.ProblemInput,
			ui.On(ui.WordsArea(p.ProblemInput, 3, problem.Textbook.String()), "change", p.Diagnose)),
		pairform.CasePicker(p.Form),
		ui.Only(!pair.List.Inline, ui.Paragraph("fine", elsewhere)),
		ui.Row(
			ui.Labelled(say.Text("diagnosis.gave"), p.GaveInput, outputInput(p.GaveInput)),
			ui.Submit("primary", say.Text("diagnosis.explain")),
		),
		ui.Slot(pair.Rules != 0, p.otherMoves),
		ui.Div("stack", p.findings(p.Outcome.OnThePair, false)...).Attr("role", "status"),
	)
}

func (p *page) onTelltales() app.UI {
	telltale := func(i int, c problem.Problem) app.UI {
		label := say.Text("diagnosis.output-of").Count("number", i+1)
		copyIt := ui.IconButton("small link", ui.Copy, say.Text("diagnosis.copy-case").Count("number", i+1),
			func() { p.CopyCases(c) })
		input := ui.Named(label, outputInput(p.OutputInputs[i])).
			Attr("placeholder", say.Text("diagnosis.output").String())
		text := strings.ReplaceAll(p.View.Judge.Write(c), ",", ", ") // The spaces let it wrap.
		return ui.Item(ui.Tag("code", "", app.Text(text)).Attr("translate", "no"), copyIt, input)
	}
	judges := ui.Choices(diagnosis.Judge.Name, diagnosis.Judges...)
	return ui.Form("card stack", p.Diagnose,
		ui.Subheading(say.Text("diagnosis.tiny-cases").Count("cases", len(mistake.Telltales))),
		ui.Paragraph("fine", say.Text("diagnosis.tiny-cases.about")),
		ui.LabelledSelect(say.Text("diagnosis.judge"), judges, p.View.Judge, p.ChooseJudge),
		ui.Tag("ol", "telltales", ui.Each(mistake.Telltales, telltale)...),
		ui.Row(
			ui.Button("", say.Text("diagnosis.copy-all"), func() { p.CopyCases(mistake.Telltales...) }),
			ui.Submit("primary", say.Text("diagnosis.name-it")),
		),
		ui.Div("stack", p.findings(p.Outcome.OnTelltale, true)...).Attr("role", "status").
			Attr("id", string(state.Findings)),
	)
}

func (p *page) findings(d diagnosis.Diagnosis, ofTelltales bool) []app.UI {
	parts := []app.UI{ui.Paragraph("notice"+ui.When(d.Finding == diagnosis.Unreadable, " warning"),
		d.Summary(ofTelltales))}
	if d.Finding < diagnosis.Explained {
		return parts
	}
	parts = append(parts, ui.Paragraph("notice warning", d.OtherRule()))
	pair := p.View.Pair
	if ofTelltales {
		pair = link.Posing(d.Failure.Problem)
	}
	if d.Finding == diagnosis.Unexplained {
		return append(parts,
			ui.Only(ofTelltales, ui.Tag("code", "line", app.Text(d.Failure.String())).Attr("translate", "no")),
			ui.Link("button", pair.Link("learn"), say.Text("diagnosis.watch")),
		)
	}
	for _, m := range d.Mistakes {
		parts = append(parts, suspect(d, m, pair))
	}
	return append(parts, ui.Paragraph("fine", d.Advice(ofTelltales)))
}

// suspect leads to a mistake on the problem, if the page's version of it does the same there.
func suspect(d diagnosis.Diagnosis, m mistake.Mistake, pair link.Pair) app.UI {
	shows := d.Shows(m)
	if !shows {
		pair = link.Pair{}
	}
	about := d.Failure.Describe(m)
	return ui.Div("suspect",
		ui.Link("", state.MistakeLink(m, pair), about.Title),
		ui.Paragraph("", about.Cure),
		ui.Only(!shows, ui.Paragraph("fine", say.Text("diagnosis.written-otherwise"))),
	)
}
