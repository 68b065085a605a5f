package learn

import (
	"fmt"
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/timeline"
	"wordladder/app/internal/ui"
)

const (
	forwardButton browser.Element = "forward"
	scrubber      browser.Element = "scrubber"
	keysHelp      browser.Element = "keys"
)

// control is the only way in which the player changes, so the clock runs only
// while it plays, and the link holds the step: exactly at rest, and to within a second in play.
func (p *page) control(change func()) {
	if !p.ready() {
		return
	}
	if change(); p.player.Playing {
		p.host.Clock.Run(p.tick)
		if time.Since(p.linked) < time.Second {
			return
		}
	} else {
		p.host.Clock.Stop()
	}
	p.view.Step, p.linked = p.player.Step(), time.Now()
	p.host.Replace(p.view.Link())
}

func (p *page) tick(now time.Duration) {
	if p.player.Due(now) {
		p.host.Do(func() { p.control(func() { p.player.Tick(now) }) })
	}
}

func (p *page) move(n int)      { p.control(func() { p.player.Move(n) }) }
func (p *page) moveLayer(n int) { p.control(func() { p.player.MoveLayer(n) }) }
func (p *page) seek(step int)   { p.control(func() { p.player.Seek(step) }) }
func (p *page) toggle()         { p.control(func() { p.player.Toggle(browser.Now()) }) }

func (p *page) stepBy(unit timeline.Unit) {
	p.view.By = unit.String()
	p.control(func() { p.player.Configure(unit, p.player.Ask) })
}

// Key returns what a key does, or nil.
func (p *page) Key(key browser.Key) func() {
	if key.Claimed {
		return nil
	}
	move := p.move
	if key.Shift {
		move = p.moveLayer
	}
	return map[string]func(){
		"ArrowRight": func() { move(1) },
		"PageDown":   func() { move(1) },
		"ArrowLeft":  func() { move(-1) },
		"PageUp":     func() { move(-1) },
		" ":          p.toggle,
		"Home":       func() { p.seek(0) },
		"End":        func() { p.seek(1 << 30) },
		"Escape":     func() { p.present(false) },
		"?":          keysHelp.ShowDialog,
	}[key.Name]
}

func keysDialog() app.UI {
	return app.Elem("dialog").ID(string(keysHelp)).Class("card").Aria("labelledby", "keys-title").Body(
		app.H2().ID("keys-title").Text("Keys"),
		ui.Table([]string{"Key", "Action"}, [][]string{
			{"→ or Page Down", "Step forward"},
			{"← or Page Up", "Step back"},
			{"Shift and → or ←", "Next or previous layer"},
			{"Space", "Play or pause"},
			{"Home, End", "First step, last step"},
			{"Esc", "Stop presenting"},
			{"?", "This list"},
		}),
		ui.Button("Close", keysHelp.CloseDialog),
	)
}

func (p *page) transport() app.UI {
	step, last := p.player.Step(), p.player.Last()
	p.host.After(func() { scrubber.SetValue(strconv.Itoa(step)) })
	return app.Div().Class("controls transport").Body(
		ui.Memo(fmt.Sprint(p.version(), p.player.Playing, step == 0, step == last), p.buttons),
		app.Input().ID(string(scrubber)).Type("range").Min(0).Max(last).Aria("label", "Position").
			Aria("valuetext", "Step "+strconv.Itoa(step)+" of "+strconv.Itoa(last)).
			OnInput(ui.OnValue(func(value string) {
				if step, err := strconv.Atoi(value); err == nil {
					p.seek(step)
				}
			})),
		ui.Memo(p.version(), p.settings),
	)
}

func (p *page) buttons() app.UI {
	icon, label, atEnd := ui.Play, "Play", p.player.Step() == p.player.Last()
	if p.player.Playing {
		icon, label = ui.Pause, "Pause"
	} else if atEnd {
		icon, label = ui.Replay, "Replay"
	}
	return app.Div().Class("buttons").Body(
		ui.LabelledButton(ui.Back, "Back", func() { p.move(-1) }).Aria("disabled", p.player.Step() == 0),
		ui.LabelledButton(icon, label, p.toggle).Class("primary play"),
		ui.LabelledButton(ui.Forward, "Step", func() { p.move(1) }).ID(string(forwardButton)).Class("onward").Aria("disabled", atEnd),
		ui.Slot(!p.player.Racing(), func() app.UI {
			return ui.LabelledButton(ui.End, "Next layer", func() { p.moveLayer(1) }).Class("onward shrinks").Aria("disabled", atEnd)
		}),
	)
}

func (p *page) settings() app.UI {
	units := ui.Choices(func(u timeline.Unit) string { return "By " + u.String() }, timeline.ByLine, timeline.ByWord, timeline.ByLayer)
	speeds := ui.Choices(func(s float64) string { return fmt.Sprint(s, "×") }, 0.25, 0.5, 1, 2, 4, 8)
	return app.Div().Class("settings").Body(
		ui.Slot(!p.player.Racing(), func() app.UI { return ui.Select("Size of a step", units, p.player.Unit, p.stepBy) }),
		ui.Select("Speed", speeds, p.player.Speed, func(speed float64) { p.player.Speed = speed }),
		ui.Button("Keys", keysHelp.ShowDialog).Class("square keys").Title("Keys").Body(app.Span().Aria("hidden", true).Text("?"), ui.Hidden("Keys")),
	)
}
