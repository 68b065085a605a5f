package checker

import (
	"math/rand/v2"
	"slices"

	"wordladder/internal/dictionary"
	"wordladder/internal/mistake"
	"wordladder/internal/problem"
	"wordladder/internal/source"
	"wordladder/solver"
)

const alphabet = "abcdefghijklmnopqrstuvwxyz"

// A testCase is a problem, and what else it takes to run it and to explain a failure.
type testCase struct {
	problem.Problem
	file      []byte           // the course's dictionary, for a function that takes a path
	miniature *problem.Problem // a case of the same shape that is small enough to record, if this is a trap
	isLarge   bool
	grows     bool // It is one of the sizes on which growth is measured.
	isFiller  bool // It is one of hundreds, so that passing it says little about a mistake.
}

// A group is cases that test one thing. A program gets credit for each group that it passes.
type group struct {
	name  string
	cases func() []testCase // They are made only if the check gets that far.
}

func plain(problems ...[]problem.Problem) (cases []testCase) {
	for _, p := range slices.Concat(problems...) {
		cases = append(cases, testCase{Problem: p})
	}
	return cases
}

// GroupNames returns the names of the groups of cases, in the order in which they are run.
func (o Options) GroupNames() []string {
	names := []string{"examples", "detours", "letters", "ends", "random"}
	if o.Own != nil {
		names = slices.Insert(names, 0, "own")
	}
	if o.Course != nil {
		names = append(names, "dictionary")
	}
	if !o.NoSpeed {
		names = append(names, "speed")
	}
	return names
}

// groups returns what a program is tested on. The telltales come first, so that a classic mistake shows on a few real
// words. A command gets few cases, since it may take a quarter of a second to start; a function gets hundreds more.
func groups(o Options, blocked dictionary.Blocklist) (all []group) {
	byName := map[string]func() []testCase{
		"own":        o.ownCases,
		"examples":   func() []testCase { return plain(mistake.Telltales, examples, judgesExamples) },
		"detours":    func() []testCase { return plain(detours(blocked)) },
		"letters":    func() []testCase { return plain(chains()) },
		"ends":       func() []testCase { return plain(unlistedEnds, equalEnds(o)) },
		"random":     func() []testCase { return slices.Concat(fillers(o, blocked), plain(randomCases(o, blocked))) },
		"dictionary": func() []testCase { return o.Course.cases(o) },
		"speed":      func() []testCase { return speedCases(o.Answer, blocked) },
	}
	for _, name := range o.GroupNames() {
		all = append(all, group{name, func() []testCase { return o.adapt(name, byName[name]()) }})
	}
	return all
}

// adapt puts a group's cases on the terms of the problem that is being solved.
func (o Options) adapt(group string, cases []testCase) []testCase {
	if group == "own" {
		return cases
	}
	for i := range cases {
		// Whether an end is listed is the very thing that those two groups vary.
		cases[i].Problem = o.restate(cases[i].Problem, group != "ends" && group != "random")
	}
	if o.Answer == moves {
		return geneCases(group, cases)
	}
	return cases
}

func (o Options) ownCases() (cases []testCase) {
	for _, p := range o.Own {
		cases = append(cases, testCase{Problem: o.Posed(p), isLarge: len(p.Words) > mostInALink})
	}
	return cases
}

// Posed returns a learner's own problem on the terms of the check.
func (o Options) Posed(p problem.Problem) problem.Problem {
	p.Output = problem.Words
	if o.Answer == moves {
		p.Output = problem.Moves
	}
	return o.restate(p, false)
}

// restate puts a classic problem under the rule for the ends. If it is to keep its answer, that may list its start.
func (o Options) restate(p problem.Problem, keepsItsAnswer bool) problem.Problem {
	p.Ends = o.Ends
	if o.Listed || keepsItsAnswer && o.Ends == solver.EndsBoth {
		p = listing(p, p.From)
	}
	if o.Listed {
		p = listing(p, p.To)
	}
	return p
}

func listing(p problem.Problem, word string) problem.Problem {
	if !p.Lists(word) {
		p.Words = slices.Concat(p.Words, []string{word})
	}
	return p
}

// examples are small cases on which programs are known to go wrong.
var examples = []problem.Problem{
	problem.Textbook,
	problem.Classic("hit", "cog", "hot hog dot dog lot log cog"),
	problem.Classic("nay", "ham", "hag ham hap lag lay nap nay"),
	problem.Classic("red", "tax", "ted tex red tax tad den rex pee"), // Two of its ladders share a middle word.
	problem.Classic("cat", "dog", "dog"),
	problem.Classic("stop", "spot", "spot tops pots"), // An anagram is not a move.
	problem.Classic("a", "c", "c"),
	problem.Classic("z", "a", "a b c z"),
	problem.Classic("a", "z", "b"),
}

// judgesExamples are those that LeetCode, NeetCode and GeeksforGeeks give, apart from the textbook's.
var judgesExamples = []problem.Problem{
	problem.Classic("hit", "cog", "hot dot dog lot log"),
	problem.Classic("cat", "sag", "bat bag sag dag dot"),
	problem.Classic("cat", "sag", "bat bag sat dag dot"),
	problem.Classic("der", "dfs", "des der dfr dgt dfs"),
	problem.Classic("gedk", "geek", "geek gefk"),
}

// unlistedEnds tell the three rules apart.
var unlistedEnds = []problem.Problem{
	problem.Classic("cold", "warm", "cord card ward warm"),
	problem.Classic("cold", "warm", "cold cord card ward"),
	problem.Classic("cold", "warm", "cord card ward"),
	problem.Classic("cat", "hot", "cot hat"), // Two ends meet here, unless the goal is looked for in the list.
}

// equalEnds returns the case that a course with a dictionary file tests, and that the judges promise never to give.
func equalEnds(o Options) []problem.Problem {
	if o.solution == nil || o.solution.Container != source.Path || o.Answer != Ladder {
		return nil
	}
	return []problem.Problem{problem.Classic("cold", "cold", "cold cord")}
}

// chains returns lists that are one long ladder. The first two put every letter in every position.
func chains() []problem.Problem {
	return []problem.Problem{chain(5, 0, 13), chain(5, 13, 26), chain(10, 0, 25)}
}

// chain returns a ladder that moves each position in turn one letter on, from one round to another.
// The list is shuffled, so that its order is no help.
func chain(letters, firstRound, lastRound int) problem.Problem {
	letter := func(round, at int) byte { return alphabet[(round+7*at)%len(alphabet)] }
	start := make([]byte, letters)
	for at := range start {
		start[at] = letter(firstRound, at)
	}
	p := problem.Classic(string(start), string(start), "")
	for round := firstRound + 1; round <= lastRound; round++ {
		for at := range letters {
			p.To = with(p.To, at, letter(round, at))
			p.Words = append(p.Words, p.To)
		}
	}
	shuffle(rand.New(rand.NewPCG(0, 0)), p.Words)
	return p
}

// with returns a word with one letter replaced.
func with(word string, at int, letter byte) string { return word[:at] + string(letter) + word[at+1:] }

func shuffle(random *rand.Rand, words []string) {
	random.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
}
