package listing

import (
	"strings"

	"wordladder/internal/say"
)

// A Task is what a program is to solve. Its words are only letters, so they need no escaping.
type Task struct {
	From, To   string
	Words      []string // The goal must be among them for there to be a ladder.
	Ladder     []string // the answer, or nil
	Ladders    int      // how many shortest ladders there are; only AllLadders says
	GoalAdded  bool     // The problem lets the goal go unlisted, so it has been put among the words.
	OtherRules bool     // The programs only change a letter, so their answer may be another.
}

// Each program has one line with this pair, and one with this list.
const examplePair, exampleWords = `"hit", "cog"`, `"hot", "dot", "dog", "lot", "log", "cog"`

// Program returns the text to copy. In a real language it is a whole program, which answers
// a case on standard input as "wordladder check" expects, and without one solves the problem.
func (l Listing) Program(p Task) string {
	if l.Language == Pseudocode {
		return l.text(l.Algorithm.String())
	}
	replacer := strings.NewReplacer(exampleWords, quoted(p.Words...), examplePair, quoted(p.From, p.To))
	answer := l.Language.source().comment + " " + p.answer(l.Algorithm).String() + "\n"
	var program strings.Builder
	for line := range strings.Lines(l.text("program", l.Algorithm)) {
		if strings.Contains(line, exampleWords) && p.GoalAdded {
			program.WriteString(margin(line) + l.Language.source().comment + " " +
				say.Text("listing.goal-added").String() + "\n")
		}
		if strings.Contains(line, examplePair) {
			program.WriteString(margin(line) + answer)
		}
		program.WriteString(replacer.Replace(line))
	}
	return program.String()
}

// LeetCode returns what to paste into LeetCode's editor, or "" for pseudocode. It answers
// problem 126 for AllLadders, and otherwise 127. It always uses buckets, to be fast enough.
func (l Listing) LeetCode() string {
	if l.Language == Pseudocode {
		return ""
	}
	return l.text("leetcode", l.Algorithm, Buckets)
}

// text returns a section as it is to be copied.
func (l Listing) text(section string, algorithms ...Algorithm) string {
	var text strings.Builder
	for _, line := range l.Language.source().compose(section, algorithms...) {
		if l.Language == Go {
			line.text = unfoldIf(line.text)
		}
		text.WriteString(line.text + "\n")
	}
	return text.String()
}

// unfoldIf gives an if statement, shown on one line to fit a projector, the three that gofmt wants.
func unfoldIf(line string) string {
	head, rest, opens := strings.Cut(line, " { ")
	body, closes := strings.CutSuffix(rest, " }")
	if !opens || !closes {
		return line
	}
	return head + " {\n" + margin(line) + "\t" + body + "\n" + margin(line) + "}"
}

func quoted(words ...string) string {
	if len(words) == 0 {
		return ""
	}
	return `"` + strings.Join(words, `", "`) + `"`
}

func (p Task) answer(algorithm Algorithm) say.Message {
	ladder := strings.Join(p.Ladder, " ")
	switch {
	case p.OtherRules:
		return say.Text("listing.only-changes")
	case len(p.Ladder) == 0:
		return say.Text("listing.no-ladder")
	case algorithm == AllLadders && p.Ladders > 1:
		return say.Text("listing.answers").Count("ladders", p.Ladders).With("ladder", ladder)
	}
	return say.Text("listing.answer").With("ladder", ladder)
}
