//go:build !js

package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"wordladder/internal/checker"
	"wordladder/internal/runner"
	"wordladder/internal/source"
	"wordladder/internal/submission"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// errCheckFailed is a verdict on the program, which has been printed already.
var errCheckFailed = errors.New("the program failed the check")

type checkCommand struct {
	Command []string `arg:"" optional:"" help:"In place of --code: a whole program and its arguments, after --. It reads two lines, the ends and the list."`

	Code    string          `placeholder:"PATH" help:"A file with your function, in Python, JavaScript, Java, C++ or Go, or a folder of submissions. It runs with all your rights: this is no sandbox."`
	Call    string          `placeholder:"NAME" help:"The function, where its name and parameters do not settle it."`
	Words   string          `placeholder:"FILE" help:"Add cases from a course's dictionary. A function that takes a path is given this file."`
	Listed  bool            `help:"Put both ends in the list of every case."`
	NoSpeed bool            `help:"Leave out the cases that test speed."`
	Answer  *checker.Answer `enum:"length,ladder,all" placeholder:"KIND" help:"What it gives: the classic length, a shortest ladder, or all of them. The default is length, or with --code that of the function's problem."`
	Ends    *solver.Ends    `placeholder:"RULE" help:"Which end words must be in the list: both, goal or none. The default is goal, or with --code that of the function's problem."`
	Seed    int64           `placeholder:"N" help:"Choose other random cases. The default is 0."`
	Timeout time.Duration   `default:"2s" help:"The time allowed for each case. It is stretched on a slow machine."`
	Site    string          `default:"http://127.0.0.1:8080/" placeholder:"URL" help:"The site that a failure's link opens. The default is where serve puts it."`
	JSON    bool            `xor:"format" help:"Print JSON."`
	CSV     bool            `xor:"format" help:"Print CSV, with a row for each submission."`
}

func (c *checkCommand) Validate() error {
	switch {
	case c.Timeout <= 0:
		return errors.New("--timeout must be more than 0")
	case c.Code == "" && len(c.Command) == 0:
		return errors.New("expected --code PATH, or a <command> after --")
	case c.Code != "" && len(c.Command) > 0:
		return errors.New("give either --code or a command, not both; for several files, give --code their folder")
	case len(c.Command) == 1 && isMistakenForACommand(c.Command[0]):
		return fmt.Errorf("%s is not a command; to check the function in it, use --code %[1]s", c.Command[0])
	case c.Code == "" && c.Call != "":
		return errors.New("--call names a function in the file of --code")
	}
	return nil
}

// isMistakenForACommand reports whether a name is that of a source file, with no ./ to show that it is meant to be run.
func isMistakenForACommand(name string) bool {
	_, err := exec.LookPath(name)
	return err != nil && source.LanguageOf(name) != "" && !strings.HasPrefix(name, "./")
}

// Run catches the terminal's signals, which do not reach a program in its own process group.
func (c *checkCommand) Run(e *env) error {
	options, err := c.options(e)
	if err != nil {
		return err
	}
	ctx, clearProgress := e.showProgress("checking")
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	printer := &checkPrinter{env: e, flags: c, groups: options.GroupNames()}
	err = c.test(ctx, options, printer, clearProgress)
	switch {
	case ctx.Err() != nil:
		return errors.New("the check was interrupted")
	case err == nil && printer.passed < printer.printed:
		return errCheckFailed
	}
	return err
}

func (c *checkCommand) options(e *env) (o checker.Options, err error) {
	o = checker.Options{
		Answer: orZero(c.Answer), Ends: solver.EndsGoal, Listed: c.Listed, NoSpeed: c.NoSpeed,
		EveryGroup: c.JSON || c.CSV, Seed: c.Seed, Timeout: c.Timeout, Site: c.Site,
	}
	if c.Ends != nil {
		o.Ends, o.KeepsEnds = *c.Ends, true
	}
	if c.Words != "" {
		o.Course, err = readCourse(e, c.Words)
	}
	return o, err
}

func readCourse(e *env, name string) (*checker.Course, error) {
	file, err := e.open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	content, err := io.ReadAll(file)
	if err != nil {
		return nil, err
	}
	list, err := wordlist.Read(e.ctx, bytes.NewReader(content), wordlist.Options{})
	if err != nil {
		return nil, fmt.Errorf("--words %s: %w", name, err)
	}
	course := checker.NewCourse(solver.FromList(list), content)
	if !course.HasCases() {
		return nil, fmt.Errorf("--words %s makes no case: no two of its words of a to z are one letter apart", name)
	}
	return course, nil
}

func (c *checkCommand) test(ctx context.Context, o checker.Options, printer *checkPrinter, clearProgress func()) error {
	result := submission.Result{File: strings.Join(c.Command, " ")}
	info, err := os.Stat(c.Code)
	switch {
	case c.Code == "":
		result.Report, err = checker.Run(ctx, runner.Command(c.Command), o)
	case err != nil:
	case info.IsDir():
		return c.markClass(ctx, o, printer)
	default:
		result, err = c.testFile(ctx, o, printer.env)
	}
	clearProgress()
	if err == nil {
		printer.print(result)
	}
	return err
}

func (c *checkCommand) testFile(ctx context.Context, o checker.Options, e *env) (submission.Result, error) {
	file, err := submission.File(c.Code)
	if err != nil {
		return submission.Result{}, err
	}
	if source.LanguageOf(c.Code) == source.JavaScript && !runner.HasJavaScriptParser() {
		e.note("this binary was built without npm, so it cannot watch JavaScript and will give no findings")
	}
	return file.Check(ctx, c.Call, o)
}

func (c *checkCommand) markClass(ctx context.Context, o checker.Options, printer *checkPrinter) error {
	all, others, err := submission.Folder(c.Code)
	if err != nil {
		return err
	}
	if others != nil {
		const leftOut = "these were left out, since only %s can be checked: %q"
		printer.note(fmt.Sprintf(leftOut, submission.Extensions, others))
	}
	o.EveryGroup, printer.isClass = true, true
	err = submission.CheckAll(ctx, all, c.Call, o, func(result submission.Result) {
		printer.print(result)
		_ = printer.stdout.Flush() // It keeps its error for the end.
		if c.JSON || c.CSV {
			printer.note(fmt.Sprintf("%d of %d: %q %s", printer.printed, len(all), result.File, result.Verdict))
		}
	})
	if err == nil && !c.JSON && !c.CSV {
		const tally = "\n%d of %d passed. Check one file to see its whole report."
		printer.println(fmt.Sprintf(tally, printer.passed, len(all)))
	}
	return err
}
