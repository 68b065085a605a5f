// Package move has the kinds of move as people meet them, and works out what
// happened between two rungs, so that it can be shown.
package move

import (
	"slices"

	"wordladder/internal/say"
	"wordladder/solver"
)

// A Kind is one kind of move.
type Kind struct {
	Rule          solver.Rules
	ChangesLength bool
	Label         say.Message // as a heading: "Changing a letter"
	Phrase        say.Message // within a sentence: "changing a letter"

	// describe fills in a step, whose letters are all [Kept], from the word before it.
	describe func(before []rune, step *Step)
}

// Kinds has a row for each of the solver's rules. Every control, offer, hint and
// flag that names a kind of move is made from it.
var Kinds = []Kind{
	{solver.Change, false, say.Text("move.change.label"), say.Text("move.change.phrase"), describeChange},
	{solver.Resize, true, say.Text("move.resize.label"), say.Text("move.resize.phrase"), describeResize},
	{solver.Anagram, false, say.Text("move.anagram.label"), say.Text("move.anagram.phrase"), describeAnagram},
}

// Every returns the rules that allow every kind of move.
func Every() (rules solver.Rules) {
	for _, kind := range Kinds {
		rules |= kind.Rule
	}
	return rules
}

// Names returns the names of the kinds in flags and links.
func Names() (names []string) {
	for _, kind := range Kinds {
		names = append(names, kind.Rule.String())
	}
	return names
}

// ChangesLength reports whether some rules can join words of different lengths.
func ChangesLength(rules solver.Rules) bool {
	return slices.ContainsFunc(Kinds, func(k Kind) bool { return k.ChangesLength && rules&k.Rule != 0 })
}

// Phrase lists what some rules allow.
func Phrase(rules solver.Rules) say.Message {
	var phrases []say.Message
	for _, kind := range Kinds {
		if rules&kind.Rule != 0 {
			phrases = append(phrases, kind.Phrase)
		}
	}
	return say.Or(phrases)
}

// A Step is a word, as one move from the word before it.
type Step struct {
	Letters []Letter
	At      int         // the first place at which the two words differ
	Summary say.Message // what was done, where the tiles do not make it plain
	Hint    say.Message // what to do, without giving the word away
}

// A Letter is one tile of a step.
type Letter struct {
	Rune  rune
	Fate  Fate
	Was   rune // if Changed
	Shift int  // its old place minus its new one
	// Lost is the letter that was dropped just before this one or, with After, just after it.
	Lost  rune
	After bool
}

// A Fate is what became of one letter.
type Fate uint8

const (
	Kept Fate = iota
	Changed
	Added
	Moved
)

// Between describes word as one move from before. If it is not, its letters are all [Kept].
func Between(before, word string) Step {
	step := Step{Letters: Spell(word)}
	old := []rune(before)
	for step.At < min(len(old), len(step.Letters)) && old[step.At] == step.Letters[step.At].Rune {
		step.At++
	}
	for _, kind := range Kinds {
		if kind.Rule.Adjacent(before, word) {
			kind.describe(old, &step)
			break
		}
	}
	return step
}

// Spell returns the tiles of a word that no move has led to.
func Spell(word string) (letters []Letter) {
	for _, r := range word {
		letters = append(letters, Letter{Rune: r})
	}
	return letters
}
