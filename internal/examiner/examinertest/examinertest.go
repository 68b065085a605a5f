//go:build !js

// Package examinertest runs the examiner's drivers in processes, for tests that have no browser.
package examinertest

import (
	"context"
	"os"
	"os/exec"
	"testing"
	"time"

	"wordladder/internal/examiner"
	"wordladder/internal/runner"
	"wordladder/internal/source"
)

// Need skips a test that lacks some programs, or the JavaScript parser, unless CI is set.
func Need(t testing.TB, programs ...string) {
	t.Helper()
	for _, program := range programs {
		_, err := exec.LookPath(program)
		if lacks := err != nil || program == "node" && !runner.HasJavaScriptParser(); lacks && os.Getenv("CI") == "" {
			t.Skipf("SKIPPED for want of %s, or of `make code`", program)
		}
	}
}

// Sandbox returns one whose processes end with the test.
func Sandbox(t testing.TB) examiner.Sandbox {
	return func(solution source.Solution) runner.Driver {
		process, err := runner.Prepare(context.Background(), solution, nil)
		if err != nil {
			return unloadable{err}
		}
		t.Cleanup(process.Close)
		process.Forget()
		return process.Driver
	}
}

type unloadable struct{ why error }

func (u unloadable) Start(context.Context, []string, time.Duration) ([]byte, error) {
	return nil, u.why
}

func (u unloadable) Ask(context.Context, string, runner.Case, time.Duration) ([]byte, error) {
	return nil, u.why
}

func (unloadable) End() {}
