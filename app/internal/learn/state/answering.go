package state

import (
	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/learn/turn"
)

// An Answer is what the class has said so far to the question on show.
type Answer struct {
	Picked []string
	Slip   turn.Slip
	Right  bool // They gave the whole of it, before it was revealed.
}

func (p *Page) answer(word string) {
	if p.Player.Phase() != lesson.Asked {
		return
	}
	quiz, a := p.Player.Quiz(), &p.Answer
	missed := len(quiz.Solution) - len(a.Picked)
	switch {
	case word == turn.AllOfThem && missed > 0:
		a.Slip = turn.Slip{Fault: turn.Missed, Missed: missed}
		return
	case word != turn.AllOfThem:
		p.LastPick, a.Slip = word, quiz.Judge(a.Picked, word)
		if a.Slip.Fault == turn.NoFault {
			a.Picked = append(a.Picked, word)
		}
		if a.Slip.Fault != turn.NoFault || quiz.TakesSeveral() {
			p.Host.FocusNext(PickedWord)
			return
		}
	}
	p.Reveal()
	p.Answer.Right = true
}
