package form

import (
	"errors"
	"slices"
	"strings"

	"wordladder/app/internal/host"
	"wordladder/app/internal/link"
	"wordladder/internal/problem"
	"wordladder/internal/say"
)

// pastedProblem returns text that is meant as a problem, if a field has been given any.
func (f *Form) pastedProblem() (text string, pasted bool) {
	// From holds only a word, so there much less is enough to tell.
	if text := f.From.Inserted(); f.From.Edited() && (problem.Resembles(text) || strings.ContainsAny(text, "=＝[【")) {
		return text, true
	}
	for _, field := range []*host.Input{f.To, f.Words} {
		if text := field.Inserted(); field.Edited() && problem.Resembles(text) {
			return text, true
		}
	}
	return "", false
}

// TakeProblem calls act with the first problem in some text. If there is none it says why, and reports false.
func (f *Form) TakeProblem(text string, act func(link.Pair)) (understood bool) {
	cases, err := problem.ParseAll(text)
	if fault, failed := errors.AsType[*problem.Error](err); failed {
		f.Host.Complaints = []say.Message{fault.Explain()}
		return false
	}
	f.cases = cases
	act(link.Posing(cases[0].Problem))
	return true
}

// Cases returns the problems that were pasted together with the one in the form, and its place among them.
// It returns none if the form's pair was not pasted.
func (f *Form) Cases() (cases []problem.Case, place int) {
	if !f.Pair.IsAsPosed() {
		return nil, -1
	}
	place = slices.IndexFunc(f.cases, func(c problem.Case) bool {
		return c.From == f.Pair.From && c.To == f.Pair.To && strings.Join(c.Words, ",") == f.Pair.List.Words
	})
	if place < 0 {
		return nil, -1
	}
	return f.cases, place
}

// ChooseCase asks another of those, on the same judge's terms.
func (f *Form) ChooseCase(place int) {
	pair := link.Posing(f.cases[place].Problem)
	pair.Output = f.Pair.Output
	f.ask(pair)
}

// ChooseOutput answers a pasted problem on another judge's terms.
func (f *Form) ChooseOutput(output problem.Output) {
	f.Change(func(p *link.Pair) { p.Output = output })
}

// Disagreement says so if the pasted text gives another answer than some output does.
func (f *Form) Disagreement(output say.Message) say.Message {
	cases, place := f.Cases()
	if place < 0 || cases[place].Stated == nil || f.Pair.Output == problem.Ladders {
		return say.Message{}
	}
	stated, words := *cases[place].Stated, output.Numbers()["words"]
	switch {
	case stated == f.Pair.Output.Of(words):
		return say.Message{}
	case f.Pair.Output == problem.Words && stated == problem.Moves.Of(words):
		return say.Text("output.text-counts-moves").Part("stated", say.Integer(stated))
	}
	return say.Text("output.text-differs").Part("stated", say.Integer(stated))
}

// AfterPaste submits what is being pasted, if that turns out to be a problem.
func (f *Form) AfterPaste(submit func()) {
	f.Host.Soon(func() {
		if _, pasted := f.pastedProblem(); pasted {
			submit()
		}
	})
}
