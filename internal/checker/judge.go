package checker

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"wordladder/internal/mistake"
	"wordladder/internal/problem"
	"wordladder/internal/runner"
	"wordladder/internal/say"
	"wordladder/solver"
)

// A FailureKind is a way to fail a case. Its value is its name in JSON.
type FailureKind string

const (
	Crashed   FailureKind = "crashed"
	TimedOut  FailureKind = "timed-out"
	TooSlow   FailureKind = "too-slow" // It ran out of time on a case that is long enough for that to be slowness.
	NotLoaded FailureKind = "error"    // The code does not compile or load, or has no function to call.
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
	lost   []string // the ladder that is missing, for that kind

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

// mostInAnEndlessCase is so few words that even trying every path takes no time, so a time-out means an endless loop.
const mostInAnEndlessCase = 10

func (q *inquiry) judge(t trial) verdict {
	// A command's time-out on any but the large cases keeps the kind that scripts know.
	isSlowness := t.isLarge || q.solution != nil && len(t.Words) > mostInAnEndlessCase
	outOfTime := mistake.Output{Trouble: mistake.OutOfTime}
	switch {
	case t.Trouble == runner.Flooded:
		return fault(Flooded, "The program printed more than 1 MB, and was stopped.")
	case t.Trouble == runner.TimedOut && isSlowness:
		const reason = "The program is too slow: on a list of %s words it was stopped after %s."
		return fault(TooSlow, fmt.Sprintf(reason, say.Number(len(t.Words)), q.limit)).showing(outOfTime)
	case t.Trouble == runner.TimedOut:
		reason := fmt.Sprintf("The program ran out of time: it was stopped after %s.", q.limit)
		return fault(TimedOut, reason).showing(outOfTime)
	case t.Crash.OutOfMemory && isSlowness:
		const reason = "The program does too much: on a list of %s words it ran out of memory."
		return fault(TooSlow, fmt.Sprintf(reason, say.Number(len(t.Words)))).showing(outOfTime)
	case t.Crash.Python2:
		return fault(NotLoaded, python2)
	case t.Trouble == runner.Crashed:
		return fault(Crashed, crashReason(t.Crash)).showing(mistake.Output{Trouble: mistake.Crashed})
	case t.Trouble == runner.LostChild:
		return fault(LeftChild, "The program left a child process running, which could not be stopped.")
	case t.Trouble == runner.LeftChild:
		return fault(LeftChild, "The program left a child process running, which has been stopped.")
	case t.Returned != nil:
		return t.right.judgeValue(*t.Returned, q.Answer)
	}
	return t.right.judgeOutput(t.Printed, q.Answer)
}

const python2 = "This is Python 2, and the check runs Python 3, as the judges now do. " +
	"Write print(…) with parentheses, range for xrange, and items for iteritems."

func crashReason(crash runner.Crash) string {
	switch {
	case crash.OutOfMemory:
		return "The program ran out of memory."
	case crash.TooDeep:
		return "The program's calls went too deep, and it ran out of stack."
	}
	return fmt.Sprintf("The program crashed (%s).", Printable(crash.Message))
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
	case s.Output == problem.Moves:
		v = fault(TooLong, fmt.Sprintf("The answer is %d, and the fewest mutations are %d.", length-1, shortest-1))
		if length < shortest {
			v.kind = TooShort
		}
	case length < shortest:
		v = fault(TooShort, fmt.Sprintf("The answer is too small: a shortest ladder has %d words.", shortest))
	default:
		v = fault(TooLong, fmt.Sprintf("A ladder of %d words is not the shortest: %d are enough.", length, shortest))
	}
	if s.Output == problem.Moves {
		length--
	}
	return v.showing(mistake.Output{Number: length})
}

func (s solution) whyNone() string {
	const unlisted = "%q is not in the list, as --ends %s requires"
	given := Given(s.Problem)
	switch {
	case s.Ends != solver.EndsNone && !s.Lists(s.To):
		return fmt.Sprintf(unlisted, given.To, s.Ends)
	case s.Ends == solver.EndsBoth && !s.Lists(s.From):
		return fmt.Sprintf(unlisted, given.From, s.Ends)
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
	var ladders [][]string
	endsALine := func(r rune) bool { return r == '\n' || r == '\r' }
	for line := range strings.FieldsFuncSeq(output, endsALine) {
		if ladder := strings.Fields(line); len(ladder) > 0 {
			ladders = append(ladders, ladder)
		}
	}
	return s.judgeLadders(ladders, s.judgeLadder, "printed")
}

func (s solution) judgeLadders(ladders [][]string, judgeOne func([]string) verdict, given string) verdict {
	has := map[string]bool{}
	for _, ladder := range ladders {
		if v := judgeOne(ladder); v.failed() {
			return v
		}
		spaced := strings.Join(ladder, " ")
		if has[spaced] {
			return fault(Repeated, fmt.Sprintf("The ladder %q is %s more than once.", spaced, given))
		}
		has[spaced] = true
	}
	for _, line := range s.lines() {
		if !has[line] {
			v := fault(Missing, fmt.Sprintf("The shortest ladder %q is missing.", line))
			v.lost = strings.Fields(line)
			return v
		}
	}
	return s.judgeLength(len(s.ladder))
}
