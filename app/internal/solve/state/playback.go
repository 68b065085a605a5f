package state

import "time"

// A Playback is a cursor over a finished ladder: how many of its moves are on
// show, and whether more are coming by themselves. Times are from any one origin.
type Playback struct {
	Moves   int
	Shown   int
	Playing bool
	Arrived bool // the last change showed one more move, which should be animated
	due     time.Duration
}

// finished returns a playback that shows the whole ladder.
func finished(moves int) Playback { return Playback{Moves: moves, Shown: moves} }

// Brisk reports whether the ladder is long enough to hurry through.
func (p Playback) Brisk() bool { return p.Moves > 12 }

func (p Playback) pace() time.Duration {
	if p.Brisk() {
		return 300 * time.Millisecond
	}
	return 650 * time.Millisecond
}

// Play goes on from here, or starts again if the ladder is complete.
func (p Playback) Play(now time.Duration) Playback {
	if p.Shown == p.Moves {
		p.Shown = 0
	}
	p.Playing, p.Arrived, p.due = p.Moves > 0, false, now+p.pace()/4
	return p
}

// Pause stops where it is.
func (p Playback) Pause() Playback {
	p.Playing = false
	return p
}

// Seek pauses with the given number of moves on show.
func (p Playback) Seek(shown int) Playback {
	shown = min(max(shown, 0), p.Moves)
	return Playback{Moves: p.Moves, Shown: shown, Arrived: shown == p.Shown+1}
}

// Tick shows the next move if it is due. It never skips one, however late it is.
func (p Playback) Tick(now time.Duration) Playback {
	if !p.Playing || now < p.due {
		return p
	}
	p = p.Seek(p.Shown + 1)
	p.Playing, p.due = p.Shown < p.Moves, now+p.pace()
	return p
}
