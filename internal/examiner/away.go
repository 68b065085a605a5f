package examiner

import (
	"context"

	"wordladder/internal/checker"
	"wordladder/internal/examination"
	"wordladder/internal/runner"
	"wordladder/internal/say"
	"wordladder/internal/source"
)

// examineAway does an errand for a program that the learner has to run in an online compiler.
func examineAway(
	ctx context.Context, request examination.Request, solution source.Solution, o checker.Options,
) (examination.Result, error) {
	if solution.Container == source.Path {
		return examination.Result{Refusal: say.Text("code.away.needs-a-file")}, nil
	}
	o, assumed := o.For(solution)
	batch := runner.NewBatch(solution, o.Batch())
	if request.Errand != examination.Mark {
		return examination.Result{Assumed: assumed, Packed: batch.Program()}, nil
	}
	outcomes, refusal := batch.Read(request.Line)
	if !refusal.IsZero() {
		return examination.Result{Refusal: refusal}, nil
	}
	report := o.MarkBatch(ctx, outcomes)
	report.Assumed = assumed
	result := resultOf(report, solution.Program)
	if report.Failure == nil {
		cases := batch.Cases
		result.Reason = say.Text("code.away.largest").Count("words", len(cases[len(cases)-1].Words))
	}
	return result, nil
}
