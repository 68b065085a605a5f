package ui

import (
	"reflect"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/link"
	"wordladder/internal/say"
)

// On adds a handler to an element. go-app keeps an element's old handler unless its code
// or its scope differs, so key must name whatever handle captures other than the page.
func On(e Element, event string, handle func(), key ...string) Element {
	forward := func(_ app.Context, event app.Event) {
		browser.MarkHandled(event)
		handle()
	}
	return e.On(event, forward, scope(reflect.ValueOf(handle), key))
}

// OnValue is [On] for a handler that wants the value of the control.
func OnValue(e Element, event string, handle func(string), key ...string) Element {
	forward := func(_ app.Context, event app.Event) { handle(browser.TargetValue(event)) }
	return e.On(event, forward, scope(reflect.ValueOf(handle), key))
}

// OnPick handles a click on anything inside an element that has a data attribute, and is given its value.
func OnPick(e Element, attribute string, pick func(value string)) Element {
	return OnPickOrAgain(e, attribute, pick, pick)
}

// OnPickOrAgain is [OnPick] that leaves the second click of a double-click to again.
func OnPickOrAgain(e Element, attribute string, pick, again func(value string)) Element {
	return e.On("click", func(_ app.Context, event app.Event) {
		value, found := browser.Picked(event, attribute)
		if !found {
			return
		}
		browser.MarkHandled(event)
		if browser.IsRepeatClick(event) {
			again(value)
		} else {
			pick(value)
		}
	}, scope(reflect.ValueOf(pick), nil))
}

// OnPickOnce is [OnPick] that takes a double-click for one, and lets Enter and Space
// pick things that only have the role of a button.
func OnPickOnce(e Element, attribute string, pick func(value string)) Element {
	key := scope(reflect.ValueOf(pick), nil)
	take := func(event app.Event) {
		if value, found := browser.Picked(event, attribute); found {
			pick(value)
		}
	}
	return e.On("click", func(_ app.Context, event app.Event) {
		if !browser.IsRepeatClick(event) {
			take(event)
		}
	}, key).On("keydown", func(_ app.Context, event app.Event) {
		if browser.Presses(event) {
			take(event)
		}
	}, key)
}

func scope(f reflect.Value, key []string) app.EventOption {
	return app.EventScope(int(f.Pointer()), strings.Join(key, "/"))
}

// Form returns a form that calls submit instead of leaving the page.
func Form(class string, submit func(), body ...app.UI) Element {
	return On(Tag("form", class, body...).Attr("novalidate", "novalidate"), "submit", submit)
}

// Submit returns the button that submits its form.
func Submit(class string, label say.Message) Element {
	return Tag("button", "button "+class, Text(label)).Attr("type", "submit")
}

// Button returns a button with a label. Its key is as for [On].
func Button(class string, label say.Message, click func(), key ...string) Element {
	text := label.String()
	return On(Tag("button", "button "+class, app.Text(text)).Attr("type", "button"), "click", click,
		append(key, text)...)
}

// OnceButton is a [Button] that takes a double-click for one. What it does may put another button under the pointer.
func OnceButton(class string, label say.Message, click func(), key ...string) Element {
	return Button(class, label, click).On("click", func(_ app.Context, e app.Event) {
		browser.MarkHandled(e)
		if !browser.IsRepeatClick(e) {
			click()
		}
	}, scope(reflect.ValueOf(click), append(key, label.ID())))
}

// Idle marks a control as having nothing to do. It keeps the focus, as a disabled one would not.
func Idle(idle bool, control Element) Element {
	return control.Attr("aria-disabled", When(idle, "true"))
}

// IconButton returns a button that shows only an icon.
func IconButton(class string, icon Icon, label say.Message, click func(), key ...string) Element {
	return Named(label, Button("square "+class, label, click, key...)).Attr("title", label.String()).Body(icon.Render())
}

// LabelledButton returns a button that shows an icon and a label.
func LabelledButton(class string, icon Icon, label say.Message, click func()) Element {
	return Button(class, label, click).Body(icon.Render(), Span("label", label))
}

// Compact gives a button an icon, which is all of it that a phone shows.
func Compact(button Element, icon Icon, label say.Message) Element {
	return button.Attr("data-compact", "true").Body(icon.Render(), Span("label", label))
}

// Disclosure returns a button that says whether what it controls is unfolded.
func Disclosure(class string, label say.Message, open bool, toggle func(), key ...string) Element {
	return Button("disclosure "+class, label, toggle, key...).Attr("aria-expanded", open)
}

// PlayButton returns the button that starts, pauses or repeats an animation.
func PlayButton(class string, playing, atEnd bool, toggle func()) Element {
	switch {
	case playing:
		return LabelledButton(class, Pause, say.Text("playback.pause"), toggle)
	case atEnd:
		return LabelledButton(class, Replay, say.Text("playback.replay"), toggle)
	}
	return LabelledButton(class, Play, say.Text("playback.play"), toggle)
}

// Link returns a link to another view.
func Link(class string, to link.Link, label say.Message) Element {
	return Tag("a", class, Text(label)).Attr("href", to.Address())
}
