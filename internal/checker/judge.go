package checker

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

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
	reason say.Message
	lost   []string // the ladder that is missing, for that kind

	// evidence is the run as a search's result. It is nil if no search would behave so.
	evidence *mistake.Output
}

func (v verdict) failed() bool { return v.kind != "" }

func fault(kind FailureKind, reason say.Message) verdict { return verdict{kind: kind, reason: reason} }

// commandFault is for what only a whole program can do wrong. The site never runs one, so the reason is in English.
func commandFault(kind FailureKind, format string, args ...any) verdict {
	return fault(kind, say.Verbatim(fmt.Sprintf(format, args...)))
}

func (v verdict) showing(output mistake.Output) verdict {
	v.evidence = &output
	return v
}

const debugAdvice = "Print only the answer, and send debug prints to standard error."

// mostInAnEndlessCase is so few words that even trying every path takes no time, so a time-out means an endless loop.
const mostInAnEndlessCase = 10

// shareFor returns as much of a time limit as a case gets.
func (o Options) shareFor(c testCase, limit time.Duration) time.Duration {
	if o.Hasty && len(c.Words) <= mostInAnEndlessCase {
		return (limit / 4).Truncate(10 * time.Millisecond)
	}
	return limit
}

// timeGiven returns the time after which a case was stopped.
func (q *inquiry) timeGiven(t trial) time.Duration { return q.shareFor(t.testCase, q.limit) }

func (q *inquiry) judge(t trial) verdict {
	// A command's time-out on any but the large cases keeps the kind that scripts know.
	isSlowness := t.isLarge || q.solution != nil && len(t.Words) > mostInAnEndlessCase
	outOfTime := mistake.Output{Trouble: mistake.OutOfTime}
	given := say.Seconds(q.timeGiven(t).Seconds())
	switch {
	case t.Trouble == runner.Flooded:
		return commandFault(Flooded, "The program printed more than 1 MB, and was stopped.")
	case t.Trouble == runner.TimedOut && isSlowness:
		reason := say.Text("check.too-slow").Count("words", len(t.Words)).Part("time", given)
		return fault(TooSlow, reason).showing(outOfTime)
	case t.Trouble == runner.TimedOut:
		return fault(TimedOut, say.Text("check.timed-out").Part("time", given)).showing(outOfTime)
	case t.Crash.OutOfMemory && isSlowness:
		return fault(TooSlow, say.Text("check.does-too-much").Count("words", len(t.Words))).showing(outOfTime)
	case t.Crash.Python2:
		return fault(NotLoaded, python2())
	case t.Trouble == runner.Crashed:
		return fault(Crashed, crashReason(t.Crash)).showing(mistake.Output{Trouble: mistake.Crashed})
	case t.Trouble == runner.LostChild:
		return commandFault(LeftChild, "The program left a child process running, which could not be stopped.")
	case t.Trouble == runner.LeftChild:
		return commandFault(LeftChild, "The program left a child process running, which has been stopped.")
	case t.Returned != nil:
		return t.right.judgeValue(*t.Returned, q.Answer)
	}
	return t.right.judgeOutput(t.Printed, q.Answer)
}

func python2() say.Message { return say.Text("check.python-2") }

func crashReason(crash runner.Crash) say.Message {
	switch {
	case crash.OutOfMemory:
		return say.Text("check.out-of-memory")
	case crash.TooDeep:
		return say.Text("check.too-deep")
	case crash.Message == "exit status 0":
		return say.Text("check.exited")
	}
	return say.Text("check.crashed").With("error", Printable(crash.Message))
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
		return commandFault(Unreadable,
			"The program printed nothing. It should print a number, 0 if there is no ladder.")
	}
	number, err := strconv.Atoi(words[0])
	if err != nil || len(words) > 1 || strconv.Itoa(number) != words[0] {
		return commandFault(Unreadable, "The output is not just a whole number. "+debugAdvice)
	}
	return s.judgeLength(number)
}

func (s solution) judgeLength(length int) verdict {
	var v verdict
	shortest := len(s.ladder)
	switch {
	case length == shortest:
	case length < 0:
		v = commandFault(Unreadable, "A length is never negative. Print 0 if there is no ladder.")
	case shortest == 0:
		v = fault(Invented, s.whyNone())
	case length == 0:
		v = fault(Missed, say.Text("check.missed"))
	case s.Output == problem.Moves:
		v = fault(TooLong, say.Text("check.mutations").Count("got", length-1).Count("want", shortest-1))
		if length < shortest {
			v.kind = TooShort
		}
	case length < shortest:
		v = fault(TooShort, say.Text("check.too-short").Count("want", shortest))
	default:
		v = fault(TooLong, say.Text("check.too-long").Count("got", length).Count("want", shortest))
	}
	if s.Output == problem.Moves {
		length--
	}
	return v.showing(mistake.Output{Number: length})
}

func (s solution) whyNone() say.Message {
	given := Given(s.Problem)
	unlisted := given.From
	switch {
	case s.Ends != solver.EndsNone && !s.Lists(s.To):
		unlisted = given.To
	case s.Ends != solver.EndsBoth || s.Lists(s.From):
		return say.Text("check.invented")
	}
	return say.Text("check.invented-unlisted").Word("word", unlisted)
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
		return commandFault(Unreadable, "The output is not a ladder. Print nothing if there is none.")
	}
	for _, word := range ladder {
		if len(word) != len(s.From) || strings.Trim(word, alphabet) != "" {
			return commandFault(Unreadable, "%.40q is not a word of this case. %s", word, debugAdvice)
		}
	}
	if ladder[0] != s.From || ladder[len(ladder)-1] != s.To {
		return fault(Illegal, say.Text("check.wrong-ends").Word("from", s.From).Word("to", s.To))
	}
	for i, word := range ladder[1:] {
		switch previous := ladder[i]; {
		case !solver.Change.Adjacent(previous, word):
			return fault(Illegal, say.Text("check.false-step").Word("from", previous).Word("to", word))
		case word != s.From && word != s.To && !s.Lists(word):
			return fault(Illegal, say.Text("check.unlisted-step").Word("word", word))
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
	return s.judgeLadders(ladders, s.judgeLadder)
}

func (s solution) judgeLadders(ladders [][]string, judgeOne func([]string) verdict) verdict {
	has := map[string]bool{}
	for _, ladder := range ladders {
		if v := judgeOne(ladder); v.failed() {
			return v
		}
		spaced := strings.Join(ladder, " ")
		if has[spaced] {
			return fault(Repeated, say.Text("check.repeated-ladder").With("ladder", spaced))
		}
		has[spaced] = true
	}
	for _, line := range s.lines() {
		if !has[line] {
			v := fault(Missing, say.Text("check.missing-ladder").With("ladder", line))
			v.lost = strings.Fields(line)
			return v
		}
	}
	return s.judgeLength(len(s.ladder))
}
