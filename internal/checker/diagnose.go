package checker

import (
	"context"
	"slices"

	"wordladder/internal/mistake"
	"wordladder/internal/problem"
)

// miscounts are the mistakes that spoil only a count, and so cannot explain a printed ladder.
var miscounts = []mistake.Mistake{mistake.Moves, mistake.CountPerWord, mistake.LiveSize}

// swayedByOrder are the mistakes whose answers depend on the order in which neighbours are tried.
var swayedByOrder = []mistake.Mistake{
	mistake.Stack, mistake.CountPerWord, mistake.LiveSize, mistake.FirstMeeting, mistake.GoingDeep, mistake.ChangedList,
}

// investigate gathers the evidence that tells the mistakes apart.
func (q *inquiry) investigate(ctx context.Context) error {
	if err := q.probe(ctx, mistake.Telltales); err != nil {
		return err
	}
	suspects := q.explanations()
	switch {
	case slices.Contains(suspects, mistake.NoMarks):
		// A program that cannot cope with having no ladder looks the
		// same so far. Only one that never marks is also lost on a long ladder.
		return q.probe(ctx, chains()[:1])
	case slices.Contains(suspects, mistake.MarkLate):
		// A program that tries every path looks the same so far. Only that one is also lost in a clique.
		return q.probe(ctx, []problem.Problem{clique()})
	case slices.ContainsFunc(suspects, func(m mistake.Mistake) bool { return slices.Contains(swayedByOrder, m) }):
		return q.probe(ctx, slices.Concat(forks(q.blocked), triangles(q.blocked)))
	}
	return nil
}

// probe runs the program on more cases, for as long as some mistake could still explain it.
func (q *inquiry) probe(ctx context.Context, probes []problem.Problem) error {
	cases := plain(probes)
	if q.Answer == moves {
		cases = geneCases("probes", cases)
	}
	for _, c := range cases {
		if q.explanations() == nil {
			return nil
		}
		c.Problem = q.restate(c.Problem, true)
		if err := q.observe(ctx, c); err != nil {
			return err
		}
	}
	return nil
}

// explanations returns the mistakes, each of which would alone account for all the evidence.
func (q *inquiry) explanations() []mistake.Mistake {
	var observations []mistake.Observation
	for _, t := range q.evidence {
		if t.evidence == nil {
			return nil
		}
		observations = append(observations, mistake.Observation{Bench: mistake.NewBench(t.Problem), Got: *t.evidence})
	}
	return mistake.Explain(observations...)
}

// likelyMistake returns the only mistake that fits, or nil.
func (q *inquiry) likelyMistake() *mistake.Mistake {
	fitting := q.explanations()
	if !q.Answer.isANumber() {
		fitting = slices.DeleteFunc(fitting, func(m mistake.Mistake) bool { return slices.Contains(miscounts, m) })
	}
	// A stack fits only if every triangle came out right, which a recursion would manage by luck once in 256 times.
	if slices.Equal(fitting, []mistake.Mistake{mistake.Stack, mistake.GoingDeep}) {
		fitting = fitting[:1]
	}
	if len(fitting) != 1 {
		return nil
	}
	return &fitting[0]
}

// shows reports whether a mistake, as Learn makes it, goes wrong on a problem.
func shows(m mistake.Mistake, p problem.Problem) bool {
	bench := mistake.NewBench(p)
	return bench.Result(m) != bench.Right()
}
