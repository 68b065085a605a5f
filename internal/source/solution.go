package source

import (
	"slices"
	"strings"

	"wordladder/internal/say"
)

// A Task is the problem that a function solves, which decides what it is given and what it must return.
type Task uint8

const (
	Unsettled    Task = iota // Only what the function returns can tell.
	Length                   // LeetCode 127
	AllLadders               // LeetCode 126
	Mutations                // LeetCode 433
	UnlistedGoal             // LintCode 120, and LeetCode 127 as it once was
	OneLadder
)

// A Container is the form in which a function takes its words. Its value is its name for the drivers.
type Container string

const (
	List Container = "list"
	Set  Container = "set"
	Path Container = "path" // of a file with a word on each line
)

// A Solution is the function to check, and how to call it.
type Solution struct {
	Program
	Function
	Task      Task
	Container Container
	WordsAt   int // the place of the words among the three arguments; the start comes before the goal
}

// usualNames start the names that judges and courses give, in lower case and without underscores.
// A name takes the first that fits.
var usualNames = []struct {
	prefix string
	task   Task
}{
	{"ladderlength", Length}, {"wordladderlength", Length},
	{"findladders", AllLadders}, {"findsequences", AllLadders},
	{"minmutation", Mutations},
	{"wordladder", Unsettled}, {"findladder", Unsettled}, {"transform", Unsettled},
}

// A likeness is how near a function's name is to a usual one.
type likeness uint8

const (
	unlike likeness = iota
	likeACourse
	likeAJudge
	asAJudge
)

func (f Function) recognise() (Task, likeness) {
	name := strings.ReplaceAll(strings.ToLower(f.Name), "_", "")
	for _, usual := range usualNames {
		switch {
		case !strings.HasPrefix(name, usual.prefix):
		case usual.task == Unsettled:
			return Unsettled, likeACourse
		case name == usual.prefix:
			return usual.task, asAJudge
		default:
			return usual.task, likeAJudge
		}
	}
	return Unsettled, unlike
}

// HasAUsualName reports whether the function is named as a judge or a course would name it.
func (f Function) HasAUsualName() bool {
	_, like := f.recognise()
	return like != unlike
}

// takesThree reports whether the function can be called with two words and a list.
func (f Function) takesThree() bool {
	return len(f.Params) == 3 || len(f.Params) > 3 && f.Params[3].Optional
}

// Unfit is the error for a program in which the function to check cannot be picked out.
type Unfit struct {
	Why        say.Message
	Candidates []string // the functions that it could be, if there are several
}

func (u *Unfit) Error() string { return u.Why.String() }

// ErrNoFunction reports a file that has nothing like a solution.
var ErrNoFunction error = &Unfit{Why: say.Text("source.no-function")}

// Solution finds the function to check: the one that is called so, unless call is "".
func (p Program) Solution(call string) (Solution, error) {
	f, err := p.choose(call)
	if err != nil {
		return Solution{}, err
	}
	if !f.takesThree() {
		why := say.Text("source.not-three").With("name", f.Name).Count("line", f.Line).Count("count", len(f.Params))
		return Solution{}, &Unfit{Why: why}
	}
	s := Solution{Program: p, Function: f, WordsAt: f.wordsAt()}
	words := f.Params[s.WordsAt]
	s.Container = words.container()
	task, like := f.recognise()
	s.Task = task
	if s.Task == Unsettled {
		s.Task = taskOfResult(f.Result)
	}
	if s.Task == Length && like >= likeAJudge && words.isOfTheOlderForm() {
		s.Task = UnlistedGoal
	}
	return s, nil
}

func (p Program) choose(call string) (Function, error) {
	var best []Function
	bestScore := -1
	for _, f := range p.functions() {
		score := p.score(f, call)
		if score > bestScore {
			best, bestScore = nil, score
		}
		if score == bestScore {
			// A later function of the same name replaces an earlier one, as it does when the program runs.
			best = append(slices.DeleteFunc(best, func(other Function) bool { return other.Name == f.Name }), f)
		}
	}
	switch {
	case bestScore < 0 && call != "":
		return Function{}, &Unfit{Why: say.Text("source.no-such-function").With("name", call)}
	case bestScore < 0:
		return Function{}, ErrNoFunction
	case len(best) > 1:
		names := make([]string, len(best))
		for i, f := range best {
			names[i] = f.Name
		}
		why := say.Text("source.several").Part("names", say.Or(say.Each(names, say.Verbatim)))
		return Function{}, &Unfit{Why: why, Candidates: names}
	}
	return best[0], nil
}

// score is higher the likelier a function is to be the solution, and negative if it cannot be. In order of weight:
// it takes three arguments, has a usual name, is not another function's helper, and is in the class Solution.
func (p Program) score(f Function, call string) (score int) {
	_, like := f.recognise()
	isNamed := f.Name == call || f.Class+"."+f.Name == call
	if call != "" && !isNamed || call == "" && like == unlike && !f.takesThree() || f.Name == "__init__" {
		return -1
	}
	score = 4 * int(like)
	if f.takesThree() {
		score += 16
	}
	if !p.isHelper(f) {
		score += 2
	}
	if f.Class == "Solution" {
		score++
	}
	return score
}

// isHelper reports whether a function's name is used within another that could be the solution.
func (p Program) isHelper(f Function) bool {
	all := p.functions()
	return slices.ContainsFunc(p.tokens, func(t token) bool {
		var within Function
		for _, other := range all {
			if other.Line <= t.line {
				within = other
			}
		}
		return t.text == f.Name && t.column > 0 && within.Name != f.Name && within.takesThree()
	})
}

func mentions(text string, parts ...string) bool {
	text = strings.ToLower(text)
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

// wordsAt goes by the types of the parameters, and then by their names.
func (f Function) wordsAt() int {
	const last = 2
	for at := last; at >= 0; at-- {
		if mentions(f.Params[at].Type, "list", "vector", "set", "[", "collection") {
			return at
		}
	}
	for at := last; at >= 0; at-- {
		if mentions(f.Params[at].Name, "words", "list", "dict", "bank", "arr", "file", "path") {
			return at
		}
	}
	return last
}

// isOfTheOlderForm reports whether the words come as they did when the goal did not have to be among them.
func (p Param) isOfTheOlderForm() bool {
	return mentions(p.Type, "set", "map[") || p.Name == "dict" || p.Name == "wordDict"
}

func (p Param) container() Container {
	switch {
	case mentions(p.Type, "set", "map["):
		return Set
	case mentions(p.Type, "list", "vector", "[", "collection"):
		return List
	case mentions(p.Name, "file", "path") || mentions(p.Type, "str", "path"):
		return Path
	case p.isOfTheOlderForm() || mentions(p.Name, "set"):
		return Set
	}
	return List
}

// taskOfResult goes by how many collections are nested in a declared type.
func taskOfResult(declared string) Task {
	declared = strings.ToLower(declared)
	nesting := 0
	for _, collection := range []string{"list", "vector", "deque", "stack", "[]"} {
		nesting += strings.Count(declared, collection)
	}
	switch {
	case nesting > 1:
		return AllLadders
	case nesting == 1 && strings.Contains(declared, "str"):
		return OneLadder
	case mentions(declared, "int", "long", "size_t"):
		return Length
	}
	return Unsettled
}
