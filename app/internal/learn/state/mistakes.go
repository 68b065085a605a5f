package state

import (
	"cmp"
	"strings"

	"wordladder/app/internal/host"
	"wordladder/app/internal/link"
	"wordladder/app/internal/pairform/form"
	"wordladder/internal/mistake"
	"wordladder/internal/problem"
	"wordladder/internal/say"
)

// Findings are what the telltales show, which is brought into view.
const Findings host.ID = "findings"

// ChooseMistake shows one beside the correct search.
func (p *Page) ChooseMistake(m mistake.Mistake) {
	p.changeSearch(func(v *View) { v.setMistake(m) })
}

// ShowExample leaves the visitor's problem for one that exposes the mistake.
func (p *Page) ShowExample() { p.changeSearch(func(v *View) { v.Pair = exampleOf(v.Mistake) }) }

// OnlyChangeLetters drops the other kinds of move, which the mistakes are not about.
func (p *Page) OnlyChangeLetters() { p.changeSearch(func(v *View) { v.Pair.Rules = 0 }) }

// CopyTestCase puts the problem on show on the clipboard, as LeetCode's test box takes it.
func (p *Page) CopyTestCase() {
	p.Once(func() {
		if c := p.Outcome.Contrast; c != nil {
			p.CopyCases(c.Problem)
		}
	})
}

// CopyCases puts problems on the clipboard, as LeetCode's test box takes them.
func (p *Page) CopyCases(problems ...problem.Problem) {
	var cases []string
	for _, next := range problems {
		cases = append(cases, next.TestCase())
	}
	p.Host.Copy(strings.Join(cases, "\n"), say.Text("mistakes.cases-copied").Count("cases", len(cases)))
}

// MistakeLink leads to a mistake on a problem, or on its own example if the pair is zero.
func MistakeLink(m mistake.Mistake, pair link.Pair) link.Link {
	v := newView(Search{Pair: pair, Mode: Mistaking, Mistake: m})
	if pair == (link.Pair{}) {
		v.Pair = exampleOf(m)
	}
	return v.Link()
}

// Symptoms are the fields in which someone says what their program gave.
type Symptoms struct {
	ProblemInput, GaveInput *host.Input
	OutputInputs            []*host.Input // one for each telltale
}

func newSymptoms(h *host.Host) Symptoms {
	s := Symptoms{ProblemInput: h.NewInput("problem"), GaveInput: h.NewInput("gave")}
	for _, telltale := range mistake.Telltales {
		s.OutputInputs = append(s.OutputInputs, h.NewInput(host.ID("output-"+telltale.From)))
	}
	return s
}

func (s Symptoms) fillSymptoms(v View) {
	text := ""
	if pair := v.Pair; pair.List.Inline && v.Mode == Diagnosing {
		text = problem.Problem{
			From: pair.From, To: pair.To, Words: pair.List.Split(), Ends: pair.Ends, Output: pair.Output,
		}.String()
	}
	s.ProblemInput.Set(text)
	s.GaveInput.Set(v.Gave)
	outputs := strings.Split(v.Outputs+strings.Repeat(",", len(s.OutputInputs)), ",")
	for i, input := range s.OutputInputs {
		input.Set(outputs[i])
	}
}

// Diagnose takes the problem and the outputs as they have been typed.
func (p *Page) Diagnose() {
	var posed link.Pair
	if p.ProblemInput.Edited() {
		pair, refusal := form.ReadProblem(p.ProblemInput.Text())
		if !refusal.IsZero() {
			p.Host.Complaints = []say.Message{refusal}
			p.Host.Focus(p.ProblemInput.ID)
			return
		}
		posed = pair
	}
	var outputs []string
	for _, input := range p.OutputInputs {
		outputs = append(outputs, strings.TrimSpace(strings.ReplaceAll(input.Text(), ",", " ")))
	}
	p.Form.Take(func(typed link.Pair) {
		view := p.viewAbout(cmp.Or(posed, typed))
		view.Gave = strings.TrimSpace(p.GaveInput.Text())
		view.Outputs = strings.TrimRight(strings.Join(outputs, ","), ",")
		newOutputs := view.Outputs != p.View.Outputs
		p.change(view, func() {
			if newOutputs {
				p.Host.RevealNext(Findings)
			}
		})
	})
}
