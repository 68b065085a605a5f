package solve

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/ladderview"
	"wordladder/app/internal/solve/state"
	"wordladder/app/internal/ui"
	"wordladder/internal/move"
	"wordladder/internal/say"
)

// ladder shows an answer rung by rung. Every rung is in the document from the
// start, so nothing shifts and a screen reader need not wait.
func (p *page) ladder() app.UI {
	words := p.Window()
	defined := p.Answer.List.BuiltIn != nil
	rungs := ladderview.Rungs(words).
		Class("avoidable", ui.When(defined, "defined"), ui.When(p.Playback.Brisk(), "brisk"))
	return app.Div().Class("ladder").Body(
		app.Div().Class("card").Body(rungs.Body(ui.Each(words, p.rung)...)),
		ui.Slot(len(words) < len(p.Answer.Ladder), p.windowControls),
		p.controls(),
		ui.Slot(p.Undefined, func() app.UI {
			return app.P().Class("notice warning row").Role("alert").Body(
				ui.Text(say.Text("solve.no-definitions")),
				ui.Button(say.Text("failure.retry"), p.RetryDefinitions).Class("small"),
			)
		}),
	)
}

func (p *page) windowControls() app.UI {
	first, last := p.FirstRung+1, p.FirstRung+len(p.Window())
	all := len(p.Answer.Ladder)
	return app.Div().Class("row").Body(
		ui.Button(say.Text("solve.earlier"), func() { p.MoveWindow(-1) }).Class("small").Aria("disabled", first == 1),
		ui.Span("fine", say.Text("solve.window").Count("first", first).Count("last", last).Count("all", all)),
		ui.Button(say.Text("solve.later"), func() { p.MoveWindow(1) }).Class("small").Aria("disabled", last == all),
	)
}

func (p *page) rung(place int, word string) app.UI {
	moves := p.FirstRung + place
	a, playback := &p.Answer, p.Playback
	return &rung{
		Moves:      moves,
		Word:       word,
		Before:     a.Ladder[max(moves-1, 0)],
		Definition: p.Definitions[word],
		Tags:       a.Tags(word),
		Avoidable:  !a.Names(word),
		End:        moves == 0 || moves == playback.Moves,
		Ahead:      moves > playback.Shown,
		Arriving:   moves == playback.Shown && playback.Arrived,
		avoid:      p.Avoid,
	}
}

// A rung is a component, so that a move of the animation draws only the rungs that it touches.
type rung struct {
	app.Compo
	Moves                int
	Word, Before         string
	Definition           string
	Tags                 []say.Message
	Avoidable            bool
	End, Ahead, Arriving bool

	avoid func(word string)
}

func (r *rung) Render() app.UI {
	step := move.Between(r.Before, r.Word)
	var about []app.UI
	for _, tag := range append([]say.Message{step.Summary}, r.Tags...) {
		if !tag.IsZero() {
			about = append(about, ui.Span("tag", tag), app.Text(" "))
		}
	}
	about = append(about, app.Span().Class("gloss").Lang("en").Text(r.Definition))
	return ladderview.Rung(r.Moves, r.Word, step.Letters,
		app.Span().Class("about").Body(about...),
		ui.Slot(r.Avoidable, r.avoidButton),
	).ID(string(state.RungID(r.Moves))).
		Class(ui.When(r.End, "end"), ui.When(r.Ahead, "ahead"), ui.When(r.Arriving, "arriving"))
}

func (r *rung) avoidButton() app.UI {
	return ui.Button(say.Text("solve.avoid"), func() { r.avoid(r.Word) }).Class("small quiet avoid").
		Aria("label", say.Text("solve.avoid-word").Word("word", r.Word).String())
}

func (p *page) controls() app.UI {
	playback := p.Playback
	atStart, atEnd := playback.Shown == 0, playback.Shown == playback.Moves
	return app.Div().Class("controls").Body(
		ui.IconButton(ui.Back, say.Text("playback.step-back"), p.StepBack).Aria("disabled", atStart),
		ui.PlayButton(playback.Playing, atEnd, p.TogglePlaying).
			ID("replay").Class("play").Aria("disabled", playback.Moves == 0),
		ui.IconButton(ui.Forward, say.Text("playback.step-forward"), p.StepForward).Aria("disabled", atEnd),
		ui.IconButton(ui.End, say.Text("playback.skip-to-the-end"), p.SkipToEnd).Aria("disabled", atEnd),
		ui.LabelledButton(ui.Copy, say.Text("action.copy"), p.Copy).Class("apart shrinks"),
		ui.LabelledButton(ui.Share, say.Text("action.share"), p.Share).Class("shrinks"),
	)
}
