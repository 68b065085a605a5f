package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/host"
	"wordladder/internal/move"
	"wordladder/internal/say"
)

// TextInput returns a field of one line.
func TextInput(input *host.Input) app.HTMLInput {
	return app.Input().ID(string(input.ID)).Type("text").Value(input.Initial())
}

// Case returns the class that keeps some words out of capitals, if they have none.
func Case(words ...string) string { return When(!move.HasCapitals(words...), "as-typed") }

// WordInput returns a field that phones and browsers will not correct. It is drawn again as it is typed in.
func WordInput(input *host.Input) app.HTMLInput {
	return TextInput(input).Class("word", Case(input.Text())).Dir("auto").OnInput(On(func() {})).
		Attr("enterkeyhint", "go").Attr("autocomplete", "off").
		Attr("autocapitalize", "none").Attr("autocorrect", "off").Attr("spellcheck", "false")
}

// WordsArea returns a field for many words, with an example of them.
func WordsArea(input *host.Input, rows int, example string) app.HTMLTextarea {
	return app.Textarea().ID(string(input.ID)).Rows(rows).Placeholder(example).Text(input.Initial()).
		Attr("translate", "no").Attr("autocapitalize", "none").Attr("spellcheck", "false")
}

// Labelled puts a label above the field of an input.
func Labelled(label say.Message, input *host.Input, field app.UI) app.HTMLDiv {
	return app.Div().Class("field").Body(app.Label().For(string(input.ID)).Text(label.String()), field)
}

// FileInput returns a hidden input, for the label round it to open.
func FileInput(id host.ID, take func(host.File)) app.UI {
	return app.Input().ID(string(id)).Type("file").Class("hidden").OnChange(On(func() {
		if file, ok := browser.TakeFile(id); ok {
			take(file)
		}
	}, string(id)))
}
