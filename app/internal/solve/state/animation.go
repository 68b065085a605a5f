package state

import (
	"strconv"
	"time"

	"wordladder/app/internal/host"
	"wordladder/app/internal/ladderview/braid"
	"wordladder/internal/say"
)

// RungID names the element of the word after so many moves.
func RungID(moves int) host.ID { return host.ID("rung-" + strconv.Itoa(moves)) }

// setPlayback is the only place that changes the playback, so the clock runs only while it plays.
func (p *Page) setPlayback(next Playback) {
	// The page follows the new rung down, unless the visitor has scrolled away.
	advanced := next.Arrived && next.Shown != p.Playback.Shown
	if advanced && p.Host.OnScreen(RungID(p.Playback.Shown)) {
		p.Host.RevealNext(RungID(next.Shown))
	}
	if next.Shown != p.Playback.Shown && next.Moves == p.Playback.Moves {
		p.FirstRung = next.Shown - next.Shown%braid.MostRows
	}
	p.Playback = next
	if next.Playing {
		p.Host.EveryFrame(p.tick)
	} else {
		p.Host.StopFrames()
	}
}

func (p *Page) tick(now time.Duration) {
	if p.Playback.Tick(now) != p.Playback {
		p.Host.Do(func() { p.setPlayback(p.Playback.Tick(now)) })
	}
}

// Window returns the part of the ladder that is drawn.
func (p *Page) Window() []string {
	return p.Answer.Ladder[p.FirstRung:min(p.FirstRung+braid.MostRows, len(p.Answer.Ladder))]
}

// MoveWindow draws a later part of a long ladder, or an earlier one if n is negative.
func (p *Page) MoveWindow(n int) {
	if first := p.FirstRung + n*braid.MostRows; 0 <= first && first < len(p.Answer.Ladder) {
		p.FirstRung = first
	}
}

// present announces a new answer, and builds its ladder.
func (p *Page) present() {
	if p.Answer.Ladder == nil {
		return
	}
	p.Host.Announce(p.Answer.Spoken())
	if !p.Host.ReducedMotion() && len(p.Answer.Ladder) <= braid.MostRows {
		p.setPlayback(p.Playback.Play(p.Host.Now()))
	}
}

// Finish shows the whole ladder at once.
func (p *Page) Finish() { p.setPlayback(finished(p.Playback.Moves)) }

// TogglePlaying pauses, or plays on, or starts again from the end.
func (p *Page) TogglePlaying() {
	wasPlaying := p.Playback.Playing
	p.Once(func() {
		if wasPlaying {
			p.setPlayback(p.Playback.Pause())
			return
		}
		p.setPlayback(p.Playback.Play(p.Host.Now()))
		p.Host.RevealNext(RungID(p.Playback.Shown))
	})
}

// StepBack hides the last move on show.
func (p *Page) StepBack() { p.Once(func() { p.seek(p.Playback.Shown - 1) }) }

// StepForward shows one more move.
func (p *Page) StepForward() { p.Once(func() { p.seek(p.Playback.Shown + 1) }) }

// SkipToEnd shows every move.
func (p *Page) SkipToEnd() { p.Once(func() { p.seek(p.Playback.Moves) }) }

func (p *Page) seek(shown int) {
	p.setPlayback(p.Playback.Seek(shown))
	shown = p.Playback.Shown
	p.Host.RevealNext(RungID(shown))
	p.Host.Announce(say.Text("solve.at-move").
		Count("move", shown).Count("moves", p.Playback.Moves).Word("word", p.Answer.Ladder[shown]))
}
