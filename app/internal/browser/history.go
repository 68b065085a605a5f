package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Fragment returns the address's fragment, with its #.
func Fragment() string { return global("location").Get("hash").String() }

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
	listen(app.Window(), "hashchange", func(app.Value) { changed() })
}

// Push adds a fragment to the history, unless it is the current one.
func Push(fragment string) { record("pushState", fragment) }

// Replace changes the current fragment.
func Replace(fragment string) { record("replaceState", fragment) }

func record(method, fragment string) {
	if fragment != Fragment() {
		// Safari throws when asked too often; the next change catches up.
		_ = try(func() { global("history").Call(method, nil, "", fragment) })
	}
}

// SetTitle names the tab and the history entry.
func SetTitle(title string) { document().Set("title", title) }
