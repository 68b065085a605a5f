package code

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/code/state"
	"wordladder/app/internal/link"
	"wordladder/app/internal/ui"
	"wordladder/internal/examination"
	"wordladder/internal/problem"
	"wordladder/internal/say"
)

// result has the hook data-verdict only while it is of the code as it now stands.
func (p page) result() app.UI {
	r := p.Result
	isCurrent := !p.IsStale() && !p.Task.Running()
	stale := say.Text("code.stale")
	return ui.Div("report stack is-"+r.Verdict+ui.When(!isCurrent, " outdated"),
		ui.Only(p.IsStale() && !p.Task.Running(), ui.Paragraph("notice warning", stale)),
		ui.Slot(r.Verdict != "", p.summary),
		ui.Tag("ol", "findings", ui.Each(r.Findings, p.finding)...),
		ui.Only(len(r.Shares) > 0, ui.Paragraph("fine", say.Text("code.shares"))),
		ui.Slot(r.Guess != nil, p.guess),
		ui.Slot(r.Candidates != nil, p.candidates),
		ui.Slot(p.Player != nil, p.stage),
		ui.Slot(r.Yours != nil, func() app.UI { return growth(r.Yours, r.Good) }),
		ui.Slot(p.Packed != "" && !p.IsStale(), p.away),
		ui.Slot(p.Packed == "" && r.Verdict != "error" && !p.IsStale(), p.watchPicker),
		ui.Slot(r.Verdict == "wrong", p.hints),
		ui.Paragraph("fine", r.Assumed),
	).Attr("data-verdict", ui.When(isCurrent, r.Verdict))
}

func (p page) summary() app.UI {
	r := p.Result
	groups := ui.Named(say.Text("code.groups"), ui.List("groups", ui.Each(r.Groups, p.group)...))
	return ui.Div("summary",
		ui.Heading(r.Headline).Attr("id", string(state.Outcome)),
		ui.Only(r.Case == nil || r.Findings == nil || r.Before != nil || r.Want != "", ui.Paragraph("", r.Reason)),
		ui.Slot(r.Case != nil, p.failedCase),
		ui.Slot(r.Before != nil, func() app.UI {
			return ui.Paragraph("", say.Text("code.case-before").Part("case", inWords(*r.Before)))
		}),
		ui.Slot(r.Want != "", p.answers),
		ui.Only(r.Verdict != "error", groups),
	)
}

func inWords(c problem.Problem) say.Message {
	const mostNamed = 14
	if len(c.Words) == 0 {
		return say.Text("code.case.no-words").Word("from", c.From).Word("to", c.To)
	}
	words := say.Some(say.Each(c.Words, say.Word), mostNamed)
	return say.Text("code.case.in-words").Word("from", c.From).Word("to", c.To).Part("words", words)
}

func (p page) failedCase() app.UI {
	sentence := say.Text("code.smallest").Part("case", inWords(*p.Result.Case))
	copyIt := ui.Button("small link", say.Text("code.copy-case"), p.CopyCase)
	return ui.Tag("p", "", append(ui.Prose(sentence), ui.Space(), copyIt)...)
}

func (p page) answers() app.UI {
	answer := func(label say.Message, text string) app.UI {
		return ui.Div("", ui.Tag("dt", "", ui.Text(label)), ui.Tag("dd", "", ui.Literal("chain", text)))
	}
	return ui.Tag("dl", "two-answers",
		answer(say.Text("code.got"), p.Result.Got), answer(say.Text("code.want"), p.Result.Want))
}

var groupNames = map[string]say.Message{
	"own":      say.Text("code.group.own"),
	"examples": say.Text("code.group.examples"),
	"detours":  say.Text("code.group.detours"),
	"letters":  say.Text("code.group.letters"),
	"ends":     say.Text("code.group.ends"),
	"random":   say.Text("code.group.random"),
	"speed":    say.Text("code.group.speed"),
}

func (p page) group(_ int, g examination.Group) app.UI {
	name := ui.Span("", groupNames[g.Name])
	if g.Name == "speed" && p.Result.Verdict == "wrong" { // A wrong answer fails these cases too, however fast it is.
		name = ui.Span("", say.Text("code.group.large"))
	}
	switch {
	case !g.Tried:
		return ui.Item(name, ui.Hidden(say.Text("code.group.untried")))
	case g.Passed:
		return ui.Item(ui.Check.Render(), name, ui.Hidden(say.Text("code.group.passed"))).Attr("class", "passed")
	}
	return ui.Item(ui.Cross.Render(), name, ui.Hidden(say.Text("code.group.failed"))).Attr("class", "failed")
}

func mistakeLink(name string) link.Link {
	return link.To("learn").With("mode", "mistakes").With("mistake", name)
}

func inLearn(mistake string) app.UI {
	return ui.Only(mistake != "", ui.Link("", mistakeLink(mistake), say.Text("code.in-learn")))
}

// finding says what happened, and keeps how to mend it folded away.
func (p page) finding(_ int, f examination.Finding) app.UI {
	show := ui.Button("small link", say.Text("code.show-me"), func() { p.ShowFinding(f.Step) }, strconv.Itoa(f.Step))
	cure := ui.Tag("details", "",
		ui.Tag("summary", "", ui.Text(say.Text("code.how-to-fix"))),
		ui.Tag("p", "", append(ui.Prose(f.Cure), ui.Space(), inLearn(f.Mistake))...),
	)
	return ui.Tag("li", "card",
		ui.Paragraph("", f.Text),
		ui.Div("finding-actions", ui.Only(f.Step >= 0, show), ui.Only(!f.Cure.IsZero(), cure)),
	).Attr("data-finding", f.Kind).Attr("data-line", f.Line)
}

func (p page) guess() app.UI {
	g := p.Result.Guess
	title := say.Text("code.guess").Part("mistake", g.Title)
	return ui.Div("card stack", ui.Paragraph("", title), ui.Paragraph("", g.Cure), inLearn(g.Mistake))
}

func (p page) candidates() app.UI {
	return ui.Row(ui.Each(p.Result.Candidates, func(_ int, name string) app.UI {
		return ui.Button("", say.Text("code.check-function").With("name", name), func() { p.ChooseFunction(name) })
	})...)
}

// away is the extra step for a language that the browser cannot run.
func (p page) away() app.UI {
	language := string(p.Language())
	label := say.Text("code.away.paste")
	field := ui.On(ui.WordsArea(p.LineInput, 2, ""), "input", p.Mark)
	heading := ui.Heading(say.Text("code.away").With("language", language))
	if p.Result.Verdict == "" {
		heading = heading.Attr("id", string(state.Outcome))
	}
	return ui.Div("card stack away", heading, ui.Tag("ol", "",
		ui.Item(
			ui.Paragraph("", say.Text("code.away.about")),
			ui.Button("primary", say.Text("code.away.copy"), p.CopyPacked),
		),
		ui.Item(ui.Paragraph("", say.Text("code.away.run").With("language", language))),
		ui.Item(ui.Labelled(label, p.LineInput, field)),
	))
}
