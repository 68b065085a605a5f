package state

import (
	"time"

	"wordladder/app/internal/host"
	"wordladder/app/internal/recording"
)

// control is the only way in which someone moves the player. What has been typed
// comes first: it starts another search, in place of the move.
func (p *Page) control(change func(*recording.Player)) {
	switch {
	case p.Form.Edited():
		p.changeSearch(func(*View) {})
	case p.Player != nil:
		change(p.Player)
		p.followPlayer()
		p.writeLink()
	}
}

// followPlayer runs the clock only while the player plays, and keeps the view's step.
func (p *Page) followPlayer() {
	if p.View.Step != p.Player.Step() || p.View.Phase != p.Player.Phase() {
		p.Answer = Answer{}
	}
	p.View.Step, p.View.Phase = p.Player.Step(), p.Player.Phase()
	if p.Player.Playing {
		p.Host.EveryFrame(p.tick)
	} else {
		p.Host.StopFrames()
	}
}

func (p *Page) writeLink() {
	p.linked = p.Host.Now()
	p.Host.Amend(p.View.Link())
}

// linkPeriod returns how often a playing search puts its step in the link. Changing an address takes time in
// proportion to its length, so one that holds thousands of words is changed less often.
func (p *Page) linkPeriod() time.Duration {
	const bytesASecond = 20_000
	return time.Second * time.Duration(1+len(p.View.Pair.List.Words)/bytesASecond)
}

// tick plays up to now, and now and then puts the step in the link. At rest, the link's step is exact.
// While steps fly by it only skims them, with no render of the page.
func (p *Page) tick(now time.Duration) {
	if p.Player == nil || !p.Player.Due(now) {
		return
	}
	p.Player.Tick(now)
	p.followPlayer()
	updateLink := func() {
		if !p.Player.Playing || now-p.linked >= p.linkPeriod() {
			p.writeLink()
		}
	}
	if p.Player.Hurrying() && p.Skim != nil && p.Skim() {
		updateLink()
		return
	}
	p.Host.Animate(updateLink)
}

// Move goes some stops forward, or back if n is negative. In Present, it goes on through the lecture.
func (p *Page) Move(n int) {
	if next, leaves := p.segmentBeyond(n); leaves {
		p.change(next, func() {})
		return
	}
	p.control(func(player *recording.Player) { player.Move(n) })
}

// MoveLayer goes some layers forward or back.
func (p *Page) MoveLayer(n int) { p.control(func(player *recording.Player) { player.MoveLayer(n) }) }

// Seek goes to a step.
func (p *Page) Seek(step int) {
	p.control(func(player *recording.Player) { player.Seek(step, recording.Watching) })
}

// TogglePlaying pauses, or plays on, or starts again from the end.
func (p *Page) TogglePlaying() {
	p.control(func(player *recording.Player) { player.Toggle(p.Host.Now()) })
}

// Reveal shows the answer to the question on show.
func (p *Page) Reveal() {
	p.Move(1)
	p.Host.Focus(host.StepButton)
}

// ChooseUnit changes how far a step goes.
func (p *Page) ChooseUnit(unit recording.Unit) { p.reconfigure(func(v *View) { v.By = unit.String() }) }

// reconfigure is adjust for what changes the player's stops.
func (p *Page) reconfigure(edit func(*View)) {
	p.adjust(edit)
	p.control(func(*recording.Player) { p.configurePlayer() })
}

// ChooseSpeed changes how fast it plays.
func (p *Page) ChooseSpeed(speed Speed) {
	p.adjust(func(v *View) { v.Speed = speed })
	p.control(func(player *recording.Player) { player.Speed = float64(speed) })
}

func (p *Page) Key(key host.Key) (action func()) {
	if p.View.Mode == Introducing {
		return p.keyInIntroduction(key)
	}
	if key.Claimed || p.Player == nil && key.Name != "Escape" {
		return nil
	}
	move := p.Move
	if key.Shift {
		move = p.MoveLayer
	}
	switch key.Name {
	case "ArrowRight", "PageDown":
		return func() { move(1) }
	case "ArrowLeft", "PageUp":
		return func() { move(-1) }
	case " ":
		return p.TogglePlaying
	case "Home":
		return func() { p.Seek(0) }
	case "End":
		return func() { p.Seek(lastStep) }
	case "Escape":
		return p.StopPresenting
	}
	return nil
}
