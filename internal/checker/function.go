package checker

import (
	"cmp"
	"context"
	"errors"

	"wordladder/internal/finding"
	"wordladder/internal/problem"
	"wordladder/internal/runner"
	"wordladder/internal/say"
	"wordladder/internal/source"
	"wordladder/solver"
)

// terms are those on which a task is judged.
type terms struct {
	name   say.Message
	answer Answer
	ends   solver.Ends
}

func termsOf(task source.Task) terms {
	switch task {
	case source.AllLadders:
		return terms{say.Text("check.task.126"), All, solver.EndsGoal}
	case source.Mutations:
		return terms{say.Text("check.task.433"), moves, solver.EndsGoal}
	case source.UnlistedGoal:
		return terms{say.Text("check.task.older"), Length, solver.EndsNone}
	case source.OneLadder:
		return terms{say.Text("check.task.ladder"), Ladder, solver.EndsGoal}
	}
	return terms{say.Text("check.task.127"), Length, solver.EndsGoal}
}

func (a Answer) inWords() say.Message {
	switch a {
	case moves:
		return say.Text("check.answer.moves")
	case Ladder:
		return say.Text("check.answer.ladder")
	case All:
		return say.Text("check.answer.all")
	}
	return say.Text("check.answer.length")
}

func (o Options) ruleInWords() say.Message {
	switch {
	case o.Listed:
		return say.Text("check.rule.listed")
	case o.Ends == solver.EndsBoth:
		return say.Text("check.rule.both")
	case o.Ends == solver.EndsNone:
		return say.Text("check.rule.none")
	}
	return say.Text("check.rule.goal")
}

// RunFunction is [Run] for a function, on the terms of the problem that it solves.
func RunFunction(ctx context.Context, function runner.Runner, solution source.Solution, o Options) (Report, error) {
	if solution.Task == source.Unsettled {
		task, err := TaskByTrying(ctx, function)
		if err != nil {
			return Report{}, err
		}
		solution.Task = task
	}
	o, assumed := o.For(solution)
	report, err := Run(ctx, function, o)
	report.Task, report.Assumed = solution.Task, assumed
	return report, err
}

// For returns the options with the terms of a solution's problem, and a sentence that says what those are.
func (o Options) For(solution source.Solution) (Options, say.Message) {
	t := termsOf(solution.Task)
	if o.Answer != "" && o.Answer != t.answer || o.KeepsEnds && o.Ends != t.ends {
		t.name = say.Text("check.task.flags")
	}
	o.Answer = cmp.Or(o.Answer, t.answer)
	if !o.KeepsEnds {
		o.Ends = t.ends
		// Courses differ on ends that are not listed, so such a function is not asked about them.
		o.Listed = o.Listed || solution.Task == source.OneLadder
	}
	o.solution = &solution
	return o, say.Text("check.assumed").
		With("name", solution.Name).With("language", string(solution.Language)).Count("line", solution.Function.Line).
		Part("task", t.name).Part("answer", o.Answer.inWords()).Part("rule", o.ruleInWords())
}

// TaskByTrying goes by what a function returns for the textbook's example.
func TaskByTrying(ctx context.Context, function runner.Runner) (source.Task, error) {
	defer function.Forget()
	outcome, err := function.Run(ctx, Given(listing(problem.Textbook, problem.Textbook.From)), DefaultTimeout)
	if err != nil || outcome.Returned == nil {
		return source.OneLadder, err
	}
	if _, isNumber := outcome.Returned.Number(); isNumber {
		return source.Length, nil
	}
	if ladders, _ := outcome.Returned.Ladders(); len(ladders) > 0 && len(ladders[0]) > 0 {
		return source.AllLadders, nil
	}
	return source.OneLadder, nil
}

// Unloadable returns the report on code that could not be called at all, for some reason.
func Unloadable(why error, o Options) Report {
	failure := &Failure{Kind: NotLoaded}
	load, isLoadError := errors.AsType[*runner.LoadError](why)
	switch unfit, isUnfit := errors.AsType[*source.Unfit](why); {
	case isUnfit:
		failure.Reason = say.Text("check.cannot").Part("why", unfit.Why)
	case !isLoadError:
		failure.Reason = say.Text("check.cannot").With("why", Printable(why.Error()))
	case load.NeverFinishes:
		failure.Reason = say.Text("check.never-loads")
	case load.Line == 0:
		failure.Reason = say.Text("check.does-not-load-because").With("error", Printable(load.Message))
	default:
		failure.Reason = say.Text("check.does-not-load")
		text := say.Text("finding.does-not-load").Count("line", load.Line).With("error", Printable(load.Message))
		failure.Findings = []finding.Finding{{Topic: finding.DoesNotLoad, Line: load.Line, Text: text}}
	}
	if isLoadError && load.Python2 {
		failure.Reason = python2()
	}
	report := Report{Verdict: Broken, Failure: failure}
	for _, name := range o.GroupNames() {
		report.Groups = append(report.Groups, Group{Name: name})
	}
	return report
}
