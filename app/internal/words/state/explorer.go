package state

import (
	"context"
	"errors"
	"strconv"

	"wordladder/app/internal/host"
	"wordladder/app/internal/link"
	"wordladder/internal/dictionary"
	"wordladder/internal/move"
	"wordladder/internal/question"
	"wordladder/internal/say"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// ExplorerHeading is scrolled to when a link asks to explore.
const ExplorerHeading host.ID = "explore"

// A View is what a Words link holds.
type View struct {
	List    link.List
	Word    string // as it was typed
	Letters int    // 0 for no length
}

// Link returns the view's link.
func (v View) Link() link.Link {
	return link.To("words").Unless("word", v.Word, "").Unless("letters", strconv.Itoa(v.Letters), "0").WithList(v.List)
}

// An Explorer shows a list from one word, and the statistics of one length.
type Explorer struct {
	View  View
	Input *host.Input
	Task  host.Task

	Lengths      []int
	Surroundings *question.Surroundings
	Census       *question.Census
	Problem      say.Message // with the word
	Home         *link.List  // the list of another language that has the word, or nil
	Err          error

	host *host.Host
}

func newExplorer(h *host.Host) *Explorer {
	return &Explorer{host: h, Input: h.NewInput("explore-word")}
}

// open explores what a link asks for, on its list or else the chosen one.
func (e *Explorer) open(r *link.Reader) {
	view := View{List: r.List(), Word: r.Get("word"), Letters: r.Int("letters", 1, wordlist.MaxLetters, 0)}
	e.load(view, r.Bare())
	if view.Word != "" || view.Letters > 0 {
		e.host.RevealNext(ExplorerHeading)
	}
}

func (e *Explorer) change(edit func(*View)) {
	view := e.View
	view.Word = e.Input.Text()
	edit(&view)
	e.host.Record(view.Link())
	e.load(view, false)
}

// Submit explores the word that has been typed.
func (e *Explorer) Submit() { e.change(func(*View) {}) }

// MoveHome explores the word on the list that has it, which becomes the list in use.
func (e *Explorer) MoveHome() {
	if home := e.Home; home != nil {
		e.host.Use(*home)
		e.change(func(v *View) { v.List = *home })
	}
}

// ChooseLetters measures a length.
func (e *Explorer) ChooseLetters(letters int) { e.change(func(v *View) { v.Letters = letters }) }

// followChoice moves to the list in use.
func (e *Explorer) followChoice() {
	view := View{List: e.host.Lists.Chosen(), Word: e.Input.Text(), Letters: e.View.Letters}
	onShow := e.host.Link.Page == "words"
	if onShow && (!e.host.Link.Bare() || view.Word != "") {
		e.host.Amend(view.Link())
	}
	if onShow {
		e.load(view, false)
	}
}

func (e *Explorer) load(view View, onChosenList bool) {
	e.View = view
	e.Input.Set(view.Word)
	e.Surroundings, e.Census, e.Problem, e.Err = nil, nil, say.Message{}, nil
	e.Home = nil
	e.Task.Start(e.host, func(ctx context.Context) func() {
		if onChosenList {
			view.List = e.host.Lists.LoadChosen()
		}
		list, err := e.host.Lists.Open(view.List)
		if err != nil {
			return func() { e.View, e.Lengths, e.Err = view, nil, err }
		}
		surroundings, err := question.Around(ctx, list, view.Word, solver.Change)
		home, isForeign := link.List{}, false
		if surroundings != nil && !surroundings.Listed {
			home, _, isForeign = e.host.Lists.HomeOf(view.List, []string{view.Word})
		}
		return func() {
			e.View, e.Lengths, e.Surroundings = view, list.Lengths, surroundings
			if isForeign {
				e.Home = &home
			}
			if _, notAWord := errors.AsType[*wordlist.WordError](err); notAWord {
				e.Problem = question.ExplainWord(err, say.Message{})
			} else {
				e.Err = err
			}
			if surroundings != nil && list.Hidden.Has(surroundings.Word) && e.host.Lists.Offensive(view.List) > 0 {
				e.Surroundings = nil
				e.Problem = say.Text("problem.hidden-as-offensive").Quote("word", surroundings.Word)
			}
			if view.Letters > 0 && e.Err == nil {
				e.count(list, view.Letters)
			}
		}
	})
}

// count is quick, so its figures are shown without waiting for the rest.
func (e *Explorer) count(list *dictionary.List, letters int) {
	e.Task.Start(e.host, func(ctx context.Context) func() {
		counts, err := question.Count(ctx, list, letters, solver.Change)
		return func() {
			e.Err = err
			if err == nil {
				e.Census = &question.Census{Stats: counts}
				e.measure(list, letters)
			}
		}
	})
}

// measure can take minutes.
func (e *Explorer) measure(list *dictionary.List, letters int) {
	e.Task.Start(e.host, func(ctx context.Context) func() {
		census, err := question.Measure(ctx, list, letters, solver.Change)
		return func() { e.Census, e.Err = census, err }
	})
}

// Cancel stops measuring.
func (e *Explorer) Cancel() {
	e.Task.Cancel()
	e.View.Letters, e.Census = 0, nil
	e.host.Amend(e.View.Link())
}

// NeighboursByPlace groups the word's neighbours by the letter that differs.
func (e *Explorer) NeighboursByPlace() [][]string {
	word := e.Surroundings.Word
	groups := make([][]string, wordlist.Letters(word))
	for _, next := range e.Surroundings.Neighbours {
		at := move.Between(word, next).At
		groups[at] = append(groups[at], next)
	}
	return groups
}

// SolveLink leads to the ladder between two words of the list, or from the word being explored.
func (e *Explorer) SolveLink(from, to string) link.Link {
	pair := link.Pair{From: from, To: to, List: e.View.List}
	if s := e.Surroundings; s != nil && !s.Listed && from == s.Word {
		pair.Excuse(question.From.ExcusedBy())
	}
	return pair.Link("solve")
}
