package state

import (
	"context"

	"wordladder/app/internal/learn/contrast"
	"wordladder/app/internal/learn/diagnosis"
	"wordladder/app/internal/learn/intro"
	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/link"
	"wordladder/app/internal/pairform/asking"
	"wordladder/app/internal/recording"
	"wordladder/app/internal/savedlists"
	"wordladder/internal/dictionary"
	"wordladder/internal/mistake"
	"wordladder/internal/question"
	"wordladder/internal/say"
	"wordladder/solver"
)

// A Search is the part of a view that takes work to show. Changing it is a step in the history.
// What its mode has no use for is zero, so that searches which look alike are equal.
type Search struct {
	Pair   link.Pair
	Method solver.Method
	Mode   Mode

	All     bool          // While watching, it finds every shortest ladder, in place of what Method does.
	Versus  solver.Method // while comparing
	Seeded  bool          // While trying, the pair is the exercise of Seed.
	Seed    string
	Hard    bool // While trying, the picture gives neither the layers nor the moves away.
	Screen  int  // of the introduction, from 1
	Mistake mistake.Mistake
	// While diagnosing, these are what a program gave: on the pair, and on the telltales with commas between.
	Gave, Outputs string
	Judge         diagnosis.Judge // on which the outputs were had
	Recording     string          // while replaying, as JSON
}

// setMode keeps the pair, and the method wherever there is a choice of one.
func (s *Search) setMode(mode Mode) {
	if mode == s.Mode {
		return
	}
	*s = Search{Pair: s.Pair, Method: s.Method, Mode: mode}
	if !mode.Traits().anyMethod {
		s.Method = solver.BreadthFirst
	}
}

// setPair leaves the exercise or the recording, if the pair is another.
func (s *Search) setPair(pair link.Pair) {
	if pair == s.Pair {
		return
	}
	s.Pair, s.Seeded, s.Seed = pair, false, ""
	if s.Mode == Replaying || s.Mode == Introducing {
		s.setMode(Watching)
	}
}

// hasItsOwnPair reports whether the pair is the one that the mode supplies.
func (s Search) hasItsOwnPair() bool {
	own, hasOne := modes[s.Mode].ownPair(s)
	return hasOne && own == s.Pair
}

// Lesson returns the lesson on show and its place, or nil and -1.
func (s Search) Lesson() (*lesson.Lesson, int) {
	current, place := lesson.Find(s.Pair)
	isAnotherSearch := current != nil && current.All && s.Mode == Watching && !s.All
	if isAnotherSearch || s.Mode == Replaying {
		return nil, -1
	}
	return current, place
}

// An Outcome is what a search has come to.
type Outcome struct {
	Ready bool // The search has been run, and neither its pair nor its list was at fault.
	Err   error
	// Recordings are what the player moves through, side by side. There are none if the pair does not suit the mode.
	Recordings []recording.Recording
	Runs       []*lesson.Run
	Output     say.Message // the answer to a pasted problem

	// Each of these is one mode's.
	Scores     []lesson.Score
	ByHand     *lesson.Run
	Contrast   *contrast.Contrast
	OnThePair  diagnosis.Diagnosis
	OnTelltale diagnosis.Diagnosis
	Visit      *intro.Visit
	Written    *recording.Written
	Refusal    say.Message // of a recording
	blocked    dictionary.Blocklist

	obstacles []asking.Obstacle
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

// canPlay reports whether every run has been recorded.
func (o Outcome) canPlay() bool { return o.Ready && o.TooLarge() == nil }

// isSmall reports whether the words are few enough to be drawn by name.
func (o Outcome) isSmall() bool { return o.Runs == nil || o.Runs[0].Map.Small }

// run checks the pair, and searches it by each of some methods.
func (s Search) run(ctx context.Context, lists *savedlists.Library, methods ...solver.Method) (o Outcome) {
	asked, obstacles, err := lesson.Check(ctx, lists, s.Pair)
	if obstacles != nil || err != nil {
		return Outcome{obstacles: obstacles, Err: err, Output: asked.Output(ctx, obstacles)}
	}
	for _, method := range methods {
		run, err := s.runBy(ctx, asked.Posed, method)
		if err != nil {
			return Outcome{Err: err}
		}
		o.Runs = append(o.Runs, run)
	}
	o.Ready, o.Output = true, asked.Output(ctx, nil)
	return o
}

func (s Search) runBy(ctx context.Context, q question.Posed, method solver.Method) (*lesson.Run, error) {
	if s.All {
		return lesson.NewRunForAll(ctx, q)
	}
	return lesson.NewRun(ctx, q, method)
}
