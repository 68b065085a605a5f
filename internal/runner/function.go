package runner

import (
	"context"
	"encoding/json"
	"errors"
	"strconv"
	"time"

	"wordladder/internal/finding"
	"wordladder/internal/source"
)

const (
	// patience is the time for a driver to start, and for a good solution.
	patience = 20 * time.Second
	// patienceWithAWatcher matters only if a single line never ends, since a watcher limits itself sooner.
	patienceWithAWatcher = 10 * time.Second
)

// These are the times of the drivers' good solutions on 5,000 words, on a machine for which no limit is stretched.
const (
	UsualPythonPace     = 300 * time.Millisecond
	UsualJavaScriptPace = 150 * time.Millisecond
)

// A Driver is the program that calls a learner's function, wherever that runs: in a process, or in a worker.
// Start and Ask return its reply, or else [ErrSilent] or an [Ended], after either of which it must be started again.
type Driver interface {
	Start(ctx context.Context, arguments []string, limit time.Duration) (reply []byte, err error)
	Ask(ctx context.Context, mode string, c Case, limit time.Duration) (reply []byte, err error)
	// End does nothing to a driver that is not running.
	End()
}

// ErrSilent reports a driver that has not replied in time.
var ErrSilent = errors.New("the driver did not reply in time")

// Ended reports a driver that has died instead of replying.
type Ended struct{ Crash }

func (e *Ended) Error() string { return e.Message }

// A reply is a driver's answer to one request. The learner's code can forge one, so nothing in it is trusted.
type reply struct {
	Crash
	Value   Value   `json:"value"`
	Seconds float64 `json:"seconds"`

	Cut   bool           `json:"cut"` // The watcher stopped the program.
	Steps []finding.Step `json:"steps"`
	Costs []finding.Cost `json:"costs"`
}

// A Function is a learner's function, and the driver that calls it.
type Function struct {
	Driver   Driver
	Solution source.Solution
	// UsualPace is the time of the driver's good solution on 5,000 words, where no limit is stretched.
	UsualPace time.Duration
	Watchable bool // The driver has a recorder.

	isLoaded bool
}

// Arguments returns the four with which a driver is started for a solution.
func Arguments(s source.Solution) []string {
	return []string{s.ClassName(), s.Name, string(s.Container), strconv.Itoa(s.WordsAt)}
}

// Load starts the driver. A program that is at fault gives a [LoadError].
func (f *Function) Load(ctx context.Context) error {
	f.isLoaded = true
	r, err := f.read(f.Driver.Start(ctx, Arguments(f.Solution), patience))
	switch {
	case errors.Is(err, ErrSilent):
		return &LoadError{NeverFinishes: true}
	case err == nil && r.Message != "":
		f.Forget()
		return &LoadError{Crash: r.Crash}
	}
	return err
}

func (f *Function) Forget() {
	f.Driver.End()
	f.isLoaded = false
}

// read decodes what the driver has answered. If the driver has ended instead, the reply is its crash.
func (f *Function) read(data []byte, err error) (reply, error) {
	var r reply
	if err == nil && json.Unmarshal(data, &r) != nil {
		r = reply{Crash: Crash{Message: "it returned more than can be read"}}
	}
	if err != nil || r.OutOfMemory {
		f.Forget()
	}
	if ended, hasEnded := errors.AsType[*Ended](err); hasEnded {
		r.Crash, err = ended.Crash, nil
	}
	if r.Line < 0 || r.Line > f.Solution.Lines() {
		r.Line = 0
	}
	return r, err
}

func (f *Function) ask(ctx context.Context, mode string, c Case, limit time.Duration) (reply, error) {
	if !f.isLoaded {
		if err := f.Load(ctx); err != nil {
			return reply{}, err
		}
	}
	return f.read(f.Driver.Ask(ctx, mode, c, limit))
}

func (f *Function) Run(ctx context.Context, c Case, limit time.Duration) (Outcome, error) {
	r, err := f.ask(ctx, "run", c, limit)
	switch {
	case errors.Is(err, ErrSilent):
		return Outcome{Trouble: TimedOut, Time: limit}, nil
	case err != nil:
		return Outcome{}, err
	case r.Message != "":
		return Outcome{Trouble: Crashed, Crash: r.Crash}, nil
	}
	return Outcome{Returned: &r.Value, Time: r.time(limit)}, nil
}

func (r reply) time(limit time.Duration) time.Duration {
	return time.Duration(min(max(r.Seconds, 0), limit.Seconds()) * float64(time.Second))
}

// Pace returns the time that the driver's good solution takes on a case.
func (f *Function) Pace(ctx context.Context, c Case) (time.Duration, error) {
	r, err := f.ask(ctx, "pace", c, patience)
	if errors.Is(err, ErrSilent) {
		return patience, nil
	}
	return r.time(patience), err
}

func (f *Function) Slowness(ctx context.Context, c Case) (float64, error) {
	pace, err := f.Pace(ctx, c)
	return float64(pace) / float64(f.UsualPace), err
}

func (f *Function) CanWatch() bool { return f.Watchable }

// watch returns nil if the watcher failed, or if what it reports cannot be of this program.
func (f *Function) watch(ctx context.Context, mode string, c Case) (*reply, error) {
	r, err := f.ask(ctx, mode, c, patienceWithAWatcher)
	isEmpty := len(r.Steps)+len(r.Costs) == 0
	if err != nil || isEmpty || !finding.AreValid(r.Steps, r.Costs, f.Solution.Lines(), len(c.From)) {
		return nil, ctx.Err()
	}
	return &r, nil
}

func (f *Function) Record(ctx context.Context, c Case) (*finding.Recording, error) {
	r, err := f.watch(ctx, "record", c)
	if r == nil || len(r.Steps) == 0 {
		return nil, err
	}
	recording := &finding.Recording{Steps: r.Steps, Finished: !r.Cut && r.Message == "", Returned: r.Value.String()}
	if !r.Cut && r.Message != "" {
		recording.Error, recording.ErrorLine = r.Message, r.Line
	}
	return recording, nil
}

func (f *Function) Profile(ctx context.Context, c Case) (*finding.Profile, error) {
	r, err := f.watch(ctx, "profile", c)
	if r == nil {
		return nil, err
	}
	return &finding.Profile{Words: len(c.Words), Costs: r.Costs, Finished: !r.Cut}, nil
}
