package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Browsers print the address on every page, and it may hold the answers. Those that have margin boxes are stopped by
// the stylesheet. For the rest, the address has no fragment while the page is being printed.

// A printing is the state of that.
type printing struct {
	underWay bool            // The browser has sent beforeprint, and not yet afterprint.
	waiting  []addressChange // It is nil unless the fragment is hidden, and starts with the change that brings it back.
}

// An addressChange is a call of pushState or replaceState.
type addressChange struct{ method, address string }

// Print hides the fragment first, since Chromium takes the address before it sends beforeprint.
func (w *Window) Print() {
	w.hideFragment()
	app.Window().Call("print")
	if !w.printing.underWay {
		w.showFragment()
	}
}

// WatchPrinting calls before when the page is about to be printed, by whatever means.
func (w *Window) WatchPrinting(before func()) {
	listen(app.Window(), "beforeprint", func(app.Value) {
		w.hideFragment()
		w.printing.underWay = true
		before()
	})
	listen(app.Window(), "afterprint", func(app.Value) { w.showFragment() })
	// A browser that never sends afterprint has finished by the time that the page is touched again.
	listen(app.Window(), "pointerdown", func(app.Value) { w.showFragment() })
}

func (w *Window) hideFragment() {
	if w.printing.waiting != nil {
		return
	}
	w.amendment.flush()
	address := w.URL(Fragment())
	w.changeAddress("replaceState", w.URL(""))
	w.printing.waiting = []addressChange{{"replaceState", address}}
}

func (w *Window) showFragment() {
	changes := w.printing.waiting
	w.printing = printing{}
	for _, change := range changes {
		w.changeAddress(change.method, change.address)
	}
}
