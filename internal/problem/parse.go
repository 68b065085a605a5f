package problem

import (
	"slices"
	"strings"

	"wordladder/internal/say"
)

// A Part is one of the three values of a problem.
type Part uint8

const (
	Start Part = iota
	Goal
	List
)

// names are those that the parts go by, in lower case and without underscores.
var names = map[string]Part{
	"beginword": Start, "startword": Start, "startgene": Start, "start": Start, "begin": Start,
	"endword": Goal, "targetword": Goal, "endgene": Goal, "end": Goal, "target": Goal,
	"wordlist": List, "worddict": List, "bank": List, "dict": List, "dictionary": List, "arr": List,
	"words": List, "s": Start, "e": Goal,
}

// partNamed returns the part that a name stands for, and the name as the table has it.
func partNamed(text string) (part Part, name string, known bool) {
	name = strings.ToLower(strings.ReplaceAll(text, "_", ""))
	name = strings.TrimLeftFunc(name, func(r rune) bool { return r > 'z' }) // Chinese has no space before it.
	part, known = names[name]
	return part, name, known
}

// An Error is why some text is not a problem.
type Error struct {
	Missing  []Part
	Several  bool   // It holds more than one problem.
	Unclosed bool   // The list is cut short.
	Abridged bool   // The list has dots in place of some of its words.
	NotAWord string // a value
}

func (e *Error) Error() string { return e.Explain().String() }

// Explain words the error.
func (e *Error) Explain() say.Message {
	switch {
	case e.Several:
		return say.Text("paste.several")
	case e.Unclosed:
		return say.Text("paste.unclosed")
	case e.Abridged:
		return say.Text("paste.abridged")
	case e.Missing == nil:
		return say.Text("paste.not-a-word").Quote("value", e.NotAWord)
	}
	all := []say.Message{say.Text("paste.start"), say.Text("paste.goal"), say.Text("paste.list")}
	var missing []say.Message
	for _, part := range e.Missing {
		missing = append(missing, all[part])
	}
	return say.Text("paste.missing").Part("parts", say.And(missing))
}

// A Case is a problem, with the answer that its text gives.
type Case struct {
	Problem
	Stated *int // It is nil unless the text gives a number.
}

// Parse reads text that has one problem, as [ParseAll] does.
func Parse(text string) (Problem, error) {
	cases, err := ParseAll(text)
	if err != nil {
		return Problem{}, err
	}
	if len(cases) > 1 {
		return Problem{}, &Error{Several: true}
	}
	return cases[0].Problem, nil
}

// ParseAll reads each different problem in some text, and ignores what stands round them. Their values may be named,
// or bare and in order. It returns at least one, or an [*Error].
func ParseAll(text string) (cases []Case, err error) {
	readings := read(text)
	for _, r := range readings {
		if r.fault != nil {
			return nil, r.fault
		}
		if !r.isWhole() {
			continue
		}
		p, err := r.problem()
		if err != nil {
			return nil, err
		}
		isRepeat := slices.ContainsFunc(cases, func(c Case) bool { return c.TestCase() == p.TestCase() })
		if !isRepeat {
			cases = append(cases, Case{p, r.stated})
		}
	}
	if cases == nil {
		return nil, &Error{Missing: readings[0].missing()}
	}
	// An answer of [] shows that a text is about every ladder, but any one of its cases may have no answer given.
	if slices.ContainsFunc(readings, func(r *reading) bool { return r.wantsLadders }) || namesFindLadders(text) {
		for i := range cases {
			cases[i].Output = Ladders
		}
	}
	return cases, nil
}

func namesFindLadders(text string) bool {
	return strings.Contains(text, "findLadders") || strings.Contains(text, "findSequences")
}

// Resembles reports whether text is meant as a problem, whole or not, rather than as a list of words.
func Resembles(text string) bool {
	namesAnEnd := func(name string) bool { return strings.HasSuffix(name, "word") || strings.HasSuffix(name, "gene") }
	return slices.ContainsFunc(read(text), func(r *reading) bool {
		hasAList := r.found[List] || r.fault != nil
		whole := r.found[Start] && r.found[Goal] && hasAList && strings.ContainsAny(text, "[{(［【")
		return whole || slices.ContainsFunc(r.names[:List], namesAnEnd)
	})
}
