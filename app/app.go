// Package app is the site's program. It is not meant for other programs to import.
package app

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/host"
	"wordladder/app/internal/savedlists"
	"wordladder/internal/dictionary"
	"wordladder/internal/say"
)

// Run starts the site and never returns. Outside a browser it returns at once.
func Run() {
	if !app.IsClient {
		return
	}
	useVisitorsLanguage()
	files := dictionary.NewFiles(browser.DataFiles(), browser.Fetch)
	builtIn, err := dictionary.LoadBuiltIn(files, dictionary.DefaultLanguage)
	if err != nil {
		panic(err) // The description comes inside the boot script, so this is no failed download.
	}
	window := &browser.Window{}
	s := newShell(&host.Router{Host: host.New(window, savedlists.New(builtIn, &browser.Database{}))})
	s.window = window
	window.Do(s.openAddress)
	// The prerendered page stays up until there is an answer to replace it with.
	waitAtMost(time.Second, s.Host.Wait)
	// A pattern would match any path too, but would link the regexp compiler and its tables.
	app.Route(browser.Path(), func() app.Composer { return s })
	app.RunWhenOnBrowser()
}

// useVisitorsLanguage leaves the interface in English if its messages cannot be had.
func useVisitorsLanguage() {
	code, name := browser.Language()
	if name == "" {
		return
	}
	file, err := browser.Fetch(name)
	if err != nil {
		return
	}
	if language, err := say.Parse([]byte(file), browser.Locale(code)); err == nil {
		say.Use(language)
	}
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
