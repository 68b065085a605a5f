package diagnosis

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"wordladder/internal/problem"
)

// naiveLength counts the words of a shortest ladder through some words.
func naiveLength(from, to string, words []string) int {
	layer := []string{from}
	for length := 1; length <= len(words)+1; length++ {
		if slices.Contains(layer, to) {
			return length
		}
		last := layer
		layer = slices.DeleteFunc(slices.Clone(words), func(word string) bool {
			return !slices.ContainsFunc(last, func(other string) bool { return differences(word, other) == 1 })
		})
	}
	return 0
}

func differences(a, b string) (count int) {
	for i := range a {
		if a[i] != b[i] {
			count++
		}
	}
	return count
}

func TestOutputsAreJudgedByTheChosenJudgesRule(t *testing.T) {
	for _, judge := range Judges {
		for _, acceptsAnyGoal := range []bool{false, true} {
			var typed []string
			for _, p := range judge.Cases() {
				words := p.Words
				if acceptsAnyGoal {
					words = append(slices.Clone(words), p.To)
				}
				typed = append(typed, strconv.Itoa(naiveLength(p.From, p.To, words)))
			}
			summary := Of(judge.Benches(), typed).Summary(true)
			if isRight := summary.ID() == "diagnosis.all-right"; isRight != (acceptsAnyGoal == (judge == LintCode)) {
				t.Errorf("on %s, %v gives: %s", judge, typed, summary)
			}
		}
	}
}

func TestACaseIsWrittenInItsJudgesOrder(t *testing.T) {
	p := problem.Classic("cat", "cog", "cot cog")
	for judge, want := range map[Judge]string{
		LeetCode:      `"cat" "cog" ["cot","cog"]`,
		GeeksforGeeks: `["cot","cog"] "cat" "cog"`,
	} {
		if got := strings.ReplaceAll(judge.Write(p), "\n", " "); got != want {
			t.Errorf("%s gets %s", judge, got)
		}
	}
}
