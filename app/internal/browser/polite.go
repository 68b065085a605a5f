package browser

import (
	"context"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Rest blocks until the browser has had a turn. A sleep would not do: it can
// end while other goroutines still have the thread.
func Rest() { _, _ = await(func() app.Value { return glue().Call("rest") }) }

// These are how long work may keep the thread.
const (
	// A task often starts another as it ends, with no pause between them, so longer turns would add up to a stall.
	usualTurn = 16 * time.Millisecond
	// There is nothing to draw yet, so a pause only delays the first answer.
	turnBeforeMounting = 200 * time.Millisecond
)

// Polite is what keeps long work from stalling the page, as the program has one thread.
func (w *Window) Polite(ctx context.Context) context.Context {
	turn := usualTurn
	if w.mounted == nil {
		turn = turnBeforeMounting
	}
	return &polite{ctx, time.Now().Add(turn)}
}

type polite struct {
	context.Context
	turnEnds time.Time
}

func (p *polite) Err() error {
	if time.Now().After(p.turnEnds) {
		Rest()
		p.turnEnds = time.Now().Add(usualTurn)
	}
	return p.Context.Err()
}
