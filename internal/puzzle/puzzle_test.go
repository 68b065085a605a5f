//go:build !js

package puzzle

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"wordladder/internal/dictionary"
	"wordladder/solver/wordlist"
)

var levels = map[dictionary.Level]*dictionary.List{
	dictionary.Common:   dictionary.Bundled().At(dictionary.Common),
	dictionary.Standard: dictionary.Bundled().At(dictionary.Standard),
	dictionary.Large:    dictionary.Bundled().At(dictionary.Large),
}

// checkFair checks that the ends are familiar, and that par is the same at every level.
func checkFair(t *testing.T, p Puzzle) {
	t.Helper()
	for level, list := range levels {
		g, _ := list.Graph(t.Context(), wordlist.Letters(p.From))
		a, _ := g.Rarity(p.From)
		b, _ := g.Rarity(p.To)
		if moves, err := g.Distance(p.From, p.To); moves != p.Moves || max(a, b) > dictionary.Bundled().Familiar {
			t.Errorf("%+v: %d moves at %v, ends of rarity %d and %d, %v", p, moves, level, a, b, err)
		}
	}
}

func english(t *testing.T) *Calendar {
	t.Helper()
	calendar, err := LoadCalendar(dictionary.Bundled())
	if err != nil {
		t.Fatal(err)
	}
	return calendar
}

// If an edit to the word list fails this test, it is the edit that must give way.
func TestTenYearsOfDailyPuzzles(t *testing.T) {
	calendar := english(t)
	lastSeen := map[[2]string]Day{}
	for day := DayOf(2026, 1, 1); day < DayOf(2037, 1, 1); day++ {
		p := calendar.On(day)
		checkFair(t, p)
		pair := [2]string{min(p.From, p.To), max(p.From, p.To)}
		if last, seen := lastSeen[pair]; seen && day-last <= 366 {
			t.Errorf("%v is the puzzle of both %v and %v", pair, last, day)
		}
		lastSeen[pair] = day
	}
}

func TestTheCalendarNeverChanges(t *testing.T) {
	file, err := dictionary.Bundled().Files.Read(dictionary.Bundled().Calendar)
	if sum := fmt.Sprintf("%x", sha256.Sum256([]byte(file))); err != nil || sum[:16] != "01ab4d40f72a3709" {
		t.Errorf("the calendar's hash is %s, %v", sum, err)
	}
	if first := english(t).On(DayOf(2026, 12, 7)); first != (Puzzle{"hole", "film", 4}) {
		t.Errorf("the first puzzle is %+v", first)
	}
}

func TestGeneratedPuzzlesAreFairAndRepeatable(t *testing.T) {
	large := levels[dictionary.Large]
	for _, r := range []Request{
		{Letters: 3, Moves: 3},
		{Letters: 4, Moves: 6, Unique: true},
		{Letters: 5, Moves: 9},
		{Letters: 6, Moves: 3, Unique: true},
	} {
		r.Count, r.Seed = 20, 7
		puzzles, err := Generate(t.Context(), large, r)
		again, _ := Generate(t.Context(), large, r)
		r.Seed++
		other, _ := Generate(t.Context(), large, r)
		if err != nil || len(puzzles) != 20 || !slices.Equal(puzzles, again) || slices.Equal(puzzles, other) {
			t.Fatalf("%+v: %v, %v", r, puzzles, err)
		}
		g, _ := large.Graph(t.Context(), r.Letters)
		for i, p := range puzzles {
			checkFair(t, p)
			count, _ := g.Count(p.From, p.To)
			if p.Moves != r.Moves || r.Unique && count.Int64() != 1 || slices.Index(puzzles, p) != i ||
				slices.Contains(puzzles, Puzzle{p.To, p.From, p.Moves}) {
				t.Errorf("%+v gave %+v, with %v answers", r, p, count)
			}
		}
	}
}

func TestARefusalSaysWhatIsPossible(t *testing.T) {
	small := dictionary.Of(strings.Fields("cat cot cog dot dog zebra"), nil)
	for r, want := range map[Request]string{
		{Letters: 3, Moves: 9, Count: 1}:               "the longest found has 3 moves",
		{Letters: 3, Moves: 3, Count: 5}:               "Found only 1 puzzle",
		{Letters: 3, Moves: 3, Count: 1, Unique: true}: "some with several answers",
		{Letters: 5, Moves: 1, Count: 1}:               "try 3 letters",
	} {
		_, err := Generate(t.Context(), small, r)
		if short, ok := errors.AsType[*Shortfall](err); !ok || !strings.Contains(short.Explain().String(), want) {
			t.Errorf("%+v: %v; want %q", r, err, want)
		}
	}
	if found, err := Generate(t.Context(), small, Request{Count: 1}); err != nil || found[0].Moves != 3 {
		t.Errorf("with no preference: %v, %v", found, err)
	}

	// What a refusal offers can be had.
	r := Request{Letters: 4, Moves: 40, Count: 1}
	_, err := Generate(t.Context(), levels[dictionary.Large], r)
	short, ok := errors.AsType[*Shortfall](err)
	if !ok {
		t.Fatal(err)
	}
	r.Moves = short.Longest
	if _, err := Generate(t.Context(), levels[dictionary.Large], r); err != nil {
		t.Error(err)
	}
}

func TestYoungPuzzlesReachParInYoungWords(t *testing.T) {
	young := dictionary.Bundled().At(dictionary.Young)
	for _, letters := range []int{3, 4} {
		g, _ := young.Graph(t.Context(), letters)
		puzzles, err := Generate(t.Context(), young, Request{Letters: letters, Count: 60, Seed: 1})
		if err != nil {
			t.Fatal(err)
		}
		for _, p := range puzzles {
			moves, err := g.Distance(p.From, p.To)
			if err != nil || moves != p.Moves {
				t.Errorf("%v takes %d moves, %v", p, moves, err)
			}
		}
	}
}

func TestOneAnswerDoesNotGiveAnotherAway(t *testing.T) {
	g, _ := levels[dictionary.Large].Graph(t.Context(), 4)
	puzzles, err := Generate(t.Context(), levels[dictionary.Large], Request{Count: 12, Seed: 42})
	var words []string
	for _, p := range puzzles {
		ladder, _ := g.Ladder(p.From, p.To)
		words = append(words, ladder...)
	}
	slices.Sort(words)
	if len(slices.Compact(words)) != 12*6 {
		t.Errorf("%v, %v", words, err)
	}
}

func TestAWordThatReadsBadlyInCapitalsIsNeverAnEnd(t *testing.T) {
	puzzles, err := Generate(t.Context(), levels[dictionary.Standard], Request{Count: MostPuzzles, Seed: 1})
	if err != nil || slices.ContainsFunc(puzzles, func(p Puzzle) bool { return p.From == "aids" || p.To == "aids" }) {
		t.Errorf("it is, or %v", err)
	}
}
