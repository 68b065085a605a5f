package learn

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/learn/state"
	"wordladder/app/internal/pairform"
	"wordladder/app/internal/ui"
	"wordladder/internal/say"
	"wordladder/solver"
)

// top is what stands above the search.
func (p *page) top() app.UI {
	current, place := lesson.Find(p.View.Pair)
	return app.Div().Class("top").Body(
		&toolbar{
			Lesson:     current,
			Place:      place,
			Method:     p.View.Method,
			Asking:     p.View.Asking && !p.View.Comparing,
			Comparing:  p.View.Comparing,
			Presenting: p.Presenting(),
			Editing:    p.Editing,
			actions:    p.Page,
		},
		ui.Slot(p.Editing, p.editor),
		pairform.Hiding(p.Form),
		ui.Slot(current != nil && !p.Editing, func() app.UI { return &notes{Lesson: current, actions: p.Page} }),
	)
}

type toolbar struct {
	app.Compo
	Lesson                                 *lesson.Lesson // nil for someone's own search
	Place                                  int
	Method                                 solver.Method
	Asking, Comparing, Presenting, Editing bool

	actions *state.Page
}

func (t *toolbar) Render() app.UI {
	do := t.actions
	present := say.Text("learn.present")
	if t.Presenting {
		present = say.Text("learn.stop-presenting")
	}
	offersTwin := t.Presenting && t.Lesson != nil && t.Lesson.Twin != nil
	return app.Div().Class("toolbar").Body(
		app.Div().Class("lessons").Role("group").Aria("label", say.Text("learn.lessons").String()).
			Body(ui.Each(lesson.All, t.lessonButton)...),
		ui.Disclosure(say.Text("learn.edit"), t.Editing, do.ToggleEditing).ID("edit").Class("small"),
		ui.Select(say.Text("learn.method"), methodChoices, t.Method, do.ChooseMethod),
		ui.Slot(offersTwin, func() app.UI { return twinButton(t.Lesson, do).Class("small") }),
		ui.Button(say.Text("learn.ask-the-class"), do.ToggleAsking).Class("small apart").Aria("pressed", t.Asking),
		ui.Button(say.Text("learn.compare"), do.ToggleComparing).Class("small").Aria("pressed", t.Comparing),
		ui.Button(present, do.TogglePresenting).ID("present").Class("small"),
	)
}

var methodChoices = ui.Choices(lesson.MethodName, lesson.Methods()...)

func (t *toolbar) lessonButton(place int, l *lesson.Lesson) app.UI {
	return ui.Button(l.Title, func() { t.actions.Start(l) }).Class("small").
		Title(l.Title.String()).Aria("pressed", place == t.Place).
		Body(ui.Span("ordinal", say.Number(place+1)), app.Text(" "), ui.Span("label", l.Title))
}

func twinButton(l *lesson.Lesson, do *state.Page) app.HTMLButton {
	return ui.Button(l.TwinLabel, func() { do.Start(l.Twin) })
}

type notes struct {
	app.Compo
	Lesson  *lesson.Lesson
	actions *state.Page
}

func (n *notes) Render() app.UI {
	twin := ui.Slot(n.Lesson.Twin != nil, func() app.UI { return twinButton(n.Lesson, n.actions).Class("inline") })
	return app.P().Class("notes").Body(append(ui.Prose(n.Lesson.Notes), app.Text(" "), twin)...)
}

func (p *page) editor() app.UI {
	words := p.Form.Words
	return app.Div().Class("card editor").Body(
		pairform.Words(p.Form, p.Submit, ui.Submit(say.Text("learn.search")).Class("primary")),
		ui.Labelled(say.Text("learn.small-list"), words, ui.WordsArea(words, 2, "hot dot dog lot log cog")),
		app.Div().Class("options").Body(append(pairform.Terms(p.Form), pairform.Avoid(p.Form))...),
	)
}
