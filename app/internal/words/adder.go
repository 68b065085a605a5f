package words

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/savedlists/reading"
	"wordladder/app/internal/ui"
	"wordladder/app/internal/words/state"
	"wordladder/internal/say"
	"wordladder/solver/wordlist"
)

func (p page) adder() app.UI {
	a := p.Adder
	return app.Section().Class("stack").Body(
		app.H2().Body(ui.Text(say.Text("adder.add-a-list"))),
		ui.Slot(a.Wanted() != "", p.waitingLink),
		app.Div().Role("alert").Body(ui.Slot(!a.Refusal.IsZero(), func() app.UI {
			history := map[string]string{"history": "#/play?view=history"}
			return app.P().Class("notice warning").Body(ui.Linked(a.Refusal, history)...)
		})),
		ui.Waiting(&a.Task, say.Text("adder.reading"), a.Cancel),
		// It is hidden rather than removed, so that pasted text is there to mend.
		p.sources().Class(ui.When(a.Preview != nil || a.Renderings != nil, "gone")),
		ui.Slot(a.Renderings != nil, p.encodings),
		ui.Slot(a.Preview != nil, p.preview),
	)
}

func (p page) waitingLink() app.UI {
	useChosen := say.Text("adder.open-link-on").Part("list", p.Host.Lists.Name(p.List()))
	return app.Div().Class("notice stack").Body(
		ui.Paragraph("", say.Text("adder.link-is-waiting")),
		app.Div().Class("row").Body(
			ui.Button(useChosen, p.Adder.OpenLink).Class("small"),
			ui.Button(say.Text("adder.forget-link"), p.Adder.ForgetLink).Class("small quiet"),
		),
	)
}

func (p page) sources() app.HTMLDiv {
	a := p.Adder
	return app.Div().Class("card stack").Body(
		app.Label().Class("drop").Body(
			ui.FileInput(state.FileInput, a.TakeFile),
			ui.Span("button primary", say.Text("adder.choose-a-file")),
			app.Text(" "),
			ui.Text(say.Text("adder.or-drop-it")),
		),
		ui.Paragraph("fine", say.Text("adder.formats").Count("megabytes", wordlist.MaxBytes>>20)),
		ui.Labelled(say.Text("adder.or-paste"), a.Pasted, ui.WordsArea(a.Pasted, 4, "cat, cot, cog, dog")),
		ui.Button(say.Text("adder.preview"), a.TakePasted),
	)
}

// encodings asks which of some readings of a file's first words is right.
func (p page) encodings() app.UI {
	a := p.Adder
	choice := func(_ int, r reading.Rendering) app.UI {
		name := reading.Encoding(r.Encoding)
		return app.Li().Body(ui.Button(name, func() { a.ChooseEncoding(r.Encoding) }).Body(
			ui.Literal("chain", strings.Join(r.Words, " ")).Dir("auto"), app.Text(" "), ui.Span("fine", name),
		))
	}
	return app.Div().Class("card stack").Body(
		app.H3().ID(string(state.EncodingHeading)).TabIndex(-1).Body(ui.Text(say.Text("adder.which-encoding"))),
		ui.Paragraph("", say.Text("adder.not-unicode").Quote("name", a.File.Name)),
		app.Ul().Class("renderings").Body(ui.Each(a.Renderings, choice)...),
		ui.Button(say.Text("adder.discard"), a.Discard),
	)
}
