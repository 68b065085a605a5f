//go:build !js

package checker

import (
	"context"
	"strconv"
	"strings"
	"testing"
	"time"

	"wordladder/internal/problem"
	"wordladder/internal/runner"
	"wordladder/internal/source"
)

// A pretend function is right, and says how long it took without taking that long.
type pretend struct {
	takes    func(words int) time.Duration
	slowness float64
	stalls   int                 // It times out on so many runs first.
	offBy    func(calls int) int // by its calls since it was started
	calls    int
}

func (p *pretend) Forget() { p.calls = 0 }

func (p *pretend) Slowness(context.Context, runner.Case) (float64, error) { return p.slowness, nil }

func (p *pretend) Run(_ context.Context, c runner.Case, limit time.Duration) (runner.Outcome, error) {
	p.stalls--
	p.calls++
	taken := p.takes(len(c.Words))
	if taken > limit || p.stalls >= 0 {
		return runner.Outcome{Trouble: runner.TimedOut, Time: limit}, nil
	}
	length := len(solve(problem.Classic(c.From, c.To, strings.Join(c.Words, " "))).ladder)
	if p.offBy != nil {
		length += p.offBy(p.calls)
	}
	return runner.Outcome{Returned: &runner.Value{RawMessage: []byte(strconv.Itoa(length))}, Time: taken}, nil
}

func linear(words int) time.Duration { return time.Duration(words) * 100 * time.Microsecond }

// square takes some seconds on 5,000 words.
func square(seconds int) func(int) time.Duration {
	return func(words int) time.Duration { return time.Second / 5000 / 5000 * time.Duration(seconds*words*words) }
}

func (p *pretend) check(t *testing.T, o Options) Report {
	t.Helper()
	report, err := RunFunction(t.Context(), p, source.Solution{Task: source.Length}, o)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestSlowIsAVerdict(t *testing.T) {
	for name, c := range map[string]struct {
		pretend
		Options
		verdict Verdict
		noted   bool
	}{
		"linear":          {pretend{takes: linear}, Options{}, Passed, false},
		"square, in time": {pretend{takes: square(1)}, Options{}, Passed, true},
		"square":          {pretend{takes: square(5)}, Options{}, Slow, false},
		"a slow machine":  {pretend{takes: square(5), slowness: 3}, Options{}, Passed, true},
		"a fast machine":  {pretend{takes: square(1), slowness: 0.1, stalls: 1}, Options{}, Passed, true},
		"a long time-out": {pretend{takes: square(5)}, Options{Timeout: time.Minute}, Passed, true},
		"untimed":         {pretend{takes: square(5)}, Options{NoSpeed: true}, Passed, false},
		"stalling once":   {pretend{takes: linear, stalls: 1}, Options{}, Passed, false},
		"stalling twice":  {pretend{takes: linear, stalls: 2}, Options{}, Wrong, false},
	} {
		got := c.check(t, c.Options)
		if got.Verdict != c.verdict || got.GrowsWithTheSquare != c.noted {
			t.Errorf("%s: got %s, with times %v", name, got.Verdict, got.Timings)
		}
	}
}

func TestAFailureAfterOtherCasesIsSaidToBeSo(t *testing.T) {
	leaks := &pretend{takes: linear, offBy: func(calls int) int { return min(calls/5, 1) }}
	f := leaks.check(t, Options{NoSpeed: true}).Failure
	if f == nil || f.After == nil || !strings.Contains(f.Reason.String(), "right alone") || f.Mistake != nil {
		t.Errorf("got %+v", f)
	}
}

func TestEveryGroupGivesPartialCredit(t *testing.T) {
	slow := &pretend{takes: square(60)}
	groups := slow.check(t, Options{EveryGroup: true}).Groups
	for _, g := range groups {
		if g.Passed == (g.Name == "speed") || len(groups) != 6 {
			t.Errorf("got %+v", groups)
		}
	}
}
