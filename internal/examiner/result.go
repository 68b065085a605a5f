package examiner

import (
	"math"
	"slices"

	"wordladder/internal/checker"
	"wordladder/internal/examination"
	"wordladder/internal/finding"
	"wordladder/internal/say"
	"wordladder/internal/source"
)

// resultOf returns a report as the page shows it.
func resultOf(report checker.Report, program source.Program) examination.Result {
	result := examination.Result{Verdict: string(report.Verdict), Assumed: report.Assumed}
	for _, g := range report.Groups {
		result.Groups = append(result.Groups, examination.Group{Name: g.Name, Tried: g.Tried, Passed: g.Passed})
	}
	f := report.Failure
	if f == nil {
		result.Headline = say.Text("code.passed").Count("cases", report.Cases)
		if report.GrowsWithTheSquare {
			result.Reason = say.Text("code.square")
		}
		return result
	}
	result.Headline, result.Reason, result.Before = headlineOf(report), f.Reason, f.After
	if f.Problem.From != "" && f.Kind != checker.TooSlow {
		given := checker.AsGiven(f.Problem)
		result.Case = &given
	}
	if gaveAnAnswer(f) && !isBrief(f) {
		result.Want, result.Got = f.Want, f.Got
	}
	if f.Watched != nil {
		result.Trace = traceOf(program, *f.Watched)
	}
	for _, found := range f.Findings {
		result.Findings = append(result.Findings, findingOf(found, result.Trace))
	}
	if f.Mistake != nil && (f.Findings == nil || f.Findings[0].Mistake == nil) {
		about := f.Mistake.Describe()
		result.Guess = &examination.Guess{Mistake: about.Name, Title: about.Title, Cure: about.Cure}
	}
	result.Shares = sharesOf(f.Costs)
	return result
}

func gaveAnAnswer(f *checker.Failure) bool {
	silent := []checker.FailureKind{checker.Crashed, checker.TimedOut, checker.TooSlow, checker.NotLoaded}
	return !slices.Contains(silent, f.Kind)
}

// isBrief reports whether both answers fit in a headline.
func isBrief(f *checker.Failure) bool {
	const most = 9
	return len(f.Got) <= most && len(f.Want) <= most && f.Got != "nothing"
}

func headlineOf(report checker.Report) say.Message {
	switch f := report.Failure; {
	case f.Kind == checker.NotLoaded:
		return say.Text("code.cannot-run")
	case f.Kind == checker.TooSlow:
		return say.Text("code.too-slow")
	case f.Kind == checker.TimedOut:
		return say.Text("code.never-ends")
	case f.Kind == checker.Crashed:
		return say.Text("code.crashes")
	case isBrief(f):
		return say.Text("code.wrong-answer").With("got", f.Got).With("want", f.Want)
	}
	return say.Text("code.wrong")
}

func findingOf(found finding.Finding, trace *examination.Trace) examination.Finding {
	f := examination.Finding{
		Kind: string(found.Topic), Line: found.Line, Step: -1, Word: found.Word, Text: found.Text, Cure: found.Cure,
	}
	if found.Mistake != nil {
		f.Mistake = found.Mistake.String()
	}
	switch {
	case trace == nil || found.Topic == finding.SlowLine:
	case found.Step < len(trace.Steps):
		f.Step = found.Step
	default: // The trace has been cut, but the same line ran before that.
		for at, step := range trace.Steps[:len(trace.Steps)-1] {
			if step.Line == found.Line {
				f.Step = at
			}
		}
	}
	return f
}

// sharesOf leaves out the lines that take less than a hundredth of the time.
func sharesOf(costs []finding.Cost) map[int]int {
	total := 0.0
	for _, cost := range costs {
		total += cost.Seconds
	}
	shares := map[int]int{}
	for _, cost := range costs {
		if cost.Seconds > total/100 {
			shares[cost.Line] = int(math.Round(100 * cost.Seconds / total))
		}
	}
	return shares
}

func timingsOf(timings []checker.Timing) (all []examination.Timing) {
	for _, t := range timings {
		all = append(all, examination.Timing{Words: t.Words, Seconds: t.Time.Seconds(), TimedOut: t.TimedOut})
	}
	return all
}
