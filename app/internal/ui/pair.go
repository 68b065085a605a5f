package ui

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/asking"
	"wordladder/app/internal/browser"
	"wordladder/app/internal/link"
	"wordladder/internal/phrase"
	"wordladder/internal/query"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// A PairForm is the From and To inputs, their problems, and the terms of the pair.
//
// The inputs belong to the browser, which keeps the caret and an IME intact:
// they are read when something is asked, and written only by Fill.
type PairForm struct {
	Host     *Host
	Pair     link.Pair // as last asked
	Problems []asking.Problem
	Ask      func(link.Pair)
	Edited   func() // called on each keystroke, if set

	excused  bool // Pair.Ends was loosened for these two words only
	refusals int  // to clear the last rule; each rebuilds the boxes, to tick it again
}

var fields = []asking.Field{asking.From, asking.To}

// Fill shows a pair in the form.
func (f *PairForm) Fill(p link.Pair) {
	f.Pair, f.Problems = p, nil
	if f.Host.Live() {
		for _, field := range fields {
			browser.Element(field).SetValue(*field.In(&p))
		}
	}
}

// Typed returns the pair as it now stands in the form.
func (f *PairForm) Typed() link.Pair {
	p := f.Pair
	p.From, p.To = browser.Element(asking.From).Value(), browser.Element(asking.To).Value()
	return p
}

// Submit asks what has been typed.
func (f *PairForm) Submit() {
	p := f.Typed()
	if f.excused && (p.From != f.Pair.From || p.To != f.Pair.To) {
		p.Ends, f.excused = solver.EndsBoth, false
	}
	f.Ask(p)
}

// FocusProblem moves the focus to the first input at fault.
func (f *PairForm) FocusProblem() {
	if len(f.Problems) > 0 {
		f.Host.After(browser.Element(f.Problems[0].Field).Focus)
	}
}

func (f *PairForm) change(edit func(*link.Pair)) {
	p := f.Typed()
	edit(&p)
	f.Ask(p)
}

func (f *PairForm) swap() { f.change(func(p *link.Pair) { p.From, p.To = p.To, p.From }) }

func (f *PairForm) problem(field asking.Field) int {
	return slices.IndexFunc(f.Problems, func(p asking.Problem) bool { return p.Field == field })
}

// Render returns the form. Its buttons follow the inputs.
func (f *PairForm) Render(buttons ...app.UI) app.HTMLForm {
	long := max(wordlist.Letters(f.Pair.From), wordlist.Letters(f.Pair.To)) > 9
	return Form(f.Submit).Class("pair", When(long, "long")).Body(
		f.input(asking.From, "From"),
		IconButton(Swap, "Swap the words", f.swap).ID("swap"),
		f.input(asking.To, "To"),
		app.Div().Class("problems").Role("alert").Body(Each(f.Problems, f.renderProblem)...),
		app.Div().Class("actions").Body(buttons...),
	)
}

func (f *PairForm) input(field asking.Field, label string) app.UI {
	id, bad := string(field), f.problem(field) >= 0
	edited := func() {
		if f.Edited != nil {
			f.Edited()
		}
	}
	return app.Div().Class("field", id).Body(
		app.Label().For(id).Text(label),
		WordInput(id).Value(*field.In(&f.Pair)).OnInput(On(edited)).
			Aria("invalid", When(bad, "true")).Aria("describedby", When(bad, id+"-problem")),
	)
}

// WordInput returns an input that phones and browsers will not correct.
func WordInput(id string) app.HTMLInput {
	return app.Input().ID(id).Type("text").Class("word").Dir("auto").Attr("autocomplete", "off").
		Attr("autocapitalize", "none").Attr("autocorrect", "off").Attr("spellcheck", "false").Attr("enterkeyhint", "go")
}

func (f *PairForm) renderProblem(_ int, p asking.Problem) app.UI {
	id := string(p.Field)
	// The button goes once it has done its job, so the focus needs somewhere to be.
	ask := func(pair link.Pair) {
		f.Ask(pair)
		if !browser.Touch() {
			browser.Element(id).Focus()
		}
	}
	var offers []app.UI
	if len(p.Near) > 0 {
		offers = append(offers, app.Span().Text("Did you mean"))
	}
	for _, word := range p.Near {
		offers = append(offers, Button(word, func() {
			pair := f.Typed()
			*p.Field.In(&pair) = word
			ask(pair)
		}, id).Class("small word"))
	}
	for _, fix := range p.Fixes {
		offers = append(offers, Button(fix.Label, func() {
			f.excused = f.excused || f.Pair.Ends == solver.EndsBoth && fix.Pair.Ends != solver.EndsBoth
			ask(fix.Pair)
		}, id, fix.Pair.Link("").String()).Class("small"))
	}
	return app.Div().Class("problem", id).Body(
		app.P().ID(id+"-problem").Text(p.Text),
		Slot(p.Detail != "", func() app.UI { return app.P().Text(p.Detail) }),
		Slot(len(offers) > 0, func() app.UI { return app.Div().Class("row").Body(offers...) }),
	)
}

// Hiding returns the switch for a list that has offensive words.
func (f *PairForm) Hiding() app.UI {
	count := f.Host.Library.Offensive(f.Pair.List)
	return Slot(count > 0, func() app.UI {
		return OffensiveSwitch(count, f.Pair.List.ShowOffensive, func() {
			pair := f.Pair
			pair.List.ShowOffensive = !pair.List.ShowOffensive
			f.Ask(pair)
		})
	})
}

// Terms returns the controls for the list and the ends rule.
func (f *PairForm) Terms() []app.UI {
	return []app.UI{
		f.Host.ListPicker(f.Pair.List, func(list link.List) { f.change(func(p *link.Pair) { p.List = list }) }),
		f.rules(),
		Radios("Ends that must be listed", []Choice[solver.Ends]{
			{solver.EndsBoth, "Both", "The first word and the last must be in the list."},
			{solver.EndsGoal, "Goal only", "Start from anything, as in LeetCode 127."},
			{solver.EndsNone, "Neither", "Only the words in between must be in the list."},
		}, f.Pair.Ends, func(ends solver.Ends) {
			f.excused = false
			f.change(func(p *link.Pair) { p.Ends = ends })
		}),
	}
}

func (f *PairForm) rules() app.UI {
	boxes := Each([]solver.Rules{solver.Change, solver.Resize, solver.Anagram}, func(_ int, rule solver.Rules) app.UI {
		rules := f.Pair.Query().Rules
		return Keyed(strconv.Itoa(f.refusals), func() app.UI {
			return Checkbox(phrase.Capital(query.RuleName(rule)), rules&rule != 0, func() {
				if f.Pair.Query().Rules == rule {
					f.refusals++
					f.Host.Say("A ladder needs at least one kind of move.")
					return
				}
				f.change(func(p *link.Pair) { p.SetRules(p.Query().Rules ^ rule) })
			})
		})
	})
	return app.FieldSet().Class("choices").Body(append([]app.UI{app.Legend().Text("A move is")}, boxes...)...)
}
