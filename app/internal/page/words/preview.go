package words

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/library"
	"wordladder/app/internal/link"
	"wordladder/app/internal/ui"
	"wordladder/internal/english"
	"wordladder/internal/phrase"
	"wordladder/solver/wordlist"
)

func (a *adder) renderPreview() app.UI {
	p := a.preview
	notes := p.Report.Notes
	if twin, ok := a.host.Library.Find(link.List{ID: p.ID}); ok {
		notes = append([]string{"You have these very words already, as " + phrase.Quote(twin.Name) + ", which will keep its name."}, notes...)
	}
	if a.wanted() != "" && a.wanted() != p.ID {
		notes = append([]string{"These are not the words that the link names. Try another file, or another reading of this one."}, notes...)
	}
	option := func(label string, field func(*wordlist.Options) *bool) app.UI {
		return ui.Checkbox(label, *field(&a.options), func() {
			options := a.options
			*field(&options) = !*field(&options)
			a.reread(options)
		})
	}
	return ui.Form(a.save).Class("card stack preview").Body(
		app.H3().ID(string(previewTitle)).TabIndex(-1).Class("verdict").Body(
			app.Strong().Text(phrase.Count(p.Len(), "word")), app.Text(" "), ui.Span("detail", p.Report.Format+" · "+p.Report.Encoding),
		),
		app.Ul().Class("sample").Aria("label", "Sample").Body(ui.Each(p.Sample, func(_ int, word string) app.UI {
			return app.Li().DataSet("word", word).Dir("auto").Text(word)
		})...),
		ui.Slot(p.Len() > 0, func() app.UI { return byLength(p.Shelves) }),
		app.Div().Class("stack").Body(ui.Each(p.Report.Guesses, a.guess)...),
		app.Ul().Class("stack").Body(append(
			ui.Each(notes, func(_ int, note string) app.UI { return app.Li().Class("notice warning").Text(note) }),
			ui.Each(p.Report.Skipped, skipped)...,
		)...),
		app.Div().Body(
			option("Ignore accents, so that mere finds mère", func(o *wordlist.Options) *bool { return &o.IgnoreAccents }),
			option("Drop capitalised names", func(o *wordlist.Options) *bool { return &o.DropNames }),
			ui.Slot(p.Report.Counts, func() app.UI {
				return option("Use the counts as rarity", func(o *wordlist.Options) *bool { return &o.Ranked })
			}),
			ui.Slot(p.Offensive > 0, func() app.UI {
				return ui.OffensiveSwitch(p.Offensive, p.ShowOffensive, func() { a.preview.ShowOffensive = !a.preview.ShowOffensive })
			}),
		),
		app.Div().Class("field").Body(
			app.Label().For(string(nameInput)).Text("Name"),
			app.Input().ID(string(nameInput)).Type("text").MaxLength(80).Value(a.source.Name),
		),
		app.Div().Class("row").Body(
			app.Button().Type("submit").Class("button primary").Aria("disabled", p.Len() == 0 || a.task.Running()).Text("Save and use"),
			ui.Button("Discard", a.discard),
		),
	)
}

func byLength(shelves []library.Shelf) app.UI {
	bars := make([]ui.Bar, len(shelves))
	for i, s := range shelves {
		bars[i] = ui.Bar{Label: strconv.Itoa(s.Letters), Name: phrase.Count(s.Letters, "letter"), Value: s.Words}
	}
	return ui.Chart("Words by length", bars)
}

func (a *adder) guess(_ int, g wordlist.Guess) app.UI {
	var choices []ui.Choice[string]
	for _, c := range g.Choices {
		choices = append(choices, ui.Choice[string]{Value: c.Value, Label: c.Label})
	}
	return app.Div().Class("notice guess").Body(
		app.P().Text(g.Note),
		ui.Select(phrase.Capital(g.Option), choices, g.Chosen, func(value string) { a.reread(a.options.With(g, value)) }),
	)
}

func skipped(_ int, s wordlist.Skip) app.UI {
	var examples []string
	for _, text := range s.Examples {
		if !english.MentionsOffensive(text) {
			examples = append(examples, phrase.Quote(text))
		}
	}
	return app.Li().Class("fine").Text("Skipped " + phrase.Number(s.Count) + ": " + s.Reason + ui.When(examples != nil, ", such as "+strings.Join(examples, ", ")) + ".")
}
