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

// SetTitle names the tab and the history entry.
func SetTitle(title string) { document().Set("title", title) }

// OwnHistory takes links and history away from go-app, which cannot route by
// fragment, and calls changed when the visitor moves to another fragment.
func (w *Window) OwnHistory(changed func()) {
	app.Window().Set("onclick", nil)
	app.Window().Set("onpopstate", nil)
	listen(app.Window(), "hashchange", func(app.Value) {
		w.amendment.cancel()
		w.printing = printing{}
		changed()
	})
}

// Safari allows 100 changes of address in 30 seconds, which stepping would pass. So each Replace spends a period
// of time, of which a few can be saved up: quick taps are all in the address at once, in case of a reload.
// With none left, a Replace waits as an amendment for a pause.
type amendment struct {
	spentUntil time.Time
	timer      *time.Timer
	write      func()
}

const (
	amendingPeriod   = 400 * time.Millisecond
	mostSavedPeriods = 10
)

// cancel reports whether an amendment was waiting.
func (a *amendment) cancel() bool { return a.timer != nil && a.timer.Stop() }

// flush writes a waiting amendment now, so that Back returns to the view as it was left.
func (a *amendment) flush() {
	if a.cancel() {
		a.write()
	}
}

func (w *Window) Push(fragment string) {
	w.amendment.flush()
	if w.Embedded() { // The history is the host page's too.
		w.changeAddress("replaceState", w.keeping(fragment))
		return
	}
	w.changeAddress("pushState", w.keeping(fragment))
}

func (w *Window) Replace(fragment func() string) {
	a := &w.amendment
	a.cancel()
	a.write = func() {
		saved := min(time.Since(a.spentUntil), mostSavedPeriods*amendingPeriod)
		a.spentUntil = time.Now().Add(amendingPeriod - saved)
		w.changeAddress("replaceState", w.keeping(fragment()))
	}
	if time.Since(a.spentUntil) < amendingPeriod {
		a.timer = time.AfterFunc(amendingPeriod, a.write)
	} else {
		a.write()
	}
}

// keeping adds to a fragment the parameters that hold for the whole visit, so that a reload has them too.
func (*Window) keeping(fragment string) string {
	kept := glue().Get("lasting").String()
	switch {
	case kept == "":
		return fragment
	case strings.Contains(fragment, "?"):
		return fragment + "&" + kept
	}
	return fragment + "?" + kept
}

func (w *Window) changeAddress(method, address string) {
	switch {
	case w.printing.waiting != nil:
		w.printing.waiting = append(w.printing.waiting, addressChange{method, address})
	case address != Fragment():
		_ = try(func() { global("history").Call(method, nil, "", address) }) // The next change catches up.
	}
}

func (w *Window) Visit(fragment string) {
	w.amendment.flush()
	if w.Embedded() {
		global("location").Call("replace", w.URL(w.keeping(fragment)))
		return
	}
	global("location").Set("hash", w.keeping(fragment))
}

func (*Window) URL(fragment string) string {
	base, _, _ := strings.Cut(global("location").Get("href").String(), "#")
	return base + fragment
}
