//go:build !js

package runner

import (
	"context"
	"errors"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"wordladder/internal/finding"
	"wordladder/internal/source"
)

const (
	// patience is the time for a driver to start, and for a good solution.
	patience = 20 * time.Second
	// patienceWithAWatcher matters only if a single line never ends, since a watcher limits itself sooner.
	patienceWithAWatcher = 8 * time.Second

	wordsFile = "words.txt"
)

// A Function is a learner's function, ready to be called, in a scratch folder of its own.
type Function struct {
	workshop
	toolchain *toolchain
	command   []string
	session   *session // nil until a run needs one
}

// Prepare compiles and loads a solution. Its neighbours are the other files that it may import, by name.
// A program that is at fault gives a [LoadError]. The function must be closed.
func Prepare(ctx context.Context, solution source.Solution, neighbours map[string][]byte) (*Function, error) {
	dir, err := os.MkdirTemp("", "wordladder-check-")
	if err != nil {
		return nil, err
	}
	f := &Function{workshop: workshop{dir, solution}, toolchain: toolchains[solution.Language]}
	err = f.write(neighbours)
	if err == nil {
		f.command, err = f.toolchain.build(ctx, f.workshop)
	}
	if err == nil {
		err = f.start(ctx)
	}
	if err != nil {
		f.Close()
		return nil, err
	}
	return f, nil
}

// Close stops the program, and removes its folder.
func (f *Function) Close() {
	f.Forget()
	_ = os.RemoveAll(f.dir)
}

func (f *Function) Forget() {
	if f.session != nil {
		f.session.end()
		f.session = nil
	}
}

func (f *Function) start(ctx context.Context) (err error) {
	s := f.solution
	arguments := []string{s.ClassName(), s.Name, string(s.Container), strconv.Itoa(s.WordsAt)}
	f.session, err = startSession(f.dir, slices.Concat(f.command, arguments), f.toolchain.environment)
	if err != nil {
		return err
	}
	r, err := f.send(ctx, "", patience)
	switch {
	case errors.Is(err, errSilent):
		return &LoadError{NeverFinishes: true}
	case err == nil && r.Message != "":
		f.Forget()
		return &LoadError{Crash: r.Crash}
	}
	return err
}

// send asks the driver something. If the driver ends instead, the reply is the crash that its last words describe.
func (f *Function) send(ctx context.Context, request string, limit time.Duration) (reply, error) {
	r, err := f.session.ask(ctx, request, limit)
	if errors.Is(err, errEnded) {
		r.Crash, err = readLastWords(f.session.end()), nil
		f.session = nil
	}
	if err != nil || r.OutOfMemory {
		f.Forget()
	}
	return r, err
}

func (f *Function) ask(ctx context.Context, mode string, c Case, limit time.Duration) (reply, error) {
	if f.session == nil {
		if err := f.start(ctx); err != nil {
			return reply{}, err
		}
	}
	if f.solution.Container == source.Path {
		if c.File == nil {
			c.File = []byte(strings.Join(c.Words, "\n") + "\n")
		}
		if err := f.write(map[string][]byte{wordsFile: c.File}); err != nil {
			return reply{}, err
		}
	}
	fields := append([]string{mode, c.From, c.To}, c.Words...)
	return f.send(ctx, strings.Join(fields, " ")+"\n", limit)
}

func (f *Function) Run(ctx context.Context, c Case, limit time.Duration) (Outcome, error) {
	r, err := f.ask(ctx, "run", c, limit)
	switch {
	case errors.Is(err, errSilent):
		return Outcome{Trouble: TimedOut, Time: limit}, nil
	case err != nil:
		return Outcome{}, err
	case r.Message != "":
		return Outcome{Trouble: Crashed, Crash: r.Crash}, nil
	}
	return Outcome{Returned: &r.Value, Time: time.Duration(r.Seconds * float64(time.Second))}, nil
}

func (f *Function) Slowness(ctx context.Context, c Case) (float64, error) {
	r, err := f.ask(ctx, "pace", c, patience)
	if errors.Is(err, errSilent) {
		r.Seconds, err = patience.Seconds(), nil
	}
	return r.Seconds / f.toolchain.usualPace.Seconds(), err
}

// Locate uses a build for debugging, if the language has one.
func (f *Function) Locate(ctx context.Context, c Case) Crash {
	if f.toolchain.buildForDebugging == nil {
		return Crash{}
	}
	command, err := f.toolchain.buildForDebugging(ctx, f.workshop)
	if err != nil {
		return Crash{}
	}
	debugged := &Function{workshop: f.workshop, toolchain: f.toolchain, command: command}
	defer debugged.Forget()
	r, _ := debugged.ask(ctx, "run", c, patience)
	return r.Crash
}

func (f *Function) CanWatch() bool { return f.toolchain.canWatch }

// watch returns nil if the watcher failed.
func (f *Function) watch(ctx context.Context, mode string, c Case) (*reply, error) {
	r, err := f.ask(ctx, mode, c, patienceWithAWatcher)
	if err != nil || r.Steps == nil && r.Costs == nil {
		return nil, ctx.Err()
	}
	return &r, nil
}

func (f *Function) Record(ctx context.Context, c Case) (*finding.Recording, error) {
	r, err := f.watch(ctx, "record", c)
	if r == nil {
		return nil, err
	}
	return &finding.Recording{Steps: r.Steps, Finished: !r.Cut && r.Message == "", Returned: r.Value.String()}, nil
}

func (f *Function) Profile(ctx context.Context, c Case) (*finding.Profile, error) {
	r, err := f.watch(ctx, "profile", c)
	if r == nil {
		return nil, err
	}
	return &finding.Profile{Words: len(c.Words), Costs: r.Costs, Finished: !r.Cut}, nil
}
