package learn

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/host"
	"wordladder/app/internal/learn/state"
	"wordladder/app/internal/learn/timeline"
	"wordladder/app/internal/ui"
	"wordladder/internal/say"
)

const (
	scrubber host.ID = "scrubber"
	keysHelp host.ID = "keys"
)

func (p *page) transport() app.UI {
	player := p.Player
	step, last := player.Step(), player.Last()
	// go-app sets attributes in any order, and a value set before its maximum would be cut down.
	p.Host.AfterDraw(func() { p.Host.SetInput(scrubber, strconv.Itoa(step)) })
	return app.Div().Class("controls transport").Body(
		&transportButtons{
			Playing: player.Playing, AtStart: step == 0, AtEnd: player.AtEnd(), Racing: player.Racing(),
			actions: p.Page,
		},
		app.Input().ID(string(scrubber)).Type("range").Min(0).Max(last).OnInput(ui.OnValue(p.scrub)).
			Aria("label", say.Text("learn.position").String()).
			Aria("valuetext", say.Text("learn.step-of").Count("step", step).Count("last", last).String()),
		&transportSettings{Unit: player.Unit, Speed: p.View.Speed, Racing: player.Racing(), actions: p.Page},
	)
}

func (p *page) scrub(value string) {
	if step, err := strconv.Atoi(value); err == nil {
		p.Seek(step)
	}
}

type transportButtons struct {
	app.Compo
	Playing, AtStart, AtEnd, Racing bool

	actions *state.Page
}

func (b *transportButtons) Render() app.UI {
	do := b.actions
	return app.Div().Class("buttons").Body(
		ui.LabelledButton(ui.Back, say.Text("learn.back"), func() { do.Move(-1) }).Aria("disabled", b.AtStart),
		ui.PlayButton(b.Playing, b.AtEnd, do.TogglePlaying).Class("primary play"),
		ui.LabelledButton(ui.Forward, say.Text("learn.step"), func() { do.Move(1) }).
			ID(string(state.StepButton)).Class("onward").Aria("disabled", b.AtEnd),
		ui.Slot(!b.Racing, func() app.UI {
			return ui.LabelledButton(ui.End, say.Text("learn.next-layer"), func() { do.MoveLayer(1) }).
				Class("onward shrinks").Aria("disabled", b.AtEnd)
		}),
	)
}

type transportSettings struct {
	app.Compo
	Unit   timeline.Unit
	Speed  state.Speed
	Racing bool

	actions *state.Page
}

var unitChoices = []ui.Choice[timeline.Unit]{
	{Value: timeline.ByLine, Label: say.Text("learn.by-line")},
	{Value: timeline.ByWord, Label: say.Text("learn.by-word")},
	{Value: timeline.ByLayer, Label: say.Text("learn.by-layer")},
}

func speedName(s state.Speed) say.Message {
	return say.Text("learn.speed-times").With("factor", s.String())
}

func (s *transportSettings) Render() app.UI {
	keys := say.Text("learn.keys")
	return app.Div().Class("settings").Body(
		ui.Slot(!s.Racing, func() app.UI {
			return ui.Select(say.Text("learn.size-of-a-step"), unitChoices, s.Unit, s.actions.ChooseUnit)
		}),
		ui.Select(say.Text("learn.speed"), ui.Choices(speedName, state.Speeds...), s.Speed, s.actions.ChooseSpeed),
		ui.Button(keys, showKeys).Class("square keys").Title(keys.String()).
			Body(app.Span().Aria("hidden", true).Text("?"), ui.Hidden(keys)),
	)
}

func showKeys() { browser.ShowDialog(keysHelp) }

type keysDialog struct{ app.Compo }

func (*keysDialog) Render() app.UI {
	return app.Elem("dialog").ID(string(keysHelp)).Class("card").Aria("labelledby", "keys-title").Body(
		app.H2().ID("keys-title").Body(ui.Text(say.Text("learn.keys"))),
		ui.Table([]say.Message{say.Text("keys.key"), say.Text("keys.action")}, [][]say.Message{
			{say.Text("keys.forward"), say.Text("playback.step-forward")},
			{say.Text("keys.back"), say.Text("playback.step-back")},
			{say.Text("keys.layer"), say.Text("keys.layer.action")},
			{say.Text("keys.space"), say.Text("keys.space.action")},
			{say.Text("keys.ends"), say.Text("keys.ends.action")},
			{say.Text("keys.escape"), say.Text("keys.escape.action")},
			{say.Verbatim("?"), say.Text("keys.help.action")},
		}),
		ui.Button(say.Text("action.close"), func() { browser.CloseDialog(keysHelp) }),
	)
}
