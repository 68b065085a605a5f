package learn

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/asking"
	"wordladder/app/internal/browser"
	"wordladder/app/internal/lesson"
	"wordladder/app/internal/link"
	"wordladder/app/internal/ui"
	"wordladder/solver"
)

const listInput browser.Element = "small-list"

func (p *page) toolbar() app.UI {
	current, place := lesson.Find(p.catalogue, p.view.Pair)
	lessons := ui.Each(p.catalogue, func(i int, l *lesson.Lesson) app.UI {
		return ui.Button(l.Title, func() { p.start(l) }).Class("small").Title(l.Title).Aria("pressed", i == place).
			Body(ui.Span("ordinal", strconv.Itoa(i+1)), app.Text(" "), ui.Span("label", l.Title))
	})
	present := "Present"
	if p.folds.presenting {
		present = "Exit"
	}
	return app.Div().Class("top").Body(
		app.Div().Class("toolbar").Body(
			app.Div().Class("lessons").Role("group").Aria("label", "Lessons").Body(lessons...),
			ui.Disclosure("Edit", p.folds.editing, func() { p.folds.editing = !p.folds.editing }).ID("edit").Class("small"),
			ui.Select("Method", methods(), p.view.Method, func(m solver.Method) {
				p.change(func(v *lesson.View) { v.Method = m }, func() {})
			}),
			ui.Slot(p.folds.presenting && current != nil && current.Twin != nil, func() app.UI { return p.twin(current).Class("small") }),
			ui.Button("Ask the class", p.toggleAsking).Class("small apart").Aria("pressed", p.player.Ask && !p.view.Comparing),
			ui.Button("Compare", p.toggleComparing).Class("small").Aria("pressed", p.view.Comparing),
			ui.Button(present, func() { p.present(!p.folds.presenting) }).ID("present").Class("small"),
		),
		ui.Slot(p.folds.editing, p.editor),
		p.form.Hiding(),
		ui.Slot(current != nil && !p.folds.editing, func() app.UI {
			return app.P().Class("notes").Body(append(ui.Prose(current.Notes+" "),
				ui.Slot(current.Twin != nil, func() app.UI { return p.twin(current).Class("inline") }))...)
		}),
	)
}

func (p *page) twin(l *lesson.Lesson) app.HTMLButton {
	return ui.Button(l.TwinLabel, func() { p.start(l.Twin) })
}

func methods() []ui.Choice[solver.Method] { return ui.Choices(lesson.MethodName, lesson.Methods()...) }

func (p *page) start(l *lesson.Lesson) {
	p.change(func(v *lesson.View) { v.Pair, v.By = l.Pair, "" }, func() {})
}

func (p *page) toggleAsking() {
	if p.player.Ask = !p.player.Ask || p.view.Comparing; p.view.Comparing {
		p.toggleComparing()
		return
	}
	p.control(func() { p.player.Configure(p.player.Unit, p.player.Ask) })
	if p.player.Ask {
		p.host.Say("Step on: the search will stop at each question.")
	}
}

func (p *page) toggleComparing() {
	p.change(func(v *lesson.View) {
		if v.Comparing, v.Versus = !v.Comparing, solver.BreadthFirst; v.Method == v.Versus {
			v.Versus = solver.TwoEnded
		}
	}, func() {})
}

func (p *page) editor() app.UI {
	list := p.form.Pair.List
	return app.Div().Class("card editor").Body(
		p.form.Render(app.Button().Type("submit").Class("button primary").Text("Search")),
		app.Div().Class("field").Body(
			app.Label().For(string(listInput)).Text("A small list of your own: type or paste its words"),
			ui.Keyed(list.Words, func() app.UI {
				return app.Textarea().ID(string(listInput)).Rows(2).Attr("spellcheck", "false").Attr("autocapitalize", "none").
					Placeholder("hot dot dog lot log cog").Text(strings.Join(list.Split(), " "))
			}),
		),
		app.Div().Class("options").Body(p.form.Terms()...),
	)
}

// withTypedList puts the list in the editor into a pair, if it has been changed.
func (p *page) withTypedList(pair link.Pair) (link.Pair, []string) {
	if !listInput.Edited() || pair.List != p.view.Pair.List {
		return pair, nil
	}
	var notes []string
	pair.List, notes = asking.TypedList(listInput.Value())
	return pair, notes
}
