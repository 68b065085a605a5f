package question

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"wordladder/internal/dictionary"
	"wordladder/solver"
)

func listOf(words string) *dictionary.List { return dictionary.Of(strings.Fields(words), nil) }

// randomQuestion is about a small list, and often at fault.
func randomQuestion(seed uint64) (*dictionary.List, Question) {
	rng := rand.New(rand.NewPCG(seed, 0))
	words := func(n int) (words []string) {
		for range n {
			letters := []byte{"abc"[rng.IntN(3)], "abcd"[rng.IntN(4)], "abc"[rng.IntN(3)]}
			words = append(words, string(letters[:3-rng.IntN(12)/11]))
		}
		return words
	}
	listed := words(16)
	q := Question{From: listed[0], To: listed[1], Avoid: words(rng.IntN(3)), Via: words(rng.IntN(4) / 3)}
	q.Ends, q.Rules = solver.Ends(rng.IntN(3)), solver.Rules(1+rng.IntN(7))
	return dictionary.Of(listed[rng.IntN(3):], nil), q
}

func TestAQuestionHasProblemsExactlyWhenTheSolverRefusesIt(t *testing.T) {
	for seed := range uint64(2000) {
		list, q := randomQuestion(seed)
		_, problems, err := Check(t.Context(), list, q)
		whole, _ := list.Graph(t.Context(), dictionary.AllLengths)
		_, refusal := whole.Ladder(q.From, q.To, q.Options(t.Context())...)
		refused := refusal != nil && !errors.Is(refusal, solver.ErrNoLadder)
		if err != nil || refused != (problems != nil) {
			t.Fatalf("%+v has the problems %v, %v; the solver says %v", q, problems, err, refusal)
		}
	}
}

func TestEveryRemedyGivesTheLadderThatItPromises(t *testing.T) {
	tried := 0
	for seed := range uint64(2000) {
		list, q := randomQuestion(seed)
		posed, problems, _ := Check(t.Context(), list, q)
		if problems != nil {
			continue
		}
		if _, err := posed.Distance(t.Context()); err == nil {
			continue
		}
		for _, remedy := range posed.Remedies(t.Context()) {
			tried++
			mended, _, _ := Check(t.Context(), list, remedy.Apply(q))
			if moves, err := mended.Distance(t.Context()); err != nil || moves != remedy.Moves {
				t.Fatalf("%+v with %+v has %d moves, %v", q, remedy, moves, err)
			}
		}
	}
	if tried < 100 {
		t.Errorf("only %d remedies were offered", tried)
	}
}

func TestTheSmallerIslandOfTheBrokenLegIsNamed(t *testing.T) {
	q := Question{From: "cat", To: "bird", Via: []string{"cog"}, Rules: solver.Change | solver.Resize}
	posed, _, _ := Check(t.Context(), listOf("cat cot cog bird bind"), q)
	problem, err := posed.WhyNot(t.Context())
	island := problem.Island
	if err != nil || problem.Field != To || island.Leg != [2]string{"cog", "bird"} || island.Others[0] != "bind" {
		t.Errorf("%+v, %v", problem, err)
	}
}

func TestTheLikeliestSlipComesFirst(t *testing.T) {
	g, _ := listOf("warm wamp harm ware").Graph(t.Context(), 4)
	if got := Near(t.Context(), g, "wamr", 4); !slices.Equal(got, []string{"warm", "wamp"}) {
		t.Errorf("got %v", got)
	}
}
