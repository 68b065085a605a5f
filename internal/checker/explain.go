package checker

import (
	"cmp"
	"context"
	"strings"

	"wordladder/internal/finding"
	"wordladder/internal/problem"
	"wordladder/internal/runner"
	"wordladder/internal/say"
)

var symptoms = map[FailureKind]finding.Symptom{
	Unreadable: finding.NoAnswer, Missed: finding.FoundNone, Invented: finding.Invented,
	TooShort: finding.TooShort, TooLong: finding.TooLong, Illegal: finding.BadLadder, Missing: finding.LostLadder,
	TimedOut: finding.Unending, TooSlow: finding.Unending,
}

// explain adds to a failure what the function was seen to do, with what explains it first. The watcher may be nil.
func (q *inquiry) explain(ctx context.Context, watcher runner.Watcher, t trial, f *Failure) (err error) {
	if q.solution == nil {
		return nil
	}
	var seen, slow *finding.Finding
	var costs []finding.Cost
	if watcher != nil && !t.isUnsteady {
		seen, f.Watched, err = q.record(ctx, watcher, t)
	}
	// No line's cost can be why a short list takes so long, unless words were seen to come round again.
	if watcher != nil && t.kind == TooSlow && err == nil && (t.isLarge || seen != nil) {
		slow, costs, err = q.profile(ctx, watcher)
	}
	// A line's share of the time on the growing lists says nothing of another case, unless a cause was seen in it.
	if slow != nil && !t.grows && slow.Cure.IsZero() {
		slow = nil
	}
	if t.grows || slow != nil {
		f.Costs = costs
	}
	for _, found := range []*finding.Finding{seen, q.exception(ctx, t, f.Watched), slow} {
		if found != nil {
			f.Findings = append(f.Findings, *found)
		}
	}
	return err
}

func (q *inquiry) exception(ctx context.Context, t trial, watched *Watched) *finding.Finding {
	if t.kind != Crashed && t.kind != NotLoaded {
		return nil
	}
	crash := t.Crash
	if locator, canLocate := q.program.(runner.Locator); canLocate && crash.Line == 0 && !crash.OutOfMemory {
		crash = locator.Locate(ctx, t.given())
	}
	found := &finding.Finding{Topic: finding.Exception, Line: crash.Line}
	if watched != nil && watched.Error != "" {
		crash = t.Crash
		found.Line, found.Step = cmp.Or(crash.Line, watched.ErrorLine), len(watched.Steps)-1
	}
	if strings.Contains(t.Crash.Message, "takes 3 positional arguments but 4") && found.Line == 0 {
		crash = t.Crash
		found.Line, found.Cure = q.solution.Function.Line, say.Text("cure.self")
	}
	if found.Line == 0 {
		return nil
	}
	found.Text = say.Text("finding.exception").Count("line", found.Line).With("error", Printable(crash.Message))
	return found
}

// record watches the failed case or, if that is too large, a small one of the same shape.
func (q *inquiry) record(ctx context.Context, watcher runner.Watcher, t trial) (*finding.Finding, *Watched, error) {
	p := t.Problem
	if t.kind == TooSlow {
		p = q.miniatureOf(t)
	}
	if len(p.Words) > MostRecorded {
		return nil, nil, nil
	}
	failure, isExplicable, err := q.failureOn(ctx, AsGiven(p), t)
	if err == nil {
		err = q.replay(ctx, t.after)
	}
	if err != nil {
		return nil, nil, err
	}
	recording, err := watcher.Record(ctx, Given(p))
	// A program that depends on chance may do otherwise while it is watched.
	if recording == nil || recording.Finished && t.Returned != nil && recording.Returned != t.Returned.String() {
		return nil, nil, err
	}
	watched := &Watched{failure.Problem, recording}
	if !isExplicable {
		return nil, watched, nil
	}
	found := finding.Explain(failure, recording)
	if found != nil && t.kind == TooSlow {
		where := say.Text("finding.on-a-small-case").Word("from", failure.From).Word("to", failure.To)
		found.Text = then(where, found.Text)
	}
	return found, watched, nil
}

// failureOn describes a failed trial to package finding, for the problem that is to be recorded.
// It reports false if the rules there have nothing to say of such a failure.
func (q *inquiry) failureOn(ctx context.Context, p problem.Problem, t trial) (finding.Failure, bool, error) {
	symptom, isKnown := symptoms[t.kind]
	switch {
	case t.after != nil:
		symptom, isKnown = finding.AfterOthers, true
	case t.Crash.TooDeep || t.Crash.OutOfMemory:
		symptom, isKnown = finding.Unending, true
	}
	failure := finding.Failure{
		Problem: p, Program: q.solution.Program, Symptom: symptom,
		Want: t.right.value(q.Answer), Lost: t.lost, Counts: q.Answer.isANumber(),
	}
	var err error
	if failure.Counts && (t.kind == TooShort || t.kind == TooLong) {
		failure.SteadilyOff, err = q.isSteadilyOff(ctx, t)
	}
	if !t.Lists(t.From) && (t.kind == Missed || t.kind == TooLong) && err == nil {
		var listed trial
		listed, err = q.run(ctx, testCase{Problem: listing(t.Problem, t.From)}, q.limit)
		failure.NeedsStartListed = !listed.failed()
	}
	return failure, isKnown, err
}

// MostRecorded is the most words in a case that is watched.
const MostRecorded = 60

func (q *inquiry) miniatureOf(t trial) problem.Problem {
	if t.grows {
		return t.Problem
	}
	if t.miniature != nil {
		return q.restate(*t.miniature, true)
	}
	return q.restate(*traps(Length)[0].miniature, true)
}

// isSteadilyOff reports whether the function is out by as much as on a failed case, on each example that has a ladder.
func (q *inquiry) isSteadilyOff(ctx context.Context, failed trial) (bool, error) {
	offBy := func(t trial) int {
		if t.Returned == nil {
			return 0
		}
		number, _ := t.Returned.Number()
		return number - t.Output.Of(len(t.right.ladder))
	}
	for _, c := range groups(q.Options.onlyExamples(), q.blocked)[0].cases() {
		if solve(c.Problem).ladder == nil {
			continue
		}
		t, err := q.run(ctx, c, q.limit)
		if err != nil || offBy(t) != offBy(failed) {
			return false, err
		}
	}
	return true, nil
}

func (o Options) onlyExamples() Options {
	o.Own = nil
	return o
}

// profile times each line on lists of the shape that growth is measured on.
func (q *inquiry) profile(ctx context.Context, watcher runner.Watcher) (*finding.Finding, []finding.Cost, error) {
	if q.Answer == moves {
		return nil, nil, nil
	}
	most, letters := limits(q.Answer)
	var profiles []*finding.Profile
	for _, words := range []int{40, 160, most} {
		profile, err := watcher.Profile(ctx, Given(q.restate(twoTrees(words, letters, q.blocked), true)))
		if profile == nil {
			return nil, nil, err
		}
		profiles = append(profiles, profile)
	}
	all := finding.Profiles{Small: profiles[0], Larger: profiles[1], Largest: profiles[2]}
	return finding.ExplainTime(q.solution.Program, all), all.Largest.Costs, nil
}
