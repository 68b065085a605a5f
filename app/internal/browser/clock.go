package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/internal/puzzle"
)

func (*Window) Now() time.Duration { return duration(global("performance").Call("now")) }

func duration(milliseconds app.Value) time.Duration {
	return time.Duration(milliseconds.Float() * float64(time.Millisecond))
}

// Today asks the browser, because Go's own time zone is fixed at start-up, and
// so would be wrong after a flight or a change of the clocks.
func (*Window) Today() puzzle.Day {
	now := global("Date").New()
	month := time.Month(now.Call("getMonth").Int() + 1)
	return puzzle.DayOf(now.Call("getFullYear").Int(), month, now.Call("getDate").Int())
}

func (*Window) UntilTomorrow() time.Duration {
	now := global("Date").New()
	from := now.Call("getTime").Float()
	return time.Duration(now.Call("setHours", 24, 0, 0, 0).Float()-from) * time.Millisecond
}

func (*Window) Wall() time.Time { return time.Now() }

type frames struct {
	tick     func(now time.Duration)
	callback app.Func
	request  app.Value // nil while no frame is on order
}

func (w *Window) EveryFrame(tick func(now time.Duration)) {
	f := &w.frames
	f.tick = tick
	if f.callback == nil {
		f.callback = callback(func(frameStart app.Value) {
			f.request = nil
			w.EveryFrame(f.tick)
			f.tick(duration(frameStart))
		})
	}
	if f.request == nil {
		f.request = app.Window().Call("requestAnimationFrame", f.callback)
	}
}

func (w *Window) StopFrames() {
	f := &w.frames
	if f.request != nil {
		app.Window().Call("cancelAnimationFrame", f.request)
	}
	f.tick, f.request = nil, nil
}
