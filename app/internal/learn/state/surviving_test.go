//go:build !js

package state

import (
	"math/rand/v2"
	"slices"
	"testing"

	"wordladder/app/internal/host/headless"
	"wordladder/app/internal/learn/turn"
	"wordladder/app/internal/pairform/form/formtest"
	"wordladder/internal/mistake"
	"wordladder/internal/problem"
)

func (v visit) reloaded() visit {
	v.tab = v.tab.Reloaded()
	v.Page = headless.Start(v.tab, "learn", New, v.tab.Fragment())
	return v
}

func TestPicksOutliveOtherModesPagesAndReloads(t *testing.T) {
	for seed := range uint64(20) {
		rng := rand.New(rand.NewPCG(seed, 0))
		v := open(formtest.OneOf(rng, "#/learn?mode=try&seed=7B", "#/learn?mode=try"))
		var story []string
		for range 12 {
			v.pick(formtest.OneOf(rng, append(v.View.Pair.List.Split(), turn.AllOfThem, v.View.Pair.From)...))
			pair, picks := v.View.Pair, slices.Clone(v.Turn.Picks)
			event := formtest.OneOf(
				rng,
				"modes",
				"a mistake",
				"a reload",
				"another page",
				"a class set",
				"the same seed",
			)
			story = append(story, event)
			switch event {
			case "modes":
				for range 3 {
					v.do(func() { v.ChooseMode(formtest.OneOf(rng, Watching, Comparing, FindingNeighbours)) })
				}
			case "a mistake":
				v.do(func() { v.ChooseMode(Mistaking) })
				v.do(func() { v.ChooseMistake(formtest.OneOf(rng, mistake.All...)) })
				v = v.reloaded()
			case "a reload":
				v = v.reloaded()
			case "another page":
				v.tab.LeaveAndReturn()
			case "a class set":
				if v.View.Seeded {
					v.do(v.MakeClassSet)
				}
			default:
				if v.View.Seeded {
					v.do(v.OpenSeed)
				}
			}
			v.do(func() { v.ChooseMode(Trying) })
			if v.View.Pair != pair || !slices.Equal(v.Turn.Picks, picks) {
				t.Fatalf("seed %d, after %q: %v became %v, at %s", seed, story, picks, v.Turn.Picks, v.tab.Fragment())
			}
		}
	}
}

func TestAnEmptySeedOpensAnotherExercise(t *testing.T) {
	v := open("#/learn?mode=try&seed=7B")
	v.tab.Type(v.SeedInput.ID, "")
	v.do(v.OpenSeed)
	if v.View.Seed == "7B" || v.SeedInput.Text() != v.View.Seed {
		t.Errorf("the seed is %q, and its field has %q", v.View.Seed, v.SeedInput.Text())
	}
}

func TestPrintFollowsAChangeOfSheets(t *testing.T) {
	v := open("#/learn?mode=try&seed=CS201&sheets=3")
	v.tab.Type(v.SheetsInput.ID, "20")
	v.do(v.PrintClassSet)
	if v.tab.Printed != 1 || len(v.ClassSet) != 20 || v.Subject().Link.Has("sheets") {
		t.Errorf(
			"%d sheets were printed %d times, and are shared as %s",
			len(v.ClassSet),
			v.tab.Printed,
			v.Subject().Link,
		)
	}
}

func TestTheDiagnosisKeepsItsTypingAndTakesAPasteAfterItsExample(t *testing.T) {
	v := open("#/learn?mode=diagnose")
	v.tab.Type(v.GaveInput.ID, "3")
	v.do(func() { v.ChooseMode(Mistaking) })
	v.do(func() { v.ChooseMode(Diagnosing) })
	v.tab.Type(v.ProblemInput.ID, v.ProblemInput.Text()+problem.Classic("cat", "dog", "cot cog dog").String())
	v.do(v.Diagnose)
	if v.View.Pair.From != "cat" || !slices.Contains(v.Outcome.OnThePair.Mistakes, mistake.Moves) {
		t.Errorf("at %s it finds %v", v.tab.Fragment(), v.Outcome.OnThePair.Mistakes)
	}
}

func TestASmallListMayHaveAnySeparators(t *testing.T) {
	v := open("#/learn?from=lead&to=gold")
	v.tab.Type(v.Form.Words.ID, "Lead, LOAD goad\ngold; lend bend bond")
	v.do(v.Submit)
	if words := v.View.Pair.List.Split(); len(words) != 7 {
		t.Errorf("the list is %q", words)
	}
}
