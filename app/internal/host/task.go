package host

import (
	"context"
	"time"

	"wordladder/internal/progress"
)

// A Task is a slot for background work in which only the latest counts: a slow,
// older result never replaces a newer one.
type Task struct {
	cancel   context.CancelFunc
	fraction float64
	opening  bool // The work was started to open a link, and so its result is part of that.
}

const betweenReports = 100 * time.Millisecond

// Start cancels the task's work and runs new work, which may block and must not
// touch page state. The function that it returns may, and runs through Do.
func (t *Task) Start(h *Host, work func(ctx context.Context) (finish func())) {
	t.run(t.begin(h), h, work)
}

// StartSoon is [Task.Start] for work that must not hold up the next drawing.
func (t *Task) StartSoon(h *Host, work func(ctx context.Context) (finish func())) {
	ctx := t.begin(h)
	h.Soon(func() {
		if ctx.Err() == nil {
			t.run(ctx, h, work)
		}
	})
}

func (t *Task) begin(h *Host) context.Context {
	t.Cancel()
	ctx, cancel := context.WithCancel(context.Background())
	t.cancel, t.fraction, t.opening = cancel, 0, h.opening
	return ctx
}

func (t *Task) run(ctx context.Context, h *Host, work func(ctx context.Context) (finish func())) {
	unlessCancelled := func(f func()) {
		h.Do(func() {
			if ctx.Err() == nil {
				f()
			}
		})
	}
	reported := time.Now()
	report := func(fraction float64) {
		if time.Since(reported) > betweenReports {
			reported = time.Now()
			unlessCancelled(func() { t.fraction = fraction })
		}
	}
	polite := progress.To(h.Polite(ctx), report)
	h.Go(func() {
		finish := work(polite)
		unlessCancelled(func() {
			t.Cancel()
			h.whileOpening(t.opening, finish)
		})
	})
}

// Cancel stops the task's work and discards its result.
func (t *Task) Cancel() {
	if t.cancel != nil {
		t.cancel()
		t.cancel = nil
	}
}

// Running reports whether a result is still to come.
func (t *Task) Running() bool { return t.cancel != nil }

// Progress returns the fraction of the work that is done, or 0 if it has not said.
func (t *Task) Progress() float64 { return t.fraction }
