package browser

import (
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Fragment returns the address's fragment, with its #.
func Fragment() string { return global("location").Get("hash").String() }

// Path returns the address's path, as go-app's router reads it.
func Path() string { return app.Window().URL().Path }

// Address returns the page's full address with another fragment.
func Address(fragment string) string {
	base, _, _ := strings.Cut(global("location").Get("href").String(), "#")
	return base + fragment
}

// OwnHistory takes links and history away from go-app, which cannot route by
// fragment, and calls changed when the visitor moves to another fragment.
func OwnHistory(changed func()) {
	app.Window().Set("onclick", nil)
	app.Window().Set("onpopstate", nil)
	listen(app.Window(), "hashchange", func(app.Value) {
		cancelReplace()
		changed()
	})
}

// Browsers refuse to change the address too often, as a held key would. A
// Replace that follows another closely waits here for a pause.
var replacing struct {
	last  time.Time
	timer *time.Timer
}

func cancelReplace() {
	if replacing.timer != nil {
		replacing.timer.Stop()
	}
}

// Push adds a fragment to the history, unless it is the current one.
func Push(fragment string) {
	cancelReplace()
	record("pushState", fragment)
}

// Replace changes the current fragment, which it works out only if it has to.
func Replace(fragment func() string) {
	cancelReplace()
	const pause = 120 * time.Millisecond
	replace := func() { record("replaceState", fragment()) }
	if time.Since(replacing.last) < pause {
		replacing.timer = time.AfterFunc(pause, replace)
	} else {
		replace()
	}
	replacing.last = time.Now()
}

func record(method, fragment string) {
	if fragment != Fragment() {
		_ = try(func() { global("history").Call(method, nil, "", fragment) }) // the next change catches up
	}
}

// SetTitle names the tab and the history entry.
func SetTitle(title string) { document().Set("title", title) }

// Visit goes to a fragment as a link would.
func Visit(fragment string) { global("location").Set("hash", fragment) }
