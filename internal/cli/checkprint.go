//go:build !js

package cli

import (
	"cmp"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"wordladder/internal/checker"
	"wordladder/internal/finding"
	"wordladder/internal/say"
	"wordladder/internal/submission"
)

// A checkPrinter prints results in the form that the flags ask for.
// A failure to write is kept by the output, and reported when that is flushed.
type checkPrinter struct {
	*env
	flags           *checkCommand
	groups          []string
	isClass         bool
	printed, passed int
}

func (p *checkPrinter) print(r submission.Result) {
	switch {
	case p.flags.JSON:
		encoder := json.NewEncoder(p.stdout)
		encoder.SetEscapeHTML(false) // A link keeps its ampersands.
		_ = encoder.Encode(checkJSONOf(r, p.isClass))
	case p.flags.CSV:
		p.printRow(r)
	case p.isClass:
		p.println(strings.TrimSpace(fmt.Sprintf("%-8s  %q  %s", r.Verdict, r.File, summary(r.Report))))
	default:
		p.printReport(r)
	}
	p.printed++
	if r.Verdict == checker.Passed {
		p.passed++
	}
}

const squareNote = "It is in time, but its time grows with the square of the list, so a stricter judge may refuse it."

// summary returns the one sentence or two that say most about a result.
func summary(r checker.Report) string {
	switch {
	case r.Failure == nil && r.GrowsWithTheSquare:
		return squareNote
	case r.Failure == nil:
		return ""
	case r.Verdict == checker.Broken && r.Failure.Findings != nil:
		return r.Failure.Reason + " " + r.Failure.Findings[0].Text
	case r.Failure.Findings != nil:
		return r.Failure.Findings[0].Text
	case r.Failure.Mistake != nil:
		return fmt.Sprintf("%s One possible cause: %s.", r.Failure.Reason, r.Failure.Mistake.Describe().Title)
	}
	return r.Failure.Reason
}

// caseOf returns the failed case on one line.
func caseOf(f *checker.Failure) string {
	switch {
	case f == nil || f.Problem.From == "":
		return ""
	case f.IsLong():
		return fmt.Sprintf("%s to %s, with %s words", f.Problem.From, f.Problem.To, say.Number(len(f.Problem.Words)))
	}
	return f.Problem.String()
}

func (p *checkPrinter) printRow(r submission.Result) {
	table := csv.NewWriter(p.stdout)
	defer table.Flush()
	if p.printed == 0 {
		_ = table.Write(slices.Concat([]string{"file", "verdict"}, p.groups, []string{"case", "finding"}))
	}
	row := []string{asText(r.File), string(r.Verdict)}
	for _, group := range r.Groups {
		row = append(row, strconv.FormatBool(group.Passed))
	}
	_ = table.Write(append(row, caseOf(r.Failure), asText(summary(r.Report))))
}

// asText keeps a spreadsheet from taking a cell for a formula.
func asText(cell string) string {
	if strings.IndexAny(strings.TrimLeft(cell, " "), "=+-@\t\r") == 0 {
		return "'" + cell
	}
	return cell
}

func (p *checkPrinter) printReport(r submission.Result) {
	if r.Assumed != "" {
		p.println(r.Assumed + "\n")
	}
	switch r.Verdict {
	case checker.Passed:
		p.println("Passed all " + count(r.Cases, "case") + ".")
		if r.GrowsWithTheSquare {
			p.println(squareNote)
		}
		if r.GrowsWithTheSquare || r.Assumed != "" {
			p.printTimings(r.Timings)
		}
	case checker.Broken:
		p.println(r.Failure.Reason)
		p.printFindings(r)
	default:
		p.println(fmt.Sprintf("Failed on case %d. %s", r.Cases, r.Failure.Reason))
		p.printCase(r)
		p.printFindings(r)
		p.printLeads(r.Failure)
	}
}

func (p *checkPrinter) printCase(r submission.Result) {
	f := r.Failure
	switch {
	case f.IsLong():
		p.printSection("Input", caseOf(f)+" (--json lists them)")
	case r.Assumed != "":
		p.printSection("Input", f.Problem.String())
	default:
		p.printSection("Input", checker.Input(f.Problem))
		p.printSection("As LeetCode writes it", f.Problem.String())
	}
	if f.After != nil {
		p.printSection("The case before it", f.After.String())
	}
	if f.Kind == checker.TooSlow {
		p.printTimings(r.Timings)
		return
	}
	wantHeading := "Right answer"
	if r.Answer == checker.Ladder {
		wantHeading = "A right answer"
	}
	p.printSection(wantHeading, f.Want)
	p.printSection("The program's answer", f.Got)
	if f.Stderr != "" {
		p.printSection("The end of its standard error", f.Stderr)
	}
}

func (p *checkPrinter) printTimings(timings []checker.Timing) {
	var lines []string
	for _, t := range timings {
		taken := t.Time.Round(100 * time.Microsecond).String()
		if t.TimedOut {
			taken = "over " + taken
		}
		lines = append(lines, fmt.Sprintf("%5s words  %s", say.Number(t.Words), taken))
	}
	if lines != nil {
		p.printSection("How its time grows", strings.Join(lines, "\n"))
	}
}

func (p *checkPrinter) printFindings(r submission.Result) {
	heading := "What happened"
	for _, found := range r.Failure.Findings {
		code := checker.Printable(r.Program.Line(found.Line))
		p.printSection(heading, fmt.Sprintf("%d | %s\n%s", found.Line, code, found.Text))
		if found.Cure != "" {
			p.printSection("To mend it", found.Cure)
		}
		heading = "Also"
	}
}

// printLeads prints a mistake that is only a guess, and the link.
func (p *checkPrinter) printLeads(f *checker.Failure) {
	wasSeen := len(f.Findings) > 0 && f.Findings[0].Mistake != nil
	if f.Mistake != nil && !wasSeen {
		about := f.Mistake.Describe()
		p.printSection("One possible cause", fmt.Sprintf("%s (%s)\n%s", about.Title, about.Name, about.Cure))
	}
	linkHeading := "See it in Learn"
	if p.flags.Site == checker.DefaultSite {
		linkHeading += ", while `wordladder serve` is running"
	}
	p.printSection(linkHeading, f.Link)
}

func (p *checkPrinter) printSection(heading, text string) {
	p.println("\n" + heading + ":")
	for line := range strings.Lines(cmp.Or(text, "(nothing)")) {
		p.println("  " + strings.TrimSuffix(line, "\n"))
	}
}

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
		Passed: r.Verdict == checker.Passed, Cases: r.Cases, Verdict: r.Verdict, Assumed: r.Assumed, Groups: r.Groups,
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
		Want: f.Want, Got: f.Got, Link: f.Link, Kind: f.Kind, Reason: f.Reason, Stderr: f.Stderr,
		Findings: []findingJSON{},
	}
	if f.Mistake != nil {
		result.Mistake = &f.Mistake.Describe().Name
	}
	for _, found := range f.Findings {
		result.Findings = append(result.Findings, findingJSON{found.Topic, found.Line, found.Text, found.Cure})
	}
	return result
}
