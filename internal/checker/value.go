package checker

import (
	"fmt"
	"strings"

	"wordladder/internal/runner"
)

// judgeValue judges what a function has returned.
func (s solution) judgeValue(value runner.Value, answer Answer) verdict {
	number, isNumber := value.Number()
	ladder, isLadder := value.Ladder()
	ladders, areLadders := value.Ladders()
	switch {
	case answer == Length && isNumber && number >= 0:
		return s.judgeLength(number)
	case answer == moves && isNumber && (number > 0 || number == -1 || number == 0 && s.ladder != nil):
		return s.judgeLength(number + 1)
	case answer == Ladder && isLadder:
		return s.judgeReturnedLadder(ladder)
	case answer == All && areLadders && len(ladders) == 0:
		return s.judgeLength(0)
	case answer == All && areLadders:
		return s.judgeLadders(ladders, s.judgeOneOfAll, "returned")
	}
	return fault(Unreadable, fmt.Sprintf("The function returned %.60s. %s", Printable(value.String()), wanted[answer]))
}

var wanted = map[Answer]string{
	Length: "It should return the number of words in a shortest ladder, or 0 if there is none.",
	moves:  "It should return the number of mutations, or -1 if there is no way.",
	Ladder: "It should return a list of words, or an empty one if there is no ladder.",
	All:    "It should return a list of ladders, each a list of words.",
}

func (s solution) judgeReturnedLadder(ladder []string) verdict {
	if len(ladder) == 0 {
		return s.judgeLength(0)
	}
	for _, word := range ladder {
		if len(word) != len(s.From) || strings.Trim(word, alphabet) != "" {
			return fault(Illegal, fmt.Sprintf("The ladder has %.40q in it, which is not a word of this case.", word))
		}
	}
	return s.judgeLadder(ladder)
}

func (s solution) judgeOneOfAll(ladder []string) verdict {
	if len(ladder) == 0 {
		return fault(Unreadable, "One of the ladders is empty. If there is no ladder, return an empty list of them.")
	}
	return s.judgeReturnedLadder(ladder)
}
