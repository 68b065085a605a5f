package browser

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/host"
)

// These carry things over from the prerendered page, which go-app replaces whole.

// FileChosenEarly returns the file that was chosen or dropped before the program started, if there is one.
func FileChosenEarly() (file host.File, chosen bool) { return firstOf(glue().Get("earlyFiles")) }

// KeepFocus remembers the focus and the selection, and returns a function that
// restores them after the element has been replaced by another with its id.
func (w *Window) KeepFocus() (restore func()) {
	id, start, end := w.Focused(), app.Null(), app.Null()
	with(id, func(node app.Value) { start, end = node.Get("selectionStart"), node.Get("selectionEnd") })
	return func() {
		w.Focus(id)
		if start.Type() == app.TypeNumber {
			with(id, func(node app.Value) { node.Call("setSelectionRange", start, end) })
		}
	}
}

// Texts returns the text of each element that a selector matches, by the data
// attribute of that name on the nearest element around it that has one.
func Texts(selector, key string) map[string]string {
	texts, nodes := map[string]string{}, document().Call("querySelectorAll", selector)
	for i := range nodes.Length() {
		node := nodes.Index(i)
		name := node.Call("closest", "[data-"+key+"]").Get("dataset").Get(key).String()
		texts[name] = node.Get("textContent").String()
	}
	return texts
}
