package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// An Element is the id of an element. Its methods do nothing while there is none.
type Element string

func (e Element) with(f func(app.Value)) {
	if !app.IsClient {
		return
	}
	if node := document().Call("getElementById", string(e)); node.Truthy() {
		f(node)
	}
}

// Focused returns the element that has the focus.
func Focused() Element {
	if node := document().Get("activeElement"); node.Truthy() {
		return Element(node.Get("id").String())
	}
	return ""
}

// Value returns what an input holds.
func (e Element) Value() (value string) {
	e.with(func(node app.Value) { value = node.Get("value").String() })
	return value
}

// SetValue fills an input, leaving the caret alone if nothing changes.
func (e Element) SetValue(value string) {
	e.with(func(node app.Value) {
		if node.Get("value").String() != value {
			node.Set("value", value)
		}
	})
}

// Edited reports whether an input no longer holds what the page came with.
func (e Element) Edited() (edited bool) {
	e.with(func(node app.Value) { edited = !node.Get("value").Equal(node.Get("defaultValue")) })
	return edited
}

// Focus moves the keyboard focus to the element.
func (e Element) Focus() { e.with(func(node app.Value) { node.Call("focus") }) }

// Blur takes the focus away, which puts away an on-screen keyboard.
func (e Element) Blur() { e.with(func(node app.Value) { node.Call("blur") }) }

// KeepFocus remembers the focus and the selection, and returns a function that
// restores them after the element has been replaced by another with its id.
func KeepFocus() (restore func()) {
	e, start, end := Focused(), app.Null(), app.Null()
	e.with(func(node app.Value) { start, end = node.Get("selectionStart"), node.Get("selectionEnd") })
	return func() {
		e.Focus()
		if start.Type() == app.TypeNumber {
			e.with(func(node app.Value) { node.Call("setSelectionRange", start, end) })
		}
	}
}

// OnScreen reports whether any of the element is inside the window.
func (e Element) OnScreen() (visible bool) {
	e.with(func(node app.Value) {
		box := node.Call("getBoundingClientRect")
		visible = box.Get("bottom").Float() > 0 && box.Get("top").Float() < global("innerHeight").Float()
	})
	return visible
}

// Reveal scrolls as little as will show the element.
func (e Element) Reveal() {
	e.with(func(node app.Value) { node.Call("scrollIntoView", map[string]any{"block": "nearest"}) })
}

// ScrollToTop shows the start of the page.
func ScrollToTop() { app.Window().Call("scrollTo", map[string]any{"top": 0, "behavior": "instant"}) }

// TargetValue returns the value of the control that an event came from.
func TargetValue(e app.Event) string { return e.Get("target").Get("value").String() }

// Texts returns the text of each element that a selector matches, by the data
// attribute of that name on the nearest element around it that has one.
func Texts(selector, key string) map[string]string {
	texts, nodes := map[string]string{}, document().Call("querySelectorAll", selector)
	for i := range nodes.Length() {
		node := nodes.Index(i)
		texts[node.Call("closest", "[data-"+key+"]").Get("dataset").Get(key).String()] = node.Get("textContent").String()
	}
	return texts
}
