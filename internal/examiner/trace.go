package examiner

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"wordladder/internal/checker"
	"wordladder/internal/examination"
	"wordladder/internal/finding"
	"wordladder/internal/say"
	"wordladder/internal/source"
)

const (
	mostSteps = 8000
	mostLanes = 20
)

// A tracer replays a recording's variables, and notes what the page is to draw at each step.
type tracer struct {
	examination.Trace
	calls       []map[string]finding.Held // the variables of each call that is under way
	collections map[int]int               // the row of each
	rowOf       map[string]int            // by its contents
}

func traceOf(program source.Program, watched checker.Watched) *examination.Trace {
	recording := *watched.Recording
	recording.Steps = recording.Steps[:min(len(recording.Steps), mostSteps)]
	outline := finding.OutlineOf(program, watched.Problem, &recording)
	t := &tracer{collections: map[int]int{}, rowOf: map[string]int{"": 0}}
	t.Problem, t.Rows, t.Ending = watched.Problem, []examination.Row{{}}, endingOf(watched.Recording)
	t.Lanes = t.lanesOf(recording.Steps, outline.Queues)
	marker := newMarker(watched.Problem, outline)
	for at, recorded := range recording.Steps {
		t.apply(recorded)
		changed, isTurn := marker.advanceTo(at, recorded)
		if changed || at == 0 {
			t.Marks = append(t.Marks, marker.marks())
		}
		if isTurn {
			t.Turns = append(t.Turns, at)
		}
		step := examination.Step{Line: recorded.Line, Marks: len(t.Marks) - 1, Printed: recorded.Printed}
		for _, lane := range t.Lanes {
			step.Rows = append(step.Rows, t.rowFor(lane))
		}
		t.Steps = append(t.Steps, step)
	}
	return &t.Trace
}

func endingOf(r *finding.Recording) say.Message {
	switch {
	case len(r.Steps) > mostSteps || !r.Finished && r.Error == "":
		return say.Text("code.trace.cut")
	case r.Error != "":
		return say.Text("code.trace.fails").With("error", shortened(r.Error))
	}
	return say.Text("code.trace.returns").With("value", shortened(r.Returned))
}

func shortened(text string) string {
	const most = 80
	if letters := []rune(text); len(letters) > most {
		return string(letters[:most]) + "…"
	}
	return text
}

// lanesOf returns every variable that ever holds a word, or a number.
// It leaves out the two ends, which the picture has, unless the program puts other words in their variables.
func (t *tracer) lanesOf(steps []finding.Step, queues []string) (lanes []examination.Lane) {
	hasWords := map[int]bool{}
	for _, step := range steps {
		for number, c := range step.Collections {
			words, _ := c.Entries(t.Problem.From, t.Problem.To)
			hasWords[number] = hasWords[number] || words != nil
		}
	}
	hasMoved := map[string]bool{}
	for _, step := range steps {
		for _, name := range slices.Sorted(maps.Keys(step.Set)) {
			lane := examination.Lane{Name: name, Holds: examination.Collection}
			switch held := step.Set[name]; {
			case held.Word != "":
				lane.Holds = examination.Word
				hasMoved[name] = hasMoved[name] || held.Word != steps[0].Set[name].Word
			case held.Number != nil && name != "_":
				lane.Holds = examination.Number
			case !hasWords[held.Collection]:
				continue
			case slices.Contains(queues, name):
				lane.Holds = examination.Queue
			}
			if !slices.Contains(lanes, lane) {
				lanes = append(lanes, lane)
			}
		}
	}
	lanes = slices.DeleteFunc(lanes, func(lane examination.Lane) bool {
		return steps[0].Set[lane.Name].Word != "" && !hasMoved[lane.Name]
	})
	slices.SortStableFunc(lanes, func(a, b examination.Lane) int { return cmp.Compare(a.Holds, b.Holds) })
	return lanes[:min(len(lanes), mostLanes)]
}

func (t *tracer) apply(step finding.Step) {
	if step.Call != nil {
		t.calls = append(t.calls[:step.Depth-1], map[string]finding.Held{})
	}
	t.calls = t.calls[:step.Depth]
	maps.Copy(t.calls[step.Depth-1], step.Set)
	for number, c := range step.Collections {
		words, notes := c.Entries(t.Problem.From, t.Problem.To)
		t.collections[number] = t.intern(examination.Row{Words: words, Notes: notes})
	}
}

func (t *tracer) intern(row examination.Row) int {
	key := strings.Join(slices.Concat(row.Words, row.Notes), "\x00")
	if _, isKnown := t.rowOf[key]; !isKnown {
		t.rowOf[key] = len(t.Rows)
		t.Rows = append(t.Rows, row)
	}
	return t.rowOf[key]
}

// rowFor looks in the innermost call that has the variable, so that a queue stays in view while a helper runs.
func (t *tracer) rowFor(lane examination.Lane) int {
	const mostCallsSearched = 50
	for _, call := range slices.Backward(t.calls[max(len(t.calls)-mostCallsSearched, 0):]) {
		held, has := call[lane.Name]
		switch {
		case !has:
			continue
		case lane.Holds == examination.Word && held.Word != "":
			return t.intern(examination.Row{Words: []string{held.Word}})
		case lane.Holds == examination.Number && held.Number != nil:
			return t.intern(examination.Row{Words: []string{strconv.Itoa(*held.Number)}})
		case lane.Holds >= examination.Queue:
			return t.collections[held.Collection]
		}
		break
	}
	return 0
}
