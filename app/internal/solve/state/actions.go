package state

import (
	"context"
	"errors"
	"math/rand/v2"

	"wordladder/app/internal/link"
	"wordladder/app/internal/solve/answer"
	"wordladder/internal/puzzle"
	"wordladder/internal/say"
)

// Each action here first takes what has been typed, and each change of the view
// is one step in the history.

// ask answers a new question from the form.
func (p *Page) ask(pair link.Pair) {
	p.askThen(p.View.about(pair), func() {})
}

func (p *Page) askThen(view View, then func()) {
	focused := p.Host.Focused()
	typing := focused == p.Form.From.ID || focused == p.Form.To.ID
	p.record(view)
	p.solve(view, func() {
		p.present()
		if typing || focused == SolveButton {
			p.Form.FocusProblem()
		}
		if typing && p.Answer.Ladder != nil && p.Host.Touch() {
			p.Host.Blur(focused) // This puts the keyboard away.
		}
		then()
	})
}

// change goes to another view. If the pair is the same, only the ladder on show changes.
func (p *Page) change(view View) {
	if view.Pair != p.View.Pair || p.Answer.Ladder == nil {
		p.askThen(view, func() {})
		return
	}
	p.Task.Cancel()
	p.View = view
	p.Form.Fill(view.Pair)
	p.record(view)
	p.show(p.Answer.Reroute(context.Background(), view.Route))
	p.Host.Announce(p.Answer.Spoken())
}

// adjust changes the view, after taking what has been typed as a step of its own.
func (p *Page) adjust(edit func(*View)) {
	p.Form.Take(func(typed link.Pair) {
		view := p.View.about(typed)
		p.trail.add(view)
		edit(&view)
		p.change(view)
	})
}

func (p *Page) record(view View) {
	p.trail.add(view)
	p.Host.Record(view.Link())
}

// Once acts on the answer to what has been typed, once there is one.
func (p *Page) Once(act func()) {
	ifAnswered := func() {
		if p.Answer.Ladder != nil {
			act()
		}
	}
	if !p.Form.Edited() {
		ifAnswered()
		return
	}
	p.Form.Take(func(typed link.Pair) { p.askThen(p.View.about(typed), ifAnswered) })
}

// ToggleOptions folds or unfolds the options.
func (p *Page) ToggleOptions() {
	p.Once(func() {})
	p.OptionsOpen = !p.OptionsOpen
}

// ToggleFamiliar changes between the shortest ladder and the one in the most familiar words.
func (p *Page) ToggleFamiliar() { p.reroute(answer.Route{Familiar: !p.View.Route.Familiar}) }

// ShowAlternative shows whichever of those two is not on show.
func (p *Page) ShowAlternative() { p.reroute(answer.Route{Familiar: !p.Answer.ShowsFamiliar()}) }

func (p *Page) reroute(route answer.Route) {
	p.Form.Take(func(typed link.Pair) { p.change(View{typed, route}) })
}

// Pick shows the shortest ladder through a word of the diagram.
func (p *Page) Pick(word string) {
	p.adjust(func(v *View) { v.Route = answer.Route{Through: word} })
}

// Avoid bans a word of the ladder.
func (p *Page) Avoid(word string) {
	p.adjust(func(v *View) {
		v.Pair.Ban(word)
		v.Route.Through = ""
	})
	p.focusUndo()
}

// Allow lifts the ban on a word.
func (p *Page) Allow(word string) {
	p.adjust(func(v *View) { v.Pair.Allow(word) })
	p.focusUndo()
}

// RemoveWaypoint takes a word out of those that the ladder must pass through.
func (p *Page) RemoveWaypoint(word string) {
	p.adjust(func(v *View) {
		v.Pair.RemoveWaypoint(word)
		v.Route.Through = ""
	})
	p.focusUndo()
}

// CanUndo reports whether anything has been done to the question that can be taken back.
func (p *Page) CanUndo() bool { return len(p.trail.views) > 1 || p.View.undone() != p.View }

// Undo takes back the last thing done, which may be a change to the terms that has only been typed.
// On a question that came with its terms, it goes by what the view has.
func (p *Page) Undo() {
	p.Form.Take(func(typed link.Pair) {
		now := p.View.about(typed)
		p.trail.add(now)
		before, found := p.trail.back()
		if !found {
			before = now.undone()
			p.trail.restart(before)
		}
		p.change(before)
	})
	p.focusUndo()
}

// focusUndo gives the focus somewhere to be when the button that had it goes.
func (p *Page) focusUndo() {
	if p.CanUndo() {
		p.Host.FocusNext(UndoButton)
	} else {
		p.Host.FocusNext(OptionsButton)
	}
}

// Surprise chooses two words, on the terms that are in the form.
func (p *Page) Surprise() {
	p.Form.Take(func(typed link.Pair) {
		typed.Via = ""
		p.Task.Start(p.Host, func(ctx context.Context) func() {
			from, to, err := p.findSurprise(ctx, typed)
			return func() {
				switch {
				case errors.Is(err, puzzle.ErrNoPair):
					p.Host.Say(say.Text("shortfall.none-at-all"))
				case err != nil:
					p.show(answer.Answer{Err: err})
					return
				default:
					typed.SetWords(from, to)
				}
				p.ask(typed)
			}
		})
	})
}

func (p *Page) findSurprise(ctx context.Context, terms link.Pair) (from, to string, err error) {
	list, err := p.Host.Lists.Open(terms.List)
	if err != nil {
		return "", "", err
	}
	from, to, err = puzzle.Surprise(ctx, list, terms.Question(), rand.New(rand.NewPCG(rand.Uint64(), 0)))
	spell := list.Speller()
	return spell(from), spell(to), err
}

// Cancel stops waiting for an answer.
func (p *Page) Cancel() {
	p.Task.Cancel()
	p.show(answer.Answer{Err: context.Canceled})
}
