package solve

import (
	"slices"
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/move"
	"wordladder/app/internal/solving"
	"wordladder/app/internal/ui"
)

// ladder shows an answer rung by rung. Every rung is in the document from the
// start, so nothing shifts and a screen reader need not wait.
type ladder struct {
	host     *ui.Host
	answer   *solving.Answer
	playback solving.Playback
	glosses  map[string]string
	avoid    func(word string)
}

func rungID(i int) browser.Element { return browser.Element("rung-" + strconv.Itoa(i)) }

// set is the only place that changes the playback, so the clock runs only while it plays.
func (l *ladder) set(p solving.Playback) {
	// Follow the new rung down the page, unless the visitor has scrolled away.
	if p.Shown != l.playback.Shown && p.Shown > 0 && rungID(l.playback.Shown).OnScreen() && p.Arrived {
		l.host.After(rungID(p.Shown).Reveal)
	}
	if l.playback = p; p.Playing {
		l.host.Clock.Run(l.tick)
	} else {
		l.host.Clock.Stop()
	}
}

func (l *ladder) tick(now time.Duration) {
	if l.playback.Tick(now) != l.playback {
		l.host.Do(func() { l.set(l.playback.Tick(now)) })
	}
}

// start presents a new answer.
func (l *ladder) start() {
	if l.answer.Ladder == nil {
		return
	}
	l.host.Announce(l.answer.Spoken())
	if !browser.ReducedMotion() {
		l.set(l.playback.Play(browser.Now()))
	}
}

func (l *ladder) finish() { l.set(solving.Finished(l.playback.Moves)) }

func (l *ladder) toggle() {
	if l.playback.Playing {
		l.set(l.playback.Pause())
		return
	}
	l.set(l.playback.Play(browser.Now()))
	l.host.After(rungID(l.playback.Shown).Reveal)
}

func (l *ladder) seek(shown int) {
	if l.answer.Ladder == nil {
		return // the button is from the last answer, and about to go
	}
	l.set(l.playback.Seek(shown))
	shown = l.playback.Shown
	l.host.After(rungID(shown).Reveal)
	l.host.Announce("Move " + strconv.Itoa(shown) + " of " + strconv.Itoa(l.playback.Moves) + ": " + l.answer.Ladder[shown])
}

func (l *ladder) render() app.UI {
	words := l.answer.Ladder
	return app.Div().Class("ladder").Body(
		app.Div().Class("card").Body(
			ui.Rungs("Ladder", words).Class("avoidable", ui.When(l.answer.List.English(), "defined"), ui.When(l.playback.Brisk(), "brisk")).Body(ui.Each(words, l.rung)...),
		),
		l.controls(),
	)
}

func (l *ladder) rung(i int, word string) app.UI {
	p, before := l.playback, ""
	if i > 0 {
		before = l.answer.Ladder[i-1]
	}
	rarity, listed := l.answer.Graph.Rarity(word)
	letters, happened := move.Between(before, word)
	var about []app.UI
	for _, tag := range []string{happened, ui.When(l.answer.Source.Scale.Rare(rarity), "rare"), ui.When(!listed, "not in the list"),
		ui.When(i > 0 && i < p.Moves && slices.Contains(l.answer.Query().Via, word), "waypoint")} {
		if tag != "" {
			about = append(about, ui.Span("tag", tag), app.Text(" "))
		}
	}
	return ui.Rung(i, word, letters,
		app.Span().Class("about").Body(append(about, ui.Span("gloss", l.glosses[word]))...),
		ui.Slot(l.answer.Avoidable(word), func() app.UI {
			return ui.Button("Avoid", func() { l.avoid(word) }, word).Class("small quiet avoid").Body(app.Text("Avoid"), ui.Hidden(" "+word))
		}),
	).ID(string(rungID(i))).
		Class(ui.When(i == 0 || i == p.Moves, "end"), ui.When(i > p.Shown, "ahead"), ui.When(i == p.Shown && p.Arrived, "arriving"))
}

func (l *ladder) controls() app.UI {
	p := l.playback
	icon, label := ui.Play, "Play"
	if p.Playing {
		icon, label = ui.Pause, "Pause"
	} else if p.Shown == p.Moves {
		icon, label = ui.Replay, "Replay"
	}
	return app.Div().Class("controls").Body(
		ui.IconButton(ui.Back, "Step back", func() { l.seek(l.playback.Shown - 1) }).Aria("disabled", p.Shown == 0),
		ui.LabelledButton(icon, label, l.toggle).ID("replay").Class("play").Aria("disabled", p.Moves == 0),
		ui.IconButton(ui.Forward, "Step forward", func() { l.seek(l.playback.Shown + 1) }).Aria("disabled", p.Shown == p.Moves),
		ui.IconButton(ui.End, "Skip to the end", func() { l.seek(l.playback.Moves) }).Aria("disabled", p.Shown == p.Moves),
		ui.LabelledButton(ui.Copy, "Copy", func() { l.host.Copy(l.answer.Text(), "Ladder copied") }).Class("apart shrinks"),
		ui.LabelledButton(ui.Share, "Share", func() { l.host.Share(l.answer.Text(), l.answer.Route.Link(l.answer.Pair)) }).Class("shrinks"),
	)
}
