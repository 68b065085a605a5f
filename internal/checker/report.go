//go:build !js

package checker

import (
	"strings"
	"unicode"

	"wordladder/internal/mistake"
	"wordladder/internal/problem"
	"wordladder/solver"
)

// A Report is the outcome of testing a program.
type Report struct {
	Passed  bool
	Cases   int      // that were run, the failed one included
	Failure *Failure // nil if it passed
}

// A Failure is a case that the program fails, made as small as could be.
// What the program printed is cut short, and is safe to show on a terminal.
type Failure struct {
	Problem problem.Problem
	Kind    FailureKind
	Reason  string           // in whole sentences
	Want    string           // a right output
	Got     string           // the program's, or in brackets why it gave none
	Stderr  string           // the end of it, after a crash
	Mistake *mistake.Mistake // nil unless exactly one fits
	Link    string           // to the case in Learn
}

// mostShown is in bytes, and has room for the longest ladder.
const mostShown = 4000

func describe(t trial, likely *mistake.Mistake, o Options) *Failure {
	f := &Failure{
		Problem: t.Problem,
		Kind:    t.kind,
		Reason:  t.reason,
		Want:    t.output(o.Answer),
		Got:     printable(t.stdout),
		Mistake: likely,
		Link:    link(o.Site, t.Problem, likely),
	}
	switch t.kind {
	case Crashed:
		f.Got = "(crashed: " + t.exit.String() + ")"
		f.Stderr = printable(t.stderr)
	case TimedOut:
		f.Got = "(timed out after " + o.Timeout.String() + ")"
	case Flooded:
		f.Got = "(endless output)"
	}
	return f
}

// printable trims and shortens a program's output, and disarms its control characters.
func printable(output string) string {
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
func link(site string, p problem.Problem, likely *mistake.Mistake) string {
	fields := []string{"sealed=1"}
	if likely != nil {
		fields = append(fields, "mode=mistakes", "mistake="+likely.String())
	}
	fields = append(fields, "from="+p.From, "to="+p.To)
	if p.Ends != solver.EndsBoth {
		fields = append(fields, "ends="+p.Ends.String())
	}
	fields = append(fields, "words="+strings.Join(p.Words, ","), "seal=1")
	page, _, _ := strings.Cut(site, "#") // An address copied from the browser has a route already.
	return page + "#/learn?" + strings.Join(fields, "&")
}
