// Package app is the site's program. It is not meant for other programs to import.
package app

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/host"
	"wordladder/app/internal/savedlists"
	"wordladder/internal/dictionary"
)

// Run starts the site and never returns. Outside a browser it returns at once.
func Run() {
	if !app.IsClient {
		return
	}
	files, window := dictionary.NewFiles(browser.DataFiles(), browser.Fetch), &browser.Window{}
	s := newShell(&host.Router{Host: host.New(window, savedlists.New(files, &browser.Database{}))})
	s.window = window
	window.Do(s.useVisitorsLanguage)
	waitAtMost(2*time.Second, s.Host.Wait) // Some pages fill their fields with messages as they open.
	window.Do(s.openAddress)
	// The prerendered page stays up until there is an answer to replace it with.
	waitAtMost(time.Second, s.Host.Wait)
	// A pattern would match any path too, but would link the regexp compiler and its tables.
	app.Route(browser.Path(), func() app.Composer { return s })
	app.RunWhenOnBrowser()
}

func waitAtMost(patience time.Duration, wait func()) {
	done := make(chan struct{})
	go func() {
		wait()
		close(done)
	}()
	timeout := time.NewTimer(patience)
	defer timeout.Stop()
	select {
	case <-done:
	case <-timeout.C:
	}
}
