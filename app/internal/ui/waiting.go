package ui

import (
	"context"
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/host"
	"wordladder/app/internal/savedlists"
	"wordladder/app/internal/store"
	"wordladder/internal/say"
)

// Waiting shows a task's progress, once it has run long enough to be noticed.
func Waiting(t *host.Task, label say.Message, cancel func()) app.UI {
	bar := func() app.UI {
		bar := app.Elem("progress").Aria("label", label.String())
		if t.Progress() > 0 {
			bar = bar.Attr("value", t.Progress())
		}
		return bar
	}
	return Slot(t.Running(), func() app.UI {
		return app.Div().Class("waiting row").Body(
			Span("", label),
			Keyed(When(t.Progress() > 0, "known"), bar),
			Button(say.Text("waiting.cancel"), cancel).Class("small"),
		)
	})
}

// Failure reports that a list could not be loaded.
func Failure(h *host.Host, err error, retry func()) app.UI {
	card := func(title say.Message, body ...app.UI) app.UI {
		heading := app.H2().Body(Text(title))
		return app.Div().Class("card failure").Role("alert").Body(append([]app.UI{heading}, body...)...)
	}
	switch {
	case errors.Is(err, savedlists.ErrMissing):
		return card(say.Text("failure.needs-its-list"),
			Paragraph("", say.Text("failure.ask-for-the-file")),
			Button(say.Text("failure.add-the-file"), h.AskForFile).Class("primary"),
		)
	case errors.Is(err, store.ErrDamaged):
		return card(say.Text("failure.list-damaged"),
			Paragraph("", say.Text("failure.add-it-again")),
			Button(say.Text("failure.add-the-file"), h.AskForFile).Class("primary"),
		)
	case errors.Is(err, store.ErrNewer):
		return card(say.Text("failure.words-not-loaded"),
			Paragraph("", say.Text("storage.unreadable").Part("cause", store.Explain(err))),
		)
	case errors.Is(err, context.Canceled):
		return card(say.Text("failure.cancelled"), Button(say.Text("failure.try-again"), retry).Class("primary"))
	}
	return card(say.Text("failure.words-not-loaded"),
		Paragraph("", say.Text("failure.check-your-connection")),
		Paragraph("fine", say.Text("failure.details").With("error", err.Error())),
		Button(say.Text("failure.retry"), retry).Class("primary"),
	)
}
