package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

func matches(query string) bool { return app.Window().Call("matchMedia", query).Get("matches").Bool() }

func (*Window) ReducedMotion() bool { return matches("(prefers-reduced-motion: reduce)") }

func (*Window) Embedded() bool { return glue().Get("embedded").Truthy() }

func (*Window) Touch() bool { return matches("(pointer: coarse)") }

func (*Window) Width() int { return global("innerWidth").Int() }

// WatchResize calls changed when the window changes size.
func WatchResize(changed func()) { listen(app.Window(), "resize", func(app.Value) { changed() }) }

func isFullscreen() bool { return document().Get("fullscreenElement").Truthy() }

func (*Window) CanFillScreen() bool { return document().Get("fullscreenEnabled").Truthy() }

// Fullscreen does nothing where the browser does not allow it.
func (*Window) Fullscreen(on bool) {
	if on == isFullscreen() {
		return
	}
	change := func() app.Value {
		if on {
			return document().Get("documentElement").Call("requestFullscreen")
		}
		return document().Call("exitFullscreen")
	}
	go func() { _, _ = await(change) }()
}

// WatchFullscreen calls left when the page leaves full screen.
func WatchFullscreen(left func()) {
	if !app.IsClient {
		return
	}
	listen(document(), "fullscreenchange", func(app.Value) {
		if !isFullscreen() {
			left()
		}
	})
}

// WatchReturn calls back when the visitor comes back to the tab, from wherever
// they may have changed what is stored.
func WatchReturn(back func()) {
	listen(app.Window(), "focus", func(app.Value) { back() })
	listen(document(), "visibilitychange", func(app.Value) {
		if !document().Get("hidden").Bool() {
			back()
		}
	})
}
