package recording

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"wordladder/app/internal/scene"
	"wordladder/internal/say"
)

// This file reads the JSON form of a recording, which docs/recordings.md describes.

const (
	formatName    = "wordladder-recording"
	formatVersion = 1
)

// These are the limits of a written recording.
const (
	mostBytes     = 250_000
	mostSteps     = 2000
	mostLanes     = 4
	mostChips     = 200 // in a lane
	mostCodeLines = 40
	longestText   = 200 // characters of a caption, a title or a line of code
	longestLabel  = 24  // characters of a lane's name or of a note
)

type writtenFile struct {
	Format  string        `json:"format"`
	Version int           `json:"version"`
	Title   string        `json:"title"`
	From    string        `json:"from"`
	To      string        `json:"to"`
	Words   []string      `json:"words"`
	Code    []string      `json:"code"`
	Steps   []writtenStep `json:"steps"`
}

type writtenStep struct {
	Caption string            `json:"caption"`
	Line    int               `json:"line"`
	Stop    string            `json:"stop"`
	Current string            `json:"current"`
	Trying  string            `json:"trying"`
	Seen    []string          `json:"seen"`
	Waiting []string          `json:"waiting"`
	Done    []string          `json:"done"`
	Parents map[string]string `json:"parents"`
	Way     []string          `json:"way"`
	Lanes   []writtenLane     `json:"lanes"`
}

type writtenLane struct {
	Name  string   `json:"name"`
	Role  string   `json:"role"`
	Words []string `json:"words"`
	Notes []string `json:"notes"`
}

var (
	rolesByName = map[string]Role{"": Holding, "set": Holding, "queue": Waiting, "variable": Variable, "ladder": Ladder}
	unitsByName = map[string]Unit{"": ByLine, "line": ByLine, "word": ByWord, "layer": ByLayer}
)

// marked returns the words that the step draws on the map.
func (s writtenStep) marked() []string {
	words := slices.Concat(s.Seen, s.Waiting, s.Done, s.Way, []string{s.Current, s.Trying})
	for _, word := range slices.Sorted(maps.Keys(s.Parents)) {
		words = append(words, word, s.Parents[word])
	}
	return slices.DeleteFunc(words, func(word string) bool { return word == "" })
}

// A Written recording has been read from JSON.
type Written struct {
	Title    string
	From, To string
	Words    []string

	steps []writtenStep
	code  []CodeLine
	lanes []writtenLane // every lane that any step has, empty, so that none comes and goes
	graph *scene.Map
}

// Read validates a recording. If it refuses one, it says why.
func Read(text string) (w *Written, refusal say.Message) {
	if len(text) > mostBytes {
		return nil, tooMany("bytes", mostBytes)
	}
	var file writtenFile
	err := json.Unmarshal([]byte(strings.TrimPrefix(text, "\ufeff")), &file)
	switch {
	case file.Format == formatName && file.Version > formatVersion:
		return nil, say.Text("recording.newer")
	case err != nil:
		return nil, say.Text("recording.not-json").With("error", err.Error())
	}
	if refusal := file.validate(); !refusal.IsZero() {
		return nil, refusal
	}
	w = &Written{Title: file.Title, From: file.From, To: file.To, Words: file.Words, steps: file.Steps}
	for i, line := range file.Code {
		w.code = append(w.code, CodeLine{Text: strings.ReplaceAll(line, "\t", "  "), Labels: []int{i + 1}})
	}
	var marked []string
	for _, step := range w.steps {
		marked = append(marked, step.marked()...)
		for _, lane := range step.Lanes {
			if !slices.ContainsFunc(w.lanes, lane.hasTheNameOf) {
				w.lanes = append(w.lanes, writtenLane{Name: lane.Name, Role: lane.Role})
			}
		}
	}
	if len(w.lanes) > mostLanes {
		return nil, tooMany("lanes", mostLanes)
	}
	w.graph, err = scene.MapOfWords(w.From, w.To, w.Words, marked)
	if err != nil {
		return nil, tooMany("words", scene.MostNamed)
	}
	return w, say.Message{}
}

func (l writtenLane) hasTheNameOf(other writtenLane) bool { return l.Name == other.Name }

func (w *Written) Steps() int { return len(w.steps) }

func (w *Written) Stops(unit Unit) (stops []int) {
	for at, step := range w.steps {
		if unitsByName[step.Stop] >= unit || at == 0 || at == len(w.steps)-1 {
			stops = append(stops, at)
		}
	}
	return stops
}

func (w *Written) Frame(at int) Frame {
	step := w.steps[at]
	marking := w.graph.NewMarking()
	for state, words := range [][]string{scene.Seen: step.Seen, scene.Waiting: step.Waiting, scene.Done: step.Done} {
		marking.Mark(scene.State(state), words...)
	}
	marking.Mark(scene.Waiting, step.Waiting...) // A word that is done may be waiting again.
	if step.Current != "" {
		marking.Mark(scene.Current, step.Current)
	}
	for word, parent := range step.Parents {
		marking.Parents[w.graph.Find(word)] = w.graph.Find(parent)
	}
	marking.WayBack = w.graph.FindAll(step.Way)
	f := Frame{Map: w.graph, Still: marking.Still(), Code: w.code, Line: step.Line, Caption: say.Verbatim(step.Caption)}
	if step.Current != "" && step.Trying != "" {
		f.Trying = w.graph.Find(step.Trying)
	}
	for _, lane := range w.lanes {
		if i := slices.IndexFunc(step.Lanes, lane.hasTheNameOf); i >= 0 {
			lane.Words, lane.Notes = step.Lanes[i].Words, step.Lanes[i].Notes
		}
		f.Lanes = append(f.Lanes, w.lane(lane))
	}
	return f
}

func (w *Written) lane(written writtenLane) Lane {
	lane := Lane{Role: rolesByName[written.Role], Name: say.Verbatim(written.Name), Chips: ChipsOf(written.Words)}
	for i, word := range written.Words {
		if i < len(written.Notes) {
			lane.Chips[i].Note = written.Notes[i]
		}
		if word != w.From && !slices.Contains(w.Words, word) {
			lane.Chips[i].Style = Unlisted
		}
	}
	return lane
}
