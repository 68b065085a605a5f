package state

import (
	"slices"

	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/learn/listing"
	"wordladder/app/internal/learn/timeline"
	"wordladder/app/internal/link"
	"wordladder/internal/say"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// Each action here first takes what has been typed.

// viewAbout returns the view for a pair: from the first step, if that is another.
func (p *Page) viewAbout(pair link.Pair) View {
	view := p.View
	if pair != view.Pair {
		view.Pair = pair
		view.rewind()
	}
	return view
}

func (v *View) rewind() { v.Step, v.Phase = 0, lesson.Watching }

// change searches afresh, as a step in the history.
func (p *Page) change(view View, then func()) {
	p.Host.Record(view.Link())
	p.load(view, then)
}

// ask answers a change in the form's options, which stay open for the next.
func (p *Page) ask(pair link.Pair) { p.change(p.viewAbout(pair), func() {}) }

// Submit searches for what is in the editor, and closes it if all is well.
func (p *Page) Submit() {
	p.Form.Take(func(typed link.Pair) {
		view := p.viewAbout(typed)
		view.rewind()
		p.change(view, func() {
			p.Form.FocusProblem()
			if p.Outcome.Runs != nil { // The stage needs the room, and a clicker the focus.
				p.Editing = false
				p.Host.FocusNext(StepButton)
			}
		})
	})
}

// changeSearch starts another search from its first step.
func (p *Page) changeSearch(edit func(*View)) {
	p.Form.Take(func(typed link.Pair) {
		view := p.viewAbout(typed)
		view.rewind()
		edit(&view)
		p.change(view, func() {})
	})
}

// adjust changes how the search is shown. It is a step in the history only if something was typed.
func (p *Page) adjust(edit func(*View)) {
	if p.Form.Edited() {
		p.changeSearch(edit)
		return
	}
	edit(&p.View)
	p.writeLink()
}

// Start opens a lesson.
func (p *Page) Start(l *lesson.Lesson) {
	p.changeSearch(func(v *View) {
		v.Pair, v.By = l.Pair, ""
		p.Editing = false
	})
}

// ChooseMethod changes the search.
func (p *Page) ChooseMethod(method solver.Method) {
	p.changeSearch(func(v *View) { v.Method = method })
}

// ChooseVersus changes the search that it is compared with.
func (p *Page) ChooseVersus(method solver.Method) {
	p.changeSearch(func(v *View) { v.Versus = method })
}

// ChooseMode changes the way in which the search is looked at.
func (p *Page) ChooseMode(mode Mode) {
	p.changeSearch(func(v *View) {
		v.setMode(mode)
		v.By = ""
	})
}

// ToggleAsking turns the questions for the class on or off.
func (p *Page) ToggleAsking() {
	if p.View.Mode != Watching { // Questions need the single view.
		p.changeSearch(func(v *View) {
			v.setMode(Watching)
			v.Asking = true
		})
		return
	}
	p.reconfigure(func(v *View) { v.Asking = !v.Asking })
	if p.View.Asking {
		p.Host.Say(say.Text("learn.asking-is-on"))
	}
}

// ToggleEditing opens or closes the editor.
func (p *Page) ToggleEditing() {
	if p.Form.Edited() {
		p.Submit()
		return
	}
	p.Editing = !p.Editing || p.Form.Problems != nil
}

// TogglePresenting gives the stage the whole screen, or takes it back.
func (p *Page) TogglePresenting() {
	on := !p.Presenting()
	p.adjust(func(v *View) { v.Presenting = on })
	p.Editing = p.Form.Problems != nil
	p.Host.Fullscreen(p.Presenting())
}

// StopPresenting is for the ways out that the browser has.
func (p *Page) StopPresenting() {
	if p.Presenting() && p.Host.Link.Page == "learn" {
		p.TogglePresenting()
	}
}

// ChooseCode changes the language of the listing.
func (p *Page) ChooseCode(language listing.Language) { p.adjust(func(v *View) { v.Code = language }) }

// CopyCode puts the listing on the clipboard.
func (p *Page) CopyCode() {
	p.onRun(func(run *lesson.Run) {
		code := listing.Of(listing.For(run.Method), p.View.Code).Program(problemOf(run))
		p.Host.Copy(code, say.Text("learn.code-copied"))
	})
}

// problemOf gives a program the whole of a small list, and of a large one as much as decides the answer.
func problemOf(run *lesson.Run) listing.Problem {
	const mostWords = 5000 // Java allows a method little more.
	line := run.Timeline
	p := listing.Problem{From: run.From, To: run.To, Ladder: line.Texts(line.Ladder)}
	p.OtherRules = run.Rules != solver.Change
	p.Words = run.Playable(wordlist.Letters(run.From))
	if !run.Map.Small {
		p.Words = slices.DeleteFunc(p.Words, func(word string) bool { return line.Find(word) == timeline.None })
	}
	if len(p.Words) > mostWords {
		p.Words = p.Ladder
	}
	return p
}
