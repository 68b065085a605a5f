package checker

import (
	"fmt"
	"strings"

	"wordladder/internal/runner"
	"wordladder/internal/say"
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
		return s.judgeLadders(ladders, s.judgeOneOfAll)
	}
	got := fmt.Sprintf("%.60s", Printable(value.String()))
	return fault(Unreadable, then(say.Text("check.returned").With("got", got), answer.advice()))
}

// advice says what a function should return.
func (a Answer) advice() say.Message {
	switch a {
	case moves:
		return say.Text("check.should-return.moves")
	case Ladder:
		return say.Text("check.should-return.ladder")
	case All:
		return say.Text("check.should-return.all")
	}
	return say.Text("check.should-return.length")
}

func then(first, second say.Message) say.Message {
	return say.Text("two-sentences").Part("first", first).Part("second", second)
}

func (s solution) judgeReturnedLadder(ladder []string) verdict {
	if len(ladder) == 0 {
		return s.judgeLength(0)
	}
	for _, word := range ladder {
		if len(word) != len(s.From) || strings.Trim(word, alphabet) != "" {
			return fault(Illegal, say.Text("check.not-a-word").With("text", fmt.Sprintf("%.40q", word)))
		}
	}
	return s.judgeLadder(ladder)
}

func (s solution) judgeOneOfAll(ladder []string) verdict {
	if len(ladder) == 0 {
		return fault(Unreadable, say.Text("check.empty-ladder"))
	}
	return s.judgeReturnedLadder(ladder)
}
