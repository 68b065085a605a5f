package solver_test

import (
	"errors"
	"io/fs"
	"os"
	"strings"
	"testing"

	"wordladder/solver"
)

func TestKnownAnswers(t *testing.T) {
	for _, c := range []struct {
		pair, list string
		ends       solver.Ends
		length     int
		ladder     string
	}{
		{"hit cog", "hot dot dog lot log cog", solver.EndsGoal, 5, "hit hot dot dog cog"},
		{"hit cog", "hot dot dog lot log", solver.EndsGoal, 0, ""},
		{"hit cog", "hot dot dog lot log", solver.EndsNone, 5, "hit hot dot dog cog"},
		{"hit hot", "", solver.EndsNone, 2, "hit hot"},
		{"hit hit", "hit hot", solver.EndsBoth, 0, "hit"},
		{"hit hit", "hit hot", solver.EndsGoal, 0, "hit"},
		{"hit hit", "hit hot", solver.EndsNone, 0, "hit"},
		{"DAMP LIKE", "DAMP LAMP LIMP LIME LIKE", solver.EndsBoth, 5, "damp lamp limp lime like"},
		{"a c", "c", solver.EndsGoal, 2, "a c"},
		{"a z", "b", solver.EndsGoal, 0, ""},
		{"fit zip", "fit zit zip", solver.EndsBoth, 3, "fit zit zip"},
		{"hit cog", "hot hog dot dog lot log cog", solver.EndsGoal, 4, "hit hot hog cog"},
		{"nay ham", "hag ham hap lag lay nap nay", solver.EndsBoth, 4, "nay nap hap ham"},
	} {
		g := graphOf(t, strings.Fields(c.list)...)
		from, to, _ := strings.Cut(c.pair, " ")
		ladder, _ := g.Ladder(from, to, c.ends)
		if length := g.ClassicLength(from, to, c.ends); length != c.length || strings.Join(ladder, " ") != c.ladder {
			t.Errorf("%s on [%s], ends %v: %d, %v; want %d, [%s]",
				c.pair, c.list, c.ends, length, ladder, c.length, c.ladder)
		}
	}
}

// published loads one of the well-known lists, which the repository does not carry.
func published(t *testing.T, name string) *solver.Graph {
	t.Helper()
	data, err := os.ReadFile("../../shared/lists/" + name)
	if errors.Is(err, fs.ErrNotExist) {
		t.Skipf("%s is not in ../shared/lists", name)
	} else if err != nil {
		t.Fatal(err)
	}
	var words []string
	for line := range strings.Lines(string(data)) {
		if name != "words.dat" {
			words = append(words, line)
		} else if line[0] != '*' {
			words = append(words, line[:5])
		}
	}
	return graphOf(t, words...)
}

func TestPublishedAnswers(t *testing.T) {
	type answer struct {
		from, to     string
		moves, count int
	}
	for name, answers := range map[string][]answer{
		"words.dat": {
			{"chaos", "order", 12, 37}, {"nodes", "graph", 9, 2}, {"words", "graph", 7, 3}, {"pound", "marks", 0, 0},
		},
		"enable1.txt": {
			{"work", "play", 6, 12}, {"awake", "sleep", 9, 2},
			{"atlases", "cabaret", 52, 80}, {"airplane", "tricycle", 0, 0},
		},
	} {
		t.Run(name, func(t *testing.T) {
			g := published(t, name)
			for _, want := range answers {
				moves, _ := g.Distance(want.from, want.to)
				count, err := g.Count(want.from, want.to)
				if want.count == 0 && errors.Is(err, solver.ErrNoLadder) {
					continue
				}
				if err != nil || moves != want.moves || count.Int64() != int64(want.count) {
					t.Errorf("%d moves, %v ladders, %v; want %+v", moves, count, err, want)
				}
			}
		})
	}
}

func TestPublishedStats(t *testing.T) {
	t.Run("words.dat", func(t *testing.T) {
		s, err := published(t, "words.dat").Stats(5, nil)
		if got := [...]int{
			s.Words,
			int(s.Edges),
			s.Components,
			s.Isolated,
			s.Largest,
			s.Diameter,
		}; got != [...]int{
			5757,
			14135,
			853,
			671,
			4493,
			29,
		} {
			t.Errorf("%+v, %v", s, err)
		}
	})
	t.Run("enable1.txt", func(t *testing.T) {
		g := published(t, "enable1.txt")
		for i, want := range []int{9, 17, 30, 39, 52, 31} {
			s, err := g.Stats(3+i, nil)
			if s.Diameter != want ||
				i == 1 && [...]int{s.Words, int(s.Edges), s.Components, s.Isolated} != [...]int{3903, 21002, 78, 65} {
				t.Errorf("%d letters: %+v, %v", 3+i, s, err)
			}
		}
	})
}
