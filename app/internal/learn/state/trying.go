package state

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"wordladder/app/internal/host"
	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/learn/turn"
	"wordladder/app/internal/link"
	"wordladder/app/internal/recording"
	"wordladder/app/internal/savedlists"
	"wordladder/app/internal/scene"
	"wordladder/internal/dictionary"
	"wordladder/internal/exercise"
	"wordladder/internal/say"
	"wordladder/solver"
)

const (
	// Verdict takes the focus when a search by hand is over.
	Verdict host.ID = "verdict"

	// MostSheets is the size of the largest class set on the page.
	MostSheets = 60

	mostPicks = 1000 // in a link
)

// trying is Your turn, in which the visitor does the search by hand.
type trying struct{}

func (trying) traits() Traits { return Traits{name: "try", holdsWork: true} }

func (trying) enter(s *Search, _ bool) {
	if s.Pair == lesson.Dictionary.Pair { // It has too many words to pick among.
		s.setSeed(randomSeed())
	}
}

func (trying) read(r *link.Reader, s *Search) {
	if r.Has("seed") {
		s.setSeed(r.Get("seed"))
	}
	s.Hard = r.Switch("hard")
}

func (trying) write(s Search, l link.Link) link.Link {
	if s.Seeded {
		l = l.With("seed", s.Seed)
	}
	return l.Switch("hard", s.Hard)
}

func (trying) ownPair(s Search) (link.Pair, bool) { return s.Pair, s.Seeded }

func (trying) search(ctx context.Context, lists *savedlists.Library, s Search) Outcome {
	o := s.run(ctx, lists, s.Method)
	if o.Ready {
		o.ByHand, o.Err = byHand(ctx, o.Runs[0])
	}
	if o.ByHand != nil && s.Hard {
		o.ByHand.Map.Arrangement = scene.ByAlphabet
	}
	return o
}

func (trying) frames(p *Page, _ recording.Place) []recording.Frame {
	if p.Turn == nil {
		return nil
	}
	return []recording.Frame{p.Turn.Frame(p.Turn.Steps() - 1)}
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

func (s *Search) setSeed(seed string) {
	e := exercise.New(seed)
	s.Pair = link.Pair{From: e.From, To: e.To, List: link.Inline(e.Words)}
	s.Seeded, s.Seed = true, e.Seed
}

// Practice is the state of Your turn.
type Practice struct {
	Turn     *turn.Search // It is nil unless a search is being done by hand.
	ClassSet []exercise.Exercise
	LastPick string
	// seedsAreOpen is true once the fields for seeds and class sets have been asked for.
	seedsAreOpen bool

	TypedPick, SeedInput, SheetsInput *host.Input
}

func newPractice(h *host.Host) Practice {
	return Practice{TypedPick: h.NewInput("pick"), SeedInput: h.NewInput("seed"), SheetsInput: h.NewInput("sheets")}
}

// showPractice plays the view's picks over again.
func (p *Page) showPractice() {
	const usualClass = 30
	p.Turn, p.ClassSet, p.LastPick = nil, nil, ""
	p.SeedInput.SetUnlessEdited(p.View.Seed)
	p.SheetsInput.SetUnlessEdited(strconv.Itoa(cmp.Or(p.View.Sheets, usualClass)))
	if run := p.Outcome.ByHand; run != nil {
		p.Turn = turn.New(run.Question, run.Map)
		for pick := range strings.SplitSeq(p.View.Picks, ",") {
			p.Turn.Pick(pick)
		}
	}
	if p.View.Sheets > 0 && p.Outcome.Ready {
		p.ClassSet = exercise.Set(p.View.Seed, p.View.Sheets)
	}
}

// Pick takes a word, or [turn.AllOfThem], as an answer: in Your turn, or to a question for the class.
func (p *Page) Pick(word string) {
	switch {
	case p.edited():
		p.changeSearch(func(*View) {})
	case p.Turn != nil:
		p.pickInTurn(word)
	case p.Player != nil:
		p.answer(word)
	}
}

func (p *Page) pickInTurn(word string) {
	if !p.Turn.Pick(word) {
		return
	}
	if word != turn.AllOfThem {
		p.LastPick = word
	}
	picks := p.Turn.Picks
	p.View.Picks = strings.Join(picks[:min(len(picks), mostPicks)], ",")
	p.writeLink()
	switch {
	case p.Turn.Over():
		p.Host.FocusNext(Verdict)
	case p.Host.Focused() != p.TypedPick.ID:
		p.Host.FocusNext(host.PickedWord)
	}
}

// PickTyped takes the words that have been typed. None at all means that no more words join the queue.
func (p *Page) PickTyped() {
	if strings.TrimSpace(p.TypedPick.Text()) == "" {
		p.Pick(turn.AllOfThem)
		return
	}
	p.takeTyped()
}

// DeclareWhole says that the answer has no more words than those picked or typed.
func (p *Page) DeclareWhole() {
	if p.takeTyped() {
		p.Pick(turn.AllOfThem)
	}
}

// takeTyped picks each word in turn, and reports whether all were right.
func (p *Page) takeTyped() bool {
	if p.Turn == nil {
		return true
	}
	words, rejects := link.SplitWords(p.TypedPick.Text())
	p.TypedPick.Set("")
	for _, word := range append(rejects, words...) {
		if p.Turn.Map.Find(word) < 0 {
			p.Host.Say(say.Text("turn.no-such-word").Quote("text", word))
			return false
		}
		p.Pick(word)
		if p.Turn == nil || p.Turn.Slip.Reason != turn.NoFault {
			return false
		}
	}
	return true
}

// StartAgain forgets the picks, as a step that Back will undo.
func (p *Page) StartAgain() { p.changeSearch(func(*View) {}) }

// ToggleHard starts the exercise again in its other form.
func (p *Page) ToggleHard() { p.changeSearch(func(v *View) { v.Hard = !v.Hard }) }

// NewHardExercise opens one at random, in the harder form.
func (p *Page) NewHardExercise() {
	p.changeSearch(func(v *View) {
		v.Hard = true
		v.setSeed(randomSeed())
	})
}

// ShowsSeeds reports whether the fields for seeds and class sets stand under Your turn.
func (p *Page) ShowsSeeds() bool {
	return p.seedsAreOpen || p.View.Sheets > 0 || p.SeedInput.Edited() || p.SheetsInput.Edited()
}

// OpenSeeds goes to those fields.
func (p *Page) OpenSeeds() {
	p.seedsAreOpen = true
	p.ChooseMode(Trying)
	p.Host.FocusNext(p.SeedInput.ID)
}

func randomSeed() string { return strconv.Itoa(100_000 + rand.IntN(900_000)) }

// NewExercise opens one at random.
func (p *Page) NewExercise() {
	p.changeSearch(func(v *View) {
		v.setMode(Trying)
		v.setSeed(randomSeed())
	})
}

// OpenSeed opens the exercise of the seed that has been typed, or one at random. That on show keeps its picks.
func (p *Page) OpenSeed() {
	seed, _ := p.SeedInput.Take()
	p.seedsAreOpen = true
	seed = cmp.Or(strings.TrimSpace(seed), randomSeed())
	p.Host.AfterDraw(p.Host.ScrollToTop)
	if seed != p.View.Seed || !p.View.Seeded || p.Form.Edited() {
		p.changeSearch(func(v *View) { v.setSeed(seed) })
	}
}

// MakeClassSet makes as many sheets as have been asked for, from the seed on.
func (p *Page) MakeClassSet() { p.makeClassSet(func() {}) }

func (p *Page) makeClassSet(then func()) {
	count, err := strconv.Atoi(strings.TrimSpace(p.SheetsInput.Text()))
	if err != nil || count < 1 || count > MostSheets {
		p.Host.Say(say.Text("turn.sheets-in-range").Count("most", MostSheets))
		p.Host.Focus(p.SheetsInput.ID)
		return
	}
	p.SheetsInput.Take()
	p.seedsAreOpen = true
	p.Form.Take(func(typed link.Pair) {
		view := p.viewAbout(typed)
		if !view.Seeded {
			view.setSeed(randomSeed())
			view.rewind()
		}
		view.Sheets = count
		p.change(view, then)
	})
}

// ClassSetIsStale reports whether the sheets on show are not those that the fields ask for.
func (p *Page) ClassSetIsStale() bool { return p.edited() || p.SheetsInput.Edited() }

// PrintClassSet prints the sheets, once they are those of what has been typed.
func (p *Page) PrintClassSet() {
	if p.ClassSetIsStale() {
		p.makeClassSet(func() { p.Host.AfterDraw(p.Host.Print) })
	} else {
		p.Host.Print()
	}
}

func (p *Page) BeforePrint() {
	if p.ClassSet != nil && p.ClassSetIsStale() {
		p.MakeClassSet()
	}
}
