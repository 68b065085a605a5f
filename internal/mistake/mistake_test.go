package mistake

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"wordladder/internal/problem"
	"wordladder/solver"
)

func returning(length int) Result { return Result{Length: length} }

// The figures come from programs that were written apart from these searches.
func TestKnownResults(t *testing.T) {
	for _, c := range []struct {
		mistake         Mistake
		textbook        int
		from, to, words string
		right           int
		gives           Result
	}{
		{Moves, 4, "aac", "aab", "aab", 2, returning(1)},
		{Stack, 5, "bzb", "bba", "bba bbz bza bzz", 3, returning(4)},
		{MarkLate, 5, "aac", "aab", "aab", 2, returning(2)},
		{NoMarks, 5, "bbd", "caa", "abd bbd caa", 0, Result{Fate: NeverEnds}},
		{CountPerWord, 6, "aba", "cca", "abc cba cca", 3, returning(4)},
		{LiveSize, 4, "bzz", "abz", "abz azz bza", 3, returning(2)},
		{NoZ, 5, "bab", "bzb", "bzb", 2, returning(0)},
		{NoRestore, 0, "aac", "aab", "aab", 2, returning(0)},
		{GoalUnchecked, 5, "bcb", "bca", "bcb", 0, returning(2)},
		{StartRequired, 0, "aac", "aab", "aab", 2, returning(0)},
		{FirstMeeting, 5, "zaz", "zbb", "zaa zbb zza zzb zzz", 4, returning(5)},
	} {
		b := NewBench(problem.Classic(c.from, c.to, c.words))
		textbook := NewBench(problem.Textbook).Result(c.mistake)
		if textbook != returning(c.textbook) || b.Right() != returning(c.right) || b.Result(c.mistake) != c.gives {
			t.Errorf("%v gives %v on the textbook's, and %v for %v", c.mistake, textbook,
				b.Result(c.mistake), b.Right())
		}
	}
}

func randomProblem(rng *rand.Rand) problem.Problem {
	word := func() string { return string([]byte{"abz"[rng.IntN(3)], "abz"[rng.IntN(3)], "abz"[rng.IntN(3)]}) }
	p := problem.Problem{From: word(), To: word(), Ends: solver.Ends(rng.IntN(3)), Output: problem.Words}
	for range rng.IntN(20) {
		p.Words = append(p.Words, word())
	}
	return p
}

func TestCorrectSearchesAgreeWithTheSolverInEveryStyle(t *testing.T) {
	rng := rand.New(rand.NewPCG(13, 1))
	for range 2000 {
		p := randomProblem(rng)
		g, _ := solver.New(p.Words)
		ladder, _ := g.Ladder(p.From, p.To, p.Ends)
		want, b := returning(p.Output.Of(len(ladder))), NewBench(p)
		flip := func() bool { return rng.IntN(2) == 0 }
		s := style{order(rng.IntN(int(orders))), flip(), flip(), flip(), flip(), flip(), false}
		twoEnded, _ := b.Compare(FirstMeeting)
		if b.search(none, s).run() != want || twoEnded.Result != want || b.Result(MarkLate) != want {
			t.Fatalf("%v (%v) in style %v is not %v", p, p.Ends, s, want)
		}
		if len(twoEnded.Ladder) != want.Length {
			t.Fatalf("%v: from both ends, the ladder is %v", p, twoEnded.Ladder)
		}
	}
}

func TestRunsThatDifferInTheirResultsPart(t *testing.T) {
	rng := rand.New(rand.NewPCG(13, 2))
	for range 2000 {
		b, m := NewBench(randomProblem(rng)), All[rng.IntN(len(All))]
		right, wrong := b.Compare(m)
		_, parts := Parting(right, wrong)
		if wrong.Result != b.Result(m) || right.Result != wrong.Result && !parts {
			t.Fatalf("%v on %v gives %v, and parts: %v", m, b.Problem, wrong.Result, parts)
		}
		for i := 1; i < len(wrong.Ladder); i++ {
			if m != NoRestore && !solver.Change.Adjacent(wrong.Ladder[i-1], wrong.Ladder[i]) {
				t.Fatalf("%v on %v follows %v", m, b.Problem, wrong.Ladder)
			}
		}
	}
}

func TestEachExampleExposesItsMistake(t *testing.T) {
	for _, m := range All {
		right, wrong := NewBench(m.Describe().Example).Compare(m)
		swells := wrong.Joins >= 2*right.Joins
		labours := wrong.At(len(wrong.Steps)).Checks >= 2*right.At(len(right.Steps)).Checks
		exposed := right.Result != wrong.Result || m == MarkLate && swells || m.IsOnlySlow() && labours
		if !exposed {
			t.Errorf("%v gives %v, with %d words queued against %d", m, wrong.Result, wrong.Joins, right.Joins)
		}
	}
}

func TestASwellingQueueIsStopped(t *testing.T) {
	// The ladders double at each of twenty diamonds, on the way from aaa… to bbb….
	const letters = 40
	var words []string
	for at := 0; at < letters; at += 2 {
		for _, middle := range []string{"ab", "ba", "bb"} {
			words = append(words, strings.Repeat("b", at)+middle+strings.Repeat("a", letters-at-2))
		}
	}
	b := NewBench(problem.Classic(strings.Repeat("a", letters), words[len(words)-1], strings.Join(words, " ")))
	got := Explain(Observation{b, Output{Trouble: OutOfTime}})
	if b.Right() != returning(letters+1) || !slices.Equal(got, []Mistake{MarkLate, NoMarks}) {
		t.Errorf("the answer is %v, and running out of time is explained by %v", b.Right(), got)
	}
}

func TestTelltalesNameEachMistakeHoweverItIsWritten(t *testing.T) {
	for _, m := range All {
		for _, s := range m.styles() {
			for s.order = range firstShuffle {
				var observations []Observation
				for _, p := range Telltales {
					b := NewBench(p)
					observations = append(observations, Observation{b, b.Output(b.search(m, s).run())})
				}
				want := []Mistake{m}
				if m == MarkLate || m.IsOnlySlow() { // It changes no answer.
					want = nil
				}
				if got := Explain(observations...); !slices.Equal(got, want) {
					t.Errorf("%v in style %+v is taken for %v", m, s, got)
				}
			}
		}
	}
}

func TestOneOutputIsExplainedByWhatGivesItAndNothingElse(t *testing.T) {
	for typed, want := range map[string][]Mistake{
		"4": {Moves, Stack, LiveSize}, "Output: 6": {CountPerWord, GoingDeep}, "输出：０": {NoRestore, StartRequired},
		"5": nil, "-1": nil, "42": nil, "Time Limit Exceeded": nil, "Runtime Error": nil,
	} {
		output, understood := ReadOutput(typed)
		again, _ := ReadOutput(output.String())
		got := Explain(Observation{NewBench(problem.Textbook), output})
		if !understood || again != output || !slices.Equal(got, want) {
			t.Errorf("%q is read as %v, and explained by %v", typed, output, got)
		}
	}
	if _, understood := ReadOutput("four"); understood {
		t.Error("a word is read as an output")
	}
}
