package browser

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/host"
)

// with calls f on an element, if it is there.
func with(id host.ID, f func(node app.Value)) {
	if !app.IsClient {
		return
	}
	if finders[id] == nil {
		finders[id] = document().Get("getElementById").Call("bind", document(), string(id))
	}
	if node := finders[id].Invoke(); node.Truthy() {
		f(node)
	}
}

// finders has, for each ID that has been asked for, a function that returns its element. Calling such a function
// passes no text to JavaScript, which would have to decode it in every frame of an animation.
var finders = map[host.ID]app.Value{}

func (w *Window) Input(id host.ID) (text string, present bool) {
	if w.mounted != nil {
		with(id, func(node app.Value) { text, present = node.Get("value").String(), true })
	}
	return text, present
}

// SetInput leaves the caret alone if nothing changes.
func (w *Window) SetInput(id host.ID, text string) {
	if old, present := w.Input(id); present && old != text {
		SetValue(id, text)
	}
}

// SetValue gives a control a value, whatever it had.
func SetValue(id host.ID, value string) { with(id, func(node app.Value) { node.Set("value", value) }) }

func (*Window) Focused() host.ID {
	if node := document().Get("activeElement"); node.Truthy() {
		return host.ID(node.Get("id").String())
	}
	return ""
}

func (*Window) Focus(id host.ID) { with(id, func(node app.Value) { glue().Call("focus", node) }) }

func (*Window) Blur(id host.ID) { with(id, func(node app.Value) { node.Call("blur") }) }

func (*Window) OnScreen(id host.ID) (visible bool) {
	with(id, func(node app.Value) {
		box := node.Call("getBoundingClientRect")
		visible = box.Get("bottom").Float() > 0 && box.Get("top").Float() < global("innerHeight").Float()
	})
	return visible
}

func (*Window) Reveal(id host.ID) {
	with(id, func(node app.Value) { glue().Call("reveal", node) })
}

func (*Window) ScrollToTop() { app.Window().Call("scrollTo", object{"top": 0, "behavior": "instant"}) }

// Size returns the room inside an element, in CSS pixels.
func Size(id host.ID) (width, height float64) {
	with(id, func(node app.Value) {
		width, height = node.Get("clientWidth").Float(), node.Get("clientHeight").Float()
	})
	return width, height
}

// Locate returns where in an element a pointer event happened.
func Locate(id host.ID, event app.Event) (x, y float64) {
	with(id, func(node app.Value) {
		box := node.Call("getBoundingClientRect")
		x = event.Get("clientX").Float() - box.Get("left").Float()
		y = event.Get("clientY").Float() - box.Get("top").Float()
	})
	return x, y
}

// ShowDialog opens a dialog element, unless it is open.
func ShowDialog(id host.ID) {
	with(id, func(node app.Value) {
		if !node.Get("open").Bool() {
			node.Call("showModal")
		}
	})
}

const handledMark = "wordLadderHandled"

// MarkHandled notes that a control has acted on an event. The page is drawn before the event
// bubbles on, and by then its target may have been made into another control.
func MarkHandled(e app.Event) { e.Set(handledMark, true) }

// Picked returns a data attribute of the element that an event came from, or of the nearest round it.
// It finds none after [MarkHandled].
func Picked(e app.Event, attribute string) (value string, found bool) {
	node := e.Get("target").Call("closest", "[data-"+attribute+"]")
	if !node.Truthy() || e.Get(handledMark).Truthy() {
		return "", false
	}
	return node.Call("getAttribute", "data-"+attribute).String(), true
}

// TargetValue returns the value of the control that an event came from.
func TargetValue(e app.Event) string { return e.Get("target").Get("value").String() }

// IsRepeatClick reports whether a click is the second, or a later one, of a quick series.
func IsRepeatClick(e app.Event) bool { return e.Get("detail").Int() > 1 }

// IsPressed reports whether a pointer event came with a button, a pen or a finger down.
func IsPressed(e app.Event) bool { return e.Get("buttons").Int() != 0 }
