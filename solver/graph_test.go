package solver_test

import (
	"context"
	"errors"
	"math/big"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"wordladder/solver"
	"wordladder/solver/wordlist"
)

func graphOf(t testing.TB, words ...string) *solver.Graph {
	t.Helper()
	g, err := solver.New(words)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// allStrings returns every word of a length over an alphabet, in order.
func allStrings(alphabet string, letters int) []string {
	words := []string{""}
	for range letters {
		var longer []string
		for _, word := range words {
			for _, r := range alphabet {
				longer = append(longer, word+string(r))
			}
		}
		words = longer
	}
	return words
}

func TestAgreesWithTheOracle(t *testing.T) {
	solved := 0
	for seed := range uint64(600) {
		w := newWorld(t, seed)
		for range 12 {
			from, to, ends := w.end(), w.end(), solver.Ends(w.rng.IntN(3))
			ladder, err := w.graph.Ladder(from, to, ends, w.rules)
			moves, distanceErr := w.graph.Distance(from, to, ends, w.rules)
			count, countErr := w.graph.Count(from, to, ends, w.rules)

			all := w.ladders(from, to)
			var wantErr error
			if _, ok := w.oracle[from]; !ok && ends == solver.EndsBoth {
				wantErr = &solver.UnknownWordError{Word: from}
			} else if _, ok := w.oracle[to]; !ok && ends != solver.EndsNone {
				wantErr = &solver.UnknownWordError{Word: to}
			} else if all == nil {
				wantErr = solver.ErrNoLadder
			}
			if errs := []error{
				err,
				distanceErr,
				countErr,
			}; !reflect.DeepEqual(
				errs,
				[]error{wantErr, wantErr, wantErr},
			) {
				t.Fatalf("seed %d, %s → %s, ends %v: errors %v, want %v", seed, from, to, ends, errs, wantErr)
			}
			if wantErr != nil {
				continue
			}
			solved++
			want := w.best(all)
			if !slices.Equal(ladder, want) || moves != len(want)-1 || count.Int64() != int64(len(all)) {
				t.Fatalf("seed %d, ends %v: %v, %d moves, one of %v; want %v, one of %d",
					seed, ends, ladder, moves, count, want, len(all))
			}
		}
	}
	if solved < 3000 {
		t.Errorf("only %d of the questions had a ladder", solved)
	}
}

func TestTieBreak(t *testing.T) {
	// Two routes from aaa to bbb: by aab and abb, or by baa and bba.
	for _, c := range []struct {
		name     string
		rarities [6]int // aaa aab abb baa bba bbb
		second   string
	}{
		{"code points", [6]int{}, "aab"},
		{"the rarest word, before the total", [6]int{0, 5, 0, 4, 4, 0}, "baa"},
		{"the total", [6]int{0, 4, 4, 4, 1, 0}, "baa"},
		{"an end can be the rarest word", [6]int{9, 5, 0, 4, 4, 0}, "aab"},
	} {
		g, _ := solver.NewRanked(func(yield func(string, int) bool) {
			for i, word := range strings.Fields("aaa aab abb baa bba bbb") {
				yield(word, c.rarities[i])
			}
			yield("BAA", 99)
		})
		if ladder, err := g.Ladder("aaa", "bbb"); err != nil || ladder[1] != c.second {
			t.Errorf("%s: %v, %v; want a ladder by %s", c.name, ladder, err, c.second)
		}
	}
}

func TestCountBeyondSixtyFourBits(t *testing.T) {
	// Turning pairs of a into b, left to right, has two ways through each pair.
	// A second sweep, of b into c, doubles the number of pairs.
	var words []string
	for _, sweep := range []string{"ab", "bc", "cd"} {
		old, fresh := sweep[:1], sweep[1:]
		for done := 0; done < 64; done += 2 {
			for _, pair := range []string{old + old, old + fresh, fresh + old, fresh + fresh} {
				words = append(words, strings.Repeat(fresh, done)+pair+strings.Repeat(old, 62-done))
			}
		}
	}
	count, err := graphOf(t, words...).Count(strings.Repeat("a", 64), strings.Repeat("d", 64))
	if want := new(big.Int).Lsh(big.NewInt(1), 96); err != nil || count.Cmp(want) != 0 {
		t.Errorf("count = %v, %v; want %v", count, err, want)
	}
}

func TestDenseLists(t *testing.T) {
	var han []string
	for r := range rune(20000) {
		han = append(han, string(0x4e00+r))
	}
	if ladder, err := graphOf(t, han...).Ladder(han[7], han[19999]); len(ladder) != 2 {
		t.Errorf("one bucket: %v, %v", ladder, err)
	}
	count, err := graphOf(t, allStrings("abcdefghijklmnopqrstuvwxyz", 4)...).Count("cold", "warm")
	if err != nil || count.Int64() != 24 {
		t.Errorf("all four-letter strings: %v ladders, %v; want 24", count, err)
	}
}

func TestErrors(t *testing.T) {
	g := graphOf(t, "cold", "warm", "cat")
	for _, c := range []struct {
		from, to string
		want     error
	}{
		{"cold", "Cat", &solver.LengthError{From: "cold", To: "cat"}},
		{"cold", "WORM", &solver.UnknownWordError{Word: "worm"}},
		{"ab", "cd", &solver.UnknownWordError{Word: "ab"}},
		{"c0ld", "warm", &wordlist.WordError{Text: "c0ld", Fault: wordlist.NotLetters, Char: '0'}},
		{"cold", "", &wordlist.WordError{Fault: wordlist.Empty}},
		{"cold", "warm", solver.ErrNoLadder},
	} {
		if _, err := g.Ladder(c.from, c.to); !reflect.DeepEqual(err, c.want) {
			t.Errorf("%q → %q: %v, want %v", c.from, c.to, err, c.want)
		}
	}
	if _, err := solver.New([]string{"cat", "hot dog"}); err == nil || !strings.Contains(err.Error(), "hot dog") {
		t.Errorf("New accepted or did not name a bad entry: %v", err)
	}
}

func TestCancelledIndexingCanBeRetried(t *testing.T) {
	g := graphOf(t, allStrings("abcdefghij", 4)...)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := g.Distance("aaaa", "bbbb", solver.WithContext(ctx)); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
	if moves, err := g.Distance("aaaa", "bbbb"); moves != 4 {
		t.Errorf("afterwards: %d moves, %v", moves, err)
	}
}

func TestConcurrentUse(t *testing.T) {
	words := allStrings("abc", 6)
	g := graphOf(t, words...)
	var wg sync.WaitGroup
	for range 8 {
		wg.Go(func() {
			for _, word := range words {
				if ladder, err := g.Ladder("aaaaaa", word); len(ladder) != 7-strings.Count(word, "a") {
					t.Errorf("aaaaaa → %s: %v, %v", word, ladder, err)
				}
			}
		})
	}
	wg.Wait()
}
