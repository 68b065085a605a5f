package ladder

import (
	"slices"

	"wordladder/internal/move"
	"wordladder/internal/say"
	"wordladder/solver"
)

// Illegal reports whether the step to a rung is not one move.
func (d Draft) Illegal(at int) bool { return at > 0 && !d.Rules.Adjacent(d.Words[at-1], d.Words[at]) }

// Repeats reports whether a rung has the word of an earlier one.
func (d Draft) Repeats(at int) bool { return slices.Contains(d.Words[:at], d.Words[at]) }

// Fault says what is wrong with a rung, or is zero.
func (d Draft) Fault(at int) say.Message {
	switch {
	case d.Repeats(at):
		return say.Text("make.fault.repeat").Word("word", d.Words[at])
	case d.Illegal(at):
		return say.Text("make.fault.illegal").Word("from", d.Words[at-1]).Word("to", d.Words[at])
	}
	return say.Message{}
}

// Faults counts the rungs that have one.
func (d Draft) Faults() (count int) {
	for at := range d.Words {
		if d.Repeats(at) || d.Illegal(at) {
			count++
		}
	}
	return count
}

// RulesNeeded returns the kinds of move that the ladder makes but does not allow.
func (d Draft) RulesNeeded() (needed solver.Rules) {
	for at := range d.Words {
		for _, kind := range move.Kinds {
			if d.Illegal(at) && kind.Rule.Adjacent(d.Words[at-1], d.Words[at]) {
				needed |= kind.Rule
			}
		}
	}
	return needed
}

// Letters returns the letters of a rung, with what the move to it has done to each.
func (h Handout) Letters(at int) []move.Letter {
	if at == 0 {
		return move.Spell(h.Words[at])
	}
	return move.Between(h.Words[at-1], h.Words[at]).Letters
}

// Cue says what to do to reach a rung, without giving a letter away. It is zero if the step is no move at all.
func (h Handout) Cue(at int) say.Message { return h.Say(h.cue(at)) }

func (h Handout) cue(at int) say.Message {
	if at == 0 || h.NoCues {
		return say.Message{}
	}
	tiles := move.Tiles(h.Letters(at))
	for place, tile := range tiles {
		switch {
		case tile.Fate == move.Changed:
			return cueToChange(place, len(tiles))
		case tile.Fate == move.Added:
			return cueToAdd(place, len(tiles))
		case tile.Fate == move.Moved:
			return say.Text("move.anagram.hint")
		case tile.Lost != 0 && tile.After:
			return say.Text("make.cue.drop-last")
		case tile.Lost != 0 && place == 0:
			return say.Text("make.cue.drop-first")
		case tile.Lost != 0:
			return say.Text("make.cue.drop")
		}
	}
	return say.Message{}
}

func cueToChange(place, tiles int) say.Message {
	switch {
	case place == 0:
		return say.Text("make.cue.change-first")
	case place == tiles-1:
		return say.Text("make.cue.change-last")
	case 2*place == tiles-1:
		return say.Text("make.cue.change-middle")
	case place == 1:
		return say.Text("make.cue.change-second")
	case place == 2:
		return say.Text("make.cue.change-third")
	case place == 3:
		return say.Text("make.cue.change-fourth")
	}
	return say.Text("make.cue.change-other").Count("place", place+1)
}

func cueToAdd(place, tiles int) say.Message {
	switch place {
	case 0:
		return say.Text("make.cue.add-first")
	case tiles - 1:
		return say.Text("make.cue.add-last")
	}
	return say.Text("make.cue.add")
}
