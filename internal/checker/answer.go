package checker

import (
	"strconv"
	"strings"

	"wordladder/internal/problem"
	"wordladder/internal/runner"
	"wordladder/solver"
)

// An Answer is what a program is to print.
type Answer string

const (
	Length Answer = "length" // the words in a shortest ladder, or 0
	Ladder Answer = "ladder" // any shortest ladder, or nothing
	All    Answer = "all"    // every shortest ladder, a line each

	moves Answer = "moves" // of a shortest ladder, or -1; only a function for genes gives it
)

func (a Answer) isANumber() bool { return a == Length || a == moves }

// Input returns the two lines that a command is given for a problem.
func Input(p problem.Problem) string { return Given(p).Input() }

// Given returns a problem as a program sees it, with genes in capitals.
func Given(p problem.Problem) runner.Case {
	c := runner.Case{From: p.From, To: p.To, Words: p.Words}
	if p.Output == problem.Moves {
		c.From, c.To = strings.ToUpper(p.From), strings.ToUpper(p.To)
		c.Words = strings.Fields(strings.ToUpper(strings.Join(p.Words, " ")))
	}
	return c
}

// AsGiven is [Given] for those who want a problem.
func AsGiven(p problem.Problem) problem.Problem {
	given := Given(p)
	p.From, p.To, p.Words = given.From, given.To, given.Words
	return p
}

// A solution is a problem with its right answers.
type solution struct {
	problem.Problem
	ladder  []string        // a shortest one; nil if there is none
	ladders *solver.Ladders // likewise
}

func solve(p problem.Problem) solution {
	ladders, err := graphOf(p.Words).Shortest(p.From, p.To, p.Ends)
	if err != nil { // There is no way through, or an end is not listed.
		return solution{Problem: p}
	}
	return solution{p, ladders.Best(), ladders}
}

func graphOf(words []string) *solver.Graph {
	graph, err := solver.New(words)
	if err != nil {
		panic(err) // Every word of a case is normalized.
	}
	return graph
}

// lines returns every shortest ladder, as it is printed.
func (s solution) lines() (lines []string) {
	if s.ladders == nil {
		return nil
	}
	for ladder := range s.ladders.All() {
		lines = append(lines, strings.Join(ladder, " "))
	}
	return lines
}

// output returns what a right program may print.
func (s solution) output(answer Answer) string {
	switch answer {
	case Ladder:
		return strings.Join(s.ladder, " ")
	case All:
		return strings.Join(s.lines(), "\n")
	case moves:
		return strconv.Itoa(len(s.ladder) - 1)
	}
	return strconv.Itoa(len(s.ladder))
}

// value returns what a right function may return.
func (s solution) value(answer Answer) string {
	list := func(ladder string) string {
		if ladder == "" {
			return "[]"
		}
		return `["` + strings.ReplaceAll(ladder, " ", `","`) + `"]`
	}
	switch answer {
	case Ladder:
		return list(s.output(Ladder))
	case All:
		lines := s.lines()
		for i, line := range lines {
			lines[i] = list(line)
		}
		return "[" + strings.Join(lines, ",") + "]"
	}
	return s.output(answer)
}
