package state

import (
	"time"

	"wordladder/app/internal/code/trace"
	"wordladder/app/internal/host"
	"wordladder/app/internal/recording"
	"wordladder/internal/examination"
	"wordladder/internal/say"
)

// Playback is the recording on show.
type Playback struct {
	Recording *trace.Run        // nil if there is none
	Player    *recording.Player // likewise

	watching string // the problem that it is of, unless that is the failed case
	wanted   moment // where the link asks to be, once the program has been run
}

type moment struct {
	step  int // or -1
	watch string
}

// IsOfTheFailure reports whether the recording is the one that the findings are about.
func (p *Playback) IsOfTheFailure() bool { return p.watching == "" }

func (p *Page) play(t *examination.Trace, findings []examination.Finding, watching string) {
	p.pause()
	unit := recording.ByLine
	if p.Player != nil {
		unit = p.Player.Unit
	}
	p.Recording, p.Player, p.watching = nil, nil, watching
	if t != nil {
		p.Recording = trace.New(t, findings)
		p.Player = recording.NewPlayer(p.Recording, unit)
	}
}

// ShowFailure opens the recording of the failed case, if there is one, at the moment that matters.
func (p *Page) ShowFailure() {
	p.play(p.Result.Trace, p.Result.Findings, "")
	if len(p.Result.Findings) > 0 {
		p.Seek(p.Result.Findings[0].Step)
	}
}

// ShowFinding goes to the moment at which a finding can be seen.
func (p *Page) ShowFinding(step int) {
	p.ShowFailure()
	p.Seek(step)
	p.Host.RevealNext(host.StepButton)
}

// Watch records the program on a problem, given as a judge prints it.
func (p *Page) Watch(text string) { p.watch(text, 0) }

// WatchTyped is [Page.Watch] for the problem that has been typed.
func (p *Page) WatchTyped() { p.Watch(p.WatchInput.Text()) }

func (p *Page) watch(text string, step int) {
	problems, _ := p.read(text)
	if len(problems) == 0 || p.IsStale() {
		return
	}
	if len(problems[0].Words) > examination.MostWatched {
		p.Refusal = say.Text("code.too-many-to-watch").Count("most", examination.MostWatched)
		return
	}
	p.send(examination.Watch, problems[:1], func() { p.watch(text, step) }, func(result *examination.Result) {
		p.play(result.Trace, nil, problems[0].String())
		p.Seek(step)
		p.Host.RevealNext(host.StepButton)
	})
}

// control moves the player, if there is one, and runs the clock only while it plays.
func (p *Page) control(change func(*recording.Player)) {
	if p.Player == nil {
		return
	}
	change(p.Player)
	if p.Player.Playing {
		p.Host.EveryFrame(p.tick)
	} else {
		p.Host.StopFrames()
	}
}

func (p *Page) tick(now time.Duration) {
	if p.Player.Due(now) {
		p.Host.Do(func() { p.control(func(player *recording.Player) { player.Tick(now) }) })
	}
}

func (p *Page) pause() {
	if p.Player != nil && p.Player.Playing {
		p.TogglePlaying()
	}
}

// Move goes some stops forward, or back if n is negative.
func (p *Page) Move(n int) { p.control(func(player *recording.Player) { player.Move(n) }) }

// CanMove reports whether there is a stop in that direction.
func (p *Page) CanMove(n int) bool { return n < 0 && !p.Player.AtStart() || n > 0 && !p.Player.AtEnd() }

// Seek goes to a step.
func (p *Page) Seek(step int) {
	p.control(func(player *recording.Player) { player.Seek(step, recording.Watching) })
}

// TogglePlaying pauses, or plays on, or starts again from the end.
func (p *Page) TogglePlaying() {
	p.control(func(player *recording.Player) { player.Toggle(p.Host.Now()) })
}

// ChooseUnit changes how far a step goes.
func (p *Page) ChooseUnit(unit recording.Unit) {
	p.control(func(player *recording.Player) { player.Configure(unit, nil) })
}

func (p *Page) Key(key host.Key) (action func()) {
	if key.Claimed || p.Player == nil {
		return nil
	}
	switch key.Name {
	case "ArrowRight", "PageDown":
		return func() { p.Move(1) }
	case "ArrowLeft", "PageUp":
		return func() { p.Move(-1) }
	case " ":
		return p.TogglePlaying
	}
	return nil
}
