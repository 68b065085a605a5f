package checker

import (
	"context"
	"slices"
	"time"

	"wordladder/internal/mistake"
	"wordladder/internal/problem"
	"wordladder/internal/runner"
)

// Shrinking stops at the first of these limits, and keeps what it has.
const (
	mostTries    = 300
	mostTimeOuts = 4
	mostTime     = 20 * time.Second
)

// A shrinker looks for a smaller case that fails in the same way. It only leaves
// words out and moves the ends onto listed words, so it never makes a new word.
type shrinker struct {
	*inquiry
	smallest trial
	suits    func(problem.Problem) bool // It spares the program a run on a case that would not do.

	tryLimit        time.Duration // for each run
	tries, timeOuts int
	deadline        time.Time
	err             error
}

// shrink returns the smallest failure that it finds. Slowness needs its size, and so stays as it is.
func (q *inquiry) shrink(ctx context.Context, failure trial) (trial, error) {
	if failure.kind == TooSlow || failure.kind == NotLoaded || !failure.failsAlone() {
		return failure, nil
	}
	k := shrinker{inquiry: q, smallest: failure, tryLimit: q.limit, deadline: time.Now().Add(mostTime)}
	if q.solution != nil && !failure.isLarge {
		k.tryLimit /= 10 // A function has no start-up to allow for, and the result is confirmed.
	}
	k.suits = func(problem.Problem) bool { return true }
	if suspect := q.likelyMistake(); suspect != nil {
		k.keepShowing(*suspect)
	}
	for before := -1; len(k.smallest.Words) != before; {
		before = len(k.smallest.Words)
		k.shortenLadder(ctx)
		k.dropWords(ctx)
	}
	if k.err != nil || q.solution == nil || len(k.smallest.Words) == len(failure.Words) {
		return k.smallest, k.err
	}
	alone, err := q.runAfter(ctx, nil, k.smallest.testCase)
	if alone.kind != k.smallest.kind {
		return failure, err
	}
	return alone, err
}

// keepShowing keeps to cases on which Learn shows a mistake going wrong, if the program has failed any.
func (k *shrinker) keepShowing(m mistake.Mistake) {
	for _, t := range k.evidence {
		if t.failed() && t.kind != TooSlow && shows(m, t.Problem) {
			k.smallest = t
			k.suits = func(p problem.Problem) bool { return shows(m, p) }
			return
		}
	}
}

// shortenLadder moves the ends inwards along the right ladder, by ever smaller steps.
func (k *shrinker) shortenLadder(ctx context.Context) {
	for cut := len(k.smallest.right.ladder) / 2; cut > 0; {
		p, ladder := k.smallest.Problem, k.smallest.right.ladder
		canCut := len(ladder)-cut >= 2
		shortened := canCut && (k.try(ctx, endingSooner(p, ladder, cut)) || k.try(ctx, startingLater(p, ladder, cut)))
		if !shortened {
			cut /= 2
		}
	}
}

func endingSooner(p problem.Problem, ladder []string, cut int) problem.Problem {
	kept := len(ladder) - cut
	dropped := ladder[kept:]
	if !p.Lists(p.To) { // That may be what the program trips on.
		dropped = ladder[kept-1:]
	}
	p.To = ladder[kept-1]
	return without(p, dropped...)
}

func startingLater(p problem.Problem, ladder []string, cut int) problem.Problem {
	dropped := ladder[:cut]
	if !p.Lists(p.From) { // That may be what the program trips on.
		dropped = ladder[:cut+1]
	}
	p.From = ladder[cut]
	return without(p, dropped...)
}

// dropWords leaves out ever shorter runs of the list.
func (k *shrinker) dropWords(ctx context.Context) {
	for size := len(k.smallest.Words) / 2; size > 0; size /= 2 {
		for end := len(k.smallest.Words); end > 0; end -= size {
			k.try(ctx, without(k.smallest.Problem, k.smallest.Words[max(end-size, 0):end]...))
		}
	}
}

// try runs the program on a smaller case, and keeps the case if it fails in the same way.
func (k *shrinker) try(ctx context.Context, p problem.Problem) (kept bool) {
	breaksAPromise := k.Listed && (!p.Lists(p.From) || !p.Lists(p.To))
	if k.isSpent() || len(p.Words) == 0 || breaksAPromise || !k.suits(p) {
		return false
	}
	t, err := k.run(ctx, testCase{Problem: p}, k.tryLimit)
	k.err = err
	k.tries++
	if t.Trouble == runner.TimedOut {
		k.timeOuts++
	}
	if t.kind != k.smallest.kind {
		return false
	}
	k.smallest = t
	return true
}

// isSpent includes a lost child, since every further run would leave another.
func (k *shrinker) isSpent() bool {
	overBudget := k.tries >= mostTries || k.timeOuts >= mostTimeOuts || time.Now().After(k.deadline)
	return overBudget || k.err != nil || k.smallest.Trouble == runner.LostChild
}

func without(p problem.Problem, words ...string) problem.Problem {
	p.Words = slices.DeleteFunc(slices.Clone(p.Words), func(word string) bool { return slices.Contains(words, word) })
	return p
}
