// Package learn draws the page that shows a search step by step.
//
// A playing search is drawn every frame, without the page round it. Within it, what changes
// less often is a component whose exported fields are all that it draws from, so go-app skips it.
package learn

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/browser"
	"wordladder/app/internal/host"
	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/learn/state"
	"wordladder/app/internal/recording"
	"wordladder/app/internal/sharemenu"
	"wordladder/app/internal/stage"
	"wordladder/app/internal/ui"
	"wordladder/internal/problem"
	"wordladder/internal/say"
	"wordladder/solver"
)

type page struct {
	*state.Page
	stages [2]*stage.View // for two searches side by side
	stroke stroke
}

var (
	_ host.KeyTaker = (*page)(nil)
	_ host.Printer  = (*page)(nil)
	_ host.Greeter  = (*page)(nil)
	_ ui.Immersive  = (*page)(nil)
)

// New returns the page.
func New(h *host.Host) ui.Page {
	p := &page{Page: state.New(h)}
	p.stages = [2]*stage.View{stage.New(h, "picture"), stage.New(h, "second-picture")}
	p.Skim = p.skim
	browser.WatchFullscreen(func() { h.Do(p.StopPresenting) })
	return p
}

func (p *page) Key(key host.Key) (action func()) {
	if key.Name == "?" && !key.Claimed && p.view().whole == nil {
		return func() { p.Host.TogglePanel(keysPanel) }
	}
	return p.Page.Key(key)
}

// A view is the markup of one mode.
type view struct {
	name, purpose say.Message // in the menu of modes
	listedAs      state.Mode  // the mode that the menu shows
	largestStep   say.Message // the name of its largest size of step, if that is not a layer
	// picker stands at the top left, body is the stage, and below, which may be nil, is out of sight in Present.
	picker, body, below func(*page) app.UI
	// whole, if it is not nil, draws the page in the place of all those.
	whole func(*page) app.UI
	// skim, which may be nil, draws a fleeting frame without a render.
	skim func(*page)
	// flows is true of a body that is as tall as its text, and is drawn even while there is no search.
	flows bool
	// showsOutput is true if the answer to a pasted problem stands above the body, where it gives nothing away.
	showsOutput bool
}

// views has one for each mode. It is filled by init, since the views draw the menu of modes from it.
var views []view

func init() {
	views = []view{
		state.Watching: {
			name: say.Text("learn.mode.watch"), purpose: say.Text("learn.mode.watch.purpose"),
			listedAs: state.Watching, showsOutput: true,
			picker: (*page).lessonPicker, body: (*page).watching, below: (*page).table, skim: (*page).skimWatching,
		},
		state.Trying: {
			name: say.Text("learn.mode.try"), purpose: say.Text("learn.mode.try.purpose"),
			listedAs: state.Trying,
			picker:   (*page).exercisePicker, body: (*page).practice, below: (*page).seeds,
		},
		state.Mistaking: {
			name: say.Text("learn.mode.mistakes"), purpose: say.Text("learn.mode.mistakes.purpose"),
			listedAs: state.Mistaking, largestStep: say.Text("learn.by-key-step"),
			picker: (*page).mistakePicker, body: (*page).mistakes,
		},
		state.Comparing: {
			name: say.Text("learn.mode.compare"), purpose: say.Text("learn.mode.compare.purpose"),
			listedAs: state.Comparing,
			picker:   (*page).lessonPicker, body: (*page).race,
		},
		state.FindingNeighbours: {
			name: say.Text("learn.mode.neighbours"), purpose: say.Text("learn.mode.neighbours.purpose"),
			listedAs: state.FindingNeighbours,
			picker:   (*page).lessonPicker, body: (*page).neighbours,
		},
		state.Diagnosing: {
			listedAs: state.Mistaking, picker: (*page).backToMistakes, body: (*page).diagnose, flows: true,
		},
		state.Replaying:   {listedAs: state.Watching, picker: (*page).lessonPicker, body: (*page).replay},
		state.Introducing: {whole: (*page).introduction},
	}
}

func (p *page) view() view { return views[p.View.Mode] }

func (p *page) Render() app.UI {
	view := p.view()
	if view.whole != nil {
		return ui.Keyed("whole", func() app.UI { return view.whole(p) })
	}
	printsInstead := p.hasTable() && p.View.TableOpen || p.ClassSet != nil
	class := "stage" + ui.When(p.Editing, " editing") + ui.When(printsInstead, " no-print") +
		ui.When(view.flows, " flowing")
	return ui.Div("learn"+ui.When(p.Presenting(), " presenting"),
		ui.Title(say.Text("learn.heading")),
		ui.Div(class, p.top(), browser.Moving(p.body)),
		ui.Slot(view.below != nil && !p.Presenting(), func() app.UI { return view.below(p) }),
		sharemenu.Slides(p.Sharing),
		ui.Dialog(p.Host, bucketsPanel, say.Text("neighbours.buckets"), p.bucketsCode),
		ui.Dialog(p.Host, keysPanel, say.Text("learn.keys"), keys),
	)
}

func (p *page) body() app.UI {
	view := p.view()
	switch {
	case p.Outcome.Err != nil:
		return ui.Failure(p.Host, p.Outcome.Err, p.Retry)
	case !p.Outcome.Ready && !view.flows:
		return ui.Div("", ui.Waiting(&p.Task, say.Text("learn.searching"), p.Cancel))
	case p.Outcome.TooLarge() != nil && p.View.Mode.Traits().Units != nil:
		return layerCounts(p.Outcome.TooLarge())
	}
	return ui.Keyed(p.View.Mode.String(), func() app.UI { return view.body(p) })
}

func (p *page) skim() (drawn bool) {
	if p.view().skim == nil {
		return false
	}
	p.view().skim(p)
	return true
}

// frames returns the frames of the step on show. While steps fly by, they leave out what nobody could read.
func (p *page) frames() []recording.Frame {
	frames := p.Frames()
	for i := range frames {
		if p.Player.Hurrying() && !p.Player.AtEnd() {
			frames[i].Fleeting, frames[i].Caption = true, say.Text("learn.hurrying")
		}
	}
	return frames
}

// lanes draws the lanes of one of the searches. Their words slide, unless they go by too fast for that.
func (p *page) lanes(side int, f recording.Frame) app.UI {
	if p.Player.Playing && (f.Fleeting || f.Map == nil || !f.Map.Small) {
		return p.stages[side].Lanes(f, stage.Still)
	}
	return p.stages[side].Lanes(f, p.Player.Previous())
}

func (p *page) picture(side int, f recording.Frame, pickable bool) app.UI {
	return p.stages[side].Picture(f, stage.Options{Large: p.Presenting(), Pickable: pickable, LastPick: p.LastPick})
}

// SmallLessons yields the title and the problem of each lesson whose words are few enough to write out.
func SmallLessons(yield func(title say.Message, p problem.Problem) bool) {
	for _, l := range lesson.All {
		p := problem.Problem{From: l.Pair.From, To: l.Pair.To, Words: l.Pair.List.Split(), Ends: solver.EndsGoal}
		if l.Pair.List.Inline && !yield(l.Title, p) {
			return
		}
	}
}
