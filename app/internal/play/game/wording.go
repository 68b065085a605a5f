package game

import (
	"strconv"
	"strings"

	"wordladder/internal/move"
	"wordladder/internal/question"
	"wordladder/internal/say"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// Explain words the refusal for the player who has just tried the move.
func (r Refusal) Explain() say.Message {
	switch r.Foul {
	case NotAWord:
		return question.ExplainWord(r.Err, say.Text("refusal.type-a-word"))
	case SameWord:
		return say.Text("refusal.same-word")
	case UsedAlready:
		return say.Text("refusal.undo-to-go-back").Quote("word", r.Word)
	}
	return r.reason()
}

// ExplainMove words the refusal of a move of a pasted ladder.
func (r Refusal) ExplainMove(number int) say.Message {
	return say.Text("refusal.of-move").Count("move", number).Part("reason", r.reason())
}

func (r Refusal) reason() say.Message {
	switch {
	case r.Foul == NoFoul:
		return say.Message{}
	case r.Foul == NotAWord:
		return question.ExplainWord(r.Err, say.Message{})
	case r.Foul == SameWord, r.Foul == UsedAlready:
		return say.Text("refusal.used-already").Quote("word", r.Word)
	case r.Foul == WrongLength:
		return say.Text("refusal.wrong-length").Quote("word", r.Word).
			Count("letters", wordlist.Letters(r.Word)).Count("wanted", wordlist.Letters(r.Last))
	case r.Foul == TooFar && r.Rules == solver.Change:
		return say.Text("refusal.too-many-changes").Quote("word", r.Word).
			Count("changes", changes(r.Last, r.Word)).Quote("last", r.Last)
	case r.Foul == Blocked:
		return say.Text("refusal.blocked").Quote("word", r.Word)
	case r.Foul == TooFar:
		return say.Text("refusal.too-far").Quote("word", r.Word).Quote("last", r.Last)
	}
	return say.Text("refusal.unlisted").Quote("word", r.Word)
}

func changes(a, b string) (n int) {
	other := []rune(b)
	for i, r := range []rune(a) {
		if r != other[i] {
			n++
		}
	}
	return n
}

// Explain says as much as the hint's stage allows.
func (h Hint) Explain() say.Message {
	if h.Stage == 0 {
		return say.Message{}
	}
	if h.Way == nil {
		return say.Text("hint.dead-end")
	}
	left := say.Text("hint.moves-left").Count("moves", len(h.Way)-1)
	switch {
	case h.Rare:
		left = say.Text("hint.moves-left-with-a-rare-word").Count("moves", len(h.Way)-1)
	case h.Long:
		left = say.Text("hint.moves-left-on-a-detour").Count("moves", len(h.Way)-1)
	}
	next := move.Between(h.Way[0], h.Way[1]).Hint
	switch {
	case h.Complete():
		next = say.Text("hint.try").Word("word", h.Way[1])
	case h.Stage > 1 && !h.Waits:
		return say.Text("hint.clue").Part("move", next).Part("clue", h.Clue)
	}
	return say.Text("two-sentences").Part("first", left).Part("second", next)
}

// Verdict sums a review up. list names the one that par is from.
func (v Review) Verdict(list say.Message) say.Message {
	g := v.Game
	switch {
	case v.Lost > 0:
		return say.Text("review.lost-par").Count("move", v.Lost).
			Word("played", g.Ladder[v.Lost]).Word("from", g.Ladder[v.Lost-1]).Word("better", v.Better[v.Lost])
	case !g.Won() && g.Moves() == 0:
		return say.Text("review.first-move").Word("next", v.Better[1])
	case !g.Won():
		return say.Text("review.within-reach").Word("next", v.Better[g.Moves()+1])
	case g.Moves() < g.Par && v.Rarer != nil:
		return say.Text("review.beat-par").Part("list", list).
			Count("count", len(v.Rarer)).Part("words", say.And(say.Each(v.Rarer, say.Quote)))
	case g.Moves() < g.Par:
		return say.Text("review.beat-an-old-par")
	}
	return say.Text("review.kept-par")
}

// Remark is the tag on the word that a move led to, if it has one.
func (v Review) Remark(move int) say.Message {
	switch {
	case move == 0 || !v.Costly[move-1]:
		return say.Message{}
	case move == v.Lost:
		return say.Text("review.tag.lost-par")
	}
	return say.Text("review.tag.no-nearer")
}

// Headline greets a game that is over.
func (v Review) Headline() say.Message {
	g := v.Game
	switch {
	case !g.Won():
		return say.Text("headline.gave-up")
	case g.Hints > 0:
		return say.Text("headline.with-hints").Count("hints", g.Hints)
	case g.Moves() > v.Fewest:
		return say.Text("headline.solved")
	case g.Moves() < g.Par:
		return say.Text("headline.shorter")
	case v.Shorter != nil:
		return say.Text("headline.shortest-everyday")
	}
	return say.Text("headline.shortest")
}

// Length says how long a shortest ladder is, and on which words if rarer ones do better.
func (v Review) Length() say.Message {
	switch {
	case v.Shorter == nil:
		return say.Text("brag.shortest").Count("moves", v.Fewest)
	case v.Fewest == v.Game.Par:
		return say.Text("brag.shortest-everyday").Count("moves", v.Fewest)
	}
	return say.Text("brag.shortest-with-these").Count("moves", v.Fewest)
}

// Name says how a day stands.
func (s Standing) Name() say.Message {
	switch s {
	case Begun:
		return say.Text("result.unfinished")
	case Solved:
		return say.Text("result.solved")
	case SolvedLate:
		return say.Text("result.solved-late")
	case GivenUp:
		return say.Text("result.gave-up")
	}
	return say.Text("result.unplayed")
}

// Result says how a game stands against par. Only a [Review] knows whether par is the shortest.
func (g Game) Result() say.Message {
	switch over := g.Moves() - g.Par; {
	case !g.Over():
		return say.Text("result.unfinished")
	case !g.Won():
		return say.Text("result.gave-up")
	case over < 0:
		return say.Text("result.under-par")
	case over > 0:
		return say.Text("result.over-par").Count("moves", over)
	}
	return say.Text("result.par")
}

// Brag returns a result to share, marked if it is of a replay or is late. It has no word but the
// puzzle's own: a move is a yellow square if it was costly, and otherwise a green one.
func (v Review) Brag(replay bool) string {
	g := v.Game
	title := g.Start() + " → " + g.Goal
	if g.Day != nil {
		title = strings.TrimSpace(g.Day.String() + " " + g.Language)
	}
	var squares strings.Builder
	for _, costly := range v.Costly {
		if costly {
			squares.WriteString("🟨")
		} else {
			squares.WriteString("🟩")
		}
	}
	score := say.Text("brag.solved").With("puzzle", title).Count("moves", g.Moves()).Part("shortest", v.Length())
	if !g.Won() {
		score = say.Text("brag.gave-up").With("puzzle", title).Part("shortest", v.Length())
		squares.WriteString("⬛")
	}
	switch {
	case replay:
		score = say.Text("brag.replay").Part("score", score)
	case g.IsLate():
		score = say.Text("brag.late").Part("score", score)
	}
	if g.Hints > 0 {
		squares.WriteString(" 💡" + strconv.Itoa(g.Hints))
	}
	return score.String() + "\n" + squares.String()
}

// Name names the grade on a chart.
func (g Grade) Name() say.Message {
	switch g {
	case UnderPar:
		return say.Text("grade.under")
	case AtPar:
		return say.Text("grade.par")
	case FarOver:
		return say.Text("grade.more")
	case Unsolved:
		return say.Text("grade.gave-up")
	}
	return say.Text("grade.over").Count("moves", int(g-AtPar))
}
