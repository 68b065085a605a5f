package question

import (
	"cmp"
	"context"

	"wordladder/internal/move"
	"wordladder/solver"
)

// A Remedy is a change to a question, under which it has a ladder.
type Remedy struct {
	StopAvoiding bool
	LargestList  bool
	Allow        solver.Rules // more kinds of move
	Moves        int          // in that ladder
}

// Apply returns the question with the change made, but for that of its list.
func (r Remedy) Apply(q Question) Question {
	q.Rules = cmp.Or(q.Rules, solver.Change) | r.Allow
	if r.StopAvoiding {
		q.Avoid = nil
	}
	return q
}

// mostToTry is the size of the largest list on which other rules are tried unasked.
const mostToTry = 400_000

// Remedies returns the single changes that give a question a ladder or, if none
// does, the first larger change that does. It may load every word.
func (p Posed) Remedies(ctx context.Context) (found []Remedy) {
	disallowed := move.Every() &^ cmp.Or(p.Rules, solver.Change)
	singles := []Remedy{{StopAvoiding: true}, {LargestList: true}}
	for _, kind := range move.Kinds {
		if kind.Rule&disallowed != 0 {
			singles = append(singles, Remedy{Allow: kind.Rule})
		}
	}
	for _, r := range singles {
		if r, works := p.try(ctx, r); works {
			found = append(found, r)
		}
	}
	if found != nil || disallowed == 0 {
		return found
	}
	for _, r := range []Remedy{{Allow: disallowed}, {Allow: disallowed, LargestList: true}} {
		if r, works := p.try(ctx, r); works {
			return []Remedy{r}
		}
	}
	return nil
}

// try counts the moves under a remedy.
func (p Posed) try(ctx context.Context, r Remedy) (_ Remedy, works bool) {
	list := p.List
	if r.LargestList {
		list = list.Largest()
	}
	changesNothing := r.StopAvoiding && len(p.Avoid) == 0 || r.LargestList && list == p.List
	tooSlow := r.Allow != 0 && list.Size > mostToTry
	if changesNothing || tooSlow {
		return r, false
	}
	changed, err := r.Apply(p.Question).On(ctx, list)
	if err != nil {
		return r, false
	}
	r.Moves, err = changed.Distance(ctx)
	return r, err == nil
}
