package stage

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/host"
	"wordladder/app/internal/recording"
	"wordladder/app/internal/ui"
	"wordladder/internal/say"
)

const scrubber host.ID = "scrubber"

// Controls are the ways in which a page lets its player be moved.
type Controls interface {
	Move(stops int)
	CanMove(stops int) bool
	Seek(step int)
	TogglePlaying()
}

// Transport returns the buttons and the slider of a player, with its settings after them.
func Transport(h *host.Host, player *recording.Player, controls Controls, settings app.UI) app.UI {
	step, last := player.Step(), player.Last()
	// go-app sets attributes in any order, and a value that was set before its maximum would be cut down.
	h.AfterDraw(func() { h.SetInput(scrubber, strconv.Itoa(step)) })
	slider := ui.Tag("input", "").Attr("id", string(scrubber)).Attr("type", "range").Attr("max", last).
		Attr("value", 0). // for the prerendered page
		Attr("aria-valuetext", say.Text("learn.step-of").Count("step", step).Count("last", last).String())
	scrub := func(value string) {
		if step, err := strconv.Atoi(value); err == nil {
			controls.Seek(step)
		}
	}
	return ui.Div("transport",
		&transportButtons{
			Playing: player.Playing, AtEnd: player.AtEnd(),
			CanGoBack: controls.CanMove(-1), CanGoOn: controls.CanMove(1),
			controls: controls,
		},
		ui.Div("scrubber", ui.OnValue(ui.Named(say.Text("learn.position"), slider), "input", scrub)),
		settings,
	)
}

type transportButtons struct {
	app.Compo
	Playing, AtEnd, CanGoBack, CanGoOn bool

	controls Controls
}

func (b *transportButtons) Render() app.UI {
	do := b.controls
	return ui.Div("buttons",
		ui.Idle(!b.CanGoBack, ui.LabelledButton("", ui.Back, say.Text("learn.back"), func() { do.Move(-1) })),
		ui.PlayButton("primary play", b.Playing, b.AtEnd, do.TogglePlaying),
		ui.Idle(!b.CanGoOn, ui.LabelledButton("onward", ui.Forward, say.Text("learn.step"), func() { do.Move(1) })).
			Attr("id", string(host.StepButton)),
	)
}

// SkimTransport moves the slider to the player's step, with no render of the page.
func SkimTransport(player *recording.Player) { browser.SetValue(scrubber, strconv.Itoa(player.Step())) }
