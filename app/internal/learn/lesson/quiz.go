package lesson

import (
	"wordladder/app/internal/learn/timeline"
	"wordladder/internal/say"
	"wordladder/solver"
)

// A Topic is what a quiz asks about.
type Topic uint8

const (
	NoQuiz    Topic = iota
	LayerSize       // How many words has the next layer?
	NextWord        // Which word is taken next?
	NewWords        // Which of the current word's neighbours are new?
)

// A Quiz is put to the class while a frame is on show, about what comes next.
type Quiz struct {
	Topic    Topic
	Solution []string // the layer, the word or the new words

	narrator narrator
}

// askedTurns is how many words are asked about; a long search has too many.
const askedTurns = 16

// Quiz returns what to ask at a step. Questions about one word are left out
// when going a layer at a time.
func (r *Run) Quiz(step int, unit timeline.Unit) Quiz {
	t := r.Timeline
	beat := t.Beats[step]
	if beat.Kind != timeline.Check && beat.Kind != timeline.Take {
		return Quiz{}
	}
	turn := t.Turns[beat.Turn]
	newLayer := beat.Kind == timeline.Check && turn.OpensLayer && beat.Turn > 0 && r.Method == solver.BreadthFirst
	asksAboutWords := unit != timeline.ByLayer && beat.Turn < askedTurns
	if !newLayer && !asksAboutWords {
		return Quiz{}
	}

	f := t.At(step)
	n := narrator{r, &f}
	// The search stops part-way through the goal's layer, and part-way through its last turn.
	wholeLayerFollows := f.Depth()+1 != r.Fewest
	wholeTurn := t.Ladder == nil || int(beat.Turn) < len(t.Turns)-1
	allInView := 1 < len(turn.Neighbours) && len(turn.Neighbours) <= mostListed
	switch {
	case newLayer && wholeLayerFollows:
		return Quiz{LayerSize, nextLayer(&f), n}
	case !asksAboutWords:
	case beat.Kind == timeline.Check && f.Waiting() > 1:
		return Quiz{NextWord, []string{n.text(turn.Word)}, n}
	case beat.Kind == timeline.Take && (beat.Turn == 0 || beat.Turn%2 == 1) && allInView && wholeTurn:
		return Quiz{NewWords, t.Texts(turn.Found), n}
	}
	return Quiz{}
}

func nextLayer(f *timeline.Frame) (layer []string) {
	depth := int32(f.Depth() + 1)
	for id := f.Seen; id < len(f.Words) && f.Route(timeline.ID(id)).Depth == depth; id++ {
		layer = append(layer, f.Words[id].Text)
	}
	return layer
}

// Prompt words the question.
func (q Quiz) Prompt() say.Message {
	n := q.narrator
	turn := n.Turns[n.Turn]
	switch {
	case q.Topic == LayerSize:
		return say.Text("quiz.layer").Count("words", n.Waiting()).Count("moves", n.Depth()+1).Word("from", n.run.From)
	case q.Topic == NewWords && n.Method == solver.DepthFirst:
		return say.Text("quiz.first-new").Word("word", n.text(turn.Word)).Part("words", someWords(turn.Neighbours))
	case q.Topic == NewWords:
		return say.Text("quiz.new").Word("word", n.text(turn.Word)).Part("words", someWords(turn.Neighbours))
	case n.Method == solver.DepthFirst:
		return say.Text("quiz.next.stack")
	case n.Method == solver.TwoEnded:
		return say.Text("quiz.next.two-queues")
	}
	return say.Text("quiz.next.queue")
}

// Answer words the solution, with its reason.
func (q Quiz) Answer() say.Message {
	switch q.Topic {
	case LayerSize:
		return say.Text("quiz.layer.answer").Count("count", len(q.Solution)).Part("words", someWords(q.Solution))
	case NewWords:
		return q.answerNewWords()
	}
	n, word := q.narrator, q.Solution[0]
	switch n.Method {
	case solver.DepthFirst:
		return say.Text("quiz.next.stack.answer").Word("word", word)
	case solver.TwoEnded:
		return say.Text("quiz.next.two-queues.answer").Word("word", word)
	case solver.AStar:
		return say.Text("quiz.next.by-score.answer").Word("word", word).Part("score", n.score(n.Find(word)))
	}
	return say.Text("quiz.next.queue.answer").Word("word", word)
}

func (q Quiz) answerNewWords() say.Message {
	n := q.narrator
	seen := len(n.Turns[n.Turn].Neighbours) - len(q.Solution)
	switch {
	case len(q.Solution) == 0:
		return say.Text("quiz.new.answer.none")
	case n.Method == solver.DepthFirst:
		return say.Text("quiz.first-new.answer").Word("word", q.Solution[0])
	case seen == 0:
		return say.Text("quiz.new.answer.all")
	}
	return say.Text("quiz.new.answer").Part("words", someWords(q.Solution)).Count("seen", seen)
}
