package learn

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/learn/state"
	"wordladder/app/internal/recording"
	"wordladder/app/internal/stage"
	"wordladder/app/internal/ui"
	"wordladder/internal/mistake"
	"wordladder/internal/say"
)

func (p *page) mistakePicker() app.UI {
	label := func(m mistake.Mistake) say.Message {
		return say.Text("mistakes.numbered").
			Count("number", int(m)+1).Count("all", len(mistake.All)).Part("title", m.Describe().Title)
	}
	choices := ui.Choices(label, mistake.All...)
	return ui.Select(say.Text("mistakes.picker"), choices, p.View.Mistake, p.ChooseMistake).Attr("class", "picker")
}

func (p *page) backToMistakes() app.UI {
	back := func() { p.ChooseMode(state.Mistaking) }
	return ui.Div("picker", ui.LabelledButton("link", ui.Back, say.Text("diagnosis.back"), back))
}

func (p *page) otherMoves() app.UI {
	return ui.Trouble(say.Text("mistakes.other-moves"),
		ui.Button("primary", say.Text("mistakes.only-change"), p.OnlyChangeLetters),
	)
}

// mistakes shows the correct search beside one that has a mistake.
func (p *page) mistakes() app.UI {
	if p.Player == nil {
		return p.otherMoves()
	}
	c, frames := p.Outcome.Contrast, p.frames()
	aside := c.OnTheTextbook()
	if p.Player.AtEnd() {
		aside = say.Text("mistakes.cure").Part("cure", c.Describe(c.Mistake).Cure)
	}
	return ui.Div("contrast"+ui.When(p.WithholdsResults(), " withheld"),
		p.side(0, frames[0], c.Ending(c.Right)),
		p.side(1, frames[1], c.Ending(c.Wrong)),
		stage.Caption("", p.Player.Playing, frames[0].Caption),
		ui.Div("asides",
			ui.Paragraph("fine outcome", aside),
			ui.Only(!c.Exposed(), ui.Button("small", say.Text("mistakes.show-example"), p.ShowExample)),
			ui.Button("small", say.Text("mistakes.copy-case"), p.CopyTestCase),
			ui.Button("small", say.Text("diagnosis.title"), func() { p.ChooseMode(state.Diagnosing) }),
		),
		p.transport(),
	)
}

func (p *page) side(side int, f recording.Frame, ending say.Message) app.UI {
	return ui.Named(f.Heading, ui.Section("card view"+ui.When(f.Faulty, " faulty"),
		ui.Div("view-top", ui.Heading(f.Heading), ui.Span("count", f.Tally), ui.Span("fine apart outcome", ending)),
		ui.Tag("code", "line", app.Text(f.Code[0].Text)).Attr("translate", "no"),
		p.picture(side, f, false),
		ui.Only(f.Map != nil, p.stages[side].Key(f)),
		p.lanes(side, f),
	))
}
