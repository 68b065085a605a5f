package browser

import (
	"context"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Now returns the time since the page opened.
func Now() time.Duration {
	return time.Duration(global("performance").Call("now").Float() * float64(time.Millisecond))
}

// Today returns the date where the visitor is. Go's own time zone is fixed at
// start-up, and so would be wrong after a flight or a change of the clocks.
func Today() (year int, month time.Month, day int) {
	now := global("Date").New()
	return now.Call("getFullYear").Int(), time.Month(now.Call("getMonth").Int() + 1), now.Call("getDate").Int()
}

// A Clock calls one function once a frame. While it is stopped, it has no timer.
type Clock struct {
	tick    func(now time.Duration)
	frame   app.Func
	request app.Value // nil while no frame is on order
}

// Run calls tick, instead of any earlier function, before each frame until Stop.
func (c *Clock) Run(tick func(now time.Duration)) {
	if c.frame == nil {
		c.frame = callback(func(app.Value) {
			c.request = nil
			tick := c.tick
			c.Run(tick)
			tick(Now())
		})
	}
	if c.tick = tick; c.request == nil {
		c.request = app.Window().Call("requestAnimationFrame", c.frame)
	}
}

// Stop cancels the next frame.
func (c *Clock) Stop() {
	if c.request != nil {
		app.Window().Call("cancelAnimationFrame", c.request)
	}
	c.tick, c.request = nil, nil
}

// Rest blocks until the browser has had a turn. A sleep would not do: it can
// end while other goroutines still have the thread.
func Rest() { _, _ = await(func() app.Value { return glue().Call("rest") }) }

// Polite returns a context whose Err lets the browser draw and take input when
// the caller has had the thread for a while. The program has one thread, so
// this is what keeps long work that polls its context from stalling the page.
// The first turn is longer by grace.
func Polite(ctx context.Context, grace time.Duration) context.Context {
	return &polite{ctx, time.Now().Add(grace)}
}

type polite struct {
	context.Context
	rested time.Time
}

func (p *polite) Err() error {
	if app.IsClient && time.Since(p.rested) > 16*time.Millisecond {
		Rest()
		p.rested = time.Now()
	}
	return p.Context.Err()
}
