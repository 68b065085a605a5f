//go:build !js

package checker

import (
	"context"
	"slices"
	"time"

	"wordladder/internal/mistake"
	"wordladder/internal/problem"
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

	tries, timeOuts int
	deadline        time.Time
	err             error
}

// shrink returns the smallest failure that it finds.
func (q *inquiry) shrink(ctx context.Context, failure trial) (trial, error) {
	k := shrinker{inquiry: q, smallest: failure, deadline: time.Now().Add(mostTime)}
	k.suits = func(problem.Problem) bool { return true }
	if suspect := q.likelyMistake(); suspect != nil {
		k.keepShowing(*suspect)
	}
	for {
		before := len(k.smallest.Words)
		k.shortenLadder(ctx)
		k.dropWords(ctx)
		if len(k.smallest.Words) == before {
			return k.smallest, k.err
		}
	}
}

// keepShowing keeps to cases on which Learn shows a mistake going wrong, if the program has failed any.
func (k *shrinker) keepShowing(m mistake.Mistake) {
	for _, t := range k.evidence {
		if t.failed() && shows(m, t.Problem) {
			k.smallest = t
			k.suits = func(p problem.Problem) bool { return shows(m, p) }
			return
		}
	}
}

// shortenLadder moves the ends inwards along the right ladder, by ever smaller steps.
func (k *shrinker) shortenLadder(ctx context.Context) {
	for cut := len(k.smallest.ladder) / 2; cut > 0; {
		p, ladder := k.smallest.Problem, k.smallest.ladder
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
	if k.isSpent() || len(p.Words) == 0 || !k.suits(p) {
		return false
	}
	t, err := k.run(ctx, p)
	k.err = err
	k.tries++
	if t.timedOut {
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
	return overBudget || k.err != nil || k.smallest.lostChild
}

func without(p problem.Problem, words ...string) problem.Problem {
	p.Words = slices.DeleteFunc(slices.Clone(p.Words), func(word string) bool { return slices.Contains(words, word) })
	return p
}
