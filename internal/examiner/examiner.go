// Package examiner does the errands of the Code page with the command's own checker.
package examiner

import (
	"context"
	"errors"
	"strings"
	"time"

	"wordladder/internal/checker"
	"wordladder/internal/dictionary"
	"wordladder/internal/examination"
	"wordladder/internal/problem"
	"wordladder/internal/runner"
	"wordladder/internal/say"
	"wordladder/internal/source"
)

// A Sandbox returns the driver that runs a solution.
type Sandbox func(source.Solution) runner.Driver

// browserPaces has, for each language, how many times longer a program takes in a browser than under the command, and
// the command's usual time for a good solution. With the first, a program gets the same verdict from both.
var browserPaces = map[source.Language]struct {
	slower float64
	usual  time.Duration
}{
	source.Python:     {2, runner.UsualPythonPace},
	source.JavaScript: {1, runner.UsualJavaScriptPace},
}

// Examine does an errand. An error means that the sandbox has failed, or that the context has ended.
func Examine(ctx context.Context, request examination.Request, sandbox Sandbox) (examination.Result, error) {
	options := checker.Options{Own: request.Problems, Blocked: dictionary.Blocklist{}}
	for _, word := range request.Blocked {
		options.Blocked[word] = true
	}
	solution, err := solutionOf(request)
	if unfit, isUnfit := errors.AsType[*source.Unfit](err); isUnfit {
		result := resultOf(checker.Unloadable(err, options), solution.Program)
		result.Candidates = unfit.Candidates
		return result, nil
	}
	if err != nil {
		return examination.Result{}, err
	}
	if refusal := refuseProblems(request.Problems); !refusal.IsZero() {
		return examination.Result{Refusal: refusal}, nil
	}
	if !solution.Language.RunsInABrowser() {
		return examineAway(ctx, request, solution, options)
	}

	pace := browserPaces[solution.Language]
	stretch := func(d time.Duration) time.Duration { return time.Duration(pace.slower * float64(d)) }
	options.Timeout = stretch(checker.DefaultTimeout)
	options.Hasty = solution.Language == source.JavaScript
	function := &runner.Function{
		Driver: sandbox(solution), Solution: solution, UsualPace: stretch(pace.usual), Watchable: true,
	}
	defer function.Forget()
	errand := check
	if request.Errand == examination.Watch {
		errand = watch
	}
	result, err := errand(ctx, function, options)
	if _, isTheProgramsFault := errors.AsType[*runner.LoadError](err); isTheProgramsFault {
		return resultOf(checker.Unloadable(err, options), solution.Program), nil
	}
	return result, err
}

func solutionOf(request examination.Request) (source.Solution, error) {
	program, err := source.Read(request.Language, []byte(request.Text))
	if err != nil {
		return source.Solution{}, err
	}
	solution, err := program.Solution(request.Call)
	if request.Task != source.Unsettled {
		solution.Task = request.Task
	}
	return solution, err
}

// refuseProblems says why a program cannot be asked one of some problems, if it cannot.
func refuseProblems(problems []problem.Problem) say.Message {
	for _, p := range problems {
		for _, word := range append([]string{p.From, p.To}, p.Words...) {
			if len(word) != len(p.From) || strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") != "" {
				return say.Text("code.case.odd-word").Word("word", word)
			}
		}
		if p.From == p.To {
			return say.Text("code.case.equal-ends")
		}
	}
	return say.Message{}
}

func check(ctx context.Context, function *runner.Function, o checker.Options) (examination.Result, error) {
	if err := function.Load(ctx); err != nil {
		return examination.Result{}, err
	}
	report, err := checker.RunFunction(ctx, function, function.Solution, o)
	if err != nil {
		return examination.Result{}, err
	}
	result := resultOf(report, function.Solution.Program)
	if len(report.Timings) > 0 && report.Verdict != checker.Wrong {
		o.Answer = report.Answer
		good, err := checker.GoodTimings(ctx, function, o)
		result.Yours, result.Good = timingsOf(report.Timings), timingsOf(good)
		return result, err
	}
	return result, nil
}

func watch(ctx context.Context, function *runner.Function, o checker.Options) (examination.Result, error) {
	o, _ = o.For(function.Solution)
	p := o.Posed(o.Own[0])
	recording, err := function.Record(ctx, checker.Given(p))
	if recording == nil {
		return examination.Result{Refusal: say.Text("code.not-recorded")}, err
	}
	watched := checker.Watched{Problem: checker.AsGiven(p), Recording: recording}
	return examination.Result{Trace: traceOf(function.Solution.Program, watched)}, nil
}
