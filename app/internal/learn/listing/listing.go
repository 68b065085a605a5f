// Package listing has the code of each algorithm: the lines to show, with the beats that
// run them, and whole texts to copy.
//
// Each language has one file in programs, from whose sections all its texts are composed.
package listing

import (
	"slices"
	"strings"

	"wordladder/app/internal/learn/timeline"
)

// A Listing is the code of an algorithm.
type Listing struct {
	Algorithm Algorithm
	Language  Language
	Lines     []Line // to show
}

// A Line is a line of code, and the beats during which it is running.
type Line struct {
	Text  string
	kinds []timeline.Kind
}

// Runs reports whether the line is one to highlight.
func (l Line) Runs(kind timeline.Kind) bool { return slices.Contains(l.kinds, kind) }

// beatsByMark has the beats during which a line with each mark is running.
// A goal test on two lines is marked test and found, and on one line goal.
var beatsByMark = map[string][]timeline.Kind{
	"start":  {timeline.Start},
	"loop":   {timeline.Check, timeline.Empty},
	"choose": {timeline.Choose},
	"take":   {timeline.Take},
	"each":   {timeline.List, timeline.Finish},
	"seen":   {timeline.Skip, timeline.Fresh},
	"record": {timeline.Record, timeline.Improve, timeline.Share},
	"queued": {timeline.Queued},
	"test":   {timeline.NotGoal},
	"found":  {timeline.Reach, timeline.Walk, timeline.Solved},
	"goal":   {timeline.NotGoal, timeline.Reach, timeline.Walk, timeline.Solved},
	"push":   {timeline.Push},
	"fail":   {timeline.Exhausted},
}

// Of returns an algorithm's listing, in pseudocode if it is not written in the language.
func Of(algorithm Algorithm, language Language) Listing {
	if !slices.Contains(Languages(algorithm), language) {
		language = Pseudocode
	}
	l := Listing{Algorithm: algorithm, Language: language}
	for _, line := range language.source().compose(algorithm.String()) {
		text := strings.ReplaceAll(line.text, "\t", "  ")
		l.Lines = append(l.Lines, Line{Text: text, kinds: beatsByMark[line.mark]})
	}
	return l
}
