// Package move works out what happened between two rungs, so that it can be shown.
package move

import "slices"

// A Kind is what became of one letter.
type Kind uint8

const (
	Kept Kind = iota
	Changed
	Added
	Moved
)

// A Letter is one tile of the later word.
type Letter struct {
	Rune  rune
	Kind  Kind
	Was   rune // if Changed
	Shift int  // its old place minus its new one
	// Lost is the letter that was dropped just before this one or, with After, just after it.
	Lost  rune
	After bool
}

// Between describes word as one move from before, which is empty for a first rung.
func Between(before, word string) (letters []Letter, summary string) {
	old, now := []rune(before), []rune(word)
	at := 0 // the first difference
	for at < min(len(old), len(now)) && old[at] == now[at] {
		at++
	}
	for _, r := range now {
		letters = append(letters, Letter{Rune: r})
	}
	shiftFrom := func(first, shift int) {
		for i := first; i < len(letters); i++ {
			letters[i].Shift = shift
		}
	}
	switch {
	case before == "" || before == word:
	case len(now) > len(old):
		letters[at].Kind = Added
		shiftFrom(at+1, -1)
		summary = "added " + string(now[at])
	case len(now) < len(old):
		next := &letters[min(at, len(now)-1)]
		next.Lost, next.After = old[at], at == len(now)
		shiftFrom(at, 1)
		summary = "dropped " + string(old[at])
	case slices.Equal(old[at+1:], now[at+1:]):
		letters[at].Kind, letters[at].Was = Changed, old[at]
	default:
		summary = "rearranged"
		spare := slices.Clone(old)
		for i := range now {
			if old[i] == now[i] {
				spare[i] = 0
			}
		}
		for i, r := range now {
			if from := slices.Index(spare, r); old[i] != r && from >= 0 {
				letters[i].Kind, letters[i].Shift, spare[from] = Moved, from-i, 0
			}
		}
	}
	return letters, summary
}
