package diagnosis

import (
	"slices"
	"strings"

	"wordladder/internal/mistake"
	"wordladder/internal/problem"
	"wordladder/internal/say"
	"wordladder/solver"
)

// A Judge is a site on which the tiny cases are run. It decides their rule for the ends, and how they are written.
type Judge uint8

const (
	LeetCode Judge = iota
	LintCode
	GeeksforGeeks
)

// Judges are all of them, with the usual one first.
var Judges = []Judge{LeetCode, LintCode, GeeksforGeeks}

// String returns the judge's name in links.
func (j Judge) String() string { return [...]string{"leetcode", "lintcode", "geeksforgeeks"}[j] }

// Name returns its name for people.
func (j Judge) Name() say.Message {
	switch j {
	case LintCode:
		return say.Text("diagnosis.judge.lintcode")
	case GeeksforGeeks:
		return say.Text("diagnosis.judge.geeksforgeeks")
	}
	return say.Text("diagnosis.judge.leetcode")
}

// Cases returns the tiny cases that tell the mistakes apart, under the judge's rule.
func (j Judge) Cases() []problem.Problem {
	cases := slices.Clone(mistake.Telltales)
	for i := range cases {
		if j == LintCode {
			cases[i].Ends = solver.EndsNone
		}
	}
	return cases
}

// Benches returns those cases, ready for the mistakes to be tried on.
func (j Judge) Benches() (benches []*mistake.Bench) {
	for _, p := range j.Cases() {
		benches = append(benches, mistake.NewBench(p))
	}
	return benches
}

// Write returns a case with a line for each argument, in the judge's order.
func (j Judge) Write(p problem.Problem) string {
	lines := strings.Split(p.TestCase(), "\n")
	if j == GeeksforGeeks {
		lines = []string{lines[2], lines[0], lines[1]}
	}
	return strings.Join(lines, "\n")
}
