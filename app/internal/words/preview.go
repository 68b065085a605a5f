package words

import (
	"slices"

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
		strike := ui.Tag("button", "", app.Text(word)).Attr("type", "button").Attr("data-strike", word).
			Attr("aria-pressed", slices.Contains(preview.Struck, word)).Attr("aria-describedby", "strike-hint")
		return ui.Item(strike).Attr("data-word", word).Attr("dir", "auto").Attr("translate", "no")
	})
	skipped := ui.Each(preview.Skipped, func(_ int, m say.Message) app.UI { return ui.Paragraph("fine", m) })
	return ui.Form("card stack", a.Save,
		ui.Verdict("h3", size, preview.Summary).Attr("id", string(state.PreviewHeading)).Attr("tabindex", -1),
		ui.Paragraph("notice warning", preview.Alarm),
		ui.OnPick(ui.Named(say.Text("adder.sample"), ui.List("sample strikable", sample...)), "strike", a.ToggleStruck),
		ui.Tag("p", "fine", ui.Text(say.Text("adder.strike"))).Attr("id", "strike-hint"),
		ui.Only(preview.Len() > 0, byLength(preview.Sections)),
		ui.Div("stack", ui.Each(preview.Guesses, p.guess)...),
		ui.Warnings(a.Notes()...),
		ui.Div("stack", skipped...),
		ui.LeftOut(preview.LeftOut),
		ui.Div("row layout", ui.Each(preview.Layout, p.layoutChoice)...),
		p.languagePicker(),
		p.readingOptions(),
		ui.Labelled(say.Text("adder.name"), a.Name, ui.TextInput(a.Name).Attr("maxlength", longestName)),
		ui.Row(
			ui.Idle(!a.CanSave(), ui.Submit("primary", say.Text("adder.save-and-use"))),
			ui.Only(preview.Text != "", ui.Button("link", say.Text("adder.edit-text"), a.EditText)),
			ui.Button("link", say.Text("adder.discard"), a.Discard),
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
	return ui.Div("notice guess", ui.Paragraph("", g.Note), ui.Select(g.Topic, choicesOf(g), g.Chosen, p.answer(g)))
}

func (p page) layoutChoice(_ int, g reading.Guess) app.UI {
	return ui.LabelledSelect(g.Topic, choicesOf(g), g.Chosen, p.answer(g))
}

func choicesOf(g reading.Guess) (choices []ui.Choice[string]) {
	for i, c := range g.Choices {
		choices = append(choices, ui.Choice[string]{Value: c.Value, Label: g.Labels[i]})
	}
	return choices
}

func (p page) answer(g reading.Guess) func(value string) {
	return func(value string) { p.Adder.Reread(func(o *wordlist.Options) { *o = o.With(g.Guess, value) }) }
}

// undetermined is the code for a language that has none of its own here.
const undetermined = "und"

func (p page) languagePicker() app.UI {
	files := p.Host.Lists.Files
	choices := pairform.LanguageChoices(files.Languages())
	chosen := files.Language(p.Adder.Language)
	if !slices.Contains(files.Languages(), chosen) {
		chosen = files.Language(undetermined)
	}
	choices = append(choices, ui.Choice[string]{Value: undetermined, Label: say.Text("adder.another-language")})
	hint := say.Text("adder.language.hint")
	if chosen.Blocked == "" {
		hint = say.Text("adder.language.no-block-list")
	}
	return ui.Div("",
		ui.LabelledSelect(say.Text("adder.language"), choices, chosen.Code, p.Adder.ChooseLanguage),
		ui.Paragraph("fine", hint),
	)
}

func (p page) readingOptions() app.UI {
	a := p.Adder
	option := func(label say.Message, on bool, toggle func(*wordlist.Options)) app.UI {
		return ui.Checkbox(label, on, func() { a.Reread(toggle) })
	}
	return ui.Div("",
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
