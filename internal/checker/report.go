package checker

import (
	"strings"
	"unicode"

	"wordladder/internal/finding"
	"wordladder/internal/mistake"
	"wordladder/internal/problem"
	"wordladder/internal/runner"
	"wordladder/internal/say"
	"wordladder/internal/source"
	"wordladder/solver"
)

// A Report is the outcome of testing a program.
type Report struct {
	Verdict Verdict
	Task    source.Task // that a function was taken to have
	Answer  Answer      // that was asked of the program
	Assumed say.Message // which function was called, and for which problem; nothing for a command
	Cases   int         // that were run, up to and including the one that is reported
	Groups  []Group     // Those that were not run have not passed.
	Failure *Failure    // nil if it passed

	Timings            []Timing
	GrowsWithTheSquare bool // It is in time all the same.
}

// A Verdict is the outcome in a word. Its value is its name in JSON and CSV.
type Verdict string

const (
	Passed Verdict = "passed"
	Wrong  Verdict = "wrong"
	Slow   Verdict = "too-slow"
	Broken Verdict = "error"
)

// A Group is the result of one group of cases.
type Group struct {
	Name   string `json:"name"`
	Passed bool   `json:"passed"`
	Tried  bool   `json:"-"`
}

func (f *Failure) verdict() Verdict {
	switch f.Kind {
	case TooSlow:
		return Slow
	case NotLoaded:
		return Broken
	}
	return Wrong
}

// A Failure is a case that the program fails, made as small as could be.
// What the program printed is cut short, and is safe to show on a terminal.
type Failure struct {
	Problem  problem.Problem
	Kind     FailureKind
	Reason   say.Message       // in whole sentences
	Want     string            // a right output
	Got      string            // the program's, or in brackets why it gave none
	Stderr   string            // the end of it, after a crash
	Findings []finding.Finding // with the one that explains the failure first
	Mistake  *mistake.Mistake  // that of the first finding or, with no recording, the only one that fits; or nil
	After    *problem.Problem  // the case just before, if this one does not fail alone
	Link     string            // to the case in Learn
	Watched  *Watched          // nil if the program could not be recorded
	Costs    []finding.Cost    // of each line, on the largest list, if the time of one explains the failure
}

// Watched is a recording of a program, on the failed case or on a small one like it.
type Watched struct {
	Problem problem.Problem // as the program saw it, with genes in capitals
	*finding.Recording
}

// mostShown is in bytes, and has room for the longest ladder.
const mostShown = 4000

// mostInALink is the most words that are written out, in a link or on a terminal.
const mostInALink = 400

// IsLong reports whether the case has too many words to show.
func (f *Failure) IsLong() bool { return len(f.Problem.Words) > mostInALink || f.Kind == TooSlow }

func (q *inquiry) describe(t trial) *Failure {
	f := &Failure{Problem: t.Problem, Kind: t.kind, Reason: t.reason, Want: t.right.output(q.Answer)}
	f.Got = Printable(t.Printed)
	if q.solution != nil {
		f.Want = t.right.value(q.Answer)
	}
	switch {
	case t.Returned != nil:
		f.Got = Printable(t.Returned.String())
	case t.Trouble == runner.Crashed:
		f.Got, f.Stderr = "(crashed: "+Printable(t.Crash.Message)+")", Printable(t.Stderr)
	case t.Trouble == runner.TimedOut:
		f.Got = "(timed out after " + q.timeGiven(t).String() + ")"
	case t.Trouble == runner.Flooded:
		f.Got = "(endless output)"
	}
	switch {
	case t.after != nil:
		f.After = &t.after[len(t.after)-1].Problem
		f.Reason = then(f.Reason, say.Text("check.only-after-another"))
	case t.isUnsteady:
		f.Reason = then(f.Reason, say.Text("check.unsteady"))
	case t.kind == TooSlow && t.grows && q.wasSquare():
		f.Reason = then(f.Reason, say.Text("check.square"))
	case t.kind == TooSlow && !t.isLarge:
		f.Reason = then(f.Reason, say.Text("check.so-few-words"))
	}
	return f
}

// Printable trims and shortens a program's output, and disarms its control characters.
func Printable(output string) string {
	output = strings.TrimSpace(strings.TrimPrefix(output, "\ufeff"))
	if len(output) > mostShown {
		output = output[:mostShown] + "…"
	}
	disarm := func(r rune) rune {
		if unicode.IsGraphic(r) || r == '\n' || r == '\t' {
			return r
		}
		return unicode.ReplacementChar
	}
	return strings.Map(disarm, strings.ReplaceAll(output, "\r\n", "\n"))
}

// link needs no escapes, since words are only letters. It is sealed as the site's own are, to show if it gets cut.
// A mistake that Learn's own search would not show on the case opens on its example.
func link(site string, c testCase, likely *mistake.Mistake) string {
	page, _, _ := strings.Cut(site, "#") // An address copied from the browser has a route already.
	p, isLong := c.Problem, len(c.Words) > mostInALink
	switch {
	case likely != nil && (isLong || !shows(*likely, p)):
		return page + "#/learn?mode=mistakes&mistake=" + likely.String()
	case isLong:
		return page + "#/learn?mode=neighbours"
	}
	fields := []string{"sealed=1"}
	if likely != nil {
		fields = append(fields, "mode=mistakes", "mistake="+likely.String())
	}
	fields = append(fields, "from="+p.From, "to="+p.To)
	if p.Ends != solver.EndsBoth {
		fields = append(fields, "ends="+p.Ends.String())
	}
	if p.Output == problem.Moves {
		fields = append(fields, "output="+p.Output.String())
	}
	fields = append(fields, "words="+strings.Join(p.Words, ","), "seal=1")
	return page + "#/learn?" + strings.Join(fields, "&")
}
