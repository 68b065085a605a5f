package ui

import (
	"context"
	"errors"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/library"
	"wordladder/app/internal/link"
	"wordladder/internal/progress"
)

// A Task is a slot for background work in which only the latest counts: a slow,
// older result never replaces a newer one.
type Task struct {
	cancel   context.CancelFunc
	fraction float64 // 0 if the work has not said
}

// Start cancels the task's work and runs new work, which may block and must not
// touch page state. The function that it returns may, and runs through Do.
func (t *Task) Start(h *Host, work func(ctx context.Context) (finish func())) {
	t.Cancel()
	ctx, cancel := context.WithCancel(context.Background())
	t.cancel, t.fraction = cancel, 0
	do := func(f func()) {
		h.Do(func() {
			if ctx.Err() == nil {
				f()
			}
		})
	}
	shown := time.Now()
	report := func(fraction float64) {
		if time.Since(shown) > 100*time.Millisecond {
			shown = time.Now()
			do(func() { t.fraction = fraction })
		}
	}
	// Before the mount there is nothing to draw, and a pause only delays the first answer.
	var grace time.Duration
	if !h.Live() {
		grace = 200 * time.Millisecond
	}
	h.tasks.Go(func() {
		finish := work(progress.To(browser.Polite(ctx, grace), report))
		do(func() {
			t.Cancel()
			finish()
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

// Waiting shows a task's progress, once it has run long enough to be noticed.
func Waiting(t *Task, label string, cancel func()) app.UI {
	return Slot(t.Running(), func() app.UI {
		return app.Div().Class("waiting row").Body(
			app.Span().Text(label),
			Keyed(When(t.fraction > 0, "known"), func() app.UI {
				bar := app.Elem("progress").Aria("label", label)
				if t.fraction > 0 {
					bar = bar.Attr("value", t.fraction)
				}
				return bar
			}),
			Button("Cancel", cancel).Class("small"),
		)
	})
}

// Failure reports that a list could not be loaded.
func (h *Host) Failure(err error, retry func()) app.UI {
	card := app.Div().Class("card failure").Role("alert")
	switch {
	case errors.Is(err, library.ErrMissing):
		return card.Body(
			app.H2().Text("This link needs its word list"),
			app.P().Text("It was made with a list that is too large to travel in a link, and that is not on this device. "+
				"Another list could give another answer, so ask its author for the file."),
			Button("Add the file", func() {
				h.Waiting = h.Link
				browser.Visit(link.To("words").String())
			}).Class("primary"),
		)
	case errors.Is(err, context.Canceled):
		return card.Body(app.H2().Text("Cancelled"), Button("Try again", retry).Class("primary"))
	}
	return card.Body(
		app.H2().Text("The words could not be loaded"),
		app.P().Text("Check your connection, then try again."),
		app.P().Class("fine").Text("Stopped while "+err.Error()),
		Button("Retry", retry).Class("primary"),
	)
}
