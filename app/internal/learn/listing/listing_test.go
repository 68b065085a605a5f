//go:build !js

package listing

import (
	"go/format"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"wordladder/app/internal/learn/timeline"
	"wordladder/app/internal/recording"
	"wordladder/solver"
)

var algorithms = []Algorithm{BreadthFirst, DepthFirst, TwoEnded, AStar, AllLadders, Buckets}

func eachListing(visit func(Listing)) {
	for _, algorithm := range algorithms {
		for _, language := range Languages(algorithm) {
			visit(Of(algorithm, language))
		}
	}
}

func TestShownLinesFitAProjector(t *testing.T) {
	const mostLines, mostColumns = 22, 56
	eachListing(func(l Listing) {
		if len(l.Lines) > mostLines {
			t.Errorf("%v in %v has %d lines", l.Algorithm, l.Language, len(l.Lines))
		}
		for _, line := range l.Lines {
			ascii := utf8.RuneCountInString(line.Text) == len(line.Text)
			if len(line.Text) > mostColumns || !ascii {
				t.Errorf("%v in %v: %q", l.Algorithm, l.Language, line.Text)
			}
		}
	})
}

func TestEveryBeatHighlightsALine(t *testing.T) {
	beats := map[Algorithm][]timeline.Action{
		AllLadders: {
			timeline.Start, timeline.Check, timeline.Empty, timeline.Take, timeline.NotGoal, timeline.Reach,
			timeline.Walk, timeline.Solved, timeline.List, timeline.Finish, timeline.Skip, timeline.Fresh,
			timeline.Record, timeline.Share, timeline.Queued, timeline.Push, timeline.Exhausted,
		},
	}
	for method := range solver.AStar + 1 {
		beats[For(method)] = recordedKinds(t, method)
	}
	eachListing(func(l Listing) {
		for _, kind := range beats[l.Algorithm] {
			if !slices.ContainsFunc(l.Lines, recording.Frame{Line: int(kind)}.Runs) {
				t.Errorf("%v in %v has no line for beat %d", l.Algorithm, l.Language, kind)
			}
		}
	})
}

func recordedKinds(t *testing.T, method solver.Method) (kinds []timeline.Action) {
	t.Helper()
	for _, c := range slices.Concat(fixedCases, seededCases(100)) {
		for _, beat := range c.record(t, method).Beats {
			kinds = append(kinds, beat.Action)
		}
	}
	slices.Sort(kinds)
	return slices.Compact(kinds)
}

func TestEveryMarkNamesBeats(t *testing.T) {
	eachListing(func(l Listing) {
		for _, line := range l.Language.source().compose(l.Algorithm.String()) {
			if line.mark != "" && (beatsByMark[line.mark] == nil || l.Algorithm == Buckets) {
				t.Errorf("%v in %v has the mark %q", l.Algorithm, l.Language, line.mark)
			}
		}
	})
}

func TestCopiedTextIsClean(t *testing.T) {
	eachListing(func(l Listing) {
		for _, text := range []string{l.Program(classic.problem(t, l.Algorithm)), l.LeetCode()} {
			for _, flaw := range []string{"#@", "//@", " \n", "\t\n", "\n\n\n\n"} {
				if strings.Contains(text, flaw) {
					t.Errorf("%v in %v has %q:\n%s", l.Algorithm, l.Language, flaw, text)
				}
			}
			if l.Language != Go {
				continue
			}
			formatted, err := format.Source([]byte(text))
			if err != nil || string(formatted) != text {
				t.Errorf("gofmt would change %v: %v\n%s", l.Algorithm, err, text)
			}
		}
	})
}

func TestPseudocodeStandsInForAMissingLanguage(t *testing.T) {
	l := Of(AStar, Java)
	if l.Language != Pseudocode || l.LeetCode() != "" || !strings.HasPrefix(l.Program(Task{}), l.Lines[0].Text) {
		t.Errorf("%+v", l)
	}
}

func TestLanguagesKeepTheirNamesInLinks(t *testing.T) {
	var names []string
	for _, language := range Languages(BreadthFirst) {
		names = append(names, language.String())
	}
	if got := strings.Join(names, " "); got != "pseudocode python java cpp javascript go" {
		t.Error(got)
	}
}

func TestAProgramStatesItsAnswer(t *testing.T) {
	tie := Task{Ladder: []string{"aa", "ab", "bb"}, Ladders: 2}
	for _, c := range []struct {
		algorithm Algorithm
		problem   Task
		want      string
	}{
		{BreadthFirst, tie, "# The answer: aa ab bb\n"},
		{AllLadders, tie, "# The answer: 2 ladders, such as aa ab bb\n"},
		{AllLadders, Task{}, "# The answer: there is no ladder.\n"},
		{TwoEnded, Task{OtherRules: true}, "# This only changes a letter."},
	} {
		if program := Of(c.algorithm, Python).Program(c.problem); !strings.Contains(program, c.want) {
			t.Errorf("there is no %q in\n%s", c.want, program)
		}
	}
}
