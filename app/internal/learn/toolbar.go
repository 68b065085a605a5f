package learn

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/host"
	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/learn/state"
	"wordladder/app/internal/pairform"
	"wordladder/app/internal/share"
	"wordladder/app/internal/sharemenu"
	"wordladder/app/internal/ui"
	"wordladder/internal/say"
)

const (
	modesPanel    host.ID = "modes"
	teachersPanel host.ID = "teachers"
)

// top is what stands above the search.
func (p *page) top() app.UI {
	edit := say.Text("learn.edit")
	return ui.Div("top",
		ui.Div("toolbar",
			ui.Keyed(p.View.Mode.String()+p.View.Seed, func() app.UI { return p.view().picker(p) }),
			p.modesMenu(),
			ui.Tag("p", "purpose", ui.Text(p.purpose()), ui.Space(),
				ui.Only(!p.List().Inline, pairform.ListInUse(p.Host.Lists, p.List()).
					Attr("class", "without-a-header"))),
			ui.Div("tools",
				ui.Compact(ui.Disclosure("link", edit, p.Editing, p.ToggleEditing), ui.Edit, edit).Attr("id", "edit"),
				sharemenu.Tool(p.Sharing),
				p.teachersMenu(),
			),
		),
		ui.Slot(p.Editing, p.editor),
		ui.Only(p.view().showsOutput || p.Form.Obstacles != nil, pairform.Output(p.Form, p.Outcome.Output)),
	)
}

// purpose says in a line what the view is for.
func (p *page) purpose() say.Message {
	if current, _ := p.Lesson(); current != nil && p.View.Mode == state.Watching {
		return current.Purpose
	}
	return views[p.view().listedAs].purpose
}

func (p *page) modesMenu() app.UI {
	chosen := p.view().listedAs
	item := func(_ int, mode state.Mode) app.UI {
		name := views[mode].name
		return ui.Named(name, ui.MenuItem(p.Host, name, func() { p.ChooseMode(mode) })).
			Attr("aria-pressed", mode == chosen).Body(ui.Span("name", name), ui.Span("fine", views[mode].purpose))
	}
	label := say.Text("learn.mode").Part("mode", views[chosen].name)
	opener := ui.Opener(p.Host, modesPanel, "disclosure", label)
	return ui.Menu(p.Host, modesPanel, opener, func() []app.UI { return ui.Each(state.Modes, item) }).
		Attr("class", "modes")
}

// teachersMenu has whatever a student has no use for. In Present, the way out takes its place.
func (p *page) teachersMenu() app.UI {
	if p.Presenting() {
		return ui.Button("link", say.Text("learn.stop-presenting"), p.TogglePresenting).Attr("id", "present")
	}
	h, label := p.Host, say.Text("learn.teachers")
	opener := ui.Compact(ui.Opener(h, teachersPanel, "disclosure link", label), ui.Board, label)
	return ui.Menu(h, teachersPanel, opener, p.teachersItems)
}

func (p *page) teachersItems() []app.UI {
	h := p.Host
	present := ui.MenuItem(h, say.Text("learn.present"), p.TogglePresenting)
	if p.View.Mode == state.Introducing {
		return []app.UI{present, ui.MenuItem(h, say.Text("share.embed"), func() { p.Sharing.Open(share.Embedding) })}
	}
	return []app.UI{
		present,
		ui.MenuItem(h, say.Text("learn.present-introduction"), func() { p.StartIntroduction(true) }),
		ui.Checkbox(say.Text("learn.ask-the-class"), p.View.Asks(), p.ToggleAsking),
		ui.Only(p.hasTable(), ui.MenuItem(h, say.Text("trace.title"), p.OpenTable)),
		ui.MenuItem(h, say.Text("learn.seeds"), p.OpenSeeds),
	}
}

// These stand in the list of lessons for an exercise drawn at random, and for the introduction.
const newExercise, introduction = -2, -3

func (p *page) lessonPicker() app.UI { return p.lessonsAnd() }

func (p *page) exercisePicker() app.UI {
	return p.lessonsAnd(ui.Choice[int]{Value: newExercise, Label: say.Text("turn.new-exercise")})
}

// searchName names a search that is not one of the lessons.
func (p *page) searchName() say.Message {
	switch written := p.Outcome.Written; {
	case p.View.Seeded:
		return say.Text("turn.exercise").With("seed", p.View.Seed)
	case written != nil && written.Title != "":
		return say.Verbatim(written.Title)
	case p.View.Mode == state.Replaying:
		return say.Text("recording.untitled")
	}
	return say.Text("learn.own-search").With("from", say.Spelt(p.View.Pair.From)).With("to", say.Spelt(p.View.Pair.To))
}

func (p *page) lessonsAnd(more ...ui.Choice[int]) app.UI {
	choices := []ui.Choice[int]{{Value: introduction, Label: say.Text("intro.start-here")}}
	for i, l := range lesson.All {
		label := say.Text("learn.lesson").Count("number", i+1).Count("all", len(lesson.All)).Part("title", l.Title)
		choices = append(choices, ui.Choice[int]{Value: i, Label: label})
	}
	_, place := p.Lesson()
	if place < 0 {
		choices = append(choices, ui.Choice[int]{Value: place, Label: p.searchName()})
	}
	start := func(place int) {
		switch {
		case place == newExercise:
			p.NewExercise()
		case place == introduction:
			p.StartIntroduction(p.Presenting())
		case place >= 0:
			p.Start(lesson.All[place])
		}
	}
	return ui.Select(say.Text("learn.lessons"), append(choices, more...), place, start).Attr("class", "picker")
}

func (p *page) editor() app.UI {
	words := p.Form.Words
	return ui.Div("card editor stack",
		pairform.Words(p.Form, p.Submit, ui.Submit("primary", say.Text("learn.search"))),
		ui.Labelled(say.Text("learn.small-list"), words,
			pairform.TakingProblems(p.Form, p.Submit, ui.WordsArea(words, 2, "hot dot dog lot log cog"))),
		ui.Div("options", append(pairform.Terms(p.Form), pairform.Avoid(p.Form))...),
	)
}
