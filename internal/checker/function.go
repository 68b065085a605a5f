package checker

import (
	"context"
	"errors"
	"fmt"

	"wordladder/internal/finding"
	"wordladder/internal/problem"
	"wordladder/internal/runner"
	"wordladder/internal/source"
	"wordladder/solver"
)

// terms are those on which a task is judged.
type terms struct {
	name   string
	answer Answer
	ends   solver.Ends
}

var termsOf = map[source.Task]terms{
	source.Length:       {"LeetCode 127", Length, solver.EndsGoal},
	source.AllLadders:   {"LeetCode 126", All, solver.EndsGoal},
	source.Mutations:    {"LeetCode 433", moves, solver.EndsGoal},
	source.UnlistedGoal: {"the older form of the problem (LintCode 120)", Length, solver.EndsNone},
	source.OneLadder:    {"a function that returns a ladder", Ladder, solver.EndsGoal},
}

var (
	answersInWords = map[Answer]string{
		Length: "the number of words in a shortest ladder", moves: "the fewest mutations",
		Ladder: "a shortest ladder", All: "every shortest ladder",
	}
	endsInWords = map[solver.Ends]string{
		solver.EndsBoth: "both ends must be in the list", solver.EndsGoal: "the goal must be in the list",
		solver.EndsNone: "the goal need not be in the list",
	}
)

// RunFunction is [Run] for a function, on the terms of the problem that it solves.
func RunFunction(ctx context.Context, function runner.Runner, solution source.Solution, o Options) (Report, error) {
	if solution.Task == source.Unsettled {
		task, err := taskByTrying(ctx, function)
		if err != nil {
			return Report{}, err
		}
		solution.Task = task
	}
	t := termsOf[solution.Task]
	if o.Answer != "" && o.Answer != t.answer || o.KeepsEnds && o.Ends != t.ends {
		t.name = "the flags say"
	}
	if o.Answer == "" {
		o.Answer = t.answer
	}
	if !o.KeepsEnds {
		o.Ends = t.ends
		// Courses differ on ends that are not listed, so such a function is not asked about them.
		o.Listed = o.Listed || solution.Task == source.OneLadder
	}
	rule := endsInWords[o.Ends]
	if o.Listed {
		rule = "both ends are always in the list"
	}
	o.solution = &solution
	report, err := Run(ctx, function, o)
	report.Assumed = fmt.Sprintf("Checking %s (%s, line %d) as %s: it returns %s, and %s.",
		solution.Name, solution.Language, solution.Function.Line, t.name, answersInWords[o.Answer], rule)
	return report, err
}

// taskByTrying goes by what a function returns for the textbook's example.
func taskByTrying(ctx context.Context, function runner.Runner) (source.Task, error) {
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
	failure := &Failure{Kind: NotLoaded, Reason: "The program cannot be checked: " + Printable(why.Error()) + "."}
	if load, isLoadError := errors.AsType[*runner.LoadError](why); isLoadError {
		failure.Reason = "The program does not compile or load."
		text := Printable(load.Message)
		if load.Line > 0 {
			text = fmt.Sprintf("Line %d: %s", load.Line, text)
			failure.Findings = []finding.Finding{{Topic: finding.DoesNotLoad, Line: load.Line, Text: text}}
		} else {
			failure.Reason = "The program does not compile or load: " + text
		}
		if load.Python2 {
			failure.Reason = python2
		}
	}
	report := Report{Verdict: Broken, Failure: failure}
	for _, name := range o.GroupNames() {
		report.Groups = append(report.Groups, Group{Name: name})
	}
	return report
}
