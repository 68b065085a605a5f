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
	refusal := ui.Tag("p", "notice warning",
		ui.Linked(a.Refusal, map[string]string{"history": "#/play?view=history"})...)
	return ui.Section("stack",
		ui.Heading(say.Text("adder.add-a-list")),
		ui.Slot(a.Wanted() != "", p.waitingLink),
		ui.Div("warnings", ui.Only(!a.Refusal.IsZero(), refusal)).Attr("role", "alert"),
		ui.Waiting(&a.Task, say.Text("adder.reading"), a.Cancel),
		// It is hidden rather than removed, so that pasted text is there to mend.
		p.sources().Attr("class", ui.When(a.Preview != nil || a.Renderings != nil, "gone")),
		ui.Slot(a.Renderings != nil, p.encodings),
		ui.Slot(a.Preview != nil, p.preview),
	)
}

func (p page) waitingLink() app.UI {
	useChosen := say.Text("adder.open-link-on").Part("list", p.Host.Lists.Name(p.List()))
	return ui.Div("notice stack",
		ui.Paragraph("", say.Text("adder.link-is-waiting")),
		ui.Row(
			ui.Button("small link", useChosen, p.Adder.OpenLink),
			ui.Button("small link", say.Text("adder.forget-link"), p.Adder.ForgetLink),
		),
	)
}

func (p page) sources() ui.Element {
	a := p.Adder
	return ui.Div("card stack",
		ui.Tag("label", "drop",
			ui.FileInput(state.FileInput, a.TakeFile),
			ui.Span("button primary", say.Text("adder.choose-a-file")),
			ui.Space(),
			ui.Text(say.Text("adder.or-drop-it")),
		),
		ui.Paragraph("fine", say.Text("adder.formats").Count("megabytes", wordlist.MaxBytes>>20)),
		ui.Labelled(say.Text("adder.or-paste"), a.Pasted, ui.WordsArea(a.Pasted, 3, "cat, cot, cog, dog")),
		ui.Button("", say.Text("adder.preview"), a.TakePasted),
	)
}

// encodings asks which of some readings of a file's first words is right.
func (p page) encodings() app.UI {
	a := p.Adder
	choice := func(_ int, r reading.Rendering) app.UI {
		name := reading.Encoding(r.Encoding)
		return ui.Item(ui.Button("", name, func() { a.ChooseEncoding(r.Encoding) }).Body(
			ui.Literal("chain", strings.Join(r.Words, " ")).Attr("dir", "auto"), ui.Space(), ui.Span("fine", name),
		))
	}
	return ui.Div("card stack",
		ui.Subheading(say.Text("adder.which-encoding")).Attr("id", string(state.EncodingHeading)).Attr("tabindex", -1),
		ui.Paragraph("", say.Text("adder.not-unicode").Quote("name", a.File.Name)),
		ui.List("renderings", ui.Each(a.Renderings, choice)...),
		ui.Button("link", say.Text("adder.discard"), a.Discard),
	)
}
