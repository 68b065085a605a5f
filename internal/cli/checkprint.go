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
	"wordladder/internal/say"
	"wordladder/internal/source"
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
		p.println(strings.TrimSpace(fmt.Sprintf("%-8s  %q  %s", r.Verdict, r.File, remarks(r))))
	default:
		p.printReport(r)
	}
	p.printed++
	if r.Verdict == checker.Passed {
		p.passed++
	}
}

const squareNote = "It is in time, but its time grows with the square of the list, so a stricter judge may refuse it."

// plain returns a message for a terminal, with the program's own names between backticks.
func plain(m say.Message) string {
	var text strings.Builder
	for _, span := range m.Spans() {
		if span.Tag == "code" {
			span.Text = "`" + span.Text + "`"
		}
		text.WriteString(span.Text)
	}
	return text.String()
}

// summary returns the one sentence or two that say most about a result.
func summary(r checker.Report) string {
	switch f := r.Failure; {
	case f == nil && r.GrowsWithTheSquare:
		return squareNote
	case f == nil:
		return ""
	case r.Verdict == checker.Broken && f.Findings != nil:
		return plain(f.Reason) + " " + plain(f.Findings[0].Text)
	case f.Findings != nil:
		return plain(f.Findings[0].Text)
	case f.Mistake != nil:
		return fmt.Sprintf("%s One possible cause: %s.", f.Reason, f.Mistake.Describe().Title)
	}
	return plain(r.Failure.Reason)
}

// remarks returns the summary, after whatever the marker of a class would not otherwise see.
func remarks(r submission.Result) string {
	var sentences []string
	if r.Rivals != nil {
		sentences = append(sentences, "Not checked, though it has a solution too: "+strings.Join(r.Rivals, ", ")+".")
	}
	if r.Failure != nil && r.Task != source.Length && !r.Assumed.IsZero() {
		sentences = append(sentences, plain(r.Assumed))
	}
	return strings.TrimSpace(strings.Join(append(sentences, summary(r.Report)), " "))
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
	_ = table.Write(append(row, caseOf(r.Failure), asText(remarks(r))))
}

// asText keeps a spreadsheet from taking a cell for a formula.
func asText(cell string) string {
	if strings.IndexAny(strings.TrimLeft(cell, " "), "=+-@\t\r") == 0 {
		return "'" + cell
	}
	return cell
}

func (p *checkPrinter) printReport(r submission.Result) {
	if !r.Assumed.IsZero() {
		p.println(plain(r.Assumed) + "\n")
	}
	switch r.Verdict {
	case checker.Passed:
		p.println("Passed all " + count(r.Cases, "case") + ".")
		if r.GrowsWithTheSquare {
			p.println(squareNote)
		}
		if r.GrowsWithTheSquare || !r.Assumed.IsZero() {
			p.printTimings(r.Timings)
		}
	case checker.Broken:
		p.println(plain(r.Failure.Reason))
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
	case !r.Assumed.IsZero():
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
		p.printSection(heading, fmt.Sprintf("%d | %s\n%s", found.Line, code, plain(found.Text)))
		if !found.Cure.IsZero() {
			p.printSection("To mend it", plain(found.Cure))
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
