package examiner

import (
	"maps"
	"slices"

	"wordladder/internal/examination"
	"wordladder/internal/finding"
	"wordladder/internal/problem"
)

// A marker follows the outline of a search, and says how the problem's words stand.
type marker struct {
	problem problem.Problem
	rest    finding.Outline // what is still to come
	isBlind bool            // No search could be made out, so a word is only marked once a variable has held it.

	current, trying string
	copies          map[string]int // of each word that are waiting
	done, seen      map[string]bool
	parents         map[string]string
}

func newMarker(p problem.Problem, outline finding.Outline) *marker {
	return &marker{
		problem: p, rest: outline, isBlind: outline.Takes == nil,
		copies: map[string]int{}, done: map[string]bool{}, seen: map[string]bool{}, parents: map[string]string{},
	}
}

func (m *marker) isDrawn(word string) bool {
	return word == m.problem.From || word == m.problem.To || m.problem.Lists(word)
}

// due takes the events of a step from the front of a list, and returns those that are about words of the picture.
func (m *marker) due(events *[]finding.Event, step int) (taken []finding.Event, hadAny bool) {
	for ; len(*events) > 0 && (*events)[0].Step <= step; *events = (*events)[1:] {
		hadAny = true
		if m.isDrawn((*events)[0].Word) {
			taken = append(taken, (*events)[0])
		}
	}
	return taken, hadAny
}

// advanceTo reports whether the marks have changed at a step, and whether that is because a word was taken or joined.
func (m *marker) advanceTo(at int, step finding.Step) (changed, isTurn bool) {
	if m.isBlind {
		return m.noteSightings(step), step.Call != nil
	}
	wasTrying := m.trying
	looks, hasLooked := m.due(&m.rest.Looks, at)
	if hasLooked {
		m.trying = ""
	}
	for _, look := range looks {
		m.trying = look.Word
	}
	joins, _ := m.due(&m.rest.Joins, at)
	for _, join := range joins {
		m.copies[join.Word]++
		if join.By != join.Word && m.isDrawn(join.By) && join.Word != m.problem.From && m.parents[join.Word] == "" {
			m.parents[join.Word] = join.By
		}
	}
	takes, _ := m.due(&m.rest.Takes, at)
	for _, take := range takes {
		m.current, m.trying = take.Word, ""
		m.copies[take.Word] = max(m.copies[take.Word]-1, 0)
		m.done[take.Word] = true
	}
	isTurn = len(joins)+len(takes) > 0
	return isTurn || m.trying != wasTrying, isTurn
}

func (m *marker) noteSightings(step finding.Step) (changed bool) {
	for _, held := range step.Set {
		if m.isDrawn(held.Word) && !m.seen[held.Word] {
			m.seen[held.Word], changed = true, true
		}
	}
	return changed
}

func (m *marker) marks() examination.Marks {
	hasLeft := func(word string) bool { return m.copies[word] == 0 }
	waiting := slices.DeleteFunc(slices.Sorted(maps.Keys(m.copies)), hasLeft)
	return examination.Marks{
		Current: m.current, Trying: m.trying, Waiting: waiting, Parents: maps.Clone(m.parents),
		Seen: slices.Sorted(maps.Keys(m.seen)), Done: slices.Sorted(maps.Keys(m.done)),
	}
}
