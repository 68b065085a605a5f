package form

import (
	"errors"
	"strings"

	"wordladder/app/internal/link"
	"wordladder/internal/problem"
	"wordladder/internal/say"
)

// pastedProblem returns text that is meant as a problem, if a field has been given any.
func (f *Form) pastedProblem() (text string, pasted bool) {
	// From holds only a word, so there much less is enough to tell.
	if text := f.From.Text(); f.From.Edited() && (problem.Resembles(text) || strings.ContainsAny(text, "=＝[【")) {
		return text, true
	}
	if text := f.Words.Text(); f.Words.Edited() && problem.Resembles(text) {
		return text, true
	}
	return "", false
}

// takeProblem leaves text that is not understood where it is.
func (f *Form) takeProblem(text string, act func(link.Pair)) {
	pair, refusal := ReadProblem(text)
	if !refusal.IsZero() {
		f.Host.Complaints = []say.Message{refusal}
		return
	}
	act(pair)
}

// ReadProblem returns the pair that some text poses, or says why it poses none.
func ReadProblem(text string) (pair link.Pair, refusal say.Message) {
	posed, err := problem.Parse(text)
	if fault, failed := errors.AsType[*problem.Error](err); failed {
		return link.Pair{}, fault.Explain()
	}
	return link.Posing(posed), say.Message{}
}

// AfterPaste submits what is being pasted, if that turns out to be a problem.
func (f *Form) AfterPaste(submit func()) {
	f.Host.Soon(func() {
		if _, pasted := f.pastedProblem(); pasted {
			submit()
		}
	})
}
