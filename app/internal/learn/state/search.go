package state

import (
	"context"
	"slices"
	"strings"

	"wordladder/app/internal/learn/contrast"
	"wordladder/app/internal/learn/diagnosis"
	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/learn/turn"
	"wordladder/app/internal/pairform/asking"
	"wordladder/internal/dictionary"
	"wordladder/internal/mistake"
	"wordladder/internal/problem"
	"wordladder/internal/question"
	"wordladder/internal/say"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// An Outcome is what a search has come to: runs, problems or an error.
type Outcome struct {
	Runs   []*lesson.Run
	Output say.Message // the answer to a pasted problem
	Err    error

	// Each mode has its own part. It is left zero if the pair does not suit the mode.
	Scores     []lesson.Score
	ByHand     *lesson.Run
	Contrast   *contrast.Contrast
	OnThePair  diagnosis.Diagnosis
	OnTelltale diagnosis.Diagnosis

	problems []asking.Problem
	blocked  dictionary.Blocklist
}

// TooLarge returns a run that could not be recorded, if there is one.
func (o Outcome) TooLarge() *lesson.Run {
	for _, run := range o.Runs {
		if run.Timeline == nil {
			return run
		}
	}
	return nil
}

func (p *Page) search(ctx context.Context, search Search) (o Outcome) {
	asked, problems, err := lesson.Check(ctx, p.Host.Lists, search.Pair)
	if problems != nil || err != nil {
		return Outcome{problems: problems, Err: err, Output: asked.Output(ctx, problems)}
	}
	for _, method := range search.Methods() {
		run, err := search.run(ctx, asked.Posed, method)
		if err != nil {
			return Outcome{Err: err}
		}
		o.Runs = append(o.Runs, run)
	}
	o.Output = asked.Output(ctx, nil)
	o.Err = p.completeFor(ctx, search, &o)
	return o
}

func (s Search) run(ctx context.Context, q question.Posed, method solver.Method) (*lesson.Run, error) {
	if s.All {
		return lesson.NewRunForAll(ctx, q)
	}
	return lesson.NewRun(ctx, q, method)
}

// completeFor adds the part of an outcome that is its mode's.
func (p *Page) completeFor(ctx context.Context, search Search, o *Outcome) (err error) {
	run := o.Runs[0]
	switch search.Mode {
	case Comparing:
		o.Scores, err = lesson.Scores(ctx, run.Posed)
	case FindingNeighbours:
		o.blocked, err = p.Host.Lists.Language(search.Pair.List).Blocklist()
	case Trying:
		o.ByHand, err = byHand(ctx, run)
	case Mistaking:
		if run.Rules == solver.Change && o.TooLarge() == nil {
			bench := benchOf(ctx, run, search)
			o.Contrast = contrast.New(bench, search.Mistake)
			bench.Interrupt = nil // The page goes on asking it after the task has ended.
		}
	case Diagnosing:
		o.OnTelltale = search.diagnoseTelltales()
		if run.Rules == solver.Change && search.Gave != "" {
			o.OnThePair = diagnosis.Of([]*mistake.Bench{benchOf(ctx, run, search)}, []string{search.Gave})
		}
	}
	return err
}

func (s Search) diagnoseTelltales() diagnosis.Diagnosis {
	return diagnosis.Of(diagnosis.Telltales(), strings.Split(s.Outputs, ","))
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

// byHand returns a run whose map has few enough words to pick among, or nil. Of a longer list,
// it keeps those that are no farther than the goal, which are all that a search can see.
func byHand(ctx context.Context, run *lesson.Run) (*lesson.Run, error) {
	if run.Map != nil && run.Map.Small && len(run.Map.Nodes) <= turn.MostWords {
		run.Map.ByHand = true
		return run, nil
	}
	layers, err := run.Graph.Layers(run.From, run.Options(ctx)...)
	if run.Fewest >= 0 {
		layers = layers[:min(len(layers), run.Fewest+1)]
	}
	near := slices.Concat(layers...)
	if err != nil || len(near) >= turn.MostWords {
		return nil, err
	}
	near = slices.DeleteFunc(append(near, run.To), func(word string) bool { return !run.Lists(word) })
	posed, err := run.On(ctx, dictionary.Of(near, nil))
	if err != nil {
		return nil, err
	}
	run, err = lesson.NewRun(ctx, posed, solver.BreadthFirst)
	if err != nil {
		return nil, err
	}
	return byHand(ctx, run)
}
