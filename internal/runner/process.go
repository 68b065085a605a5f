//go:build !js

package runner

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"time"

	"wordladder/internal/source"
)

const wordsFile = "words.txt"

// A Process is a function whose driver runs on this machine, in a scratch folder of its own.
type Process struct {
	Function
	workshop  workshop
	toolchain *toolchain
}

// Prepare compiles and loads a solution. Its neighbours are the other files that it may import, by name.
// A program that is at fault gives a [LoadError]. The process must be closed.
func Prepare(ctx context.Context, solution source.Solution, neighbours map[string][]byte) (*Process, error) {
	dir, err := os.MkdirTemp("", "wordladder-check-")
	if err != nil {
		return nil, err
	}
	p := &Process{workshop: workshop{dir, solution}, toolchain: toolchains[solution.Language]}
	var command []string
	err = p.workshop.write(neighbours)
	if err == nil {
		command, err = p.toolchain.build(ctx, p.workshop)
	}
	p.Function = p.startedBy(command)
	if err == nil {
		err = p.Load(ctx)
	}
	if err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}

func (p *Process) startedBy(command []string) Function {
	return Function{
		Driver:   &localDriver{workshop: p.workshop, command: command, environment: p.toolchain.environment},
		Solution: p.workshop.solution, UsualPace: p.toolchain.usualPace, Watchable: p.toolchain.canWatch,
	}
}

// Close stops the program, and removes its folder.
func (p *Process) Close() {
	p.Forget()
	_ = os.RemoveAll(p.workshop.dir)
}

// Locate uses a build for debugging, if the language has one.
func (p *Process) Locate(ctx context.Context, c Case) Crash {
	if p.toolchain.buildForDebugging == nil {
		return Crash{}
	}
	command, err := p.toolchain.buildForDebugging(ctx, p.workshop)
	if err != nil {
		return Crash{}
	}
	debugged := p.startedBy(command)
	defer debugged.Forget()
	outcome, _ := debugged.Run(ctx, c, patience)
	return outcome.Crash
}

// A localDriver is a [Driver] in a process.
type localDriver struct {
	workshop
	command, environment []string
	session              *session // nil unless it is running
}

func (d *localDriver) Start(ctx context.Context, arguments []string, limit time.Duration) (reply []byte, err error) {
	d.session, err = startSession(d.dir, slices.Concat(d.command, arguments), d.environment)
	if err != nil {
		return nil, err
	}
	return d.send(ctx, "", limit)
}

func (d *localDriver) Ask(ctx context.Context, mode string, c Case, limit time.Duration) ([]byte, error) {
	if d.solution.Container == source.Path {
		if c.File == nil {
			c.File = []byte(strings.Join(c.Words, "\n") + "\n")
		}
		if err := d.write(map[string][]byte{wordsFile: c.File}); err != nil {
			return nil, err
		}
	}
	return d.send(ctx, c.Request(mode)+"\n", limit)
}

func (d *localDriver) send(ctx context.Context, request string, limit time.Duration) ([]byte, error) {
	reply, err := d.session.ask(ctx, request, limit)
	if errors.Is(err, errEnded) {
		err = &Ended{readLastWords(d.session.end())}
		d.session = nil
	}
	return reply, err
}

func (d *localDriver) End() {
	if d.session != nil {
		d.session.end()
		d.session = nil
	}
}
