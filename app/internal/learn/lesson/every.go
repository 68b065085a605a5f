package lesson

import (
	"wordladder/app/internal/learn/timeline"
	"wordladder/internal/say"
)

// forEveryLadder words the beats that are different in a search for every shortest ladder. It is zero for the rest.
func (n narrator) forEveryLadder() say.Message {
	switch n.Action {
	case timeline.Skip:
		return say.Text("caption.all.skip").Word("next", n.text(n.Next)).Word("word", n.text(n.Current))
	case timeline.Share:
		return say.Text("caption.all.share").Word("next", n.text(n.Next)).Word("word", n.text(n.Current)).
			Count("parents", len(n.Parents(n.Next)))
	case timeline.Queued:
		return say.Text("caption.all.queued").Word("next", n.text(n.Next))
	case timeline.Finish:
		if turn := n.Turns[n.Turn]; turn.Shared != nil {
			return say.Text("caption.all.finish").Word("word", n.text(n.Current)).
				Count("new", len(turn.Found)).Part("words", someWords(n.Texts(turn.Shared)))
		}
	case timeline.Reach:
		return say.Text("caption.all.reach").Word("goal", n.run.To)
	case timeline.Walk:
		if n.Walked() == len(n.Ladders)-1 && n.run.Unwalked != "" {
			return say.Text("caption.all.walk-last").
				Count("number", n.Walked()+1).BigCount("ladders", n.run.Ties).BigCount("rest", n.run.Unwalked)
		}
		return say.Text("caption.all.walk").Count("number", n.Walked()+1).BigCount("ladders", n.run.Ties)
	case timeline.Solved:
		return say.Text("caption.all.solved").BigCount("ladders", n.run.Ties).Count("words", len(n.Ladder))
	}
	return say.Message{}
}
