// Package ui has the small pieces of markup that the pages share.
package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/host"
	"wordladder/internal/say"
)

// A Page is the state of a page, with its markup.
type Page interface {
	host.Page
	Render() app.UI
}

// An Adopter is a page that was prerendered, and takes over what that copy holds
// just before it is replaced.
type Adopter interface{ Adopt() }

// When returns text if on, and otherwise "", which leaves an attribute or a class out.
func When(on bool, text string) string {
	if on {
		return text
	}
	return ""
}

// Slot holds markup that comes and goes. go-app matches children by position,
// so leaving a gap would rebuild what follows, and lose its focus and its text.
func Slot(on bool, render func() app.UI) app.UI {
	if on {
		return render()
	}
	return app.Text("")
}

// Each renders items in order.
func Each[T any](items []T, render func(int, T) app.UI) []app.UI {
	nodes := make([]app.UI, len(items))
	for i, item := range items {
		nodes[i] = render(i, item)
	}
	return nodes
}

// Keyed builds its markup afresh whenever key changes, which restarts
// animations and resets inputs.
func Keyed(key string, render func() app.UI) app.UI { return &keyed{Key: key, Body: render} }

type keyed struct {
	app.Compo
	Key  string
	Body func() app.UI // It is never equal to the last, so every render reaches it.
}

func (k *keyed) CompoID() string { return k.Key }

func (k *keyed) Render() app.UI { return k.Body() }

// Text returns a message as plain text.
func Text(m say.Message) app.UI { return app.Text(m.String()) }

// Span returns a message with a class.
func Span(class string, m say.Message) app.HTMLSpan { return app.Span().Class(class).Text(m.String()) }

// Hidden returns a message for screen readers only.
func Hidden(m say.Message) app.HTMLSpan { return Span("hidden", m) }

// Literal returns text that is not the site's to translate, such as a word of a
// puzzle. The mark also keeps a browser's own translator off it.
func Literal(class, text string) app.HTMLSpan {
	return app.Span().Class(class).Attr("translate", "no").Text(text)
}

// Prose returns a message with the words of the puzzle set apart, and any <strong> text.
func Prose(m say.Message) []app.UI { return Linked(m, nil) }

// Linked is [Prose] for a message whose other tags are links, to the addresses given for their names.
func Linked(m say.Message, addresses map[string]string) []app.UI {
	return Each(m.Spans(), func(_ int, span say.Span) app.UI {
		switch span.Tag {
		case "":
			return app.Text(span.Text)
		case "strong":
			return app.Strong().Text(span.Text)
		case say.WordTag:
			return app.Elem("bdi").Attr("translate", "no").Text(span.Text)
		}
		return app.A().Href(addresses[span.Tag]).Text(span.Text)
	})
}

// Paragraph returns a message as a paragraph, or nothing if it is zero.
func Paragraph(class string, m say.Message) app.UI {
	return Slot(!m.IsZero(), func() app.UI { return app.P().Class(class).Body(Prose(m)...) })
}

// Warnings returns a paragraph for each message.
func Warnings(messages []say.Message) []app.UI {
	return Each(messages, func(_ int, m say.Message) app.UI { return Paragraph("notice warning", m) })
}

// Verdict returns the parts of a heading that has a result and its details.
func Verdict(result, detail say.Message) []app.UI {
	return []app.UI{app.Strong().Text(result.String()), app.Text(" "), Span("detail", detail)}
}

// Figure returns a number with its name, for a list of figures.
func Figure(value int, name say.Message) app.UI {
	return app.Li().Body(app.Strong().Text(say.Number(value).String()), app.Text(" "), Span("", name))
}

// Table returns a table whose rows each start with a heading.
func Table(heading []say.Message, rows [][]say.Message) app.HTMLElem {
	cell := func(tag, scope string, m say.Message) app.UI {
		return app.Elem(tag).Attr("scope", scope).Body(Prose(m)...)
	}
	columnHeading := func(_ int, m say.Message) app.UI { return cell("th", "col", m) }
	rowCell := func(i int, m say.Message) app.UI {
		if i == 0 {
			return cell("th", "row", m)
		}
		return cell("td", "", m)
	}
	row := func(_ int, cells []say.Message) app.UI { return app.Elem("tr").Body(Each(cells, rowCell)...) }
	return app.Elem("table").Body(
		app.Elem("thead").Body(app.Elem("tr").Body(Each(heading, columnHeading)...)),
		app.Elem("tbody").Body(Each(rows, row)...),
	)
}

// SheetHead returns the top of a printed sheet.
func SheetHead(title say.Message) app.UI {
	return app.Div().Class("sheet-head").Body(app.H3().Text(title.String()), Span("name-line", say.Text("sheet.name")))
}
