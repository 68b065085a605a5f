package ui

import (
	"reflect"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
)

// On adapts f for OnClick and its like. go-app keeps an element's old handler
// unless its code or its scope differs, so key must name whatever f captures
// other than the page.
func On(f func(), key ...string) (app.EventHandler, app.EventOption) {
	return func(app.Context, app.Event) { f() }, scope(reflect.ValueOf(f), key)
}

// OnValue is [On] for a handler that wants the value of the control.
func OnValue(f func(string), key ...string) (app.EventHandler, app.EventOption) {
	return func(_ app.Context, e app.Event) { f(browser.TargetValue(e)) }, scope(reflect.ValueOf(f), key)
}

func scope(f reflect.Value, key []string) app.EventOption {
	return app.EventScope(f.Pointer(), key)
}

// Form returns a form that calls submit instead of leaving the page.
func Form(submit func()) app.HTMLForm {
	return app.Form().Attr("novalidate", "novalidate").OnSubmit(func(_ app.Context, e app.Event) {
		e.PreventDefault()
		submit()
	}, scope(reflect.ValueOf(submit), nil))
}

// Button returns a button with a label. Its key is as for [On].
func Button(label string, click func(), key ...string) app.HTMLButton {
	return app.Button().Type("button").Class("button").Text(label).OnClick(On(click, append(key, label)...))
}

// IconButton returns a button that shows only an icon.
func IconButton(icon Icon, label string, click func()) app.HTMLButton {
	return Button(label, click).Class("square").Title(label).Body(icon.Render(), Hidden(label))
}

// LabelledButton returns a button that shows an icon and a label.
func LabelledButton(icon Icon, label string, click func()) app.HTMLButton {
	return Button(label, click).Body(icon.Render(), Span("label", label))
}

// Span returns text with a class.
func Span(class, text string) app.HTMLSpan { return app.Span().Class(class).Text(text) }

// Hidden returns text for screen readers only.
func Hidden(text string) app.HTMLSpan { return Span("hidden", text) }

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
	Body func() app.UI // never equal to the last, so every render reaches it
}

func (k *keyed) CompoID() string { return k.Key }

func (k *keyed) Render() app.UI { return k.Body() }

// Memo skips rendering for as long as version stays the same. Like a handler,
// render must capture nothing but the page.
func Memo(version string, render func() app.UI) app.UI { return &memo{Version: version, body: render} }

type memo struct {
	app.Compo
	Version string
	body    func() app.UI
}

func (m *memo) CompoID() string { return strconv.Itoa(int(reflect.ValueOf(m.body).Pointer())) }

func (m *memo) Render() app.UI { return m.body() }

// Prose renders text in which words of the puzzle stand between asterisks.
func Prose(text string) []app.UI {
	return Each(strings.Split(text, "*"), func(i int, part string) app.UI {
		if i%2 == 1 {
			return app.Elem("bdi").Text(part)
		}
		return app.Text(part)
	})
}

// Disclosure returns a button that says whether what it controls is unfolded.
func Disclosure(label string, open bool, toggle func()) app.HTMLButton {
	return Button(label, toggle).Class("disclosure").Aria("expanded", open).Body(app.Text(label), Chevron.Render())
}

// Figure returns a number with its name, for a list of figures.
func Figure(value, name string) app.UI {
	return app.Li().Body(app.Strong().Text(value), app.Text(" "), app.Span().Text(name))
}

// Table returns a table whose rows each start with a heading.
func Table(heading []string, rows [][]string) app.HTMLElem {
	cell := func(tag, scope, text string) app.UI { return app.Elem(tag).Attr("scope", scope).Text(text) }
	return app.Elem("table").Body(
		app.Elem("thead").Body(app.Elem("tr").Body(Each(heading, func(_ int, text string) app.UI { return cell("th", "col", text) })...)),
		app.Elem("tbody").Body(Each(rows, func(_ int, row []string) app.UI {
			return app.Elem("tr").Body(Each(row, func(i int, text string) app.UI {
				if i == 0 {
					return cell("th", "row", text)
				}
				return cell("td", "", text)
			})...)
		})...),
	)
}

// SheetHead returns the top of a printed sheet.
func SheetHead(title string) app.UI {
	return app.Div().Class("sheet-head").Body(app.H3().Text(title), Span("name-line", "Name"))
}
