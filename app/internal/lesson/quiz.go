package lesson

import (
	"wordladder/app/internal/timeline"
	"wordladder/internal/phrase"
	"wordladder/solver"
)

// A Question is put to the class while a frame is on show, about what comes next.
type Question struct {
	Prompt, Answer string
	Blind          bool // where the unseen words stand would give the answer away
}

// askedTurns is how many words are asked about; a long search has too many.
const askedTurns = 16

// Quiz returns what to ask at a step, if anything. Questions about one word
// are left out when going a layer at a time.
func (r *Run) Quiz(step int, unit timeline.Unit) (Question, bool) {
	t := r.Timeline
	b := t.Beats[step]
	if b.Kind != timeline.Check && b.Kind != timeline.Take {
		return Question{}, false
	}
	turn := t.Turns[b.Turn]
	if b.Kind == timeline.Check && turn.OpensLayer && b.Turn > 0 && r.Method == solver.BreadthFirst {
		if q, ok := r.askLayer(t.At(step)); ok {
			return q, true
		}
	}
	if unit == timeline.ByLayer || b.Turn >= askedTurns {
		return Question{}, false
	}
	f := t.At(step)
	if b.Kind == timeline.Check {
		return r.askNext(f, turn), f.Waiting() > 1
	}
	// Skip every other word, and any whose turn the goal cuts short.
	return r.askNew(f, turn), b.Turn%2 == 1 && len(turn.Neighbours) > 1 && (t.Ladder == nil || int(b.Turn) < len(t.Turns)-1)
}

func (r *Run) askLayer(f timeline.Frame) (Question, bool) {
	depth := f.Route(f.Queues[0][0]).Depth + 1
	var layer []string
	for id := f.Seen; id < len(f.Words) && f.Route(timeline.ID(id)).Depth == depth; id++ {
		layer = append(layer, f.Words[id].Text)
	}
	q := Question{
		Prompt: "This layer has " + phrase.Count(f.Waiting(), "word") + ": how big is the next, " + moves(int(depth)) + " from " + mark(r.From) + "?",
		Answer: "It is empty: every neighbour of this layer has been seen already.",
		Blind:  true,
	}
	if layer != nil {
		q.Answer = phrase.Count(len(layer), "word") + ", the unseen neighbours of this layer: " + marked(layer) + "."
	}
	return q, int(depth) != r.Shortest // the search stops part-way through the goal's layer
}

func (r *Run) askNext(f timeline.Frame, turn timeline.Turn) Question {
	word := mark(f.Words[turn.Word].Text)
	q := Question{Prompt: "Which word leaves the queue next?", Answer: word + ", because it has waited longest: first in, first out."}
	switch r.Method {
	case solver.DepthFirst:
		q = Question{Prompt: "Which word does the search go on from?", Answer: word + ", because it joined the stack last."}
	case solver.TwoEnded:
		q = Question{Prompt: "Which word leaves a queue next?", Answer: word + ": the shorter queue, or in a tie the start’s, now does a whole layer."}
	case solver.AStar:
		q.Answer = word + ": " + sum(&f, turn.Word) + ", the lowest score, with ties going to fewer wrong letters."
	}
	return q
}

func (r *Run) askNew(f timeline.Frame, turn timeline.Turn) Question {
	word, found := mark(f.Words[turn.Word].Text), marked(f.Texts(turn.Found))
	q := Question{Prompt: word + " is next to " + marked(turn.Neighbours) + ": which are new?"}
	if r.Method == solver.DepthFirst {
		q.Prompt = word + " is next to " + marked(turn.Neighbours) + ": which is the first that is new?"
	}
	switch {
	case turn.Found == nil:
		q.Answer = "None: all of them have been seen already."
	case r.Method == solver.DepthFirst:
		q.Answer = found + ": neighbours are tried in order, and the rest must wait."
	case len(turn.Found) == len(turn.Neighbours):
		q.Answer = "All of them: none has been seen yet."
	default:
		q.Answer = found + ": the " + phrase.Plural(len(turn.Neighbours)-len(turn.Found), "other has", "others have") + " been seen already."
	}
	return q
}
