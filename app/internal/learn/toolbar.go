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
			p.picker(),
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
		ui.Only(p.View.Mode == state.Watching || p.Form.Problems != nil, pairform.Output(p.Form, p.Outcome.Output)),
	)
}

func (p *page) picker() app.UI {
	switch p.View.Mode {
	case state.Mistaking:
		return ui.Keyed("mistakes", p.mistakePicker)
	case state.Diagnosing:
		back := func() { p.ChooseMode(state.Mistaking) }
		return ui.Div("picker", ui.LabelledButton("link", ui.Back, say.Text("diagnosis.back"), back))
	}
	return ui.Keyed("lessons "+p.View.Seed, p.lessonPicker)
}

func (p *page) lessonPicker() app.UI {
	var choices []ui.Choice[int]
	for i, l := range lesson.All {
		label := say.Text("learn.lesson").Count("number", i+1).Count("all", len(lesson.All)).Part("title", l.Title)
		choices = append(choices, ui.Choice[int]{Value: i, Label: label})
	}
	_, place := p.Lesson()
	if place < 0 {
		own := say.Text("learn.own-search").With("from", p.View.Pair.From).With("to", p.View.Pair.To)
		if p.View.Seeded {
			own = say.Text("turn.exercise").With("seed", p.View.Seed)
		}
		choices = append(choices, ui.Choice[int]{Value: place, Label: own})
	}
	newExercise := len(lesson.All)
	if p.View.Mode == state.Trying {
		choices = append(choices, ui.Choice[int]{Value: newExercise, Label: say.Text("turn.new-exercise")})
	}
	start := func(place int) {
		switch {
		case place == newExercise:
			p.NewExercise()
		case place >= 0:
			p.Start(lesson.All[place])
		}
	}
	return ui.Select(say.Text("learn.lessons"), choices, place, start).Attr("class", "picker")
}

var modeNames = map[state.Mode]say.Message{
	state.Watching:          say.Text("learn.mode.watch"),
	state.Trying:            say.Text("learn.mode.try"),
	state.Mistaking:         say.Text("learn.mode.mistakes"),
	state.Comparing:         say.Text("learn.mode.compare"),
	state.FindingNeighbours: say.Text("learn.mode.neighbours"),
}

func (p *page) modeButton(_ int, mode state.Mode) app.UI {
	chosen := mode == p.View.Mode || mode == state.Mistaking && p.View.Mode == state.Diagnosing
	return ui.Button("", modeNames[mode], func() { p.ChooseMode(mode) }).Attr("aria-pressed", chosen)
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
