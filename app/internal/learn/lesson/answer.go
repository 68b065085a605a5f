package lesson

import (
	"slices"

	"wordladder/app/internal/learn/turn"
	"wordladder/app/internal/recording"
	"wordladder/app/internal/scene"
	"wordladder/internal/say"
	"wordladder/solver"
)

// TakesSeveral reports whether the answer is a set of words, which has to be declared whole.
func (q Quiz) TakesSeveral() bool {
	return q.Topic == LayerSize || q.Topic == NewWords && q.narrator.Method != solver.DepthFirst
}

// Candidates returns the words to choose among, where the picture may not show them.
func (q Quiz) Candidates() []string {
	switch n := q.narrator; {
	case q.Topic == NewWords:
		return n.Turns[n.Turn].Neighbours
	case q.Topic == LayerSize && n.run.Map.Small:
		return n.run.Unseen(n.Seen)
	}
	return nil
}

// Judge says what is wrong with a word as the next part of an answer. The slip is zero if it is right.
func (q Quiz) Judge(picked []string, word string) turn.Slip {
	n := q.narrator
	state := n.State(n.Find(word))
	slip := turn.Slip{Word: word}
	switch {
	case slices.Contains(picked, word):
		slip.Reason = turn.PickedAlready
	case slices.Contains(q.Solution, word), slices.Contains(q.Ties, word):
		return turn.Slip{}
	case q.Topic == NextWord && state != scene.Waiting:
		slip.Reason = turn.NotWaiting
	case q.Topic == NextWord && n.Method == solver.BreadthFirst:
		slip.Reason = turn.NotAtFront
	case q.Topic == NextWord:
		slip.Reason = turn.NotNext
	case state != scene.Unseen:
		slip.Reason = turn.SeenAlready
	case q.Topic == LayerSize:
		slip.Reason = turn.NotInLayer
	case slices.Contains(q.Candidates(), word):
		slip.Reason = turn.NotFirst
	default:
		return turn.NoMove(n.run.Question, n.text(n.Current), word)
	}
	return slip
}

// Pose puts the question, or its answer, into the frame of its step.
func (q Quiz) Pose(f *recording.Frame, phase recording.Phase) {
	switch phase {
	case recording.Asked:
		f.Caption, f.Blind = q.Prompt(), q.Topic == LayerSize && f.Map.Small
	case recording.Revealed:
		f.Caption = say.Text("quiz.revealed").Part("question", q.Prompt()).Part("answer", q.Answer())
	}
}
