package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/host"
	"wordladder/internal/move"
	"wordladder/internal/say"
)

// TextInput returns a field of one line.
func TextInput(input *host.Input) Element {
	return Tag("input", "").Attr("id", string(input.ID)).Attr("type", "text").Attr("value", input.Initial())
}

// Case returns the class that keeps some words out of capitals, if they have none.
func Case(words ...string) string { return When(!move.HasCapitals(words...), "as-typed") }

// WordInput returns a field that phones and browsers will not correct.
func WordInput(input *host.Input) Element {
	return uncorrected(TextInput(input)).Attr("class", "word").Attr("dir", "auto").
		Attr("enterkeyhint", "go").Attr("autocomplete", "off")
}

func uncorrected(field Element) Element {
	return field.Attr("autocapitalize", "none").Attr("autocorrect", "off").Attr("spellcheck", "false")
}

// WordsArea returns a field for many words, with an example of them.
func WordsArea(input *host.Input, rows int, example string) Element {
	return uncorrected(Tag("textarea", "", app.Text(input.Initial()))).
		Attr("id", string(input.ID)).Attr("rows", rows).Attr("placeholder", example).Attr("translate", "no")
}

// Labelled puts a label above the field of an input.
func Labelled(label say.Message, input *host.Input, field app.UI) Element {
	return Div("field", Tag("label", "", Text(label)).Attr("for", string(input.ID)), field)
}

// FileInput returns a hidden input, for the label round it to open.
func FileInput(id host.ID, take func(host.File)) app.UI {
	return On(Tag("input", "hidden").Attr("id", string(id)).Attr("type", "file"), "change", func() {
		if file, ok := browser.TakeFile(id); ok {
			take(file)
		}
	}, string(id))
}
