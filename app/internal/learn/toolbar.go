package learn

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/learn/state"
	"wordladder/app/internal/pairform"
	"wordladder/app/internal/ui"
	"wordladder/internal/say"
)

// top is what stands above the search.
func (p *page) top() app.UI {
	present := say.Text("learn.present")
	if p.Presenting() {
		present = say.Text("learn.stop-presenting")
	}
	return ui.Div("top",
		ui.Div("toolbar",
			p.lessonPicker(),
			ui.Named(say.Text("learn.modes"), ui.Div("tabs", ui.Each(state.Modes, p.modeButton)...)).
				Attr("role", "group"),
			ui.Div("tools",
				ui.Disclosure("link", say.Text("learn.edit"), p.Editing, p.ToggleEditing).Attr("id", "edit"),
				ui.Button("link", present, p.TogglePresenting).Attr("id", "present"),
			),
		),
		ui.Slot(p.Editing, p.editor),
		pairform.Hiding(p.Form),
	)
}

func (p *page) lessonPicker() app.UI {
	var choices []ui.Choice[int]
	for i, l := range lesson.All {
		label := say.Text("learn.lesson").Count("number", i+1).Count("all", len(lesson.All)).Part("title", l.Title)
		choices = append(choices, ui.Choice[int]{Value: i, Label: label})
	}
	_, place := lesson.Find(p.View.Pair)
	if place < 0 {
		own := say.Text("learn.own-search").With("from", p.View.Pair.From).With("to", p.View.Pair.To)
		choices = append(choices, ui.Choice[int]{Value: place, Label: own})
	}
	start := func(place int) {
		if place >= 0 {
			p.Start(lesson.All[place])
		}
	}
	return ui.Select(say.Text("learn.lessons"), choices, place, start).Attr("class", "picker")
}

var modeNames = map[state.Mode]say.Message{
	state.Watching:          say.Text("learn.mode.watch"),
	state.Comparing:         say.Text("learn.mode.compare"),
	state.FindingNeighbours: say.Text("learn.mode.neighbours"),
}

func (p *page) modeButton(_ int, mode state.Mode) app.UI {
	return ui.Button("", modeNames[mode], func() { p.ChooseMode(mode) }).Attr("aria-pressed", mode == p.View.Mode)
}

func (p *page) editor() app.UI {
	words := p.Form.Words
	return ui.Div("card editor stack",
		pairform.Words(p.Form, p.Submit, ui.Submit("primary", say.Text("learn.search"))),
		ui.Labelled(say.Text("learn.small-list"), words, ui.WordsArea(words, 2, "hot dot dog lot log cog")),
		ui.Div("options", append(pairform.Terms(p.Form), pairform.Avoid(p.Form))...),
	)
}
