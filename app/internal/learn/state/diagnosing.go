package state

import (
	"context"
	"strings"

	"wordladder/app/internal/host"
	"wordladder/app/internal/learn/diagnosis"
	"wordladder/app/internal/link"
	"wordladder/app/internal/savedlists"
	"wordladder/internal/mistake"
	"wordladder/internal/problem"
	"wordladder/solver"
)

// diagnosing names the mistakes that would explain what someone's program gave.
type diagnosing struct{ plainMode }

func (diagnosing) traits() Traits { return Traits{name: "diagnose", holdsWork: true} }

func (d diagnosing) enter(s *Search, isStock bool) {
	if isStock {
		s.Pair, _ = d.ownPair(*s)
	}
}

func (diagnosing) read(r *link.Reader, s *Search) {
	s.Gave, s.Outputs = r.Get("gave"), r.Get("outputs")
	s.Judge = link.Choice(r, "judge", diagnosis.Judges...)
}

func (diagnosing) write(s Search, l link.Link) link.Link {
	l = l.Unless("judge", s.Judge.String(), diagnosis.LeetCode.String())
	return l.Unless("gave", s.Gave, "").Unless("outputs", s.Outputs, "")
}

func (diagnosing) ownPair(Search) (link.Pair, bool) { return link.Posing(problem.Textbook), true }

func (diagnosing) search(ctx context.Context, lists *savedlists.Library, s Search) Outcome {
	o := s.run(ctx, lists, s.Method)
	if !o.Ready {
		return o
	}
	o.OnTelltale = s.diagnoseTelltales()
	if run := o.Runs[0]; run.Rules == solver.Change && s.Gave != "" {
		o.OnThePair = diagnosis.Of([]*mistake.Bench{benchOf(ctx, run, s)}, []string{s.Gave})
	}
	return o
}

func (s Search) diagnoseTelltales() diagnosis.Diagnosis {
	return diagnosis.Of(s.Judge.Benches(), strings.Split(s.Outputs, ","))
}

// Findings are what the telltales show, which is brought into view.
const Findings host.ID = "findings"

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

// ChooseJudge keeps the outputs that have been typed, and reads them by that judge's rule.
func (p *Page) ChooseJudge(judge diagnosis.Judge) {
	p.View.Judge = judge
	p.Diagnose()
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
	if view.Pair != p.View.Pair || view.Gave != p.View.Gave || !p.Outcome.Ready {
		p.change(view, showFindings)
		return
	}
	// The tiny cases take no time, and the visitor's own problem may have taken long.
	p.View, p.Outcome.OnTelltale = view, view.diagnoseTelltales()
	p.Host.Record(view.Link())
	p.fillSymptoms(view)
	showFindings()
}
