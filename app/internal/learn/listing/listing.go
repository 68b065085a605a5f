// Package listing has the code of each algorithm: the lines to show, with the beats that
// run them, and whole texts to copy.
//
// Each language has one file in programs, from whose sections all its texts are composed.
package listing

import (
	"slices"
	"strings"

	"wordladder/app/internal/learn/timeline"
	"wordladder/app/internal/recording"
)

// A Listing is the code of an algorithm.
type Listing struct {
	Algorithm Algorithm
	Language  Language
	Lines     []recording.CodeLine // to show, each labelled with the actions of the beats that run it
}

// beatsByMark has the beats during which a line with each mark is running.
// A goal test on two lines is marked test and found, and on one line goal.
var beatsByMark = map[string][]timeline.Action{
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
		shown := recording.CodeLine{Text: strings.ReplaceAll(line.text, "\t", "  ")}
		for _, kind := range beatsByMark[line.mark] {
			shown.Labels = append(shown.Labels, int(kind))
		}
		l.Lines = append(l.Lines, shown)
	}
	return l
}
