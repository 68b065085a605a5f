// Package checker decides whether a word-ladder program is right and fast enough. A runner calls the program.
// The checker chooses the cases, judges the answers, shrinks a failure and has it explained.
//
// It is no sandbox: the program can do whatever its user can.
package checker

import (
	"cmp"
	"context"
	"slices"
	"time"

	"wordladder/internal/dictionary"
	"wordladder/internal/problem"
	"wordladder/internal/progress"
	"wordladder/internal/runner"
	"wordladder/internal/source"
	"wordladder/solver"
)

// These stand in for options that are left out.
const (
	DefaultTimeout = 2 * time.Second
	DefaultSite    = "http://127.0.0.1:8080/"
)

// Options say how to test a program.
type Options struct {
	Answer     Answer            // If it is left out, a function's own decides, and a command's is Length.
	Ends       solver.Ends       // The zero value is EndsBoth; LeetCode's rule is EndsGoal.
	KeepsEnds  bool              // Ends holds even for a function whose problem has another rule.
	Listed     bool              // Every case has both ends in its list.
	NoSpeed    bool              // The group of cases for speed is left out.
	EveryGroup bool              // The check goes on after a failure, so that each group has a result.
	Course     *Course           // or nil
	Own        []problem.Problem // cases that the learner has brought, which are run first
	Seed       int64             // of the random cases
	Timeout    time.Duration     // for each run, on a machine that is not slow
	// Hasty gives a case of a few words a quarter of the time-out. It is for a program whose memory has no cap.
	Hasty bool
	Site  string // the address that a link starts with
	// Blocked has the words that no case may have. If it is nil, the list that comes with the command is used.
	Blocked dictionary.Blocklist

	solution *source.Solution // nil for a command
}

// Run tests a program. An error means that there is no verdict: the program could not be started, or the context ended.
func Run(ctx context.Context, program runner.Runner, o Options) (Report, error) {
	o.Answer = cmp.Or(o.Answer, Length)
	o.Timeout = cmp.Or(o.Timeout, DefaultTimeout)
	o.Site = cmp.Or(o.Site, DefaultSite)
	blocked, err := o.blocklist()
	if err != nil {
		return Report{}, err
	}
	q := &inquiry{Options: o, program: program, blocked: blocked, limit: o.Timeout}
	report := Report{Verdict: Passed, Answer: o.Answer}
	report.Groups, err = q.runGroups(ctx)
	report.Cases = q.casesRun
	switch {
	case err != nil:
	case q.worst == nil:
		report.GrowsWithTheSquare, err = q.growsWithTheSquare(ctx)
	default:
		report.Cases = q.worst.number
		q.evidence = q.evidence[:q.worst.evidenceSoFar]
		report.Failure, err = q.examine(ctx, *q.worst)
		report.Verdict = report.Failure.verdict()
	}
	report.Timings = q.timings()
	return report, err
}

// An inquiry is the testing of one program.
type inquiry struct {
	Options
	program runner.Runner
	blocked dictionary.Blocklist

	limit       time.Duration // the time-out, once it has been stretched
	hasTimedOut bool          // It has done so twice on one case, so a further time-out is believed at once.

	casesRun int
	worst    *trial     // the failure to report
	evidence []trial    // what a mistake has to explain
	earlier  []testCase // those that the program has been given since it was started
	grown    []trial
	startUp  time.Duration // the least that a command has taken
}

// A trial is a case, what the program did on it, and the judgement.
type trial struct {
	testCase
	right solution
	runner.Outcome
	verdict

	number        int        // of the case among those that were run, from 1
	evidenceSoFar int        // how much there was by then
	after         []testCase // the cases that must come first, if it does not fail alone
	isUnsteady    bool       // It has not failed again.
}

func (q *inquiry) runGroups(ctx context.Context) (results []Group, err error) {
	all := groups(q.Options, q.blocked)
	for done, g := range all {
		if q.isSettled() {
			break
		}
		part := progress.Part(ctx, float64(done)/float64(len(all)), float64(done+1)/float64(len(all)))
		passed, err := q.runGroup(part, g)
		if err != nil {
			return nil, err
		}
		results = append(results, Group{Name: g.name, Passed: passed, Tried: true})
	}
	for _, g := range all[len(results):] {
		results = append(results, Group{Name: g.name})
	}
	return results, nil
}

// isSettled reports whether no more groups need be run. After a function has been too slow, a wrong answer may yet
// turn up, and matters more. After a child has been lost, every further run would leave another.
func (q *inquiry) isSettled() bool {
	if q.worst == nil {
		return false
	}
	return q.worst.Trouble == runner.LostChild || !q.EveryGroup && q.worst.kind != TooSlow
}

// runGroup stops at the first failure.
func (q *inquiry) runGroup(ctx context.Context, g group) (passed bool, err error) {
	cases := g.cases()
	for done, c := range cases {
		progress.Report(ctx, done, len(cases))
		t, err := q.runAndConfirm(ctx, c)
		if err != nil {
			return false, err
		}
		q.casesRun++
		q.noteTime(t)
		if !c.isLarge && (!c.isFiller || t.failed()) {
			q.evidence = append(q.evidence, t)
		}
		if !t.failed() {
			continue
		}
		t.number, t.evidenceSoFar = q.casesRun, len(q.evidence)
		if q.worst == nil || q.worst.kind == TooSlow && t.kind != TooSlow {
			q.worst = &t
		}
		return false, nil
	}
	return true, nil
}

func (q *inquiry) run(ctx context.Context, c testCase, limit time.Duration) (trial, error) {
	outcome, err := q.program.Run(ctx, c.given(), q.shareFor(c, limit))
	if err != nil {
		return trial{}, err
	}
	q.earlier = append(q.earlier, c)
	t := trial{testCase: c, right: solve(c.Problem), Outcome: outcome}
	t.verdict = q.judge(t)
	return t, nil
}

func (c testCase) given() runner.Case {
	given := Given(c.Problem)
	given.File = c.file
	return given
}

// observe adds a case to the evidence, unless it is there already.
func (q *inquiry) observe(ctx context.Context, c testCase) error {
	input := Input(c.Problem)
	if slices.ContainsFunc(q.evidence, func(t trial) bool { return Input(t.Problem) == input }) {
		return nil
	}
	t, err := q.run(ctx, c, q.limit)
	if err == nil {
		q.evidence = append(q.evidence, t)
	}
	return err
}

// examine turns a failed case into what is reported. A program that can be watched is explained by what it is seen to
// do. For any other, the catalogue's mistakes are tried against its answers.
func (q *inquiry) examine(ctx context.Context, failed trial) (*Failure, error) {
	watcher := runner.WatcherOf(q.program)
	isGuessed := watcher == nil && !failed.isLarge && failed.failsAlone()
	if isGuessed {
		if err := q.investigate(ctx); err != nil {
			return &Failure{}, err
		}
	} else {
		q.evidence = nil
	}
	smallest, err := q.shrink(ctx, failed)
	if err != nil {
		return &Failure{}, err
	}
	failure := q.describe(smallest)
	err = q.explain(ctx, watcher, smallest, failure)
	if isGuessed {
		q.evidence = append(q.evidence, smallest)
		failure.Mistake = q.likelyMistake()
	} else if len(failure.Findings) > 0 {
		failure.Mistake = failure.Findings[0].Mistake
	}
	failure.Link = link(q.Site, smallest.testCase, failure.Mistake)
	return failure, err
}
