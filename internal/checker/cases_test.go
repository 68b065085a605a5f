//go:build !js

package checker

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"wordladder/internal/dictionary"
	"wordladder/internal/mistake"
	"wordladder/internal/problem"
	"wordladder/internal/source"
	"wordladder/solver"
)

func blocklist(t *testing.T) dictionary.Blocklist {
	t.Helper()
	blocked, err := dictionary.Bundled().Blocklist()
	if err != nil {
		t.Fatal(err)
	}
	return blocked
}

func obeysTheProtocol(t *testing.T, p problem.Problem) {
	t.Helper()
	blocked := blocklist(t)
	unfit := func(word string) bool {
		return len(word) != len(p.From) || strings.Trim(word, alphabet) != "" || blocked.Has(word)
	}
	repeats := len(slices.Compact(slices.Sorted(slices.Values(p.Words)))) < len(p.Words)
	hasUnfitWord := unfit(p.From) || unfit(p.To) || slices.ContainsFunc(p.Words, unfit)
	if len(p.Words) == 0 || p.From == p.To || repeats || hasUnfitWord {
		t.Errorf("a case breaks the protocol: %s", p)
	}
}

func TestCasesObeyTheProtocolAndHaveFewLadders(t *testing.T) {
	for seed := range 60 {
		o := Options{Seed: int64(seed), Ends: solver.Ends(seed % 3), Answer: []Answer{Length, All}[seed%2]}
		if seed < 3 {
			o.solution = &source.Solution{}
		}
		for _, p := range cases(o, blocklist(t)) {
			obeysTheProtocol(t, p)
			if ladders := len(solve(p).lines()); ladders > 200 {
				t.Errorf("%s has %d ladders", p, ladders)
			}
		}
	}
}

func TestASeedDecidesTheCases(t *testing.T) {
	of := func(seed int64) []problem.Problem { return cases(Options{Seed: seed}, blocklist(t)) }
	first, again, other := of(1), of(1), of(2)
	if !reflect.DeepEqual(first, again) || reflect.DeepEqual(first, other) {
		t.Error("the cases do not follow the seed")
	}
}

func TestRandomListsLeaveOutBlockedWords(t *testing.T) {
	word := randomCases(Options{}, nil)[0].Words[0]
	for _, p := range randomCases(Options{}, dictionary.Blocklist{word: true}) {
		if slices.Contains(strings.Fields(Input(p)), word) {
			t.Errorf("%s has %s", p, word)
		}
	}
}

func TestChainsNeedEveryLetterInEveryPosition(t *testing.T) {
	needed := map[[2]int]bool{}
	for _, p := range chains()[:2] {
		ladder := solve(p).ladder
		if len(ladder) != len(p.Words)+1 {
			t.Fatalf("%s has a short cut", p)
		}
		for i, word := range ladder[1:] {
			for at := range word {
				if word[at] != ladder[i][at] {
					needed[[2]int{at, int(word[at])}] = true
				}
			}
		}
	}
	if len(needed) != 5*len(alphabet) {
		t.Errorf("only %d are needed", len(needed))
	}
}

// Were another case too slow for the model, a program that passed it could not be named.
func TestOnlyTheTrapCatchesMarkingLate(t *testing.T) {
	for _, answer := range []Answer{Length, All} {
		all := cases(Options{Answer: answer, Ends: solver.EndsGoal}, blocklist(t))
		all = append(all, traps(answer)[0].Problem)
		for i, p := range all {
			if isTrap := i == len(all)-1; shows(mistake.MarkLate, p) != isTrap {
				t.Errorf("--answer %s: case %d of %d is wrong for it", answer, i+1, len(all))
			}
		}
	}
}

// cases returns the cases of every group, apart from the large ones, which take long to make.
func cases(o Options, blocked dictionary.Blocklist) (all []problem.Problem) {
	o.NoSpeed = true
	for _, g := range groups(o, blocked) {
		for _, c := range g.cases() {
			all = append(all, c.Problem)
		}
	}
	return all
}

func TestTheCasesForSpeedKeepToTheJudgesLimits(t *testing.T) {
	for _, answer := range []Answer{Length, All} {
		most, _ := limits(answer)
		largest := 0
		for _, c := range speedCases(answer, blocklist(t)) {
			obeysTheProtocol(t, c.Problem)
			largest = max(largest, len(c.Words))
			if ladders := len(solve(c.Problem).lines()); ladders > 1 || c.grows && ladders == 0 {
				t.Errorf("a case of %d words has %d ladders", len(c.Words), ladders)
			}
		}
		if largest != most {
			t.Errorf("--answer %s: the largest case has %d words", answer, largest)
		}
	}
}

// Growth could not be measured on lists of which a search sees only a corner.
func TestASearchSeesMostOfAGrowingList(t *testing.T) {
	for _, words := range []int{40, 160, 1250, 5000} {
		p := twoTrees(words, 10, blocklist(t))
		layers, _ := graphOf(append(p.Words, p.From)).Layers(p.From)
		seen := len(slices.Concat(layers[:len(solve(p).ladder)]...))
		if seen < words*9/10 {
			t.Errorf("of %d words, %d are as near as the goal", words, seen)
		}
	}
}

func TestListedCasesHaveBothEnds(t *testing.T) {
	for _, p := range cases(Options{Listed: true, Ends: solver.EndsNone, solution: &source.Solution{}}, blocklist(t)) {
		if !p.Lists(p.From) || !p.Lists(p.To) {
			t.Fatalf("an end is missing from %s", p)
		}
	}
}

func TestGenesKeepTheGraphOfTheirWords(t *testing.T) {
	random, respelt := rand.New(rand.NewPCG(1, 1)), 0
	for _, p := range cases(Options{Ends: solver.EndsGoal, solution: &source.Solution{}}, blocklist(t)) {
		gene, fits := asGenes(p, random)
		if !fits {
			continue
		}
		respelt++
		isOfBases := len(gene.From) == geneLength && strings.Trim(Input(gene), bases+" \n") == ""
		before, after := solve(p), solve(gene)
		if !isOfBases || len(after.ladder) != len(before.ladder) || len(after.lines()) != len(before.lines()) {
			t.Fatalf("%s became %s", p, gene)
		}
	}
	if respelt < 300 {
		t.Errorf("only %d cases could be genes", respelt)
	}
}
