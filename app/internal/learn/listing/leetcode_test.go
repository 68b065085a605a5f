//go:build !js

package listing

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
)

// A judgedCase has the oracle's answer, which every language shares.
type judgedCase struct {
	testCase
	ladders []string
}

var judgedCases = sync.OnceValue(func() (cases []judgedCase) {
	special := []testCase{emptyList, twoRoutes, deadEndsCase(), largestCase()}
	for _, c := range slices.Concat(fixedCases, seededCases(200), special) {
		cases = append(cases, judgedCase{c, c.shortest()})
	}
	return cases
})

func TestLeetCodeForms(t *testing.T) {
	eachRunnable(t, func(t *testing.T, l Listing) {
		if l.Algorithm == Buckets && l.LeetCode() == Of(BreadthFirst, l.Language).LeetCode() {
			return // The same text is tested under that name.
		}
		cases := judgedCases()
		var input strings.Builder
		for _, c := range cases {
			input.WriteString(strings.Join(append([]string{c.from, c.to}, c.words...), " ") + "\n")
		}
		answers := outputLines(t, build(t, l.Language, withJudge(t, l)), strings.NewReader(input.String()))
		if len(answers) != len(cases) {
			t.Fatalf("%d answers to %d cases", len(answers), len(cases))
		}
		for i, c := range cases {
			got, want := readAnswer(answers[i]), c.answer(t, l.Algorithm)
			if !slices.Equal(got, want) {
				t.Fatalf("case %d, %s → %s, gives %q, want %q", i, c.from, c.to, got, want)
			}
		}
	})
}

// withJudge puts a LeetCode form into the judge in testdata, which reads a case a line and prints
// a line for each: every ladder with commas between, or else the length and then the ladder.
func withJudge(t *testing.T, l Listing) string {
	t.Helper()
	file, err := os.ReadFile(filepath.Join("testdata", l.Language.String()+".txt"))
	if err != nil {
		t.Fatal(err)
	}
	judge := source{text: string(file), comment: l.Language.source().comment}
	var text strings.Builder
	for _, line := range judge.compose("judge", l.Algorithm) {
		text.WriteString(line.text + "\n")
	}
	return strings.Replace(text.String(), "SOLUTION", l.LeetCode(), 1)
}

func readAnswer(line string) (parts []string) {
	for part := range strings.FieldsFuncSeq(line, func(r rune) bool { return r == ',' }) {
		parts = append(parts, strings.TrimSpace(part))
	}
	slices.Sort(parts)
	return parts
}

// answer returns what the judge must print: every ladder, or the oracle's length and the page's ladder.
func (c judgedCase) answer(t *testing.T, algorithm Algorithm) []string {
	t.Helper()
	switch {
	case algorithm == AllLadders:
		return c.ladders
	case c.ladders == nil:
		return []string{"0"}
	}
	return []string{strconv.Itoa(classicLength(c.ladders)) + " " + strings.Join(c.problem(t, algorithm).Ladder, " ")}
}
