package checker

import (
	"cmp"
	"context"
	"slices"

	"wordladder/internal/mistake"
	"wordladder/internal/runner"
)

// This file checks a function that is run somewhere else, once, on cases that have all been chosen beforehand.

// batchWords is the size of the largest list in a batch. Online compilers take a program of about 64 KB.
const batchWords = 3000

type batchCase struct {
	testCase
	group string
}

// batch returns the small cases by size, so that the first to fail needs no shrinking, and then those for speed.
func (o Options) batch() (all []batchCase) {
	const mostWords, everyNthFiller = 70, 12
	o.NoSpeed = true
	for _, g := range groups(o, o.Blocked) {
		for i, c := range g.cases() {
			isWanted := len(c.Words) <= mostWords && (!c.isFiller || i%everyNthFiller == 0)
			if isWanted || g.name == "own" && len(c.Words) <= mostInALink {
				all = append(all, batchCase{c, g.name})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b batchCase) int { return cmp.Compare(len(a.Words), len(b.Words)) })
	if o.Answer == moves {
		return all
	}
	words, letters := limits(o.Answer)
	large := testCase{Problem: twoTrees(min(words, batchWords), letters, o.Blocked), isLarge: true}
	for _, c := range o.adapt("speed", append(traps(o.Answer), large)) {
		all = append(all, batchCase{c, "speed"})
	}
	return all
}

// Batch returns the cases for a function that cannot be run here. The options must come from [Options.For].
func (o Options) Batch() (cases []runner.Case) {
	for _, c := range o.batch() {
		cases = append(cases, c.given())
	}
	return cases
}

// MarkBatch judges what a function did on the first so many cases of [Options.Batch].
func (o Options) MarkBatch(ctx context.Context, outcomes []runner.Outcome) Report {
	q := &inquiry{Options: o, limit: DefaultTimeout}
	report := Report{Verdict: Passed, Answer: o.Answer, Cases: len(outcomes)}
	cases := o.batch()
	hasFailed, isUnfinished := map[string]bool{}, map[string]bool{}
	for i, c := range cases {
		if i >= len(outcomes) {
			isUnfinished[c.group] = true
			continue
		}
		t := trial{testCase: c.testCase, right: solve(c.Problem), Outcome: outcomes[i]}
		t.verdict = q.judge(t)
		if !c.isLarge && (!c.isFiller || t.failed()) {
			q.evidence = append(q.evidence, t)
		}
		if t.failed() {
			hasFailed[c.group] = true
			q.worst = cmp.Or(q.worst, &t)
		}
	}
	for _, name := range o.GroupNames() {
		isTried := hasFailed[name] || !isUnfinished[name]
		report.Groups = append(report.Groups, Group{Name: name, Tried: isTried, Passed: isTried && !hasFailed[name]})
	}
	if q.worst != nil {
		report.Failure = q.describe(*q.worst)
		report.Verdict = report.Failure.verdict()
		report.Failure.Mistake = q.mistakeWithoutProbes()
		if found := q.exception(ctx, *q.worst, nil); found != nil {
			report.Failure.Findings = append(report.Failure.Findings, *found)
		}
	}
	return report
}

// mistakeWithoutProbes names no mistake that only further cases could tell from one that is not in the catalogue.
func (q *inquiry) mistakeWithoutProbes() *mistake.Mistake {
	likely := q.likelyMistake()
	if likely == nil || q.worst.isLarge || *likely == mistake.NoMarks {
		return nil
	}
	return likely
}
