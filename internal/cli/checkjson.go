//go:build !js

package cli

import (
	"wordladder/internal/checker"
	"wordladder/internal/finding"
	"wordladder/internal/submission"
)

type checkJSON struct {
	File    string          `json:"file,omitempty"`
	Passed  bool            `json:"passed"`
	Cases   int             `json:"cases"`
	Verdict checker.Verdict `json:"verdict"`
	Assumed string          `json:"assumed,omitempty"`
	Note    string          `json:"note,omitempty"`
	Groups  []checker.Group `json:"groups"`
	Times   []timeJSON      `json:"times,omitempty"`
	Failure *failureJSON    `json:"failure,omitempty"`
}

type timeJSON struct {
	Words    int     `json:"words"`
	Seconds  float64 `json:"seconds"`
	TimedOut bool    `json:"timedOut,omitempty"`
}

type failureJSON struct {
	From     string              `json:"from"`
	To       string              `json:"to"`
	Words    []string            `json:"words"`
	Want     string              `json:"want"`
	Got      string              `json:"got"`
	Mistake  *string             `json:"mistake"`
	Link     string              `json:"link"`
	Kind     checker.FailureKind `json:"kind"`
	Reason   string              `json:"reason"`
	Stderr   string              `json:"stderr,omitempty"`
	Findings []findingJSON       `json:"findings"`
}

type findingJSON struct {
	Kind finding.Topic `json:"kind"`
	Line int           `json:"line"`
	Text string        `json:"text"`
	Cure string        `json:"cure,omitempty"`
}

func checkJSONOf(r submission.Result, named bool) checkJSON {
	result := checkJSON{
		Passed: r.Verdict == checker.Passed, Cases: r.Cases, Verdict: r.Verdict, Groups: r.Groups,
		Assumed: plain(r.Assumed),
	}
	if named {
		result.File = r.File
	}
	if r.GrowsWithTheSquare {
		result.Note = squareNote
	}
	for _, t := range r.Timings {
		result.Times = append(result.Times, timeJSON{t.Words, t.Time.Seconds(), t.TimedOut})
	}
	if r.Failure != nil {
		result.Failure = failureJSONOf(r.Failure)
	}
	return result
}

func failureJSONOf(f *checker.Failure) *failureJSON {
	given := checker.Given(f.Problem)
	result := &failureJSON{
		From: given.From, To: given.To, Words: append([]string{}, given.Words...),
		Want: f.Want, Got: f.Got, Link: f.Link, Kind: f.Kind, Reason: plain(f.Reason), Stderr: f.Stderr,
		Findings: []findingJSON{},
	}
	if f.Mistake != nil {
		result.Mistake = &f.Mistake.Describe().Name
	}
	for _, found := range f.Findings {
		result.Findings = append(result.Findings,
			findingJSON{found.Topic, found.Line, plain(found.Text), plain(found.Cure)})
	}
	return result
}
