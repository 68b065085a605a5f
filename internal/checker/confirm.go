package checker

import (
	"context"
	"slices"
	"time"

	"wordladder/internal/runner"
)

// mostStretch bounds how far a slow machine lengthens the time-out.
const mostStretch = 20

func (t trial) failsAlone() bool { return t.after == nil && !t.isUnsteady }

// runAndConfirm runs a case, and believes a failure only once it has been repeated in a program that is started afresh.
func (q *inquiry) runAndConfirm(ctx context.Context, c testCase) (trial, error) {
	earlier := slices.Clip(q.earlier)
	t, err := q.run(ctx, c, q.limit)
	switch {
	case err != nil || !t.failed():
		return t, err
	case t.Trouble == runner.TimedOut:
		return q.retryWithMoreTime(ctx, t)
	case q.solution == nil: // A command is always started afresh.
		return t, nil
	}
	alone, err := q.runAfter(ctx, nil, c)
	if err != nil || alone.failed() {
		return alone, err
	}
	for _, before := range [][]testCase{earlier[max(len(earlier)-1, 0):], earlier} {
		again, err := q.runAfter(ctx, before, c)
		if err != nil || again.failed() && len(before) > 0 {
			again.after = before
			return again, err
		}
	}
	t.isUnsteady = true
	return t, nil
}

// runAfter starts the program afresh, and gives it some cases before the one that counts.
func (q *inquiry) runAfter(ctx context.Context, before []testCase, c testCase) (trial, error) {
	if err := q.replay(ctx, before); err != nil {
		return trial{}, err
	}
	return q.run(ctx, c, q.limit)
}

func (q *inquiry) replay(ctx context.Context, cases []testCase) error {
	q.program.Forget()
	q.earlier = nil
	for _, c := range cases {
		if _, err := q.run(ctx, c, q.limit); err != nil {
			return err
		}
	}
	return nil
}

// retryWithMoreTime stretches the limit by as much as a good solution is slower here than usual.
func (q *inquiry) retryWithMoreTime(ctx context.Context, timedOut trial) (trial, error) {
	q.earlier = nil // The program has been stopped.
	if q.hasTimedOut {
		return timedOut, nil
	}
	words, letters := limits(Length)
	slowness, err := q.program.Slowness(ctx, Given(twoTrees(words, letters, q.blocked)))
	if err != nil {
		return trial{}, err
	}
	stretched := time.Duration(float64(q.Timeout) * min(slowness, mostStretch))
	q.limit = max(q.limit, stretched.Truncate(100*time.Millisecond))
	t, err := q.runAfter(ctx, nil, timedOut.testCase)
	q.hasTimedOut = t.Trouble == runner.TimedOut
	return t, err
}
