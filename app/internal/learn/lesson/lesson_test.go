//go:build !js

package lesson

import (
	"slices"
	"strings"
	"testing"
	"time"

	"wordladder/app/internal/learn/listing"
	"wordladder/app/internal/learn/timeline"
	"wordladder/app/internal/link"
	"wordladder/app/internal/recording"
	"wordladder/app/internal/savedlists"
	"wordladder/app/internal/store"
	"wordladder/internal/dictionary"
	"wordladder/internal/say"
	"wordladder/solver"
)

var lists = savedlists.New(dictionary.Bundled().Files, &store.Memory{})

func runOf(t testing.TB, pair link.Pair, method solver.Method) *Run {
	t.Helper()
	q, problems, err := Check(t.Context(), lists, pair)
	if problems != nil || err != nil {
		t.Fatal(problems, err)
	}
	run, err := NewRun(t.Context(), q.Posed, method)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func TestLessonsEndAsTheirNotesSay(t *testing.T) {
	for l, want := range map[*Lesson][2]string{
		All[0]:      {"hit hot dot dog cog", "as every word within 3 moves was seen before cog; 2 ladders tie."},
		All[1]:      {"", "no word leads to cog, which is not in the list"},
		All[1].Twin: {"hit hot dot dog cog", "4 moves, 5 words"},
		All[2]:      {"damp lamp limp lime like", "no other ladder ties"},
		All[3]:      {"cold cord card ward warm", "3 ladders tie"},
		All[4]:      {"", "fish is on an island of 7 words, and bird is not on it."},
		All[5]:      {"black clack click chick thick think thine whine white", "8 moves"},
	} {
		run := runOf(t, l.Pair, solver.BreadthFirst)
		end := run.Timeline.At(run.Timeline.Last())
		ladder, caption := strings.Join(end.Texts(end.WayBack), " "), run.Caption(&end).String()
		if ladder != want[0] || !strings.Contains(caption, want[1]) {
			t.Errorf("%s ends on [%s], saying %q; want %q", l.Title, ladder, caption, want)
		}
		if found, _ := Find(link.Read(l.Pair.Link("learn").String()).Pair()); found != l {
			t.Errorf("%s is not recognised from its own link", l.Title)
		}
	}
}

func TestEveryStepHasASentenceAndALine(t *testing.T) {
	pairs := []link.Pair{
		on("cat", "cat", "cat", solver.EndsBoth),
		on("cat", "dog", "cat dog", solver.EndsBoth),
		on("a", "b", "", solver.EndsNone),
	}
	for _, l := range All {
		pairs = append(pairs, l.Pair)
	}
	for _, pair := range pairs {
		for _, method := range Methods() {
			run := runOf(t, pair, method)
			for step := 0; step <= run.Timeline.Last(); step += 1 + run.Timeline.Last()/400 {
				f := run.Timeline.At(step)
				caption := run.Caption(&f).String()
				if !strings.HasSuffix(caption, ".") || strings.Contains(caption, ". ") {
					t.Fatalf("%v, %s, step %d: %q", method, pair.From, step, caption)
				}
				running := run.Frame(step).Runs
				for _, language := range listing.Languages(listing.For(method)) {
					if !slices.ContainsFunc(listing.Of(listing.For(method), language).Lines, running) {
						t.Fatalf("%v in %v has no line for %q", method, language, caption)
					}
				}
			}
		}
	}
}

// playerOn returns a player of a run, which may ask its questions.
func playerOn(run *Run, unit recording.Unit, asks bool) *recording.Player {
	p := recording.NewPlayer(run, unit)
	if asks {
		p.Configure(unit, run.Questions(unit))
	}
	return p
}

func TestForwardFiveAndBackTwoIsForwardThree(t *testing.T) {
	for _, method := range Methods() {
		run := runOf(t, ByHand.Pair, method)
		for setting := range 6 {
			p := playerOn(run, recording.Unit(setting/2), setting%2 == 1)
			places := p.Tour(1000)
			for _, start := range places[:max(len(places)-5, 1)] {
				p.Place = start
				p.Move(3)
				want := p.Place
				p.Place = start
				for _, n := range []int{1, 1, 1, 1, 1, -1, -1} {
					p.Move(n)
				}
				if p.Place != want && len(places) > 5 {
					t.Fatalf("%v by %v from %d: at %d, want %d", method, p.Unit, start, p.Place, want)
				}
			}
		}
	}
}

func TestPlayingStopsToAskAndReveal(t *testing.T) {
	run := runOf(t, Layers.Pair, solver.BreadthFirst)
	p := playerOn(run, recording.ByWord, true)
	var said []string
	for now := time.Duration(0); p.Step() < p.Last(); now += 16 * time.Millisecond {
		if !p.Playing {
			if quiz := run.Quiz(p.Step(), p.Unit); p.Phase() == recording.Revealed {
				said = append(said, quiz.Prompt().String()+" "+quiz.Answer().String())
			}
			p.Toggle(now)
		}
		p.Tick(now)
	}
	for _, want := range []string{
		"This layer has 1 word: how big is the next, 2 moves from hit? " +
			"2 words, the unseen neighbours of this layer: dot and lot.",
		"lot is next to dot, hot and log: which are new? log: the others have been seen already.",
		"Which word leaves the queue next? lot, because it has waited longest: first in, first out.",
	} {
		if !slices.Contains(said, want) {
			t.Errorf("never said %q, only\n%s", want, strings.Join(said, "\n"))
		}
	}
	if p.Playing {
		t.Error("still playing at the end")
	}
}

func TestARaceGoesWordForWord(t *testing.T) {
	runners := Race(runOf(t, Dictionary.Pair, solver.BreadthFirst), runOf(t, Dictionary.Pair, solver.AStar))
	for _, runner := range runners {
		if done := runner.Frame(10).Tally.Numbers()["done"]; done != 10 {
			t.Errorf("after ten steps, %v has done %d words", runner.Method, done)
		}
	}
	nearTheEnd := runners[0].Steps() - 2
	if runners[0].Frame(nearTheEnd).Line == int(timeline.Solved) ||
		runners[1].Frame(nearTheEnd).Line != int(timeline.Solved) {
		t.Error("A* should have finished first, and waited")
	}
}

func TestEachStopOfTheWaysToFindNeighboursHasAnotherWord(t *testing.T) {
	for _, l := range All {
		for _, method := range Methods() {
			e := Exhibits{runOf(t, l.Pair, method)}
			stops := e.Stops(recording.ByWord)
			for i := 1; i < len(stops) && len(e.Expanded()) > 1; i++ {
				if e.WordAt(stops[i]) == e.WordAt(stops[i-1]) {
					t.Fatalf("%s, %v: stop %d shows %s again", l.Title, method, i, e.WordAt(stops[i]))
				}
			}
		}
	}
}

func TestEveryMethodWalksBackTrueParents(t *testing.T) {
	for _, method := range Methods() {
		run := runOf(t, All[3].Pair, method)
		var last timeline.Frame
		for _, step := range run.Timeline.Stops(recording.ByLayer) {
			if f := run.Timeline.At(step); f.Action == timeline.Walk {
				named := slices.DeleteFunc(run.Caption(&f).Spans(), func(s say.Span) bool { return s.Tag == "" })
				if parent := f.Words[f.Route(f.Find(named[0].Text)).Parent].Text; parent != named[1].Text {
					t.Errorf("%v says %q, but it is %s", method, run.Caption(&f), parent)
				}
				last = f
			}
		}
		if !slices.Equal(last.WayBack, run.Timeline.Ladder) {
			t.Errorf("%v walks back only %v", method, last.WayBack)
		}
	}
}

func TestTwoEndedColumnsKeepTheSidesApart(t *testing.T) {
	run := runOf(t, All[5].Pair, solver.TwoEnded)
	end := run.Timeline.At(run.Timeline.Last())
	for _, column := range run.Map.Columns {
		for _, id := range column.Nodes {
			if int(end.Route(id).Depth) != column.Distance || end.Words[id].Backward != column.Backward {
				t.Fatalf("%s is in the column %q", end.Words[id].Text, column.Long())
			}
		}
	}
}

func TestOnlyAnUnlistedGoalIsExcused(t *testing.T) {
	pair := All[0].Pair
	pair.Ban("cog")
	if _, problems, _ := Check(t.Context(), lists, pair); len(problems) != 1 {
		t.Errorf("avoiding the goal gives %+v", problems)
	}
}

func TestDepthFirstsLastTallyAgreesWithItsScore(t *testing.T) {
	for _, l := range []*Lesson{Layers, Parents, ByHand, Islands, Dictionary} {
		run := runOf(t, l.Pair, solver.DepthFirst)
		scores, err := Scores(t.Context(), run.Posed)
		if err != nil {
			t.Fatal(err)
		}
		score := scores[slices.Index(Methods(), solver.DepthFirst)]
		want := say.Number(score.Seen).String() + " seen · " + say.Number(score.Visited).String() + " visited"
		if got := run.Frame(run.Steps() - 1).Tally.String(); !strings.HasPrefix(got, want) {
			t.Errorf("%s: the tally is %q, and the table has %q", l.Title, got, want)
		}
	}
}
