// Package trace is a run of a learner's program as a recording.
package trace

import (
	"cmp"
	"slices"
	"strings"

	"wordladder/app/internal/recording"
	"wordladder/app/internal/scene"
	"wordladder/internal/examination"
	"wordladder/internal/say"
)

// A Run is a [recording.Recording].
type Run struct {
	*examination.Trace
	moment examination.Finding // the one that matters; its step is -1 if there is none
	graph  *scene.Map          // nil if the words are too many to draw
}

// New returns the run, in which the first of any findings is pointed out.
func New(t *examination.Trace, findings []examination.Finding) *Run {
	r := &Run{Trace: t, moment: examination.Finding{Step: -1}}
	if len(findings) > 0 {
		r.moment = findings[0]
	}
	ends := lowered(t.Problem.From, t.Problem.To)
	r.graph, _ = scene.MapOfWords(ends[0], ends[1], lowered(t.Problem.Words...), ends)
	return r
}

// lowered returns words as a map has them. A program is given genes in capitals.
func lowered(words ...string) []string {
	return strings.Fields(strings.ToLower(strings.Join(words, " ")))
}

func (r *Run) Steps() int { return len(r.Trace.Steps) }

func (r *Run) Stops(unit recording.Unit) []int {
	if unit == recording.ByLine {
		return recording.EveryStep(r.Steps())
	}
	stops := append([]int{0, max(r.moment.Step, 0), r.Steps() - 1}, r.Turns...)
	slices.Sort(stops)
	return slices.Compact(stops)
}

func (r *Run) Frame(at int) recording.Frame {
	step := r.Trace.Steps[at]
	f := recording.Frame{Map: r.graph, Line: step.Line, Caption: r.caption(at)}
	if r.graph != nil {
		f.Still = r.still(r.Marks[step.Marks])
	}
	if at >= r.moment.Step && r.moment.Step >= 0 {
		f.Picked = lowered(r.moment.Word)
	}
	for i, lane := range r.Lanes {
		f.Lanes = append(f.Lanes, r.lane(lane, r.Rows[step.Rows[i]], r.Marks[step.Marks].Current))
	}
	return f
}

func (r *Run) still(marks examination.Marks) scene.Still {
	marking := r.graph.NewMarking()
	marking.Mark(scene.Seen, lowered(marks.Seen...)...)
	marking.Mark(scene.Done, lowered(marks.Done...)...)
	marking.Mark(scene.Waiting, lowered(marks.Waiting...)...)
	marking.Mark(scene.Current, lowered(marks.Current)...)
	find := func(word string) int32 { return r.graph.Find(strings.ToLower(word)) }
	for word, parent := range marks.Parents {
		marking.Parents[find(word)] = find(parent)
	}
	var way []string
	for word := marks.Current; word != "" && !slices.Contains(way, word); word = marks.Parents[word] {
		way = slices.Insert(way, 0, word)
	}
	marking.WayBack = r.graph.FindAll(lowered(way...))
	still := marking.Still()
	if marks.Trying != "" && marks.Current != "" {
		still.Trying = find(marks.Trying)
	}
	return still
}

func (r *Run) lane(variable examination.Lane, row examination.Row, current string) recording.Lane {
	lane := recording.Lane{Role: recording.Holding, Name: say.Verbatim(variable.Name)}
	lane.Chips = recording.ChipsOf(row.Words)
	switch variable.Holds {
	case examination.Queue:
		lane.Role = recording.Waiting
	case examination.Word, examination.Number:
		lane.Role = recording.Variable
	}
	for i, word := range row.Words {
		if i < len(row.Notes) {
			lane.Chips[i].Note = row.Notes[i]
		}
		isOfTheCase := word == r.Problem.From || word == r.Problem.To || r.Problem.Lists(word)
		switch {
		case variable.Holds == examination.Queue && !isOfTheCase:
			lane.Chips[i].Style = recording.Unlisted
		case lane.Role == recording.Holding: // Only in a queue is a repeat a fault.
			lane.Chips[i] = recording.Chip{Word: word, Note: lane.Chips[i].Note}
		case lane.Role == recording.Variable && word != current:
			lane.Chips[i].Style = recording.Slight
		}
	}
	return lane
}

// caption says what the step's line has done to the variables, and to the queue above all.
func (r *Run) caption(at int) say.Message {
	step := r.Trace.Steps[at]
	if at == r.Steps()-1 {
		return r.Ending
	}
	var change say.Message
	for i := 0; at > 0 && i < len(r.Lanes); i++ {
		lane := r.Lanes[i]
		news := describe(lane, r.Rows[r.Trace.Steps[at-1].Rows[i]].Words, r.Rows[step.Rows[i]].Words)
		if lane.Holds == examination.Queue && !news.IsZero() {
			change = news
		}
		change = cmp.Or(change, news)
	}
	if change.IsZero() {
		return say.Text("code.step.runs").Count("line", step.Line)
	}
	return say.Text("code.step").Count("line", step.Line).Part("change", change)
}

// describe returns how a variable's words have changed, or nothing.
func describe(lane examination.Lane, before, after []string) say.Message {
	const mostNamed = 3
	gained, lost := without(after, before), without(before, after)
	switch {
	case lane.Holds < examination.Queue && gained != nil:
		return say.Text("code.step.is").With("name", lane.Name).Word("value", gained[0])
	case lane.Holds < examination.Queue:
	case gained != nil:
		words := say.Some(say.Each(gained, say.Word), mostNamed)
		return say.Text("code.step.gains").With("name", lane.Name).Part("words", words)
	case lost != nil:
		words := say.Some(say.Each(lost, say.Word), mostNamed)
		return say.Text("code.step.loses").With("name", lane.Name).Part("words", words)
	}
	return say.Message{}
}

// without returns the words that are left once one has been taken for each of some others.
func without(words, others []string) (left []string) {
	others = slices.Clone(others)
	for _, word := range words {
		if at := slices.Index(others, word); at >= 0 {
			others = slices.Delete(others, at, at+1)
		} else {
			left = append(left, word)
		}
	}
	return left
}

// Printed returns the last few lines that the program has printed by a step, and reports whether it ever prints.
func (r *Run) Printed(at int) (lines []string, prints bool) {
	const most = 3
	text := ""
	for step := at; step >= 0 && strings.Count(text, "\n") <= most; step-- {
		text = r.Trace.Steps[step].Printed + text
	}
	lines = strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	prints = slices.ContainsFunc(r.Trace.Steps, func(s examination.Step) bool { return s.Printed != "" })
	return lines[max(len(lines)-most, 0):], prints
}
