package problem

import (
	"slices"
	"strings"

	"wordladder/internal/say"
	"wordladder/solver"
	"wordladder/solver/wordlist"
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
}

// An Error is why some text is not a problem.
type Error struct {
	Missing  []Part
	Several  bool   // It holds more than one problem.
	Unclosed bool   // The list is cut short.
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

// A reading is the parts that have been found in some text, as they were written.
type reading struct {
	values [3][]string // The first two hold one each.
	found  [3]bool
	names  [3]string
	fault  *Error
}

// Parse reads a problem, and ignores what stands round it, such as its expected output. Its
// values may be named, or bare and in order. The error is an [*Error].
func Parse(text string) (Problem, error) {
	r := read(text)
	if r.fault != nil {
		return Problem{}, r.fault
	}
	var missing []Part
	for part := range List + 1 {
		if !r.found[part] {
			missing = append(missing, part)
		}
	}
	if missing != nil {
		return Problem{}, &Error{Missing: missing}
	}
	return r.problem()
}

// Resembles reports whether text is meant as a problem, whole or not, rather than as a list of words.
func Resembles(text string) bool {
	r := read(text)
	namesAnEnd := func(name string) bool { return strings.HasSuffix(name, "word") || strings.HasSuffix(name, "gene") }
	whole := r.found == [3]bool{true, true, true} && strings.ContainsAny(text, "[{(［【")
	return whole || slices.ContainsFunc(r.names[:List], namesAnEnd)
}

func read(text string) (r reading) {
	tokens := tokenize(text)
	for i := 0; i+1 < len(tokens); i++ {
		name := strings.ToLower(strings.ReplaceAll(tokens[i].text, "_", ""))
		name = strings.TrimLeftFunc(name, func(r rune) bool { return r > 'z' }) // Chinese has no space before it.
		if part, known := names[name]; known && tokens[i+1].kind == assign {
			r.readNamed(part, name, tokens[i+2:])
		}
	}
	if r.names == [3]string{} {
		r.readBare(tokens)
	}
	return r
}

func (r *reading) readNamed(part Part, name string, after []token) {
	r.names[part] = name
	nextIsAName := len(after) > 1 && after[1].kind == assign
	switch {
	case len(after) == 0 || nextIsAName:
	case part != List && after[0].isValue():
		r.set(part, []string{after[0].text})
	case part == List:
		r.readList(after)
	}
}

// readList takes the first brackets that hold anything, which skips those of `new String[]{…}`.
func (r *reading) readList(tokens []token) {
	start := slices.IndexFunc(tokens, func(t token) bool { return t.kind != bare })
	if start < 0 || tokens[start].kind != opening {
		return
	}
	var words []string
	for at := start + 1; at < len(tokens) && tokens[at].kind != assign; at++ {
		reopens := at+1 < len(tokens) && tokens[at+1].kind == opening
		switch t := tokens[at]; {
		case t.kind == opening: // What stood before it was code, as in `set(list([…]))`.
			words = nil
		case t.isValue():
			words = append(words, t.text)
		case words != nil || !reopens:
			r.set(List, words)
			return
		}
	}
	r.fault = &Error{Unclosed: true}
}

func (r *reading) set(part Part, values []string) {
	if r.found[part] && !slices.Equal(r.values[part], values) {
		r.fault = &Error{Several: true}
	}
	r.values[part], r.found[part] = values, true
}

// readBare takes the two values before each list in brackets, or else lines without any.
func (r *reading) readBare(tokens []token) {
	if !slices.ContainsFunc(tokens, func(t token) bool { return t.kind == opening }) {
		r.readLines(tokens)
		return
	}
	for at, t := range tokens {
		if t.kind != opening {
			continue
		}
		afterTwo := at >= 2 && tokens[at-2].isValue() && tokens[at-2].kind == tokens[at-1].kind
		sameLength := afterTwo && wordlist.Letters(tokens[at-2].text) == wordlist.Letters(tokens[at-1].text)
		isPair := afterTwo && (tokens[at-1].kind == quoted || at == 2 && sameLength)
		if isPair {
			r.set(Start, []string{tokens[at-2].text})
			r.set(Goal, []string{tokens[at-1].text})
		}
		if isPair || !r.found[List] {
			r.readList(tokens[at:])
		}
	}
}

// readLines takes two words, on one line or two, and a list on the lines after them.
func (r *reading) readLines(tokens []token) {
	if len(tokens) == 0 || slices.ContainsFunc(tokens, func(t token) bool { return !t.isValue() }) {
		return
	}
	if len(tokens) > 2 && tokens[2].line == tokens[1].line {
		return
	}
	for at, t := range tokens {
		part := Part(min(at, int(List)))
		r.values[part], r.found[part] = append(r.values[part], t.text), true
	}
}

func (r *reading) problem() (Problem, error) {
	for _, values := range r.values {
		for i, value := range values {
			word, err := wordlist.Normalize(value)
			if err != nil {
				return Problem{}, &Error{NotAWord: value}
			}
			values[i] = word
		}
	}
	p := Problem{From: r.values[Start][0], To: r.values[Goal][0], Words: r.values[List]}
	p.Ends, p.Output = solver.EndsGoal, Words
	switch list := r.names[List]; {
	case list == "bank", list == "" && isGene(p.From) && isGene(p.To):
		p.Output = Moves
	case strings.Contains(list, "dict"):
		p.Ends = solver.EndsNone
	}
	return p, nil
}

func isGene(word string) bool { return len(word) == 8 && strings.Trim(word, "acgt") == "" }
