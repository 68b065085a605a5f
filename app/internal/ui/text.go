package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/internal/markup"
	"wordladder/internal/say"
)

// Text returns a message as plain text.
func Text(m say.Message) app.UI { return app.Text(m.String()) }

// Space returns one, to keep two inline elements apart when they are read as text.
func Space() app.UI { return app.Text(" ") }

// Span returns a message with a class.
func Span(class string, m say.Message) Element { return Tag("span", class, Text(m)) }

// Hidden returns a message for screen readers only.
func Hidden(m say.Message) Element { return Span("hidden", m) }

// Title returns the heading of a page, for screen readers only.
func Title(m say.Message) Element { return Tag("h1", "hidden", Text(m)) }

// Heading returns the heading of a section.
func Heading(m say.Message) Element { return Tag("h2", "", Text(m)) }

// Subheading returns the heading of a part of a section.
func Subheading(m say.Message) Element { return Tag("h3", "", Text(m)) }

// Named gives an element a name for screen readers.
func Named(name say.Message, e Element) Element { return e.Attr("aria-label", name.String()) }

// Literal returns text that is not the site's to translate, such as a word of a
// puzzle. The mark also keeps a browser's own translator off it.
func Literal(class, text string) Element {
	return Tag("span", class, app.Text(text)).Attr("translate", "no")
}

// Prose returns a message with the words of the puzzle set apart, and any <strong> or <code> text.
func Prose(m say.Message) []app.UI { return Linked(m, nil) }

// Linked is [Prose] for a message whose other tags are links, to the addresses given for their names.
func Linked(m say.Message, addresses map[string]string) []app.UI {
	return Each(m.Spans(), func(_ int, span say.Span) app.UI {
		text := app.Text(span.Text)
		switch span.Tag {
		case "":
			return text
		case "strong", "code":
			return Tag(span.Tag, "", text)
		case say.WordTag:
			return Tag("bdi", "", text).Attr("translate", "no")
		}
		return Tag("a", "", text).Attr("href", addresses[span.Tag])
	})
}

// WriteProse is [Prose] for markup that is written as text.
func WriteProse(w *markup.Writer, m say.Message) {
	for _, span := range m.Spans() {
		switch span.Tag {
		case "":
			w.Text(span.Text)
		case say.WordTag:
			w.Element("bdi", span.Text, "translate", "no")
		default:
			w.Element("strong", span.Text)
		}
	}
}

// Paragraph returns a message as a paragraph, or nothing if it is zero.
func Paragraph(class string, m say.Message) app.UI {
	if m.IsZero() {
		return Nothing()
	}
	return Tag("p", class, Prose(m)...)
}

// Warnings returns a paragraph for each message, which a screen reader says as it appears.
func Warnings(messages ...say.Message) Element {
	warning := func(_ int, m say.Message) app.UI { return Paragraph("notice warning", m) }
	return Div("warnings", Each(messages, warning)...).Attr("role", "alert")
}

// Verdict returns a heading that has a result and its details.
func Verdict(level string, result, detail say.Message) Element {
	return Tag(level, "verdict", Tag("strong", "", Text(result)), Space(), Span("detail", detail))
}

// Figure returns a number with its name, for a list of figures.
func Figure(value int, name say.Message) app.UI {
	return Item(Tag("strong", "", Text(say.Number(value))), Space(), Span("", name))
}

// Table returns a table whose rows each start with a heading.
func Table(class string, heading []say.Message, rows [][]say.Message) app.UI {
	return Written(func(w *markup.Writer) {
		cell := func(tag, scope string, m say.Message) {
			w.Open(tag, "scope", scope)
			WriteProse(w, m)
			w.Close(tag)
		}
		w.Open("table", "class", class)
		w.Open("thead")
		w.Open("tr")
		for _, m := range heading {
			cell("th", "col", m)
		}
		w.Close("tr")
		w.Close("thead")
		w.Open("tbody")
		for _, row := range rows {
			w.Open("tr")
			cell("th", "row", row[0])
			for _, m := range row[1:] {
				cell("td", "", m)
			}
			w.Close("tr")
		}
		w.Close("tbody")
		w.Close("table")
	})
}

// LeftOut names the words of someone's text that were neither used nor shown. Many are folded away.
func LeftOut(words []string) app.UI {
	const mostInASentence, mostNamed = 12, 5000
	if len(words) == 0 {
		return Nothing()
	}
	if len(words) <= mostInASentence {
		return Paragraph("fine", say.Text("left-out").Part("words", say.And(say.Each(words, say.Quote))))
	}
	named := strings.Join(words[:min(len(words), mostNamed)], " ") + When(len(words) > mostNamed, " …")
	return Tag("details", "left-out",
		Tag("summary", "fine", Text(say.Text("left-out.many").Count("count", len(words)))),
		Tag("p", "fine", Literal("", named)),
	)
}

// Papers holds sheets to print. While they are stale, a printer gets a sentence that says so in their place.
func Papers(stale bool, sheets app.UI) app.UI {
	return Div("papers"+When(stale, " stale"), Only(stale, Paragraph("only-print", say.Text("sheet.stale"))), sheets)
}

// SheetHead returns the top of a printed sheet.
func SheetHead(title say.Message) app.UI { return SheetHeadIn(nil, title) }

// SheetHeadIn is [SheetHead] in a language other than the interface's.
func SheetHeadIn(language *say.Language, title say.Message) app.UI {
	return Div("sheet-head", Subheading(title.In(language)), Span("name-line", say.Text("sheet.name").In(language)))
}
