package state

import (
	"context"

	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/link"
	"wordladder/app/internal/recording"
	"wordladder/app/internal/savedlists"
	"wordladder/solver"
)

// comparing races two methods, a word at a time.
type comparing struct{ plainMode }

func (comparing) traits() Traits {
	return Traits{
		name: "compare", Units: wordsAndLayers, onSmallMaps: recording.ByWord, onLargeMaps: recording.ByLayer,
		anyMethod: true,
	}
}

func (comparing) enter(s *Search, _ bool) {
	if s.Method == solver.BreadthFirst {
		s.Versus = solver.TwoEnded
	}
}

func (c comparing) read(r *link.Reader, s *Search) {
	c.enter(s, false)
	if r.Get("versus") != "" {
		s.Versus = link.Choice(r, "versus", lesson.Methods()...)
	}
}

// write leaves the mode out, since the other method implies it.
func (comparing) write(s Search, l link.Link) link.Link {
	return l.Without("mode").With("versus", s.Versus.String())
}

func (comparing) search(ctx context.Context, lists *savedlists.Library, s Search) Outcome {
	o := s.run(ctx, lists, s.Method, s.Versus)
	if o.canPlay() {
		runners := lesson.Race(o.Runs[0], o.Runs[1])
		o.Recordings = []recording.Recording{runners[0], runners[1]}
		o.Scores, o.Err = lesson.Scores(ctx, o.Runs[0].Posed)
	}
	return o
}

// ChooseMethod changes the search.
func (p *Page) ChooseMethod(method solver.Method) {
	p.changeSearch(func(v *View) { v.Method, v.All = method, false })
}

// ChooseVersus changes the search that it is compared with.
func (p *Page) ChooseVersus(method solver.Method) {
	p.changeSearch(func(v *View) { v.Versus = method })
}
