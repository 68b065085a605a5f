package browser

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/host"
)

func (*Window) Keep(key, text string) { glue().Call("keep", key, text) }

func (*Window) Kept(key string) string { return glue().Call("kept", key).String() }

func (*Window) Bookmark() string { return glue().Call("bookmark").String() }

func (*Window) SetBookmark(text string) { glue().Call("setBookmark", text) }

// WatchTyping calls typed with the text of a field whenever the visitor changes it.
func WatchTyping(typed func(id host.ID, text string)) {
	note := callback(func(e app.Value) {
		if field := e.Get("target"); field.Call("matches", "textarea[id], [type=text][id]").Bool() {
			typed(host.ID(field.Get("id").String()), field.Get("value").String())
		}
	})
	// It is told first, since a handler of the field's own may replace the text.
	document().Call("addEventListener", "input", note, object{"capture": true})
}

// WatchLeaving calls leaving when the tab is hidden, reloaded or closed. A phone may discard a hidden tab unannounced.
func WatchLeaving(leaving func()) {
	listen(app.Window(), "pagehide", func(app.Value) { leaving() })
	listen(document(), "visibilitychange", func(app.Value) {
		if document().Get("hidden").Bool() {
			leaving()
		}
	})
}
