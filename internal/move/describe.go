package move

import (
	"slices"
	"unicode"

	"wordladder/internal/say"
)

func capital(r rune) string { return string(unicode.ToUpper(r)) }

func describeChange(before []rune, step *Step) {
	changed := &step.Letters[step.At]
	changed.Fate, changed.Was = Changed, before[step.At]
	step.Hint = say.Text("move.change.hint").Count("place", step.At+1).Word("letter", capital(changed.Was))
}

func describeResize(before []rune, step *Step) {
	if len(step.Letters) > len(before) {
		added := &step.Letters[step.At]
		added.Fate = Added
		step.shiftFrom(step.At+1, -1)
		step.Summary = say.Text("move.resize.added").With("letter", string(added.Rune))
		step.Hint = say.Text("move.resize.hint-add").Count("place", step.At+1)
		return
	}
	lost := before[step.At]
	beside := &step.Letters[min(step.At, len(step.Letters)-1)]
	beside.Lost, beside.After = lost, step.At == len(step.Letters)
	step.shiftFrom(step.At, 1)
	step.Summary = say.Text("move.resize.dropped").With("letter", string(lost))
	step.Hint = say.Text("move.resize.hint-drop").Word("letter", capital(lost))
}

func (s *Step) shiftFrom(first, shift int) {
	for i := first; i < len(s.Letters); i++ {
		s.Letters[i].Shift = shift
	}
}

func describeAnagram(before []rune, step *Step) {
	spare := slices.Clone(before) // A letter is 0 here once its new place is known.
	for i, letter := range step.Letters {
		if letter.Rune == before[i] {
			spare[i] = 0
		}
	}
	for i := range step.Letters {
		letter := &step.Letters[i]
		if letter.Rune == before[i] {
			continue
		}
		from := slices.Index(spare, letter.Rune)
		letter.Fate, letter.Shift = Moved, from-i
		spare[from] = 0
	}
	step.Summary = say.Text("move.anagram.rearranged")
	step.Hint = say.Text("move.anagram.hint")
}
