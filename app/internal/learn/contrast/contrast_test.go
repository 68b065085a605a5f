package contrast

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"wordladder/internal/mistake"
	"wordladder/internal/problem"
	"wordladder/internal/say"
	"wordladder/solver"
)

func onItsExample(m mistake.Mistake) *Contrast { return New(mistake.NewBench(m.Describe().Example), m) }

func TestEachExampleSaysWhyAndEndsOnTheTwoResults(t *testing.T) {
	for m, want := range map[mistake.Mistake][2]string{
		mistake.Moves: {"cat is the first word", "returns 4. With the mistake, it returns 3."},
		mistake.Stack: {"gives cot, which has waited longest; the stack gives hat",
			"returns 3. With the mistake, it returns 5."},
		mistake.MarkLate:      {"hat is waiting already", "Both return 4, but the other queued"},
		mistake.NoMarks:       {"fish has been seen", "would never end"},
		mistake.CountPerWord:  {"can is in the same layer as the word before, so the length stays 2", "it returns 6."},
		mistake.LiveSize:      {"cot starts a new layer", "returns 3. With the mistake, it returns 2."},
		mistake.NoZ:           {"from mate to maze takes a z", "returns 3. With the mistake, it returns 0."},
		mistake.NoRestore:     {"left hat as zat, so the other never makes hot", "it returns 0."},
		mistake.GoalUnchecked: {"dog is not in the list", "returns 0. With the mistake, it returns 4."},
		mistake.StartRequired: {"cat is not in the list", "returns 4. With the mistake, it returns 0."},
		mistake.FirstMeeting:  {"finishes its layer, and takes dare", "returns 4. With the mistake, it returns 5."},
	} {
		c := onItsExample(m)
		why, end := c.Caption(c.Parting).String(), c.Caption(c.Last()).String()
		if !strings.Contains(why, want[0]) || !strings.Contains(end, want[1]) || !c.Exposed() {
			t.Errorf("%v:\n%s\n%s", m, why, end)
		}
	}
}

func randomContrast(rng *rand.Rand) *Contrast {
	word := func() string { return string([]byte{"abz"[rng.IntN(3)], "abz"[rng.IntN(3)], "abz"[rng.IntN(3)]}) }
	p := problem.Problem{From: word(), To: word(), Ends: solver.EndsGoal, Output: problem.Words}
	for range rng.IntN(24) {
		p.Words = append(p.Words, word())
	}
	return New(mistake.NewBench(p), mistake.All[rng.IntN(len(mistake.All))])
}

// The reason is worded for the way in which a mistake first shows, so there must be no other way.
func TestTheReasonHoldsOnAnyProblem(t *testing.T) {
	rng := rand.New(rand.NewPCG(13, 4))
	for range 5000 {
		c := randomContrast(rng)
		if c.Parting == c.Last() {
			continue
		}
		right, wrong := c.Right.At(c.Parting), c.Wrong.At(c.Parting)
		bothTake := right.Action == mistake.Take && wrong.Action == mistake.Take
		holds := map[mistake.Mistake]bool{
			mistake.Moves: c.Parting == 0,
			mistake.Stack: bothTake && right.Word != wrong.Word,
			mistake.MarkLate: slices.Contains(c.Wrong.At(c.Parting - min(c.Parting, 1)).Queues[0].Words,
				onlyIn(wrong, right)),
			mistake.NoMarks:       onlyIn(wrong, right) != "",
			mistake.CountPerWord:  bothTake && right.Word == wrong.Word && wrong.Length == right.Length+1,
			mistake.LiveSize:      bothTake && right.Word == wrong.Word,
			mistake.NoZ:           strings.Count(onlyIn(right, wrong), "z") > strings.Count(right.Word, "z"),
			mistake.NoRestore:     right.Action == mistake.Look,
			mistake.GoalUnchecked: !c.Lists(c.To),
			mistake.StartRequired: !c.Lists(c.From),
			mistake.FirstMeeting:  bothTake && right.Backward != wrong.Backward,
			mistake.GoingDeep:     right.Action == mistake.Look && len(wrong.Found()) == 1 && len(right.Found()) > 1,
			mistake.ChangedList:   right.Word == wrong.Word && onlyIn(right, wrong) != "",
			mistake.ScanList:      slices.Equal(right.Found(), wrong.Found()) && wrong.Checks > right.Checks,
			mistake.ListLookup:    slices.Equal(right.Found(), wrong.Found()) && wrong.Checks > right.Checks,
		}[c.Mistake]
		caption := c.Caption(c.Parting)
		if !holds || slices.Contains(caption.Spans(), say.Span{Tag: say.WordTag}) {
			t.Fatalf("%v on %v: %s\n%+v\n%+v", c.Mistake, c.Problem, caption, right, wrong)
		}
	}
}
