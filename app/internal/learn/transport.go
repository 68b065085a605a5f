package learn

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/host"
	"wordladder/app/internal/learn/state"
	"wordladder/app/internal/recording"
	"wordladder/app/internal/stage"
	"wordladder/app/internal/ui"
	"wordladder/internal/say"
)

const (
	settingsPanel host.ID = "settings"
	keysPanel     host.ID = "keys"
)

func (p *page) transport() app.UI {
	return stage.Transport(p.Host, p.Player, p.Page, &settings{
		Unit: p.Player.Unit, Speed: p.View.Speed, Mode: p.View.Mode, Asking: p.View.Asks(), Panel: p.Host.Panel,
		Presenting: p.Presenting(), actions: p.Page,
	})
}

// settings are folded away behind a button that says how the search moves.
type settings struct {
	app.Compo
	Unit               recording.Unit
	Speed              state.Speed
	Mode               state.Mode
	Asking, Presenting bool
	Panel              host.ID

	actions *state.Page
}

func (s *settings) unitName(unit recording.Unit) say.Message {
	switch unit {
	case recording.ByLine:
		return say.Text("learn.by-line")
	case recording.ByWord:
		return say.Text("learn.by-word")
	}
	return cmp.Or(views[s.Mode].largestStep, say.Text("learn.by-layer"))
}

func speedName(s state.Speed) say.Message {
	return say.Text("learn.speed-times").With("factor", s.String())
}

func (s *settings) Render() app.UI {
	do, h := s.actions, s.actions.Host
	units := ui.Choices(s.unitName, s.Mode.Traits().Units...)
	summary := say.Text("learn.settings").Part("unit", s.unitName(s.Unit)).Part("speed", speedName(s.Speed))
	return ui.Menu(h, settingsPanel, ui.Opener(h, settingsPanel, "link disclosure", summary), func() []app.UI {
		return []app.UI{
			ui.Radios(say.Text("learn.size-of-a-step"), units, s.Unit, do.ChooseUnit),
			ui.Radios(say.Text("learn.speed"), ui.Choices(speedName, state.Speeds...), s.Speed, do.ChooseSpeed),
			ui.Only(s.Presenting, ui.Checkbox(say.Text("learn.ask-the-class"), s.Asking, do.ToggleAsking)),
			ui.Opener(h, keysPanel, "item", say.Text("learn.keys")),
		}
	}).Attr("class", "upward")
}

func keys() []app.UI {
	return []app.UI{ui.Table("", []say.Message{say.Text("keys.key"), say.Text("keys.action")}, [][]say.Message{
		{say.Text("keys.forward"), say.Text("playback.step-forward")},
		{say.Text("keys.back"), say.Text("playback.step-back")},
		{say.Text("keys.layer"), say.Text("keys.layer.action")},
		{say.Text("keys.space"), say.Text("keys.space.action")},
		{say.Text("keys.ends"), say.Text("keys.ends.action")},
		{say.Text("keys.escape"), say.Text("keys.escape.action")},
		{say.Verbatim("?"), say.Text("keys.help.action")},
	})}
}
