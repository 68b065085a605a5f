package learn

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/learn/state"
	"wordladder/app/internal/pairform"
	"wordladder/app/internal/sharemenu"
	"wordladder/app/internal/ui"
	"wordladder/internal/say"
)

// top is what stands above the search.
func (p *page) top() app.UI {
	edit, present := say.Text("learn.edit"), say.Text("learn.present")
	if p.Presenting() {
		present = say.Text("learn.stop-presenting")
	}
	return ui.Div("top",
		ui.Div("toolbar",
			ui.Keyed(p.View.Mode.String()+p.View.Seed, func() app.UI { return p.view().picker(p) }),
			ui.Named(say.Text("learn.modes"), ui.Div("tabs", ui.Each(state.Modes, p.modeButton)...)).
				Attr("role", "group"),
			ui.Div("tools",
				ui.Compact(ui.Disclosure("link", edit, p.Editing, p.ToggleEditing), ui.Edit, edit).Attr("id", "edit"),
				sharemenu.Tool(p.Sharing),
				ui.Button("link", present, p.TogglePresenting).Attr("id", "present"),
			),
		),
		ui.Slot(p.Editing, p.editor),
		pairform.Hiding(p.Form),
		ui.Only(p.view().showsOutput || p.Form.Obstacles != nil, pairform.Output(p.Form, p.Outcome.Output)),
	)
}

// newExercise stands in the list of lessons for an exercise drawn at random.
const newExercise = -2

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
	return say.Text("learn.own-search").With("from", p.View.Pair.From).With("to", p.View.Pair.To)
}

func (p *page) lessonsAnd(more ...ui.Choice[int]) app.UI {
	var choices []ui.Choice[int]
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
		case place >= 0:
			p.Start(lesson.All[place])
		}
	}
	return ui.Select(say.Text("learn.lessons"), append(choices, more...), place, start).Attr("class", "picker")
}

func (p *page) modeButton(_ int, mode state.Mode) app.UI {
	return ui.Button("", views[mode].name, func() { p.ChooseMode(mode) }).Attr("aria-pressed", mode == p.view().tab)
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
