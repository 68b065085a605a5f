package state

import (
	"strings"

	"wordladder/app/internal/host"
	"wordladder/app/internal/link"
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

// fillSymptoms leaves the fields alone in other modes, and any text in them that has not been taken.
func (s Symptoms) fillSymptoms(v View) {
	if v.Mode != Diagnosing {
		return
	}
	text := ""
	if pair := v.Pair; pair.List.Inline {
		text = problem.Problem{
			From: pair.From, To: pair.To, Words: pair.List.Split(), Ends: pair.Ends, Output: pair.Output,
		}.String()
	}
	outputs := strings.Split(v.Outputs+strings.Repeat(",", len(s.OutputInputs)), ",")
	texts := append([]string{text, v.Gave}, outputs...)
	for i, input := range s.inputs() {
		input.SetUnlessEdited(texts[i])
	}
}

func (s Symptoms) inputs() []*host.Input {
	return append([]*host.Input{s.ProblemInput, s.GaveInput}, s.OutputInputs...)
}

// Diagnose takes the problem and the outputs as they have been typed.
func (p *Page) Diagnose() {
	if !p.ProblemInput.Edited() {
		p.Form.Take(p.diagnose)
	} else if !p.Form.TakeProblem(p.ProblemInput.Inserted(), p.diagnose) {
		p.Host.Focus(p.ProblemInput.ID)
	}
}

func (p *Page) diagnose(pair link.Pair) {
	var texts []string
	for _, input := range p.inputs() {
		text, _ := input.Take()
		texts = append(texts, strings.TrimSpace(strings.ReplaceAll(text, ",", " ")))
	}
	view := p.viewAbout(pair)
	view.Gave, view.Outputs = texts[1], strings.TrimRight(strings.Join(texts[2:], ","), ",")
	newOutputs := view.Outputs != p.View.Outputs
	showFindings := func() {
		if newOutputs {
			p.Host.RevealNext(Findings)
		}
	}
	if view.Pair != p.View.Pair || view.Gave != p.View.Gave || p.Outcome.Runs == nil {
		p.change(view, showFindings)
		return
	}
	// The tiny cases take no time, and the visitor's own problem may have taken long.
	p.View, p.Outcome.OnTelltale = view, view.diagnoseTelltales()
	p.Host.Record(view.Link())
	p.fillSymptoms(view)
	showFindings()
}
