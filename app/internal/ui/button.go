package ui

import (
	"reflect"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/link"
	"wordladder/internal/say"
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

func scope(f reflect.Value, key []string) app.EventOption { return app.EventScope(f.Pointer(), key) }

// Form returns a form that calls submit instead of leaving the page.
func Form(submit func()) app.HTMLForm {
	return app.Form().Attr("novalidate", "novalidate").OnSubmit(func(_ app.Context, e app.Event) {
		e.PreventDefault()
		submit()
	}, scope(reflect.ValueOf(submit), nil))
}

// Submit returns the button that submits its form.
func Submit(label say.Message) app.HTMLButton {
	return app.Button().Type("submit").Class("button").Text(label.String())
}

// Button returns a button with a label. Its key is as for [On].
func Button(label say.Message, click func(), key ...string) app.HTMLButton {
	text := label.String()
	return app.Button().Type("button").Class("button").Text(text).OnClick(On(click, append(key, text)...))
}

// OnceButton is a [Button] that takes a double-click for one. What it does may put another button under the pointer.
func OnceButton(label say.Message, click func(), key ...string) app.HTMLButton {
	return Button(label, click).OnClick(func(_ app.Context, e app.Event) {
		if !browser.IsRepeatClick(e) {
			click()
		}
	}, scope(reflect.ValueOf(click), append(key, label.ID())))
}

// IconButton returns a button that shows only an icon.
func IconButton(icon Icon, label say.Message, click func()) app.HTMLButton {
	return Button(label, click).Class("square").Title(label.String()).Body(icon.Render(), Hidden(label))
}

// LabelledButton returns a button that shows an icon and a label.
func LabelledButton(icon Icon, label say.Message, click func()) app.HTMLButton {
	return Button(label, click).Body(icon.Render(), Span("label", label))
}

// Disclosure returns a button that says whether what it controls is unfolded.
func Disclosure(label say.Message, open bool, toggle func()) app.HTMLButton {
	return Button(label, toggle).Class("disclosure").Aria("expanded", open).Body(Text(label), Chevron.Render())
}

// PlayButton returns the button that starts, pauses or repeats an animation.
func PlayButton(playing, atEnd bool, toggle func()) app.HTMLButton {
	switch {
	case playing:
		return LabelledButton(Pause, say.Text("playback.pause"), toggle)
	case atEnd:
		return LabelledButton(Replay, say.Text("playback.replay"), toggle)
	}
	return LabelledButton(Play, say.Text("playback.play"), toggle)
}

// Link returns a link to another view.
func Link(to link.Link, label say.Message) app.HTMLA {
	return app.A().Href(to.String()).Text(label.String())
}
