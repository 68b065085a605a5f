//go:build unix

package checker

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"wordladder/internal/runner"
	"wordladder/solver"
)

// misbehaving returns a program with some trouble, and a function that lists what it started.
func misbehaving(t *testing.T, trouble string) (command runner.Command, started func() []int) {
	t.Helper()
	record := filepath.Join(t.TempDir(), "pids")
	started = func() (pids []int) {
		content, _ := os.ReadFile(record)
		for field := range strings.FieldsSeq(string(content)) {
			pid, _ := strconv.Atoi(field)
			pids = append(pids, pid)
		}
		return pids
	}
	return append(python(t, "trouble/misbehave "+trouble), record), started
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patient); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Errorf("gave up waiting for %s", what)
			return
		}
	}
}

func allEnd(t *testing.T, pids []int) {
	t.Helper()
	for _, pid := range pids {
		eventually(t, "a process to end", func() bool {
			stat, _ := os.ReadFile("/proc/" + strconv.Itoa(pid) + "/stat")
			return strings.Contains(string(stat), ") Z ") || syscall.Kill(pid, 0) != nil
		})
	}
}

func TestTroubleIsReportedAndCleanedUp(t *testing.T) {
	t.Parallel()
	for trouble, kind := range map[string]FailureKind{
		"hang": TimedOut, "flood": Flooded, "flood-stderr": TimedOut, "child": LeftChild, "quiet-child": LeftChild,
	} {
		t.Run(trouble, func(t *testing.T) {
			t.Parallel()
			command, started := misbehaving(t, trouble)
			o := Options{Ends: solver.EndsGoal, Timeout: patient}
			if kind == TimedOut {
				o.Timeout = brief
			}
			if f := failureOf(t, command, o); f.Kind != kind || f.Mistake != nil {
				t.Errorf("got %+v", f)
			}
			allEnd(t, started())
		})
	}
}

func TestACrashShowsTheEndOfStandardError(t *testing.T) {
	t.Parallel()
	command, _ := misbehaving(t, "crash")
	f := failureOf(t, command, Options{Timeout: patient})
	isTheEnd := strings.HasSuffix(f.Stderr, "the last words") && len(f.Stderr) < 4000
	if f.Kind != Crashed || f.Mistake != nil || !isTheEnd || strings.Contains(f.Stderr, "\x1b") {
		t.Errorf("got %+v", f)
	}
}

func TestAChildOutsideTheGroupIsReportedAndNotMultiplied(t *testing.T) {
	t.Parallel()
	command, started := misbehaving(t, "lost-child")
	f := failureOf(t, command, Options{Timeout: patient})
	children := started()
	for _, pid := range children {
		_ = syscall.Kill(pid, syscall.SIGKILL)
	}
	if !strings.Contains(f.Reason.String(), "could not be stopped") || len(children) != 1 {
		t.Errorf("got %+v and %d children", f, len(children))
	}
}

func TestUnreadInputAndAChildThatEndsAreNoTrouble(t *testing.T) {
	t.Parallel()
	command, _ := misbehaving(t, "brief-child")
	run, err := command.Run(t.Context(), runner.Case{Words: slices.Repeat([]string{"word"}, 100_000)}, patient)
	if err != nil || run.Trouble != runner.NoTrouble || run.Printed != "2\n" {
		t.Errorf("got %+v, %v", run, err)
	}
}

func TestAnInterruptionStopsTheProgram(t *testing.T) {
	t.Parallel()
	command, started := misbehaving(t, "hang")
	ctx, interrupt := context.WithCancel(t.Context())
	go func() {
		defer interrupt()
		eventually(t, "the program and its child", func() bool { return len(started()) == 2 })
	}()
	if _, err := Run(ctx, command, Options{Timeout: patient}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	allEnd(t, started())
}
