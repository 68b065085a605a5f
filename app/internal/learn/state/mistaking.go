package state

import (
	"context"
	"slices"
	"strings"

	"wordladder/app/internal/learn/contrast"
	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/link"
	"wordladder/app/internal/recording"
	"wordladder/app/internal/savedlists"
	"wordladder/internal/mistake"
	"wordladder/internal/problem"
	"wordladder/internal/say"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// mistaking shows a search that has a mistake beside the correct one.
type mistaking struct{ plainMode }

func (mistaking) traits() Traits {
	return Traits{
		name: "mistakes", Units: wordsAndLayers, onSmallMaps: recording.ByWord, onLargeMaps: recording.ByWord,
		firstStep: partingStep,
	}
}

func (mistaking) enter(s *Search, isStock bool) {
	if isStock {
		s.Pair = exampleOf(s.Mistake)
	}
}

func (mistaking) read(r *link.Reader, s *Search) {
	s.Mistake = link.Choice(r, "mistake", mistake.All...)
}

func (mistaking) write(s Search, l link.Link) link.Link { return l.With("mistake", s.Mistake.String()) }

func (mistaking) ownPair(s Search) (link.Pair, bool) { return exampleOf(s.Mistake), true }

func (mistaking) search(ctx context.Context, lists *savedlists.Library, s Search) Outcome {
	o := s.run(ctx, lists, s.Method)
	if o.canPlay() && o.Runs[0].Rules == solver.Change {
		bench := benchOf(ctx, o.Runs[0], s)
		o.Contrast = contrast.New(bench, s.Mistake)
		o.Recordings = o.Contrast.Recordings(o.Runs[0].Map)
		bench.Interrupt = nil // The page goes on asking the bench after the task has ended.
	}
	return o
}

// exampleOf returns the problem that was chosen to expose a mistake.
func exampleOf(m mistake.Mistake) link.Pair {
	p := m.Describe().Example
	return link.Pair{From: p.From, To: p.To, List: link.Inline(p.Words), Ends: p.Ends}
}

// benchOf keeps the order of a list that is written out, as a program may go by it.
func benchOf(ctx context.Context, run *lesson.Run, search Search) *mistake.Bench {
	p := problem.Problem{From: run.From, To: run.To, Ends: run.Ends, Output: problem.Words}
	if search.Pair.Output == problem.Moves {
		p.Output = problem.Moves
	}
	unlisted := func(word string) bool { return !run.Lists(word) }
	p.Words = slices.DeleteFunc(run.Playable(wordlist.Letters(run.From)), unlisted)
	if list := search.Pair.List; list.Inline && !list.IgnoreAccents {
		playable := p.Words
		p.Words = slices.DeleteFunc(list.Split(), func(word string) bool {
			_, found := slices.BinarySearch(playable, word)
			return !found
		})
	}
	bench := mistake.NewBench(p)
	bench.Interrupt = ctx.Err
	return bench
}

// ChooseMistake shows a mistake: on its own example, unless the problem on show is the visitor's.
func (p *Page) ChooseMistake(m mistake.Mistake) {
	p.changeSearch(func(v *View) {
		if v.hasItsOwnPair() {
			v.Pair = exampleOf(m)
		}
		v.setMode(Mistaking)
		v.Mistake = m
	})
}

// ShowExample leaves the visitor's problem for one that exposes the mistake.
func (p *Page) ShowExample() { p.changeSearch(func(v *View) { v.Pair = exampleOf(v.Mistake) }) }

// OnlyChangeLetters drops the other kinds of move, which the mistakes are not about.
func (p *Page) OnlyChangeLetters() { p.changeSearch(func(v *View) { v.Pair.Rules = 0 }) }

// CopyTestCase puts the problem on show on the clipboard, as LeetCode's test box takes it.
func (p *Page) CopyTestCase() {
	p.Once(func() {
		if c := p.Outcome.Contrast; c != nil {
			p.CopyCases(c.Problem)
		}
	})
}

// CopyCases puts problems on the clipboard, as LeetCode's test box takes them.
func (p *Page) CopyCases(problems ...problem.Problem) {
	var cases []string
	for _, next := range problems {
		cases = append(cases, p.View.Judge.Write(next))
	}
	p.Host.Copy(strings.Join(cases, "\n"), say.Text("mistakes.cases-copied").Count("cases", len(cases)))
}

// MistakeLink leads to a mistake on a problem, or on its own example if the pair is zero.
func MistakeLink(m mistake.Mistake, pair link.Pair) link.Link {
	v := newView(Search{Pair: pair, Mode: Mistaking, Mistake: m})
	if pair == (link.Pair{}) {
		v.Pair = exampleOf(m)
	}
	return v.Link()
}
