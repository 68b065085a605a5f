package problem

import (
	"slices"
	"strconv"
	"strings"

	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// A reading is the parts of one problem that have been found in some text, as they were written.
type reading struct {
	values [3][]string // The first two hold one each.
	found  [3]bool
	names  [3]string
	fault  *Error

	stated       *int // the answer that the text expects, if that is a number
	isExpected   bool // That answer was labelled as the expected one, and not as an output.
	wantsLadders bool // The answer that it gives is a list of ladders.
}

func (r *reading) isWhole() bool { return r.missing() == nil }

func (r *reading) missing() (parts []Part) {
	for part := range List + 1 {
		if !r.found[part] {
			parts = append(parts, part)
		}
	}
	return parts
}

// A reader cuts text into readings, of which there is always one.
type reader struct{ readings []*reading }

func read(text string) []*reading {
	tokens := tokenize(text)
	r := &reader{[]*reading{{}}}
	named := namesAPart(tokens)
	hasBrackets := slices.ContainsFunc(tokens, func(t token) bool { return t.kind == opening })
	if !named && !hasBrackets {
		r.readLines(tokens)
		return r.readings
	}
	for at, t := range tokens {
		if t.kind == opening && !named {
			r.readBare(tokens, at)
		}
		if t.kind == bare {
			r.current().readAnswer(strings.ToLower(t.text), tokens[at+1:])
		}
		if !isAssignment(tokens, at) {
			continue
		}
		if part, name, known := partNamed(t.text); known {
			r.readNamed(part, name, tokens[at+2:])
		}
	}
	return r.readings
}

func isAssignment(tokens []token, at int) bool {
	return at+1 < len(tokens) && tokens[at+1].kind == assign
}

func namesAPart(tokens []token) bool {
	for at, t := range tokens {
		if !isAssignment(tokens, at) {
			continue
		}
		if _, _, known := partNamed(t.text); known {
			return true
		}
	}
	return false
}

func (r *reader) current() *reading { return r.readings[len(r.readings)-1] }

// set gives a part its value. A part that has one already starts another problem.
func (r *reader) set(part Part, name string, values []string) {
	current := r.current()
	if current.found[part] && (current.isWhole() || !slices.Equal(current.values[part], values)) {
		current = &reading{}
		r.readings = append(r.readings, current)
	}
	current.values[part], current.found[part], current.names[part] = values, true, name
}

func (r *reader) readNamed(part Part, name string, after []token) {
	if !r.current().found[part] {
		r.current().names[part] = name
	}
	switch {
	case len(after) == 0 || isAssignment(after, 0):
	case part != List && after[0].isValue():
		r.set(part, name, []string{after[0].text})
	case part == List:
		r.readList(name, after)
	}
}

// readList takes the first brackets that hold anything, which skips those of `new String[]{…}`.
func (r *reader) readList(name string, tokens []token) {
	start := slices.IndexFunc(tokens, func(t token) bool { return t.kind != bare })
	if start < 0 || tokens[start].kind != opening {
		return
	}
	var words []string
	for at := start + 1; at < len(tokens) && tokens[at].kind != assign; at++ {
		reopens := at+1 < len(tokens) && tokens[at+1].kind == opening
		switch t := tokens[at]; {
		case t.kind == ellipsis:
			r.current().fault = &Error{Abridged: true}
			return
		case t.kind == opening: // What stood before it was code, as in `set(list([…]))`.
			words = nil
		case t.isValue():
			words = append(words, t.text)
		case words != nil || !reopens:
			r.set(List, name, words)
			return
		}
	}
	r.current().fault = &Error{Unclosed: true}
}

// readBare takes the list that opens at some token, with the two values before it.
func (r *reader) readBare(tokens []token, at int) {
	afterTwo := at >= 2 && tokens[at-2].isValue() && tokens[at-2].kind == tokens[at-1].kind
	sameLength := afterTwo && wordlist.Letters(tokens[at-2].text) == wordlist.Letters(tokens[at-1].text)
	startsACase := at == 2 || at > 2 && tokens[at-3].kind == closing
	isPair := afterTwo && (tokens[at-1].kind == quoted || startsACase && sameLength)
	if isPair {
		r.set(Start, "", []string{tokens[at-2].text})
		r.set(Goal, "", []string{tokens[at-1].text})
	}
	if isPair || !r.current().found[List] {
		r.readList("", tokens[at:])
	}
}

// readLines takes two words, on one line or two, and a list on the lines after them.
func (r *reader) readLines(tokens []token) {
	if len(tokens) == 0 || slices.ContainsFunc(tokens, func(t token) bool { return !t.isValue() }) {
		return
	}
	if len(tokens) > 2 && tokens[2].line == tokens[1].line {
		return
	}
	current := r.current()
	for at, t := range tokens {
		part := Part(min(at, int(List)))
		current.values[part], current.found[part] = append(current.values[part], t.text), true
	}
}

// readAnswer takes what follows a label such as "Output:". A judge's report of a failure has the program's output
// as well as the expected one, which counts. Any other answer after the first belongs to a case that was not read.
func (r *reading) readAnswer(label string, after []token) {
	isOutput, isExpected := label == "output" || label == "输出", label == "expected" || label == "预期结果"
	if !isOutput && !isExpected || !r.isWhole() {
		return
	}
	if isExpected && len(after) > 0 && strings.EqualFold(after[0].text, "output") {
		after = after[1:]
	}
	if len(after) > 0 && after[0].kind == assign {
		after = after[1:]
	}
	if len(after) == 0 {
		return
	}
	if number, err := strconv.Atoi(after[0].text); err == nil {
		if r.stated == nil || isExpected && !r.isExpected {
			r.stated, r.isExpected = &number, isExpected
		}
		return
	}
	// GeeksforGeeks prints a ladder to a line, with no brackets.
	startsALadder := after[0].kind == bare && strings.EqualFold(after[0].text, r.values[Start][0])
	isAListOfLists := after[0].kind == opening && len(after) > 1 && !after[1].isValue()
	r.wantsLadders = r.wantsLadders || startsALadder || isAListOfLists
}

func (r *reading) problem() (Problem, error) {
	letters := wordlist.Letters(strings.Join(strings.Fields(r.values[Start][0]), ""))
	var words [3][]string
	for part, values := range r.values {
		for _, value := range values {
			// A line that was broken inside a word reaches a field of one line with a space there.
			if joined := strings.Join(strings.Fields(value), ""); wordlist.Letters(joined) == letters {
				value = joined
			}
			word, err := wordlist.Normalize(value)
			if err != nil {
				return Problem{}, &Error{NotAWord: value}
			}
			words[part] = append(words[part], word)
		}
	}
	p := Problem{From: words[Start][0], To: words[Goal][0], Words: words[List], Ends: solver.EndsGoal, Output: Words}
	switch list := r.names[List]; {
	case list == "bank", list == "" && isGene(p.From) && isGene(p.To):
		p.Output = Moves
	case strings.Contains(list, "dict"):
		p.Ends = solver.EndsNone
	}
	return p, nil
}

func isGene(word string) bool { return len(word) == 8 && strings.Trim(word, "acgt") == "" }
