//go:build !js

package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"wordladder/internal/checker"
	"wordladder/solver"
)

// errCheckFailed is a verdict on the program, which has been printed already.
var errCheckFailed = errors.New("the program failed the check")

type checkCommand struct {
	Command []string       `arg:"" help:"The program and its arguments, after --. It reads two lines, the ends and the list. It runs with all your rights: this is no sandbox."`
	Answer  checker.Answer `default:"length" enum:"length,ladder,all" help:"What it prints: the classic length, a shortest ladder, or all of them."`
	Ends    solver.Ends    `default:"goal" help:"Which end words must be in the list: both, goal or none."`
	Seed    int64          `placeholder:"N" help:"Choose other random cases. The default is 0."`
	Timeout time.Duration  `default:"2s" help:"The time allowed for each case."`
	Site    string         `default:"http://127.0.0.1:8080/" placeholder:"URL" help:"The site that a failure's link opens. The default is where serve puts it."`
	JSON    bool           `help:"Print JSON."`
}

func (c *checkCommand) Validate() error {
	if c.Timeout <= 0 {
		return errors.New("--timeout must be more than 0")
	}
	return nil
}

func (c *checkCommand) Run(e *env) error {
	report, err := c.test(e)
	if err != nil {
		return err
	}
	switch {
	case c.JSON:
		encoder := json.NewEncoder(e.stdout)
		encoder.SetEscapeHTML(false) // A link keeps its ampersands.
		err = encoder.Encode(checkJSONOf(report))
	case report.Passed:
		e.println("Passed all " + count(report.Cases, "case") + ".")
	default:
		c.printFailure(e, report)
	}
	if err == nil && !report.Passed {
		return errCheckFailed
	}
	return err
}

// test catches the terminal's signals, which do not reach the program in its own process group.
func (c *checkCommand) test(e *env) (checker.Report, error) {
	ctx, clearProgress := e.showProgress("checking")
	defer clearProgress()
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	report, err := checker.Run(ctx, checker.Options{
		Command: c.Command, Answer: c.Answer, Ends: c.Ends, Seed: c.Seed, Timeout: c.Timeout, Site: c.Site,
	})
	if ctx.Err() != nil {
		return report, errors.New("the check was interrupted")
	}
	return report, err
}

func (c *checkCommand) printFailure(e *env, report checker.Report) {
	f := report.Failure
	e.println(fmt.Sprintf("Failed on case %d. %s", report.Cases, f.Reason))
	printSection(e, "Input", checker.Input(f.Problem))
	printSection(e, "As LeetCode writes it", f.Problem.String())
	wantHeading := "Right answer"
	if c.Answer == checker.Ladder {
		wantHeading = "A right answer"
	}
	printSection(e, wantHeading, f.Want)
	printSection(e, "The program's answer", f.Got)
	if f.Stderr != "" {
		printSection(e, "The end of its standard error", f.Stderr)
	}
	if f.Mistake != nil {
		about := f.Mistake.Describe()
		printSection(e, "Likely mistake", fmt.Sprintf("%s (%s)\n%s", about.Title, about.Name, about.Cure))
	}
	linkHeading := "See it in Learn"
	if c.Site == checker.DefaultSite {
		linkHeading += ", while `wordladder serve` is running"
	}
	printSection(e, linkHeading, f.Link)
}

func printSection(e *env, heading, text string) {
	e.println("\n" + heading + ":")
	for line := range strings.Lines(cmp.Or(text, "(nothing)")) {
		e.println("  " + strings.TrimSuffix(line, "\n"))
	}
}

type checkJSON struct {
	Passed  bool         `json:"passed"`
	Cases   int          `json:"cases"`
	Failure *failureJSON `json:"failure,omitempty"`
}

type failureJSON struct {
	From    string              `json:"from"`
	To      string              `json:"to"`
	Words   []string            `json:"words"`
	Want    string              `json:"want"`
	Got     string              `json:"got"`
	Mistake *string             `json:"mistake"`
	Link    string              `json:"link"`
	Kind    checker.FailureKind `json:"kind"`
	Reason  string              `json:"reason"`
	Stderr  string              `json:"stderr,omitempty"`
}

func checkJSONOf(report checker.Report) checkJSON {
	result := checkJSON{Passed: report.Passed, Cases: report.Cases}
	f := report.Failure
	if f == nil {
		return result
	}
	result.Failure = &failureJSON{
		From: f.Problem.From, To: f.Problem.To, Words: f.Problem.Words,
		Want: f.Want, Got: f.Got, Link: f.Link, Kind: f.Kind, Reason: f.Reason, Stderr: f.Stderr,
	}
	if f.Mistake != nil {
		result.Failure.Mistake = &f.Mistake.Describe().Name
	}
	return result
}
