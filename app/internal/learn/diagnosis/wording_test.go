package diagnosis

import "testing"

func TestLaddersAreSaidToBeAnotherProblemsOutput(t *testing.T) {
	for output, want := range map[string]string{
		`[["hit" "hot" "dot"]]`: "diagnosis.ladders",
		"[]":                    "diagnosis.ladders",
		"hit -> hot -> dot":     "diagnosis.ladders",
		"five or so":            "diagnosis.unreadable",
	} {
		if got := Of(LeetCode.Benches(), []string{output}).Summary(true).ID(); got != want {
			t.Errorf("%s gives %s", output, got)
		}
	}
}
