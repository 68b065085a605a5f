// Package form is the state of the form that asks about a pair.
//
// It has one truth. Every action starts from [Form.Take], which reads all of the
// fields, and ends in [Form.Fill], which writes them all.
package form

import (
	"slices"
	"strings"

	"wordladder/app/internal/host"
	"wordladder/app/internal/link"
	"wordladder/app/internal/pairform/asking"
	"wordladder/internal/dictionary"
	"wordladder/internal/problem"
	"wordladder/internal/question"
	"wordladder/internal/say"
	"wordladder/solver"
)

// A Form has a field for each part of a pair. A page need not show them all.
type Form struct {
	Host      *host.Host
	Pair      link.Pair // as last asked
	Obstacles []asking.Obstacle

	From, To, Via, Avoid *host.Input
	Words                *host.Input // a small list

	// LastInline is the last list that was typed or came in a link, which stays on offer.
	LastInline link.List
	// Refusals counts the attempts to clear the last rule, after each of which its box must be ticked again.
	Refusals int

	ask       func(link.Pair)
	cases     []problem.Case // of the text that was last pasted as a problem
	listText  string         // as it was typed, if some of it was left out of typedList
	typedList link.List
}

// New returns a form that passes each new pair to ask, which is to call Fill.
func New(h *host.Host, ask func(link.Pair)) *Form {
	return &Form{
		Host:  h,
		From:  h.NewInput("from"),
		To:    h.NewInput("to"),
		Via:   h.NewInput("via"),
		Avoid: h.NewInput("avoid"),
		Words: h.NewInput("small-list"),
		ask:   ask,
	}
}

// Input returns the input of a field.
func (f *Form) Input(field question.Field) *host.Input {
	return [...]*host.Input{f.From, f.To, f.Via, f.Avoid}[field]
}

// Fill shows a pair in the form.
func (f *Form) Fill(p link.Pair) {
	f.Pair, f.Obstacles = p, nil
	f.From.Set(p.From)
	f.To.Set(p.To)
	f.Via.Set(strings.ReplaceAll(p.Via, ",", ", "))
	f.Avoid.Set(strings.ReplaceAll(p.Avoid, ",", ", "))
	if f.listText != "" && p.List.Words == f.typedList.Words {
		f.Words.Set(f.listText)
	} else {
		f.Words.Set(strings.ReplaceAll(p.List.Words, ",", " "))
	}
	if p.List.Inline {
		f.LastInline = p.List
	}
}

// Edited reports whether anything has been typed since the form was filled.
func (f *Form) Edited() bool {
	return f.From.Edited() || f.To.Edited() || f.Via.Edited() || f.Avoid.Edited() || f.Words.Edited()
}

// Take calls act with the pair as it now stands in the fields, and then says what
// had to be left out of them. If the list cannot be read, it only says why.
// A problem that has been pasted stands for the whole form.
func (f *Form) Take(act func(typed link.Pair)) {
	if text, pasted := f.pastedProblem(); pasted {
		f.TakeProblem(text, act)
		return
	}
	pair := f.Pair
	var notes []say.Message
	if f.Words.Edited() {
		list, listNotes, ok := readList(f.Host.Lists, f.Words.Text(), pair.List)
		if !ok {
			f.Host.Complaints = listNotes
			return
		}
		pair.SetList(list)
		notes = listNotes
		f.listText, f.typedList = "", list
		if notes != nil { // The text stays, to be mended.
			f.listText = f.Words.Text()
		}
		if list.Inline {
			f.LastInline = list
		}
	}
	readWords := func(input *host.Input, label say.Message) string {
		words, rejects := link.SplitWords(dictionary.Lower(pair.List.Language, input.Text()))
		if rejects != nil {
			notes = append(notes, link.LeftOut(label, rejects))
		}
		return strings.Join(words, ",")
	}
	pair.SetWords(f.From.Text(), f.To.Text())
	pair.Via = readWords(f.Via, say.Text("form.via"))
	pair.Avoid = readWords(f.Avoid, say.Text("form.avoid"))
	act(pair)
	f.Host.Complaints = append(f.Host.Complaints, notes...)
}

// Change asks about what has been typed, with one change.
func (f *Form) Change(edit func(*link.Pair)) {
	f.Take(func(pair link.Pair) {
		edit(&pair)
		f.ask(pair)
	})
}

// Submit asks about what has been typed.
func (f *Form) Submit() { f.Take(f.ask) }

// Swap exchanges the two words, and so turns the waypoints round.
func (f *Form) Swap() {
	f.Change(func(p *link.Pair) {
		q := p.Question()
		q.From, q.To = q.To, q.From
		slices.Reverse(q.Via)
		p.SetQuestion(q)
	})
}

// ChooseList changes the list, here and for later visits. In another language, words that have
// not just been typed would make no sense, so they give way to its example.
func (f *Form) ChooseList(list link.List) {
	before := f.Pair.List
	foreign := list.BuiltIn() && list.Language != before.Language && !f.From.Edited() && !f.To.Edited()
	if _, saved := f.Host.Lists.Find(list); saved || list.BuiltIn() {
		f.Host.Use(list)
	}
	f.Change(func(p *link.Pair) {
		p.SetList(list)
		if foreign {
			*p = asking.BuiltInExample(f.Host.Lists, link.Pair{List: list, Rules: p.Rules})
		}
	})
}

// ChooseEnds changes which ends must be listed.
func (f *Form) ChooseEnds(ends solver.Ends) { f.Change(func(p *link.Pair) { p.SetEnds(ends) }) }

// ToggleRule allows or forbids a kind of move, unless it is the last.
func (f *Form) ToggleRule(rule solver.Rules) {
	rules := f.Pair.Question().Rules ^ rule
	if rules == 0 {
		f.Refusals++
		f.Host.Say(say.Text("form.needs-a-move"))
		rules = rule
	}
	f.Change(func(p *link.Pair) { p.SetRules(rules) })
}

// ToggleOffensive hides or shows the offensive words of someone's own list.
func (f *Form) ToggleOffensive() {
	f.Change(func(p *link.Pair) { p.List.ShowOffensive = !p.List.ShowOffensive && !p.List.BuiltIn() })
}

// Mend takes an offer that was made for a field. Its button will go, so the field takes the focus.
func (f *Form) Mend(field question.Field, fix asking.Fix) {
	f.Change(func(p *link.Pair) {
		before := p.List
		fix.Apply(p)
		if p.List != before && p.List.BuiltIn() {
			f.Host.Use(p.List)
		}
	})
	if !f.Host.Touch() {
		f.Host.Focus(f.Input(field).ID)
	}
}

// Mistakes returns the obstacles that are the visitor's to mend. A judge's problem may rightly have no ladder.
func (f *Form) Mistakes() []asking.Obstacle {
	if f.Pair.IsAsPosed() && len(f.Obstacles) > 0 && f.Obstacles[0].Cause != question.NotAWord {
		return nil
	}
	return f.Obstacles
}

// FocusProblem moves the focus to the first input at fault.
func (f *Form) FocusProblem() {
	if len(f.Mistakes()) > 0 {
		f.Host.FocusNext(f.Input(f.Obstacles[0].Field).ID)
	}
}
