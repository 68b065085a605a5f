package lesson

import (
	"slices"

	"wordladder/app/internal/learn/timeline"
	"wordladder/app/internal/recording"
	"wordladder/solver"
)

// A Runner is one of two runs that go word for word. A step of its recording is a word taken.
type Runner struct {
	*Run
	steps []int // of the run, after 0, 1, 2… words
	laps  []int // the steps at which the race rests when it goes by layers
}

// Race returns two runs as recordings that have the same steps and stops. The one that ends first waits for the other.
func Race(first, second *Run) [2]*Runner {
	runners := [2]*Runner{newRunner(first), newRunner(second)}
	ends := []int{len(runners[0].steps) - 1, len(runners[1].steps) - 1}
	last := slices.Max(ends)
	var laps []int
	for step := range last + 1 {
		if step == 0 || slices.Contains(ends, step) || step < ends[0] && first.startsALap(step, last) {
			laps = append(laps, step)
		}
	}
	runners[0].laps, runners[1].laps = laps, laps
	return runners
}

func newRunner(r *Run) *Runner {
	isWalk := func(step int) bool { return r.Timeline.Beats[step].Action == timeline.Walk }
	return &Runner{Run: r, steps: slices.DeleteFunc(r.Stops(recording.ByWord), isWalk)}
}

// startsALap reports whether the search is about to go deeper after so many words.
// A search that has no layers goes by tenths.
func (r *Run) startsALap(words, last int) bool {
	if r.Method == solver.DepthFirst || r.Method == solver.AStar {
		return words%(last/10+1) == 0
	}
	return words < len(r.Timeline.Turns) && r.Timeline.Turns[words].OpensLayer
}

func (r *Runner) Steps() int { return r.laps[len(r.laps)-1] + 1 }

func (r *Runner) Stops(unit recording.Unit) []int {
	if unit == recording.ByLayer {
		return r.laps
	}
	return recording.EveryStep(r.Steps())
}

func (r *Runner) Frame(step int) recording.Frame {
	f := r.Run.Frame(r.steps[min(step, len(r.steps)-1)])
	f.Heading = MethodName(r.Method)
	return f
}

// Exhibits is the recording of a run for someone who sees only which word's neighbours are being found.
// It rests once on each word.
type Exhibits struct{ *Run }

// WordAt returns the word that is being taken at a step, or is next, or was last.
func (e Exhibits) WordAt(step int) string {
	t := e.Timeline
	if len(t.Turns) == 0 {
		return t.Words[0].Text
	}
	return t.Words[t.Turns[t.Beats[step].Turn].Word].Text
}

func (e Exhibits) Stops(unit recording.Unit) []int {
	sameWord := func(a, b int) bool { return e.WordAt(a) == e.WordAt(b) }
	stops := slices.CompactFunc(e.Run.Stops(max(unit, recording.ByWord)), sameWord)
	// The last word's stop moves to the end, which is always a stop.
	return slices.Compact(append(stops[:max(len(stops)-1, 1)], e.Steps()-1))
}
