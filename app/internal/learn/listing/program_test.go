//go:build !js

package listing

import (
	"io"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"wordladder/internal/checker"
	"wordladder/internal/runner"
	"wordladder/solver"
)

// embedded has the problem to write into each program. There is one each, since compiling is slow.
var embedded = map[Algorithm]testCase{
	BreadthFirst: wideLetters,
	TwoEnded:     twoRoutes,
	AllLadders:   classic,
	Buckets:      emptyList,
}

func TestPrograms(t *testing.T) {
	eachRunnable(t, func(t *testing.T, l Listing) {
		c := embedded[l.Algorithm]
		command := build(t, l.Language, l.Program(c.problem(t, l.Algorithm)))
		checkAnswers(t, command, l.Algorithm)
		if startsAtOnce := l.Language == CPP || l.Language == Go; startsAtOnce {
			passCheck(t, command, l.Algorithm)
		}
		checkEmbedded(t, command, l.Algorithm, noInput(t, l.Algorithm))
	})
}

func passCheck(t *testing.T, command []string, algorithm Algorithm) {
	t.Helper()
	options := checker.Options{Ends: solver.EndsGoal, Timeout: time.Minute}
	if algorithm == AllLadders {
		options.Answer = checker.All
	}
	if report, err := checker.Run(t.Context(), runner.Command(command), options); err != nil || report.Failure != nil {
		t.Errorf("it fails the check: %v %+v", err, report.Failure)
	}
}

// checkAnswers runs a program once for each case, as "wordladder check" does. The cases are few
// because starting is slow; the LeetCode forms run the same searches on many.
func checkAnswers(t *testing.T, command []string, algorithm Algorithm) {
	t.Helper()
	for _, c := range []testCase{unlistedGoal, untidyList, wideLetters, randomCase(1, 300, "abcd", 5)} {
		want := c.shortest()
		if algorithm != AllLadders {
			want = []string{strconv.Itoa(classicLength(want))}
		}
		input := c.from + " " + c.to + "\n" + strings.Join(c.words, " ") + "\n"
		got := outputLines(t, command, strings.NewReader(input))
		slices.Sort(got)
		if !slices.Equal(got, want) {
			t.Errorf("%q gives %q, want %q", input, got, want)
		}
	}
}

// noInput returns one of the ways to give none. A language's programs share the code that
// reads it, so each way is tried on one of them.
func noInput(t *testing.T, algorithm Algorithm) io.Reader {
	t.Helper()
	switch algorithm {
	case BreadthFirst:
		return openPipe(t)
	case TwoEnded:
		return strings.NewReader("")
	default:
		return nil
	}
}

// openPipe returns a pipe that stays open and silent, as an editor's console does.
func openPipe(t *testing.T) io.Reader {
	t.Helper()
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		reader.Close()
		writer.Close()
	})
	return reader
}

// checkEmbedded expects the page's own ladder, or every shortest one, and then the length.
func checkEmbedded(t *testing.T, command []string, algorithm Algorithm, input io.Reader) {
	t.Helper()
	c := embedded[algorithm]
	want := c.shortest()
	if algorithm != AllLadders && want != nil {
		want = []string{strings.Join(c.problem(t, algorithm).Ladder, " ")}
	}
	want = append(want, "Length: "+strconv.Itoa(classicLength(want)))
	got := outputLines(t, command, input)
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		t.Errorf("the embedded problem gives %q, want %q", got, want)
	}
}

func TestEmbeddedProblemsTellSearchesApart(t *testing.T) {
	ladder := twoRoutes.problem(t, TwoEnded).Ladder
	if slices.Equal(ladder, twoRoutes.problem(t, BreadthFirst).Ladder) {
		t.Errorf("both searches find %q", ladder)
	}
	if ladders := wideLetters.shortest(); len(ladders) != 2 {
		t.Errorf("there is no tie among %q", ladders)
	}
}
