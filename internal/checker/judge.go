//go:build !js

package checker

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"wordladder/internal/mistake"
	"wordladder/solver"
)

// A FailureKind is a way to fail a case. Its value is its name in JSON.
type FailureKind string

const (
	Crashed   FailureKind = "crashed"
	TimedOut  FailureKind = "timed-out"
	Flooded   FailureKind = "endless-output"
	LeftChild FailureKind = "child-left-running"

	Unreadable FailureKind = "unreadable" // The output is not just an answer.
	Missed     FailureKind = "missed"     // It says that there is no ladder, and there is one.
	Invented   FailureKind = "invented"   // It says that there is a ladder, and there is none.
	TooShort   FailureKind = "too-short"
	TooLong    FailureKind = "too-long"
	Illegal    FailureKind = "illegal-ladder"
	Missing    FailureKind = "missing-ladder"
	Repeated   FailureKind = "repeated-ladder"
)

// A verdict is the judgement on one run.
type verdict struct {
	kind   FailureKind // empty if the run was right
	reason string

	// evidence is the run as a search's result. It is nil if no search would behave so.
	evidence *mistake.Output
}

func (v verdict) failed() bool { return v.kind != "" }

func fault(kind FailureKind, reason string) verdict { return verdict{kind: kind, reason: reason} }

func (v verdict) showing(output mistake.Output) verdict {
	v.evidence = &output
	return v
}

const debugAdvice = "Print only the answer, and send debug prints to standard error."

func judge(s solution, run execution, o Options) verdict {
	switch {
	case run.flooded:
		return fault(Flooded, "The program printed more than 1 MB, and was stopped.")
	case run.timedOut:
		reason := fmt.Sprintf("The program ran out of time: it was stopped after %s.", o.Timeout)
		return fault(TimedOut, reason).showing(mistake.Output{Trouble: mistake.OutOfTime})
	case !run.exit.Success():
		reason := fmt.Sprintf("The program crashed (%s).", run.exit)
		return fault(Crashed, reason).showing(mistake.Output{Trouble: mistake.Crashed})
	case run.lostChild:
		return fault(LeftChild, "The program left a child process running, which could not be stopped.")
	case run.leftChild:
		return fault(LeftChild, "The program left a child process running, which has been stopped.")
	}
	return s.judgeOutput(run.stdout, o.Answer)
}

// judgeOutput forgives white space, a byte-order mark and capitals, and nothing else.
func (s solution) judgeOutput(output string, answer Answer) verdict {
	output = strings.ToLower(strings.TrimPrefix(output, "\ufeff"))
	words := strings.Fields(output)
	switch {
	case answer == Length:
		return s.judgeNumber(words)
	case len(words) == 0:
		return s.judgeLength(0)
	case answer == Ladder:
		return s.judgeLadder(words)
	}
	return s.judgeAll(output)
}

func (s solution) judgeNumber(words []string) verdict {
	if len(words) == 0 {
		return fault(Unreadable, "The program printed nothing. It should print a number, 0 if there is no ladder.")
	}
	number, err := strconv.Atoi(words[0])
	if err != nil || len(words) > 1 || strconv.Itoa(number) != words[0] {
		return fault(Unreadable, "The output is not just a whole number. "+debugAdvice)
	}
	return s.judgeLength(number)
}

func (s solution) judgeLength(length int) verdict {
	var v verdict
	shortest := len(s.ladder)
	switch {
	case length == shortest:
	case length < 0:
		v = fault(Unreadable, "A length is never negative. Print 0 if there is no ladder.")
	case shortest == 0:
		v = fault(Invented, "The program found a ladder, but there is none: "+s.whyNone()+".")
	case length == 0:
		v = fault(Missed, "The program found no ladder, but there is one.")
	case length < shortest:
		v = fault(TooShort, fmt.Sprintf("The answer is too small: a shortest ladder has %d words.", shortest))
	default:
		v = fault(TooLong, fmt.Sprintf("A ladder of %d words is not the shortest: %d are enough.", length, shortest))
	}
	return v.showing(mistake.Output{Number: length})
}

func (s solution) whyNone() string {
	const unlisted = "%q is not in the list, as --ends %s requires"
	switch {
	case s.Ends != solver.EndsNone && !s.Lists(s.To):
		return fmt.Sprintf(unlisted, s.To, s.Ends)
	case s.Ends == solver.EndsBoth && !s.Lists(s.From):
		return fmt.Sprintf(unlisted, s.From, s.Ends)
	}
	return "no chain of listed words joins the two ends"
}

func (s solution) judgeLadder(ladder []string) verdict {
	if v := s.judgeSteps(ladder); v.failed() {
		return v
	}
	return s.judgeLength(len(ladder))
}

// judgeSteps leaves the ends' place in the list to judgeLength, since it decides whether there is any ladder.
func (s solution) judgeSteps(ladder []string) verdict {
	if len(ladder) == 1 && slices.Contains([]string{"0", "-1", "[]"}, ladder[0]) {
		return fault(Unreadable, "The output is not a ladder. Print nothing if there is none.")
	}
	for _, word := range ladder {
		if len(word) != len(s.From) || strings.Trim(word, alphabet) != "" {
			return fault(Unreadable, fmt.Sprintf("%.40q is not a word of this case. %s", word, debugAdvice))
		}
	}
	if ladder[0] != s.From || ladder[len(ladder)-1] != s.To {
		return fault(Illegal, fmt.Sprintf("A ladder must start with %q and end with %q.", s.From, s.To))
	}
	for i, word := range ladder[1:] {
		switch previous := ladder[i]; {
		case !solver.Change.Adjacent(previous, word):
			return fault(Illegal, fmt.Sprintf("The step from %q to %q does not change one letter.", previous, word))
		case word != s.From && word != s.To && !s.Lists(word):
			return fault(Illegal, fmt.Sprintf("The ladder steps on %q, which is not in the list.", word))
		}
	}
	return verdict{}
}

func (s solution) judgeAll(output string) verdict {
	printed := map[string]bool{}
	endsALine := func(r rune) bool { return r == '\n' || r == '\r' }
	for line := range strings.FieldsFuncSeq(output, endsALine) {
		ladder := strings.Fields(line)
		if len(ladder) == 0 {
			continue
		}
		if v := s.judgeLadder(ladder); v.failed() {
			return v
		}
		spaced := strings.Join(ladder, " ")
		if printed[spaced] {
			return fault(Repeated, fmt.Sprintf("The ladder %q is printed more than once.", spaced))
		}
		printed[spaced] = true
	}
	for _, line := range s.lines() {
		if !printed[line] {
			return fault(Missing, fmt.Sprintf("The shortest ladder %q is missing.", line))
		}
	}
	return s.judgeLength(len(s.ladder))
}
