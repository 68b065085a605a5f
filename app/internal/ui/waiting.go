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
	if !t.Running() {
		return Nothing()
	}
	known := t.Progress() > 0
	bar := Keyed(When(known, "known"), func() app.UI {
		if known {
			return Named(label, Tag("progress", "")).Attr("value", t.Progress())
		}
		return Named(label, Tag("progress", ""))
	})
	return Div("waiting row", Span("", label), bar, Button("small", say.Text("waiting.cancel"), cancel))
}

// Trouble returns a card that says why something cannot be shown.
func Trouble(title say.Message, body ...app.UI) app.UI {
	return Div("card failure", Heading(title), Div("stack", body...)).Attr("role", "alert")
}

// Missing reports a download that the page can do without.
func Missing(what say.Message, retry func()) app.UI {
	again := Button("small", say.Text("failure.retry"), retry)
	return Tag("p", "notice warning row", Text(what), again).Attr("role", "alert")
}

// Failure reports that a list could not be loaded.
func Failure(h *host.Host, err error, retry func()) app.UI {
	addTheFile := Button("primary", say.Text("failure.add-the-file"), h.AskForFile)
	switch {
	case errors.Is(err, savedlists.ErrMissing):
		return Trouble(say.Text("failure.needs-its-list"),
			Paragraph("", say.Text("failure.ask-for-the-file")), addTheFile)
	case errors.Is(err, store.ErrDamaged):
		return Trouble(say.Text("failure.list-damaged"), Paragraph("", say.Text("failure.add-it-again")), addTheFile)
	case errors.Is(err, store.ErrNewer):
		why := say.Text("storage.unreadable").Part("cause", store.Explain(err))
		return Trouble(say.Text("failure.words-not-loaded"), Paragraph("", why))
	case errors.Is(err, context.Canceled):
		return Trouble(say.Text("failure.cancelled"), Button("primary", say.Text("failure.try-again"), retry))
	}
	return Trouble(say.Text("failure.words-not-loaded"),
		Paragraph("", say.Text("failure.check-your-connection")),
		Paragraph("fine", say.Text("failure.details").With("error", err.Error())),
		Button("primary", say.Text("failure.retry"), retry),
	)
}
