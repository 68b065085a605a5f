//go:build !js

// Package formtest works a form at random, for the tests of the pages that have one.
package formtest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"wordladder/app/internal/host"
	"wordladder/app/internal/host/headless"
	"wordladder/app/internal/link"
	"wordladder/app/internal/pairform/form"
	"wordladder/internal/dictionary"
	"wordladder/solver"
)

// An Action is something that a visitor does. It may do nothing, if its control is not on show.
type Action struct {
	Name string
	Do   func()
}

// OneOf picks an item.
func OneOf[T any](rng *rand.Rand, items ...T) T { return items[rng.IntN(len(items))] }

// Type changes one of some fields, and does not press Enter. Most of what it types has a ladder.
func Type(rng *rand.Rand, tab *headless.Tab, f *form.Form, fields ...*host.Input) (field *host.Input, text string) {
	field = OneOf(rng, fields...)
	switch field {
	case f.Words:
		text = OneOf(rng, "", "cat cot cog dog dot", "Hat, hot, dot, dog, cat, r2d2")
	case f.Via, f.Avoid:
		text = OneOf(rng, "", "", "cot", "Hot, dot", "cog 12")
	default:
		text = OneOf(rng, "cat", "dog", " Hat ", "DOT", "pig", "cot", "dgo", "coat", "", "c4t")
	}
	tab.SetInput(field.ID, text)
	return field, text
}

// Actions returns what can be done with any form but typing.
func Actions(rng *rand.Rand, f *form.Form) []Action {
	return []Action{
		{"submit", f.Submit},
		{"swap", f.Swap},
		{"tick a rule", func() { f.ToggleRule(OneOf(rng, solver.Change, solver.Anagram)) }},
		{"choose ends", func() { f.ChooseEnds(OneOf(rng, solver.EndsBoth, solver.EndsGoal, solver.EndsNone)) }},
		{"choose a list", func() { f.ChooseList(link.List{Level: OneOf(rng, dictionary.Levels()...)}) }},
		{"take an offer", func() { takeAnOffer(rng, f) }},
	}
}

func takeAnOffer(rng *rand.Rand, f *form.Form) {
	for _, obstacle := range f.Obstacles {
		if offers := slices.Concat(obstacle.Spellings, obstacle.Fixes); offers != nil {
			f.Mend(obstacle.Field, OneOf(rng, offers...))
			return
		}
	}
	f.Submit()
}

// Describe returns what a form shows, but for the capitals and the spaces round a word.
func Describe(f *form.Form) string {
	var shown strings.Builder
	for _, input := range []*host.Input{f.From, f.To, f.Via, f.Avoid} {
		fmt.Fprintf(&shown, "%s=%q ", input.ID, strings.ToLower(strings.TrimSpace(input.Text())))
	}
	fmt.Fprintln(&shown, f.Pair.Link(""), f.Words.Edited()) // The list's field may keep what was left out of it.
	for _, obstacle := range f.Obstacles {
		fmt.Fprintln(&shown, obstacle.Text, obstacle.Detail, len(obstacle.Spellings), len(obstacle.Fixes))
	}
	return shown.String()
}
