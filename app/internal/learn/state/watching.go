package state

import (
	"context"

	"wordladder/app/internal/host"
	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/learn/turn"
	"wordladder/app/internal/link"
	"wordladder/app/internal/recording"
	"wordladder/app/internal/savedlists"
	"wordladder/solver"
)

// watching shows one search with its code, and can put questions about it to a class.
type watching struct{ plainMode }

func (watching) traits() Traits {
	return Traits{name: "watch", Units: everyUnit, onLargeMaps: recording.ByWord, Asks: true, anyMethod: true}
}

func (watching) enter(s *Search, _ bool) { s.All = s.Pair == lesson.EveryLadder.Pair }

func (watching) read(r *link.Reader, s *Search) {
	if r.Switch("all") {
		s.Method, s.All = solver.BreadthFirst, true
	}
}

func (watching) write(s Search, l link.Link) link.Link { return l.Switch("all", s.All) }

func (watching) search(ctx context.Context, lists *savedlists.Library, s Search) Outcome {
	o := s.run(ctx, lists, s.Method)
	if o.canPlay() {
		o.Recordings = []recording.Recording{o.Runs[0]}
	}
	return o
}

func (watching) frames(p *Page, at recording.Place) []recording.Frame {
	run := p.Outcome.Runs[0]
	f := run.Frame(at.Step())
	f.Code = p.Listing().Lines
	if at.Phase() != recording.Watching {
		run.Quiz(at.Step(), p.Player.Unit).Pose(&f, at.Phase())
	}
	return []recording.Frame{f}
}

// questions returns the steps at which the class is asked something.
func (p *Page) questions(unit recording.Unit) []int {
	if !p.View.Asks() {
		return nil
	}
	return p.Outcome.Runs[0].Questions(unit)
}

// Quiz returns the question on show. It is zero if there is none.
func (p *Page) Quiz() lesson.Quiz {
	if p.Player.Phase() == recording.Watching {
		return lesson.Quiz{}
	}
	return p.Outcome.Runs[0].Quiz(p.Player.Step(), p.Player.Unit)
}

// An Answer is what the class has said so far to the question on show.
type Answer struct {
	Picked []string
	Slip   turn.Slip
	Right  bool // They gave the whole of it, before it was revealed.
}

func (p *Page) answer(word string) {
	if p.Player.Phase() != recording.Asked {
		return
	}
	quiz, a := p.Quiz(), &p.Answer
	missed := len(quiz.Solution) - len(a.Picked)
	switch {
	case word == turn.AllOfThem && missed > 0:
		a.Slip = turn.Slip{Reason: turn.Missed, Missed: missed}
		return
	case word != turn.AllOfThem:
		p.LastPick, a.Slip = word, quiz.Judge(a.Picked, word)
		if a.Slip.Reason == turn.NoFault {
			a.Picked = append(a.Picked, word)
		}
		if a.Slip.Reason != turn.NoFault || quiz.TakesSeveral() {
			p.Host.FocusNext(host.PickedWord)
			return
		}
	}
	p.Reveal()
	p.Answer.Right = true
}
