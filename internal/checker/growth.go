package checker

import (
	"context"
	"time"

	"wordladder/internal/runner"
)

const (
	squareRatio = 9 // Four times the words make the time four times as long, or sixteen if it grows with their square.
	measurable  = 15 * time.Millisecond
)

// A Timing is a program's time on one of the growing lists.
type Timing struct {
	Words    int
	Time     time.Duration // without that of starting a command
	TimedOut bool
}

// noteTime keeps what is needed to say how the time grows.
func (q *inquiry) noteTime(t trial) {
	if t.Returned == nil && !t.failed() && (q.startUp == 0 || t.Time < q.startUp) {
		q.startUp = t.Time
	}
	if t.grows && (!t.failed() || t.kind == TooSlow) {
		q.grown = append(q.grown, t)
	}
}

func (q *inquiry) timings() (timings []Timing) {
	for _, t := range q.grown {
		timing := Timing{Words: len(t.Words), Time: max(t.Time-q.startUp, 0), TimedOut: t.failed()}
		if timing.TimedOut {
			timing.Time = q.limit
		}
		timings = append(timings, timing)
	}
	return timings
}

// growsWithTheSquare reports whether four times the words take far more than four times as long.
// If it seems so, the two largest lists are timed again, and the quicker times count.
func (q *inquiry) growsWithTheSquare(ctx context.Context) (bool, error) {
	seemsSo := func() bool {
		timings := q.timings()
		last := len(timings) - 1
		// A command's time to start varies by about as much as it is.
		isMeasurable := last > 0 && timings[last].Time > measurable+2*q.startUp
		return isMeasurable && timings[last].Time > squareRatio*timings[last-1].Time
	}
	if !seemsSo() {
		return false, nil
	}
	for i := len(q.grown) - 2; i < len(q.grown); i++ {
		again, err := q.run(ctx, q.grown[i].testCase, q.limit)
		if err != nil {
			return false, err
		}
		q.grown[i].Time = min(q.grown[i].Time, again.Time)
	}
	return seemsSo(), nil
}

// wasSquare reports whether a program that has timed out was growing with the square of the list, as far as it got.
func (q *inquiry) wasSquare() bool {
	timings := q.timings()
	for i := 1; i < len(timings); i++ {
		if timings[i].Time > measurable+2*q.startUp && timings[i].Time > squareRatio*timings[i-1].Time {
			return true
		}
	}
	return false
}

// GoodTimings returns the times of the driver's good solution on the lists that growth is measured on.
func GoodTimings(ctx context.Context, function *runner.Function, o Options) (timings []Timing, err error) {
	blocked, err := o.blocklist()
	for _, c := range speedCases(o.Answer, blocked) {
		if c.grows && err == nil {
			timing := Timing{Words: len(c.Words)}
			timing.Time, err = function.Pace(ctx, c.given())
			timings = append(timings, timing)
		}
	}
	return timings, err
}
