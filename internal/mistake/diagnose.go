package mistake

import (
	"slices"
	"strconv"
	"strings"

	"wordladder/internal/problem"
)

// An Output is what someone's program did on a problem.
type Output struct {
	Trouble Trouble
	Number  int // what it printed, if it had no trouble
}

// A Trouble is a way to give no number.
type Trouble uint8

const (
	NoTrouble Trouble = iota
	Crashed           // A queue that grows for ever may end so too.
	OutOfTime
)

// These start the words for each trouble, as judges and people put them.
var (
	timeWords  = []string{"time", "tle", "hang", "never", "loop", "infinit", "forever", "超时", "时间", "死循环", "tiempo"}
	errorWords = []string{"error", "crash", "exception", "memory", "mle", "overflow", "错", "异常", "内存", "memoria"}
)

// ReadOutput reads an output as someone typed it, such as "4", "Output: 4", "error" or "Time Limit Exceeded".
func ReadOutput(text string) (output Output, understood bool) {
	text = strings.Map(narrow, strings.ToLower(text))
	mentions := func(word string) bool { return strings.Contains(text, word) }
	switch {
	case slices.ContainsFunc(errorWords, mentions): // This comes first, for "runtime error".
		return Output{Trouble: Crashed}, true
	case slices.ContainsFunc(timeWords, mentions):
		return Output{Trouble: OutOfTime}, true
	}
	afterLabel := text[strings.LastIndexByte(text, ':')+1:]
	number, err := strconv.Atoi(strings.TrimSpace(afterLabel))
	return Output{Number: number}, err == nil
}

// narrow turns what an input method types at full width into ASCII.
func narrow(r rune) rune {
	switch {
	case '！' <= r && r <= '～':
		return r - '！' + '!'
	case r == '−':
		return '-'
	}
	return r
}

// String returns the output as [ReadOutput] reads it.
func (o Output) String() string {
	return [...]string{NoTrouble: strconv.Itoa(o.Number), Crashed: "error", OutOfTime: "time limit"}[o.Trouble]
}

// Output returns what a program with some result does, on the terms of the problem.
func (b *Bench) Output(r Result) Output {
	switch {
	case r.Fate != Returns:
		return Output{Trouble: OutOfTime}
	case b.From == b.To:
		return Output{}
	}
	return Output{Number: b.Count(r.Length)}
}

// An Observation is the output of someone's program on one problem.
type Observation struct {
	*Bench
	Got Output
}

// IsWrong reports whether a correct program does otherwise.
func (o Observation) IsWrong() bool { return o.Got != o.Output(o.Right()) }

// Matches reports whether a search with a result does the same.
func (o Observation) Matches(r Result) bool {
	return o.Got == o.Output(r) || o.Got.Trouble == Crashed && r.Fate != Returns
}

// Explain returns the mistakes, each of which would alone give every one of some
// outputs, in some way of writing the program. It returns none if all are right.
//
// The more freedom a program is allowed, the more it can explain. So the usual styles and orders come
// first, and the luck of a hash set's order only if none of those fits.
func Explain(observations ...Observation) []Mistake {
	if !slices.ContainsFunc(observations, Observation.IsWrong) {
		return nil
	}
	for _, fit := range []fit{inAUsualOrder, inAnyOrders} {
		if mistakes := thoseThat(fit, observations); mistakes != nil {
			return mistakes
		}
	}
	return nil
}

// A fit reports whether a mistake, in some style, gives every one of some outputs.
type fit func(Mistake, style, []Observation) bool

func thoseThat(fit fit, observations []Observation) (mistakes []Mistake) {
	for _, m := range All {
		if slices.ContainsFunc(m.styles(), func(s style) bool { return fit(m, s, observations) }) {
			mistakes = append(mistakes, m)
		}
	}
	return mistakes
}

func allFollowFrom(m Mistake, s style, observations []Observation) bool {
	return !slices.ContainsFunc(observations, func(o Observation) bool { return !o.followsFrom(m, s) })
}

func inAUsualOrder(m Mistake, s style, observations []Observation) bool {
	for s.order = range min(m.orders(), firstShuffle) {
		if allFollowFrom(m, s, observations) {
			return true
		}
	}
	return false
}

func inAnyOrders(m Mistake, s style, observations []Observation) bool {
	for _, o := range observations {
		s.order = 0
		for !o.followsFrom(m, s) {
			s.order++
			if s.order == m.orders() {
				return false
			}
		}
	}
	return true
}

func (o Observation) followsFrom(m Mistake, s style) bool { return o.Matches(o.search(m, s).run()) }

// styles returns the styles that change what the mistake gives, but for the order.
func (m Mistake) styles() []style {
	switch m {
	case Stack:
		return []style{{}, {countsRounds: true}, {countsRounds: true, testsOnTaking: true}}
	case NoMarks:
		return []style{{}, {trustsTheList: true}, {ownNeighbour: true}, {ownNeighbour: true, trustsTheList: true}}
	case CountPerWord, LiveSize:
		return onFindingOrTaking(style{}, style{revisitsStart: true}, style{revisitsStart: true, ownNeighbour: true})
	case ChangedList:
		return onFindingOrTaking(style{}, style{revisitsStart: true})
	case FirstMeeting:
		return onFindingOrTaking(style{})
	case GoingDeep:
		return []style{{}, {keepsTheBest: true}}
	}
	return []style{{}}
}

// onFindingOrTaking returns some styles, each with both places for the test of the goal.
func onFindingOrTaking(styles ...style) []style {
	for _, s := range styles {
		s.testsOnTaking = true
		styles = append(styles, s)
	}
	return styles
}

// orders returns how many orders are worth trying.
func (m Mistake) orders() order {
	switch m {
	case Stack, CountPerWord, LiveSize, FirstMeeting, GoingDeep:
		return orders
	}
	return 1
}

// Telltales are tiny problems whose outputs tell apart the mistakes that change an answer.
// Each of those gets one of them wrong, in whichever usual order it tries neighbours.
var Telltales = []problem.Problem{
	problem.Classic("tone", "zone", "zone"),
	// Its start is listed so that a search without marks goes round, whether or not a word is its own neighbour.
	problem.Classic("gave", "wake", "gave wave"),
	problem.Classic("fish", "bird", "bird dish wish"),
	problem.Classic("call", "talk", "call talk tall walk wall"),
	problem.Classic("vast", "case", "case ease east vase"),
	problem.Classic("rack", "task", "back band bank rank tank task"),
	// Its start is not listed, so a search that removes words from a set does not queue the start again.
	problem.Classic("dare", "cart", "bare cart dark dart"),
}
