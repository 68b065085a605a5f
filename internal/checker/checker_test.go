//go:build !js

package checker

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"wordladder/internal/mistake"
	"wordladder/internal/runner"
	"wordladder/solver"
)

const (
	patient = 30 * time.Second       // for programs that end, however busy the machine is
	brief   = 700 * time.Millisecond // for those that must be stopped
)

// interpreter is the real one, since a version manager's shim takes longer to start than a case to run.
var interpreter = sync.OnceValues(func() ([]byte, error) {
	return exec.Command("python3", "-c", "import sys; print(sys.executable, end='')").Output()
})

// python returns the command for a program in testdata, given as its name and arguments.
func python(t *testing.T, program string) runner.Command {
	t.Helper()
	path, err := interpreter()
	if err != nil && os.Getenv("CI") != "" {
		t.Fatalf("python3 is needed: %v", err)
	}
	if err != nil {
		t.Skipf("SKIPPED, as python3 does not run: %v", err)
	}
	fields := strings.Fields(program)
	return append([]string{string(path), "-S", filepath.Join("testdata", fields[0]+".py")}, fields[1:]...)
}

// failureOf runs a check that has to fail, and tests what holds for every failure.
func failureOf(t *testing.T, command runner.Command, o Options) *Failure {
	t.Helper()
	report, err := Run(t.Context(), command, o)
	if err != nil || report.Failure == nil {
		t.Fatalf("got %+v, %v; want a failure", report, err)
	}
	obeysTheProtocol(t, report.Failure.Problem)
	return report.Failure
}

func nameOf(m *mistake.Mistake) string {
	if m == nil {
		return ""
	}
	return m.String()
}

func TestRightProgramsPass(t *testing.T) {
	t.Parallel()
	for program, o := range map[string]Options{
		"right/queue_of_pairs":      {Ends: solver.EndsGoal},
		"right/queue_of_pairs both": {Ends: solver.EndsBoth, Seed: 1},
		"right/queue_of_pairs none": {Ends: solver.EndsNone, Seed: 2},
		"right/skips_visited":       {Ends: solver.EndsGoal, Answer: Ladder},
		"right/layers_of_paths":     {Ends: solver.EndsGoal, Answer: All, NoSpeed: true},
	} {
		t.Run(program, func(t *testing.T) {
			t.Parallel()
			o.Timeout = patient
			report, err := Run(t.Context(), python(t, program), o)
			if err != nil || report.Verdict != Passed {
				t.Errorf("got %+v, %v", report.Failure, err)
			}
		})
	}
}

func TestFaultyProgramsFail(t *testing.T) {
	t.Parallel()
	const both, goal, none = solver.EndsBoth, solver.EndsGoal, solver.EndsNone
	for _, c := range []struct {
		program   string
		answer    Answer
		ends      solver.Ends
		kind      FailureKind
		mistake   string
		mostWords int
	}{
		{"no_marks", Length, goal, TimedOut, "no-marks", 3},
		{"mark_late", Length, goal, TimedOut, "mark-late", 70},
		{"moves", Length, goal, TooShort, "moves", 1},
		{"stack", Length, goal, TooLong, "stack", 4},
		{"count_per_word", Length, goal, TooLong, "count-per-word", 4},
		{"live_size", Length, goal, TooShort, "live-size", 4},
		{"no_z", Length, goal, Missed, "no-z", 1},
		{"no_restore", Length, goal, Missed, "no-restore", 3},
		{"goal_unchecked", Length, goal, Invented, "goal-unchecked", 1},
		{"start_required", Length, goal, Missed, "start-required", 1},
		{"first_meeting", Length, goal, TooLong, "first-meeting", 6},
		{"going_deep", Length, goal, TooLong, "going-deep", 5},
		{"changed_list", Length, goal, TooLong, "changed-list", 5},

		{"stack ladder", Ladder, goal, TooLong, "stack", 4},
		{"no_z", Length, both, Missed, "no-z", 2},
		{"start_required none", Length, none, Missed, "start-required", 1},
		{"goal_unchecked", Length, both, Invented, "goal-unchecked", 2},

		{"other right", Length, both, Invented, "", 4},
		{"other right", Length, none, Missed, "", 1},
		{"other one-more", Length, goal, TooLong, "", 1},
		{"other needs-a-ladder", Length, goal, Crashed, "", 3},
		{"other one-letter", Length, goal, Missed, "", 1},
		{"other no-q", Length, goal, Missed, "", 1},
		{"other shallow", Length, goal, Missed, "", 8},
		{"other one-ladder", All, goal, Missing, "", 5},
	} {
		t.Run(c.program+" "+c.ends.String(), func(t *testing.T) {
			t.Parallel()
			o := Options{Answer: c.answer, Ends: c.ends, Timeout: patient}
			if c.kind == TimedOut {
				o.Timeout = brief
			}
			f := failureOf(t, python(t, "faulty/"+c.program), o)
			if f.Kind != c.kind || nameOf(f.Mistake) != c.mistake || len(f.Problem.Words) > c.mostWords {
				t.Errorf("got %+v\nwant %+v", f, c)
			}
		})
	}
}

// Python's hash seed decides the order of a set, and with it what this program prints.
func TestAStackIsNamedInAnyOrderOfNeighbours(t *testing.T) {
	for _, seed := range []string{"1", "2", "3", "4"} {
		t.Setenv("PYTHONHASHSEED", seed)
		f := failureOf(t, python(t, "faulty/stack_of_sets"), Options{Ends: solver.EndsGoal, Timeout: patient})
		if nameOf(f.Mistake) != "stack" {
			t.Errorf("hash seed %s: got %+v", seed, f)
		}
	}
}

func TestMarkingLateIsTooSlowForEveryLadder(t *testing.T) {
	t.Parallel()
	run, err := python(t, "faulty/mark_late all").Run(t.Context(), Given(cliqueTrap()), brief)
	if err != nil || run.Trouble != runner.TimedOut {
		t.Errorf("got %+v, %v", run, err)
	}
}

func TestCarryingWholePathsIsTooSlowAmongDeadEnds(t *testing.T) {
	t.Parallel()
	run, err := python(t, "right/layers_of_paths").Run(t.Context(), Given(traps(All)[1].Problem), brief)
	if err != nil || run.Trouble != runner.TimedOut {
		t.Errorf("got %+v, %v", run, err)
	}
}

func TestACommandThatCannotStartIsAnError(t *testing.T) {
	for _, command := range [][]string{nil, {"no-such-program"}, {"./testdata"}} {
		if _, err := Run(t.Context(), runner.Command(command), Options{}); err == nil {
			t.Errorf("%q was run", command)
		}
	}
}

func TestLinks(t *testing.T) {
	p := mistake.Telltales[1]
	got := []string{
		link(DefaultSite, testCase{Problem: p}, new(mistake.GoalUnchecked)),
		link("https://example.org/ladder/#/play", testCase{Problem: Options{}.restate(p, true)}, nil),
		link(DefaultSite, testCase{Problem: p}, new(mistake.NoZ)),
	}
	want := []string{
		"http://127.0.0.1:8080/#/learn?sealed=1&mode=mistakes&mistake=goal-unchecked" +
			"&from=gave&to=wake&ends=goal&words=gave,wave&seal=1",
		"https://example.org/ladder/#/learn?sealed=1&from=gave&to=wake&words=gave,wave&seal=1",
		"http://127.0.0.1:8080/#/learn?mode=mistakes&mistake=no-z", // The case would not show it.
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
