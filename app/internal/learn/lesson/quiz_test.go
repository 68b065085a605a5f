//go:build !js

package lesson

import (
	"slices"
	"strings"
	"testing"

	"wordladder/app/internal/learn/timeline"
	"wordladder/app/internal/link"
	"wordladder/app/internal/recording"
	"wordladder/solver"
)

// layer returns the words at a distance from the start, found without regard to the goal.
func (n *naive) layer(distance int) []string {
	layer, seen := []string{n.from}, []string{n.from}
	for range distance {
		var next []string
		for _, word := range n.words {
			if !slices.Contains(seen, word) &&
				slices.ContainsFunc(layer, func(w string) bool { return wrong(w, word) == 1 }) {
				next = append(next, word)
			}
		}
		layer, seen = next, append(seen, next...)
	}
	return layer
}

// mayBeNext returns every word that the method's own reason allows to be taken next.
func (n *naive) mayBeNext(now moment, method solver.Method) []string {
	forward, backward := now.queues[0], now.queues[1]
	switch {
	case method == solver.AStar:
		// A word's moves can still fall, so its score is that of this moment.
		scoreOf := func(word string) int { return now.depths[word] + wrong(word, n.to) }
		return slices.DeleteFunc(
			slices.Clone(forward),
			func(word string) bool { return scoreOf(word) > scoreOf(forward[0]) },
		)
	case method != solver.TwoEnded || len(forward) < len(backward):
		return forward[:1]
	case len(backward) < len(forward):
		return backward[:1]
	}
	return []string{forward[0], backward[0]}
}

// rightAnswers returns the words that a class should be allowed to give at a moment.
func (n *naive) rightAnswers(q Quiz, now moment, method solver.Method) []string {
	switch q.Topic {
	case LayerSize:
		return n.layer(q.Prompt().Numbers()["moves"])
	case NextWord:
		return n.mayBeNext(now, method)
	}
	fresh := slices.DeleteFunc(n.neighbours(now.word), func(word string) bool {
		_, seen := now.depths[word]
		return seen
	})
	if method == solver.DepthFirst {
		return fresh[:min(len(fresh), 1)]
	}
	return fresh
}

func (n *naive) accepted(q Quiz) []string {
	return slices.DeleteFunc(
		slices.Clone(n.words),
		func(word string) bool { return !q.Judge(nil, word).Explain().IsZero() },
	)
}

func TestAQuestionAcceptsExactlyWhatANaiveSearchWould(t *testing.T) {
	noted := []timeline.Action{timeline.Check, timeline.Take, timeline.List, timeline.Push, timeline.Finish}
	asked, ties := map[solver.Method][]Topic{}, map[solver.Method]int{}
	for seed := range uint64(600) {
		n, method := randomNaive(seed), Methods()[seed%4]
		n.search(method)
		run := runOf(t, on(n.from, n.to, strings.Join(n.words, " "), solver.EndsBoth), method)
		for step, beat := range run.Timeline.Beats {
			if !slices.Contains(noted, beat.Action) {
				continue
			}
			now, q := n.moments[0], run.Quiz(step, recording.ByLine)
			n.moments = n.moments[1:]
			if q.Topic == NoQuiz {
				continue
			}
			asked[method] = append(asked[method], q.Topic)
			ties[method] += len(q.Ties)
			want := slices.Sorted(slices.Values(n.rightAnswers(q, now, method)))
			if got := n.accepted(q); !slices.Equal(got, want) {
				t.Fatalf("seed %d, %v: “%s” accepts %v; want %v", seed, method, q.Prompt(), got, want)
			}
			if q.Topic == LayerSize && q.Answer().Numbers()["count"] != len(want) {
				t.Fatalf("seed %d: “%s” is answered “%s”; want %v", seed, q.Prompt(), q.Answer(), want)
			}
		}
	}
	for _, method := range Methods() {
		if !slices.Contains(asked[method], NextWord) || !slices.Contains(asked[method], NewWords) {
			t.Errorf("%v was not asked about both the next word and new words", method)
		}
	}
	if !slices.Contains(asked[solver.BreadthFirst], LayerSize) || ties[solver.AStar] == 0 ||
		ties[solver.TwoEnded] == 0 {
		t.Errorf("a layer's size was never asked, or a kind of tie never arose: %v", ties)
	}
}

func runForAll(t *testing.T, pair link.Pair) *Run {
	t.Helper()
	q, problems, err := Check(t.Context(), lists, pair)
	if problems != nil || err != nil {
		t.Fatal(problems, err)
	}
	run, err := NewRunForAll(t.Context(), q.Posed)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

// The search for every ladder takes words in the order of a plain one that has no goal.
func TestTheQuestionsOfTheSearchForEveryLadder(t *testing.T) {
	var asked []Topic
	for seed := range uint64(200) {
		n := randomNaive(seed)
		run := runForAll(t, on(n.from, n.to, strings.Join(n.words, " "), solver.EndsBoth))
		n.to = "zzzz"
		n.search(solver.BreadthFirst)
		for _, step := range run.Questions(recording.ByLine) {
			beat, q := run.Timeline.Beats[step], run.Quiz(step, recording.ByLine)
			alike := slices.DeleteFunc(slices.Clone(n.moments), func(m moment) bool { return m.kind != beat.Action })
			want := slices.Sorted(slices.Values(n.rightAnswers(q, alike[beat.Turn], solver.BreadthFirst)))
			if got := n.accepted(q); !slices.Equal(got, want) {
				t.Fatalf("seed %d: “%s” accepts %v; want %v", seed, q.Prompt(), got, want)
			}
			asked = append(asked, q.Topic)
		}
	}
	slices.Sort(asked)
	if len(slices.Compact(asked)) != 3 {
		t.Errorf("it asked only about %v", asked)
	}
}

func TestTheLayerAfterTheGoalIsCountedWhole(t *testing.T) {
	small := on("cold", "warm", "cold cord card word ward worm warm harm farm", solver.EndsBoth)
	for pair, want := range map[link.Pair]int{small: 2, Dictionary.Pair: 623} {
		run := runForAll(t, pair)
		questions := run.Questions(recording.ByLayer)
		if got := run.Quiz(questions[len(questions)-1], recording.ByLayer).Solution; len(got) != want {
			t.Errorf("from %s, the last layer asked about has %d words; want %d", pair.From, len(got), want)
		}
	}
}

func TestAQuestionOnNewWordsNamesThemAmongItsCandidates(t *testing.T) {
	run := runOf(t, Dictionary.Pair, solver.BreadthFirst)
	checked := 0
	for _, step := range run.Questions(recording.ByLine) {
		q := run.Quiz(step, recording.ByLine)
		for i := 0; q.Topic == NewWords && i < len(q.Solution); i++ {
			checked++
			if !strings.Contains(q.Prompt().String(), q.Solution[i]) {
				t.Errorf("%q hides its answer, %s", q.Prompt(), q.Solution[i])
			}
		}
	}
	if checked == 0 {
		t.Error("no question on new words was asked")
	}
}
