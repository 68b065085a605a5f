//go:build !js

package checker

import (
	"strings"
	"testing"

	"wordladder/internal/problem"
)

func TestJudgingOutput(t *testing.T) {
	const byDot, byLot = "hit hot dot dog cog\n", "hit hot lot log cog\n"
	textbook, unlisted := solve(problem.Textbook), solve(without(problem.Textbook, "cog"))
	for _, c := range []struct {
		solution
		answer Answer
		output string
		kind   FailureKind
		reason string // a part of it
	}{
		{textbook, Length, "\ufeff 5 \r\n\r\n", "", ""},
		{textbook, Length, "", Unreadable, "printed nothing"},
		{textbook, Length, "visiting hot\n5", Unreadable, "debug prints"},
		{textbook, Length, "5\n5", Unreadable, "debug prints"},
		{textbook, Length, "5.0", Unreadable, "whole number"},
		{textbook, Length, "05", Unreadable, "whole number"},
		{textbook, Length, "4", TooShort, "5 words"},
		{textbook, Length, "0", Missed, "there is one"},
		{unlisted, Length, "-1", Unreadable, "Print 0"},
		{unlisted, Length, "5", Invented, `"cog" is not in the list`},

		{textbook, Ladder, byDot, "", ""},
		{textbook, Ladder, "HIT\thot  lot\r\nlog cog", "", ""},
		{textbook, Ladder, "", Missed, "there is one"},
		{textbook, Ladder, "hit -> hot", Unreadable, `"->"`},
		{textbook, Ladder, "hot dot dog cog", Illegal, "must start"},
		{textbook, Ladder, "hit hot dot log cog", Illegal, `"dot" to "log"`},
		{textbook, Ladder, "hit hot hot dog cog", Illegal, `"hot" to "hot"`},
		{textbook, Ladder, "hit hot hog cog", Illegal, `"hog", which is not in the list`},
		{textbook, Ladder, "hit hot dot lot log cog", TooLong, "not the shortest"},
		{unlisted, Ladder, "\n", "", ""},
		{unlisted, Ladder, "0", Unreadable, "Print nothing"},
		{unlisted, Ladder, byDot, Invented, `"cog" is not in the list`},

		{textbook, All, byLot + " \r\n" + byDot, "", ""},
		{textbook, All, byDot, Missing, "lot log"},
		{textbook, All, byDot + byLot + byDot, Repeated, "dot dog"},
		{textbook, All, byDot + byLot + "hit hot dot lot log cog", TooLong, "not the shortest"},
		{unlisted, All, "", "", ""},
	} {
		v := c.judgeOutput(c.output, c.answer)
		if v.kind != c.kind || !strings.Contains(v.reason.String(), c.reason) {
			t.Errorf("--answer %s, %q: got %q, %q; want %q, %q", c.answer, c.output, v.kind, v.reason, c.kind, c.reason)
		}
	}
}
