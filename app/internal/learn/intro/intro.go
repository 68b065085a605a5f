// Package intro is the introduction to breadth-first search: eight screens, each with one thing to do.
//
// A screen keeps nothing. What it shows follows from the learner's picks, so a link can hold their place.
package intro

import (
	"context"
	"slices"

	"wordladder/app/internal/recording"
	"wordladder/app/internal/savedlists"
	"wordladder/internal/say"
)

// A Screen is what stands still while the learner works.
type Screen struct {
	Title, Text say.Message

	prepare func(context.Context, *savedlists.Library, *world) (activity, error)
}

// Screens are in order. Links number them from 1.
var Screens = []Screen{
	{
		say.Text("intro.puzzle.title"),
		say.Text("intro.puzzle.text"),
		simply(func(w *world) activity { return climbing{w} }),
	},
	{
		say.Text("intro.graph.title"),
		say.Text("intro.graph.text"),
		simply(func(w *world) activity { return joining{w} }),
	},
	{
		say.Text("intro.plans.title"),
		say.Text("intro.plans.text"),
		simply(func(w *world) activity { return planning{w} }),
	},
	{
		say.Text("intro.layers.title"),
		say.Text("intro.layers.text"),
		simply(func(w *world) activity { return spreading{w} }),
	},
	{
		say.Text("intro.proof.title"),
		say.Text("intro.proof.text"),
		simply(func(w *world) activity { return proving{w} }),
	},
	{
		say.Text("intro.tools.title"),
		say.Text("intro.tools.text"),
		simply(func(w *world) activity { return tracking{w} }),
	},
	{
		say.Text("intro.cost.title"),
		say.Text("intro.cost.text"),
		measureCosts,
	},
	{
		say.Text("intro.maze.title"),
		say.Text("intro.maze.text"),
		simply(func(*world) activity { return walling{} }),
	},
}

// An activity is the thing to do on a screen. Its methods are given the picks so far, and do not change them.
type activity interface {
	// take returns the picks after one more or, if that is wrong, the reason.
	take(picks []string, pick string) (after []string, slip say.Message)
	// demonstrate returns the picks after the next part has been done. It is not called once all is done.
	demonstrate(picks []string) []string
	show(picks []string) Scene
}

func simply(build func(*world) activity) func(context.Context, *savedlists.Library, *world) (activity, error) {
	return func(_ context.Context, _ *savedlists.Library, w *world) (activity, error) { return build(w), nil }
}

// A Scene is what changes while the learner works.
type Scene struct {
	Insight  say.Message // what they have just found, with its name
	Task     say.Message // It is zero once all is done.
	Progress say.Message
	Choices  []Choice // the answers to the task, if they are not words

	Frame recording.Frame // It has no map if there is a maze.
	Cost  *Cost
	Maze  *Maze
}

// A Choice is an answer that has a button.
type Choice struct {
	Pick  string
	Label say.Message
}

// Done reports whether the screen has nothing more to ask.
func (s Scene) Done() bool { return s.Task.IsZero() }

// TakesWords reports whether the words of the picture are the answers.
func (s Scene) TakesWords() bool { return s.Choices == nil && s.Cost == nil && s.Maze == nil }

// A Visit is a learner's work on one screen.
type Visit struct {
	Scene
	Picks []string    // the right ones
	Slip  say.Message // why the last pick was wrong, if it was

	activity activity
}

// Open prepares a screen, by its number. It blocks while any words load.
func Open(ctx context.Context, lists *savedlists.Library, number int) (*Visit, error) {
	w, err := newWorld(ctx, lists)
	if err != nil {
		return nil, err
	}
	a, err := Screens[number-1].prepare(ctx, lists, w)
	if err != nil {
		return nil, err
	}
	return &Visit{activity: a, Scene: a.show(nil)}, nil
}

func (v *Visit) set(picks []string) {
	v.Picks, v.Slip, v.Scene = slices.Clip(picks), say.Message{}, v.activity.show(picks)
}

// Pick takes an answer, right or wrong.
func (v *Visit) Pick(pick string) {
	if v.TakesWords() && (v.Done() || v.Frame.Map.Find(pick) < 0) {
		return
	}
	after, slip := v.activity.take(v.Picks, pick)
	if slip.IsZero() {
		v.set(after)
	}
	v.Slip = slip
}

// Replay starts again, and takes whichever of some picks are right.
func (v *Visit) Replay(picks []string) {
	v.set(nil)
	for _, pick := range picks {
		v.Pick(pick)
	}
	v.Slip = say.Message{}
}

// ShowMe does the next part for the learner.
func (v *Visit) ShowMe() {
	if !v.Done() {
		v.set(v.activity.demonstrate(v.Picks))
	}
}

// StepBack undoes one [Visit.ShowMe]. Work that a demonstration would not have done is all undone.
func (v *Visit) StepBack() {
	var before []string
	for shown := []string(nil); !slices.Equal(shown, v.Picks); {
		if v.activity.show(shown).Done() {
			before = nil
			break
		}
		before, shown = shown, v.activity.demonstrate(slices.Clip(shown))
	}
	v.set(before)
}
