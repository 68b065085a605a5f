package state

import (
	"testing"
	"time"
)

func TestPlayback(t *testing.T) {
	p := finished(3).Play(0)
	if p.Shown != 0 || !p.Playing || p.Tick(time.Millisecond) != p {
		t.Fatalf("replay began as %+v", p)
	}
	p = p.Tick(time.Hour) // A tab that was hidden goes on from where it was.
	if p.Shown != 1 || !p.Arrived {
		t.Fatalf("after an hour: %+v", p)
	}
	if paused := p.Pause(); paused.Tick(2*time.Hour) != paused || paused.Play(0).Shown != 1 {
		t.Errorf("pausing moved the cursor")
	}
	if end := p.Tick(2 * time.Hour).Tick(3 * time.Hour); end.Shown != 3 || end.Playing {
		t.Errorf("at the end: %+v", end)
	}
	if back := p.Seek(-1); back != (Playback{Moves: 3}) || p.Seek(9) != finished(3) {
		t.Errorf("seeking out of range: %+v, %+v", back, p.Seek(9))
	}
	if finished(0).Play(0).Playing {
		t.Error("a one-word ladder plays")
	}
}
