// Package app is the site's program. It is not meant for other programs to import.
package app

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
)

// Run starts the site and never returns. Outside a browser it returns at once.
func Run() {
	if !app.IsClient {
		return
	}
	s := newShell(browser.Fetch, &browser.Database{})
	s.host.Do(func() { s.open(browser.Fragment()) })
	// The prerendered page stays up until there is an answer to replace it with.
	s.host.Settle(time.Second)
	// A pattern would match any path too, but would link the regexp compiler and its tables.
	app.Route(browser.Path(), func() app.Composer { return s })
	app.RunWhenOnBrowser()
}
