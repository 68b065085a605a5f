package words

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/pairform"
	"wordladder/app/internal/savedlists"
	"wordladder/app/internal/savedlists/reading"
	"wordladder/app/internal/ui"
	"wordladder/app/internal/words/state"
	"wordladder/internal/say"
	"wordladder/solver/wordlist"
)

func (p page) preview() app.UI {
	a := p.Adder
	preview := a.Preview
	size := say.Text("count.words").Count("words", preview.Len())
	sample := ui.Each(preview.Sample, func(_ int, word string) app.UI {
		return app.Li().DataSet("word", word).Dir("auto").Attr("translate", "no").Text(word)
	})
	skipped := ui.Each(preview.Skipped, func(_ int, m say.Message) app.UI { return ui.Paragraph("fine", m) })
	return ui.Form(a.Save).Class("card stack preview").Body(
		app.H3().ID(string(state.PreviewHeading)).TabIndex(-1).Class("verdict").
			Body(ui.Verdict(size, preview.Summary)...),
		ui.Paragraph("notice warning", preview.Alarm),
		app.Ul().Class("sample").Aria("label", say.Text("adder.sample").String()).Body(sample...),
		ui.Slot(preview.Len() > 0, func() app.UI { return byLength(preview.Sections) }),
		app.Div().Class("stack").Body(ui.Each(preview.Guesses, p.guess)...),
		app.Div().Class("stack").Body(append(ui.Warnings(a.Notes()), skipped...)...),
		p.readingOptions(),
		ui.Labelled(say.Text("adder.name"), a.Name, ui.TextInput(a.Name).MaxLength(longestName)),
		app.Div().Class("row").Body(
			ui.Submit(say.Text("adder.save-and-use")).Class("primary").Aria("disabled", !a.CanSave()),
			ui.Button(say.Text("adder.discard"), a.Discard),
		),
	)
}

func byLength(sections []savedlists.Section) app.UI {
	var bars []ui.Bar
	for _, s := range sections {
		bars = append(bars, ui.Bar{Label: say.Number(s.Letters), Name: letterCount(s.Letters), Value: s.Words})
	}
	return ui.Chart(say.Text("adder.words-by-length"), bars)
}

func (p page) guess(_ int, g reading.Guess) app.UI {
	var choices []ui.Choice[string]
	for i, c := range g.Choices {
		choices = append(choices, ui.Choice[string]{Value: c.Value, Label: g.Labels[i]})
	}
	choose := func(value string) { p.Adder.Reread(func(o *wordlist.Options) { *o = o.With(g.Guess, value) }) }
	return app.Div().Class("notice guess").Body(ui.Paragraph("", g.Note), ui.Select(g.Topic, choices, g.Chosen, choose))
}

func (p page) readingOptions() app.UI {
	a := p.Adder
	option := func(label say.Message, on bool, toggle func(*wordlist.Options)) app.UI {
		return ui.Checkbox(label, on, func() { a.Reread(toggle) })
	}
	return app.Div().Body(
		option(say.Text("adder.ignore-accents"), a.Options.IgnoreAccents,
			func(o *wordlist.Options) { o.IgnoreAccents = !o.IgnoreAccents }),
		option(say.Text("adder.drop-names"), a.Options.DropNames,
			func(o *wordlist.Options) { o.DropNames = !o.DropNames }),
		ui.Slot(a.Preview.HasCounts, func() app.UI {
			return option(say.Text("adder.use-counts"), a.Options.Ranked,
				func(o *wordlist.Options) { o.Ranked = !o.Ranked })
		}),
		ui.Slot(a.Preview.Offensive > 0, func() app.UI {
			return pairform.OffensiveSwitch(a.Preview.Offensive, a.Preview.ShowOffensive, a.ToggleOffensive)
		}),
	)
}
