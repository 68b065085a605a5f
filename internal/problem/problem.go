// Package problem reads and writes the word-ladder problem as judges and textbooks print it:
//
//	Input: beginWord = "hit", endWord = "cog", wordList = ["hot","dot","dog","lot","log","cog"]
package problem

import (
	"slices"
	"strings"

	"wordladder/solver"
)

// A Problem is two words and a list, all normalized, and what is asked about them.
type Problem struct {
	From, To string
	Words    []string
	Ends     solver.Ends
	Output   Output
}

// An Output is what the answer to a problem counts.
type Output uint8

const (
	Unasked Output = iota
	Words          // of a shortest ladder; 0 if there is none, or the ends are the same
	Moves          // as in the gene-mutation problem; -1 if there is no ladder
	Ladders        // every shortest one, as in LeetCode 126; where a number is needed, it is that of Words
)

// String returns the output's name in links.
func (o Output) String() string { return [...]string{"none", "words", "moves", "ladders"}[o] }

// Of returns the number that is asked for, given the words in a shortest ladder, or 0 if there is none.
func (o Output) Of(words int) int {
	switch {
	case o == Moves:
		return words - 1
	case words == 1:
		return 0
	}
	return words
}

// Classic returns a problem on LeetCode's terms, with spaces between its words.
func Classic(from, to, words string) Problem {
	return Problem{From: from, To: to, Words: strings.Fields(words), Ends: solver.EndsGoal, Output: Words}
}

// Textbook is the example that comes with every statement of the problem.
var Textbook = Classic("hit", "cog", "hot dot dog lot log cog")

// Lists reports whether a word is in the list.
func (p Problem) Lists(word string) bool { return slices.Contains(p.Words, word) }

// String returns the problem as it is printed, which [Parse] reads back. No wording
// requires the start to be listed, so that rule is lost.
func (p Problem) String() string {
	from, to, words := p.values()
	switch {
	case p.Output == Moves:
		return "startGene = " + from + ", endGene = " + to + ", bank = " + words
	case p.Ends == solver.EndsNone:
		return "start = " + from + ", end = " + to + ", dict = " + words
	}
	return "beginWord = " + from + ", endWord = " + to + ", wordList = " + words
}

// TestCase returns the three lines that LeetCode's test box takes.
func (p Problem) TestCase() string {
	from, to, words := p.values()
	return from + "\n" + to + "\n" + words
}

// values needs no escapes, since words are only letters.
func (p Problem) values() (from, to, words string) {
	quote := func(word string) string {
		if p.Output == Moves {
			word = strings.ToUpper(word)
		}
		return `"` + word + `"`
	}
	quoted := make([]string, len(p.Words))
	for i, word := range p.Words {
		quoted[i] = quote(word)
	}
	return quote(p.From), quote(p.To), "[" + strings.Join(quoted, ",") + "]"
}
