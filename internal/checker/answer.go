//go:build !js

package checker

import (
	"strconv"
	"strings"

	"wordladder/internal/problem"
	"wordladder/solver"
)

// An Answer is what a program is to print.
type Answer string

const (
	Length Answer = "length" // the words in a shortest ladder, or 0
	Ladder Answer = "ladder" // any shortest ladder, or nothing
	All    Answer = "all"    // every shortest ladder, a line each
)

// Input returns the two lines that a program is given for a problem.
func Input(p problem.Problem) string {
	return p.From + " " + p.To + "\n" + strings.Join(p.Words, " ") + "\n"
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
		panic(err) // Every word of a case is made of a to z.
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
	}
	return strconv.Itoa(len(s.ladder))
}
