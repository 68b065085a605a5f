package browser

import (
	"context"
	"sync"
	"time"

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

// Rest blocks until the browser has had a turn. A sleep would not do: it can
// end while other goroutines still have the thread.
func Rest() { _, _ = await(func() app.Value { return glue().Call("rest") }) }

// These are how long work may keep the thread.
const (
	// Work that ends within its first turn is drawn once. After a pause, the page has been drawn without the result,
	// and must build all of that again.
	firstTurn = 50 * time.Millisecond
	laterTurn = 16 * time.Millisecond
	// There is nothing to draw yet, so a pause only delays the first answer.
	turnBeforeMounting = 200 * time.Millisecond
)

// Polite is what keeps long work from stalling the page, as the program has one thread.
func (w *Window) Polite(ctx context.Context) context.Context {
	turn := firstTurn
	if w.mounted == nil {
		turn = turnBeforeMounting
	}
	return &polite{ctx, time.Now().Add(turn)}
}

type polite struct {
	context.Context
	turnEnds time.Time
}

func (p *polite) Err() error {
	if time.Now().After(p.turnEnds) {
		Rest()
		p.turnEnds = time.Now().Add(laterTurn)
	}
	return p.Context.Err()
}
