package fill

import (
	"cmp"
	"context"
	"slices"

	"wordladder/internal/progress"
	"wordladder/internal/sorting"
	"wordladder/solver"
)

// These bound the work on a long list. They count steps and not time, so that the result is the same everywhere.
const (
	placesTried  = 6    // for a word, besides the two ends
	mostSearches = 1500 // after which no word is tried in another place
)

// A joiner does one piece of work. After a failure it finds no more legs, and err says why.
type joiner struct {
	Terms
	ctx       context.Context
	given     []string
	keepOrder bool
	searches  int
	err       error
}

// best grows a ladder from each word that no earlier one has reached, and keeps that which leaves out fewest.
func (j *joiner) best() (best []string, err error) {
	var reached []string
	fewestMissing := len(j.given)
	for at, start := range j.given {
		if slices.Contains(reached, start) {
			continue
		}
		progress.Report(j.ctx, at, len(j.given))
		ladder := j.grow(start)
		reached = append(reached, ladder...)
		if missing := len(Missing(j.given, ladder)); missing < fewestMissing {
			best, fewestMissing = ladder, missing
		}
		if len(best) == j.Most || j.searches > mostSearches {
			break
		}
	}
	return best, j.err
}

func (j *joiner) grow(start string) []string {
	ladder := []string{start}
	if j.keepOrder {
		for _, word := range Missing(j.given, ladder) {
			if longer := j.between(ladder, nil, word); longer != nil {
				ladder = longer
			}
		}
	}
	for grew := true; grew; { // A word that has been placed may be the way to one that could not be.
		grew = false
		for _, word := range Missing(j.given, ladder) {
			if longer := j.insert(ladder, word); longer != nil {
				ladder, grew = longer, true
			}
		}
	}
	return ladder
}

// insert puts a word where it makes the ladder least long, or returns nil. The end wins a tie.
func (j *joiner) insert(ladder []string, word string) (shortest []string) {
	if j.searches > mostSearches {
		return nil
	}
	ends := []place{{head: ladder}, {tail: ladder}}
	for _, p := range append(ends, j.likelyPlaces(ladder, word)...) {
		longer := j.between(p.head, p.tail, word)
		if longer != nil && (shortest == nil || len(longer) < len(shortest)) {
			shortest = longer
		}
		if j.Quick && shortest != nil {
			break
		}
	}
	return shortest
}

// A place is what would stand before and after a word, with the leg between them taken out.
type place struct {
	head, tail []string
	detour     int // at least how many words it would add
}

// likelyPlaces returns the few between two given words at which a word looks least out of the way.
func (j *joiner) likelyPlaces(ladder []string, word string) (places []place) {
	last := 0
	for at := 1; at < len(ladder); at++ {
		if slices.Contains(j.given, ladder[at]) {
			through := j.Rules.Estimate(ladder[last], word) + j.Rules.Estimate(word, ladder[at])
			places = append(places, place{head: ladder[:last+1], tail: ladder[at:], detour: through - (at - last)})
			last = at
		}
	}
	sorting.Sort(places, func(a, b place) int { return cmp.Compare(a.detour, b.detour) })
	return places[:min(len(places), placesTried)]
}

// between returns a ladder that runs from a head through a word to a tail, or nil. Either may be empty.
func (j *joiner) between(head, tail []string, word string) []string {
	if len(head)+len(tail) >= j.Most {
		return nil
	}
	ladder := slices.Clone(head)
	if len(head) > 0 {
		leg, found := j.leg(head[len(head)-1], word, head, tail)
		if !found {
			return nil
		}
		ladder = append(ladder, leg...)
	}
	ladder = append(ladder, word)
	if len(tail) > 0 {
		leg, found := j.leg(word, tail[0], ladder, tail)
		if !found {
			return nil
		}
		ladder = slices.Concat(ladder, leg, tail)
	}
	if len(ladder) > j.Most {
		return nil
	}
	return ladder
}

// leg returns the easiest words to put between two, of those that are not given and in neither a head nor a tail.
func (j *joiner) leg(from, to string, head, tail []string) (words []string, found bool) {
	j.err = cmp.Or(j.err, j.ctx.Err())
	if j.err != nil {
		return nil, false
	}
	if j.Rules.Adjacent(from, to) {
		return nil, true
	}
	kept := j.Keep[[2]string{from, to}]
	if len(kept) > 0 && len(Missing(kept, slices.Concat(j.given, head, tail))) == len(kept) {
		return kept, true
	}
	g, err := j.graph(j.ctx, from)
	if err != nil {
		j.err = err
		return nil, false
	}
	options := []solver.Option{j.Rules, solver.EndsNone, solver.WithContext(j.ctx)}
	// Most refusals need no search, and so no list of words to avoid.
	if _, err := g.Distance(from, to, options...); err != nil {
		return nil, false
	}
	isAnEnd := func(word string) bool { return word == from || word == to }
	taken := slices.DeleteFunc(slices.Concat(j.given, head, tail), isAnEnd)
	options = append(options, solver.Avoid(taken...))
	j.searches++
	if j.Quick {
		return inner(g.Ladder(from, to, options...))
	}
	// A search from both ends soon finds that one of them is walled in.
	if _, err := g.Distance(from, to, options...); err != nil {
		return nil, false
	}
	return inner(g.Cheapest(from, to, j.cost, options...))
}

// inner returns the words between the ends of a ladder, if one was found.
func inner(ladder []string, err error) (words []string, found bool) {
	if err != nil {
		return nil, false
	}
	return ladder[1 : len(ladder)-1], true
}
