package browser

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/host"
)

// WatchKeys passes key presses to handle, which reports whether it took one.
func WatchKeys(handle func(host.Key) bool) {
	// A control that was merely clicked last does not claim keys as one that was tabbed to does.
	clicked := false
	listen(document(), "pointerdown", func(app.Value) { clicked = true })
	listen(document(), "keydown", func(e app.Value) {
		modified := e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy() || e.Get("altKey").Truthy()
		if modified || isForIME(e) || !e.Get("key").Truthy() {
			return
		}
		key := host.Key{Name: e.Get("key").String(), Shift: e.Get("shiftKey").Bool()}
		if key.Name == "Tab" {
			clicked = false
		}
		key.Claimed = claims(e.Get("target"), key.Name, clicked)
		if handle(key) {
			e.Call("preventDefault")
		}
	})
}

// isForIME reports whether an input method has taken a key. Safari has ended the composition by the time that it sends
// the Enter which confirms a word, and tells that key apart only by its code.
func isForIME(e app.Value) bool {
	const processKey = 229
	return e.Get("isComposing").Truthy() || e.Get("keyCode").Equal(app.ValueOf(processKey))
}

// claims reports whether a control has its own use for a key.
func claims(control app.Value, key string, clicked bool) bool {
	is := func(selector string) bool { return control.Call("closest", selector).Truthy() }
	switch {
	case is("dialog, textarea, [contenteditable]"):
		return true
	case is("[type=text], [type=number]"):
		return key != "PageUp" && key != "PageDown"
	case clicked:
		return false
	case key == " " || key == "Enter":
		return is("a, button, select, summary, input:not([type=range])")
	case key == "ArrowLeft" || key == "ArrowRight":
		return is("[type=radio], .scrolls, .maze, .sizer")
	}
	return false
}

// Presses reports whether a key presses an element that only has the role of a button, and if so keeps the key for it.
func Presses(e app.Event) bool {
	key := e.Get("key").String()
	if key != "Enter" && key != " " || !e.Get("target").Call("matches", "[role=button]").Bool() {
		return false
	}
	e.PreventDefault()
	e.Call("stopPropagation")
	return true
}

// IsUndo reports whether a key press is Ctrl+Z or Command+Z.
func IsUndo(e app.Event) bool {
	return e.Get("key").String() == "z" && (e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy())
}
