package turn

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"wordladder/app/internal/learn/timeline"
	"wordladder/app/internal/scene"
	"wordladder/internal/exercise"
	"wordladder/internal/question"
	"wordladder/solver"
)

func begin(t *testing.T, from, to string, words ...string) *Search {
	t.Helper()
	q := question.Question{From: from, To: to, Ends: solver.EndsGoal, Rules: solver.Change}
	g, _ := solver.New(words)
	moves, err := g.Distance(from, to, q.Ends)
	if err != nil {
		moves = -1
	}
	line, _ := timeline.New(g, from, to, solver.BreadthFirst, q.Ends)
	m, err := scene.NewMap(g, line.Search(to, moves), q.Ends)
	if err != nil {
		t.Fatal(err)
	}
	return New(q, m)
}

// A naive search says which picks are right, with nothing but a queue and a map.
type naive struct {
	words, queue []string
	parent       map[string]string
	goal         string
	current      string
}

func (n *naive) rightPicks() (picks []string) {
	if _, walking := n.parent[n.goal]; walking {
		return []string{n.parent[n.current]}
	}
	if n.current == "" {
		return n.queue[:1]
	}
	for _, word := range n.words {
		if _, seen := n.parent[word]; !seen && solver.Change.Adjacent(n.current, word) {
			picks = append(picks, word)
		}
	}
	if picks == nil {
		return []string{AllOfThem}
	}
	return picks
}

func (n *naive) follow(pick string) {
	_, walking := n.parent[n.goal]
	switch {
	case walking:
		n.current = pick
	case pick == AllOfThem:
		n.current = ""
	case n.current == "":
		n.current, n.queue = pick, n.queue[1:]
	case pick == n.goal:
		n.parent[pick], n.current = n.current, pick
	default:
		n.parent[pick], n.queue = n.current, append(n.queue, pick)
	}
}

func TestOnlyAndEveryRightPickIsTakenInAnyOrder(t *testing.T) {
	rng := rand.New(rand.NewPCG(13, 3))
	for _, e := range exercise.Set("any order", 100) {
		s := begin(t, e.From, e.To, e.Words...)
		n := naive{words: e.Words, queue: []string{e.From}, parent: map[string]string{e.From: ""}, goal: e.To}
		right, asked, slipped := 0, 0, false
		for !s.Over() {
			choices := slices.Concat(e.Words, n.rightPicks(), n.rightPicks(), []string{AllOfThem})
			pick := choices[rng.IntN(len(choices))]
			isRight := slices.Contains(n.rightPicks(), pick)
			if !s.Pick(pick) {
				continue
			}
			if isRight != (s.Slip.Reason == NoFault) || isRight != s.Slip.Explain().IsZero() {
				t.Fatalf("%v: after %v the slip is %+v", e, s.Picks, s.Slip)
			}
			if isRight {
				n.follow(pick)
				asked++
			}
			if isRight && !slipped {
				right++
			}
			slipped = !isRight
		}
		isShortest := func(ladder []string) bool { return slices.Equal(ladder, s.Ladder()) }
		if !slices.ContainsFunc(e.Ladders(), isShortest) || s.Right != right || s.Asked != asked {
			t.Fatalf("%v: %v scores %d of %d, want %d of %d", e, s.Ladder(), s.Right, s.Asked, right, asked)
		}
	}
}

func TestEachWrongPickHasItsReason(t *testing.T) {
	s := begin(t, "cat", "dog", "bat", "cot", "cog")
	for i, c := range []struct {
		pick string
		want Reason
	}{
		{"bat", NotWaiting}, {"cat", NoFault}, {"cog", NotANeighbour}, {"cot", NoFault}, {"cot", SeenAlready},
		{AllOfThem, Missed}, {"bat", NoFault}, {AllOfThem, NoFault}, {"bat", NotAtFront}, {"cot", NoFault},
		{"cat", SeenAlready}, {"cog", NoFault}, {AllOfThem, NoFault}, {"bat", NoFault}, {AllOfThem, NoFault},
		{"cog", NoFault}, {"dog", Unlisted}, {AllOfThem, NoFault},
	} {
		if !s.Pick(c.pick) || s.Slip.Reason != c.want {
			t.Fatalf("pick %d, %s: %+v", i, c.pick, s.Slip)
		}
	}
	if s.Task != Exhausted {
		t.Errorf("the task is %d", s.Task)
	}
}

func TestExercisesAreDrawnWithoutOverlapsOnASmallPhone(t *testing.T) {
	for seed := range 300 {
		e := exercise.New(strconv.Itoa(seed))
		s := begin(t, e.From, e.To, e.Words...)
		l := scene.NewLayout(s.Map, scene.Point{X: 278, Y: 222}, 1)
		labels := l.Draw(s.Still(), timeline.None).Labels
		for i, label := range labels {
			if !l.Named || l.Folded || l.Font < 15 || slices.ContainsFunc(labels[:i], label.Overlaps) {
				t.Fatalf("%v is drawn at %.1f px, with %+v", e, l.Font, labels)
			}
		}
	}
}
