package browser

import (
	"sync"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/host"
)

// A Window is the real [host.Window]. Until it is mounted, the document is the
// prerendered page, which it leaves alone.
type Window struct {
	mu      sync.Mutex
	mounted *app.Context
	waiting []func() // for the first drawing

	frames    frames
	amendment amendment
	printing  printing
}

var _ host.Window = (*Window)(nil)

// Mount connects the window to the root component.
func (w *Window) Mount(ctx app.Context) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.mounted = &ctx
	for _, f := range w.waiting {
		w.AfterDraw(f)
	}
	w.waiting = nil
}

func (w *Window) Do(f func()) {
	w.mu.Lock()
	ctx := w.mounted
	if ctx == nil {
		defer w.mu.Unlock()
		f()
		return
	}
	w.mu.Unlock()
	ctx.Dispatch(func(app.Context) { f() })
}

func (w *Window) AfterDraw(f func()) {
	if w.mounted == nil {
		w.waiting = append(w.waiting, f)
		return
	}
	w.mounted.Defer(func(app.Context) { f() })
}

func (w *Window) Soon(f func()) {
	w.AfterDraw(func() {
		go func() {
			Rest()
			w.Do(f)
		}()
	})
}
