package lesson

import (
	"context"

	"wordladder/app/internal/learn/timeline"
	"wordladder/app/internal/recording"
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
	// Ties are other words that would be as right to take next. Only a rule of this search's own puts them later.
	Ties []string

	narrator narrator
}

// askedTurns is how many words are asked about; a long search has too many.
const askedTurns = 16

// Quiz returns what to ask at a step. Questions about one word are left out
// when going a layer at a time.
func (r *Run) Quiz(step int, unit recording.Unit) Quiz {
	t := r.Timeline
	beat := t.Beats[step]
	if beat.Action != timeline.Check && beat.Action != timeline.Take {
		return Quiz{}
	}
	turn := t.Turns[beat.Turn]
	newLayer := beat.Action == timeline.Check && turn.OpensLayer && beat.Turn > 0 && r.Method == solver.BreadthFirst
	asksAboutWords := unit != recording.ByLayer && beat.Turn < askedTurns
	if !newLayer && !asksAboutWords {
		return Quiz{}
	}

	f := t.At(step)
	n := narrator{r, &f}
	// The search stops part-way through the goal's layer, and part-way through its last turn.
	// The search for every ladder goes on into that layer, but a goal that is not listed has no layer after it.
	wholeLayerFollows := f.Depth()+1 != r.Fewest && (f.Depth() != r.Fewest || r.Lists(r.To))
	wholeTurn := t.Ladder == nil || int(beat.Turn) < len(t.Turns)-1
	allInView := 1 < len(turn.Neighbours) && len(turn.Neighbours) <= mostListed
	switch {
	case newLayer && wholeLayerFollows:
		return Quiz{Topic: LayerSize, Solution: r.layer(f.Depth() + 1), narrator: n}
	case !asksAboutWords:
	case beat.Action == timeline.Check && f.Waiting() > 1:
		return Quiz{Topic: NextWord, Solution: []string{n.text(turn.Word)}, Ties: n.tiesWith(turn.Word), narrator: n}
	case beat.Action == timeline.Take && (beat.Turn == 0 || beat.Turn%2 == 1) && allInView && wholeTurn:
		return Quiz{Topic: NewWords, Solution: t.Texts(turn.Found), narrator: n}
	}
	return Quiz{}
}

// Questions returns the steps that have a quiz.
func (r *Run) Questions(unit recording.Unit) (steps []int) {
	for step := range r.Steps() {
		if r.Quiz(step, unit).Topic != NoQuiz {
			steps = append(steps, step)
		}
	}
	return steps
}

// layer returns the words at some distance from the start, whether or not the search gets as far as all of them.
func (r *Run) layer(distance int) []string {
	if r.trueLayers == nil {
		// The search has been run once, so these options cannot be refused.
		r.trueLayers, _ = r.Graph.Layers(r.From, r.Options(context.Background())...)
	}
	if distance >= len(r.trueLayers) {
		return nil
	}
	return r.trueLayers[distance]
}

// tiesWith returns the waiting words that have as good a claim as the one that is taken next.
func (n narrator) tiesWith(next timeline.ID) (words []string) {
	switch {
	case n.Method == solver.AStar:
		for _, id := range n.Queues[0] {
			if id != next && n.Score(id) == n.Score(next) {
				words = append(words, n.text(id))
			}
		}
	case n.Method == solver.TwoEnded && len(n.Queues[0]) == len(n.Queues[1]):
		words = []string{n.text(n.Queues[1-n.Words[next].Side()][0])}
	}
	return words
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
		if q.Ties != nil {
			return say.Text("quiz.next.two-queues.tie").Word("word", word).Word("other", q.Ties[0])
		}
		return say.Text("quiz.next.two-queues.answer").Word("word", word)
	case solver.AStar:
		score := n.score(n.Find(word))
		if q.Ties != nil {
			return say.Text("quiz.next.by-score.tie").Word("word", word).Part("score", score).
				Count("ties", len(q.Ties)).Part("words", someWords(q.Ties))
		}
		return say.Text("quiz.next.by-score.answer").Word("word", word).Part("score", score)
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
