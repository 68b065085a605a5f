package state

import (
	"strings"

	"wordladder/app/internal/host"
	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/link"
	"wordladder/internal/say"
	"wordladder/solver"
)

// Each action here first takes what has been typed.

// viewAbout returns the view for a pair, or for a seed that has been typed: from the first step, if that is another.
func (p *Page) viewAbout(pair link.Pair) View {
	view := p.View
	seedIsNew := p.hasNewSeed()
	if view.Mode == Trying {
		p.SeedInput.Take()
	}
	switch {
	case pair != view.Pair:
		view.setPair(pair)
		view.rewind()
	case seedIsNew:
		view.setSeed(p.SeedInput.Text())
		view.rewind()
	}
	return view
}

func (p *Page) hasNewSeed() bool {
	seed := strings.TrimSpace(p.SeedInput.Text())
	return p.View.Mode == Trying && p.SeedInput.Edited() && seed != "" && seed != p.View.Seed
}

// edited reports whether anything has been typed that would make another search.
func (p *Page) edited() bool { return p.Form.Edited() || p.hasNewSeed() }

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
		if view.Mode != Trying { // The picks stand, unless the search is another.
			view.rewind()
		}
		p.change(view, func() {
			p.Form.FocusProblem()
			if p.Outcome.Ready { // The stage needs the room, and a clicker the focus.
				p.Editing = false
				p.Host.FocusNext(host.StepButton)
			}
		})
	})
}

// changeSearch starts another search from its first step.
func (p *Page) changeSearch(edit func(*View)) {
	p.Form.Take(func(typed link.Pair) {
		view := p.viewAbout(typed)
		edit(&view)
		view.rewind()
		p.change(view, func() {})
	})
}

// adjust changes how the search is shown. It is a step in the history only if something was typed.
func (p *Page) adjust(edit func(*View)) {
	if p.edited() {
		p.changeSearch(edit)
		return
	}
	edit(&p.View)
	p.writeLink()
}

// Start opens a lesson.
func (p *Page) Start(l *lesson.Lesson) {
	p.changeSearch(func(v *View) {
		if l.All && v.Mode != Trying || v.Mode == Replaying {
			v.setMode(Watching)
			v.Method = solver.BreadthFirst
		}
		v.setPair(l.Pair)
		if l == lesson.Dictionary {
			v.setPair(p.dictionaryPair(p.lastDictionary()))
		}
		v.All, v.By = l.All && v.Mode == Watching, ""
		p.Editing = false
	})
}

// NextLesson returns the lesson after the one on show, or nil.
func (p *Page) NextLesson() *lesson.Lesson {
	if _, place := p.Lesson(); 0 <= place && place+1 < len(lesson.All) {
		return lesson.All[place+1]
	}
	return nil
}

// GoOn leaves a lesson for the next or, after the last, for an exercise.
func (p *Page) GoOn() {
	if next := p.NextLesson(); next != nil {
		p.Start(next)
	} else {
		p.NewExercise()
	}
	p.Host.Soon(p.startAtTheTop)
}

func (p *Page) lastDictionary() link.List {
	if p.dictionary == nil {
		return p.Host.Lists.Chosen()
	}
	return *p.dictionary
}

// dictionaryPair returns the start and goal of the lesson on a real dictionary, in the language of a list.
func (p *Page) dictionaryPair(list link.List) link.Pair {
	builtIn := p.Host.Lists.BuiltInFor(list)
	words := p.Host.Lists.Language(builtIn).Lesson
	return link.Pair{From: words[0], To: words[1], List: builtIn}
}

// Lesson returns the lesson on show and its index, or nil and -1. The lesson on a real dictionary is recognised
// with the word list of any language.
func (p *Page) Lesson() (*lesson.Lesson, int) { return p.inEnglish().Lesson() }

func (p *Page) inEnglish() Search {
	s := p.View.Search
	if s.Pair == p.dictionaryPair(s.Pair.List) {
		s.Pair = lesson.Dictionary.Pair
	}
	return s
}

// ChooseMode changes the way in which the search is looked at.
func (p *Page) ChooseMode(mode Mode) {
	if mode == p.View.Mode && !p.edited() {
		return
	}
	p.keepWork()
	if left, found := p.workLeftIn(mode); found && !p.edited() {
		left.Presenting = p.View.Presenting
		p.change(left, func() {})
		return
	}
	p.changeSearch(func(v *View) {
		if current, _ := p.Lesson(); current == lesson.Dictionary && !mode.Traits().anyMethod {
			v.Pair = current.Pair
		}
		current, _ := lesson.Find(v.Pair)
		isStock := current != nil || v.hasItsOwnPair()
		v.By = ""
		if mode != v.Mode {
			v.setMode(mode)
			modes[mode].enter(&v.Search, isStock)
		}
		if mode == Comparing && isStock && mode != p.View.Mode { // On a few words, every method does about as well.
			v.Pair, v.Method, v.Versus = p.dictionaryPair(p.lastDictionary()), solver.BreadthFirst, solver.DepthFirst
			if v.Pair != p.View.Pair {
				p.Host.Say(say.Text("learn.compare-on-a-dictionary"))
			}
		}
	})
}

func workKey(mode Mode) string { return "learn/" + mode.String() }

// keepWork keeps the view for the tab, if it is of a mode in which the visitor does the work.
func (p *Page) keepWork() {
	if mode := p.View.Mode; mode.Traits().holdsWork {
		p.Host.Keep(workKey(mode), p.View.Link().String())
	}
}

// workLeftIn returns the view in which a mode was left, unless the visitor has since chosen something else to work on.
// The examples that Mistakes and Compare supply are no such choice.
func (p *Page) workLeftIn(mode Mode) (left View, found bool) {
	kept := p.Host.Kept(workKey(mode))
	if kept == "" {
		return View{}, false
	}
	r := link.Read(kept)
	left = readView(r)
	if own, hasOne := modes[mode].ownPair(left.Search); hasOne && !r.NamesPair() {
		left.Pair = own
	}
	current, _ := p.Lesson()
	isUnchosen := p.View.hasItsOwnPair() && !p.View.Seeded || current == lesson.Dictionary
	return left, isUnchosen || left.Pair == p.View.Pair
}

// ToggleAsking turns the questions for the class on or off.
func (p *Page) ToggleAsking() {
	if !p.View.Mode.Traits().Asks { // Questions need the single view.
		p.keepWork()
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
	p.Editing = !p.Editing || p.Form.Obstacles != nil
}

// TogglePresenting gives the stage the whole screen, or takes it back.
func (p *Page) TogglePresenting() {
	on := !p.Presenting()
	p.adjust(func(v *View) { v.Presenting = on })
	p.Editing = p.Form.Obstacles != nil
	p.Host.Fullscreen(p.Presenting())
	if p.Presenting() { // Some clickers send Enter, which would otherwise press Exit.
		p.Host.FocusNext(host.StepButton)
	}
}

// StopPresenting is for the ways out that the browser has.
func (p *Page) StopPresenting() {
	if p.Presenting() && p.Host.Link.Page == "learn" {
		p.TogglePresenting()
	}
}
