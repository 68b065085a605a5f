package browser

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// A Key is a key press with no modifier but Shift.
type Key struct {
	Name  string // as in KeyboardEvent.key
	Shift bool
	// Claimed means that the focused control has its own use for the key.
	Claimed bool
}

// WatchKeys passes key presses to handle, which reports whether it took one.
func WatchKeys(handle func(Key) bool) {
	// A control that was merely clicked last does not claim keys as one that was tabbed to does.
	clicked := false
	listen(document(), "pointerdown", func(app.Value) { clicked = true })
	listen(document(), "keydown", func(e app.Value) {
		if !e.Get("key").Truthy() || e.Get("ctrlKey").Bool() || e.Get("metaKey").Bool() || e.Get("altKey").Bool() || e.Get("isComposing").Bool() {
			return
		}
		key := Key{Name: e.Get("key").String(), Shift: e.Get("shiftKey").Bool()}
		on := func(selector string) bool { return e.Get("target").Call("closest", selector).Truthy() }
		clicked = clicked && key.Name != "Tab"
		switch {
		case on("dialog"):
			key.Claimed = true
		case on("textarea, [type=text], [type=number]"):
			key.Claimed = on("textarea") || !slices.Contains([]string{"PageUp", "PageDown"}, key.Name)
		case clicked:
		case key.Name == " " || key.Name == "Enter":
			key.Claimed = on("a, button, select, summary, input:not([type=range])")
		case key.Name == "ArrowLeft" || key.Name == "ArrowRight":
			key.Claimed = on("[type=radio], .scrolls")
		}
		if handle(key) {
			e.Call("preventDefault")
		}
	})
}

// IsUndo reports whether a key press is Ctrl+Z or Command+Z.
func IsUndo(e app.Event) bool {
	return e.Get("key").String() == "z" && (e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy())
}
