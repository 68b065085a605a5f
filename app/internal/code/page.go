// Package code draws the page on which someone's own program is checked and watched.
package code

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/code/state"
	"wordladder/app/internal/host"
	"wordladder/app/internal/stage"
	"wordladder/app/internal/ui"
	"wordladder/internal/problem"
	"wordladder/internal/say"
)

// A Lesson is a problem on which a program can be watched.
type Lesson struct {
	Title   say.Message
	Problem problem.Problem
}

type page struct {
	*state.Page
	lessons []Lesson
	view    *stage.View
}

var (
	_ host.KeyTaker  = page{}
	_ host.Refresher = page{}
)

// New returns the page.
func New(h *host.Host, lessons []Lesson) ui.Page {
	var bench state.Workbench
	if app.IsClient {
		bench = browser.Workbench{}
	}
	return page{state.New(h, bench), lessons, stage.New(h, "run")}
}

func (p page) Render() app.UI {
	return ui.Div("code-page"+ui.When(p.Program.Text == "", " blank"),
		ui.Title(p.Title()),
		p.desk(),
		ui.Named(say.Text("code.outcome"), ui.Section("feedback",
			ui.Warnings(p.Refusal),
			ui.Slot(p.Task.Running(), p.progress),
			ui.Slot(!p.Trouble.IsZero(), p.trouble),
			p.outcome(),
		)),
	)
}

func (p page) outcome() app.UI {
	switch {
	case p.IsMissing():
		return ui.Trouble(say.Text("code.not-built"),
			ui.Paragraph("", say.Text("code.not-built.why")), otherLanguages())
	case p.Result == nil:
		return p.welcome()
	}
	return p.result()
}

// progress has no button of its own, since Run has turned into Stop.
func (p page) progress() app.UI {
	label := say.Text("code.stage.checking")
	switch p.Stage {
	case "examiner", "javascript":
		label = say.Text("code.stage.examiner")
	case "python":
		label = fetchingPython()
	case "starting-python":
		label = say.Text("code.stage.starting-python")
	}
	bar := ui.Keyed(ui.When(p.Fraction > 0, "known"), func() app.UI {
		return ui.Named(label, ui.Tag("progress", "")).Attr("value", ui.When(p.Fraction > 0, decimal(p.Fraction)))
	})
	return ui.Div("working row", ui.Span("", label).Attr("role", "status"), bar)
}

func decimal(number float64) string { return strconv.FormatFloat(number, 'f', 2, 64) }

func fetchingPython() say.Message { return say.Text("code.stage.python") }

func (p page) trouble() app.UI {
	return ui.Div("", ui.Missing(p.Trouble, p.Retry)).Attr("id", string(state.Outcome))
}
