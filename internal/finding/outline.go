package finding

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"wordladder/internal/problem"
	"wordladder/internal/source"
)

// An Outline is the search that has been made out in a recording, for drawing. Its lists are in the order of their
// steps, and are empty if no search could be made out.
type Outline struct {
	Takes  []Event // Each starts a word's turn.
	Joins  []Event
	Looks  []Event  // Each is a variable coming to hold a neighbour during a turn; any other word is left blank.
	Queues []string // the variables from which words are taken
}

// An Event is something that happens to a word at a step.
type Event struct {
	Step int
	Word string
	By   string // the word whose turn it is, or ""
}

// OutlineOf makes out the search in a recording of a program on a problem.
func OutlineOf(program source.Program, p problem.Problem, recording *Recording) (o Outline) {
	s := makeOut(replay(Failure{Problem: p, Program: program}, recording))
	s = cmp.Or(s.fromTheGoalAlone(), s)
	wordOf := func(turn int) string {
		if turn < 0 {
			return ""
		}
		return s.takes[turn].word
	}
	queues := map[string]bool{}
	for _, t := range s.takes {
		o.Takes = append(o.Takes, Event{Step: t.step, Word: t.word})
		if t.source != 0 {
			queues[s.nameOf(t.source)] = true
		}
	}
	for _, join := range s.joins {
		o.Joins = append(o.Joins, Event{join.step, join.word, wordOf(s.finderOf(join))})
	}
	for _, seen := range s.sightings {
		look := Event{seen.step, seen.word, wordOf(s.turnAt(seen.step))}
		if look.By == "" || look.Word == look.By || seen.isParam {
			continue
		}
		if !adjacent(look.By, look.Word) { // A line to it would look like a move.
			look.Word = ""
		}
		o.Looks = append(o.Looks, look)
	}
	o.Queues = slices.Sorted(maps.Keys(queues))
	return o
}

// Entries returns what to show of a collection: a word for each item that has one, with any note that goes with it.
// That is the number of a pair such as (word, length), the last step of a path, or whatever a map has under the word.
func (c Collection) Entries(from, to string) (words, notes []string) {
	for _, item := range c.Items {
		word, note := item.word(from, to), ""
		if c.Shape == Map && len(item.Items) == 2 {
			word, note = item.Items[0].word(from, to), item.Items[1].summary()
		} else if number := first(item.Items, func(i Item) bool { return i.Number != nil }); number != nil {
			note = number.scalar()
		} else if last := len(item.Items) - 1; last > 0 && item.Items[last].Text == word {
			note = "← " + item.Items[last-1].summary()
		}
		if word != "" {
			words, notes = append(words, word), append(notes, note)
		}
	}
	return words, notes
}

// summary returns a string or a number, or the first few of a list of them.
func (i Item) summary() string {
	const most = 3
	var parts []string
	for _, inner := range i.Items[:min(len(i.Items), most)] {
		parts = append(parts, cmp.Or(inner.scalar(), "[…]"))
	}
	if len(i.Items) > most {
		parts = append(parts, "…")
	}
	return cmp.Or(i.scalar(), strings.Join(parts, " "))
}
