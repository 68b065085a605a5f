package play

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/ladderview"
	"wordladder/app/internal/ui"
	"wordladder/internal/markup"
	"wordladder/internal/move"
	"wordladder/internal/say"
)

// ladderInPlay has the words of both ends, and between them a row to play and an empty rung for each other move that
// the shortest ladder would still need.
func (p page) ladderInPlay() app.UI {
	const mostEmpty = 10
	g, typed := p.Board.Table.Game, p.Board.Typed()
	total := max(g.Par, g.Moves()+1) // the moves of the whole ladder, at best
	first, last := len(g.Ladder), total-len(g.Descent)-1
	entryAt := first
	if g.FromGoal {
		entryAt, last = max(last, first), last-1
	} else {
		first++
	}
	blank := ladderview.Blank(len(move.Tiles(move.Spell(g.Last()))))
	var empty []app.UI
	for moves := first; moves <= last && len(empty) < mostEmpty; moves++ {
		empty = append(empty, ladderview.Rung{Moves: moves, Letters: blank}.Row("empty"))
	}
	entry := p.entryRow(typed, entryAt)
	words := slices.Concat(g.Ladder, g.Descent, []string{g.Goal, typed})
	frame := ladderview.Frame(words, max(g.Par+1, g.Moves()+3),
		ladderview.Ladder(p.playedRungs(noRemark)...),
		ui.Only(!g.FromGoal, entry),
		ui.Div("", empty...),
		ui.Only(g.FromGoal, entry),
		ui.Div("", p.descent(total)...),
		p.goalRung(total),
	)
	return ui.OnPickOrAgain(ui.Div("climb", frame), "turn", func(string) { p.Board.Turn() }, func(string) {})
}

// descent returns the words played from the goal's end, with the latest at the top.
func (p page) descent(total int) (rows []app.UI) {
	g := p.Board.Table.Game
	fromGoal := append([]string{g.Goal}, g.Descent...)
	for i := len(g.Descent); i > 0; i-- {
		rung := ladderview.Rung{Word: fromGoal[i], Letters: move.Between(fromGoal[i-1], fromGoal[i]).Letters}
		rung.Sounds = p.Board.Sounds(rung.Word)
		if g.Par > g.Moves()+1 {
			rung.Moves = total - i
		}
		if i == len(g.Descent) && !g.FromGoal {
			rung.Beside = writeTurnButton
		}
		rows = append(rows, rung.Row("descended"))
	}
	return rows
}

func (p page) goalRung(total int) app.UI {
	g := p.Board.Table.Game
	goal := ladderview.Rung{Letters: move.Spell(g.Goal), Sounds: p.Board.Sounds(g.Goal)}
	goal.Beside = func(w *markup.Writer) {
		w.Element("span", say.Text("play.the-goal-is").Word("goal", g.Goal).String(), "class", "hidden")
		if len(g.Descent) == 0 && !g.FromGoal {
			writeTurnButton(w)
		}
	}
	if g.Par > g.Moves()+1 {
		goal.Moves = total
	}
	return goal.Row("end").Attr("id", "goal")
}

// writeTurnButton stands beside the last word of the end that is not being worked.
func writeTurnButton(w *markup.Writer) {
	label := say.Text("play.turn").String()
	w.Open("button", "type", "button", "class", "button link turn", "data-turn", "1",
		"aria-label", label, "title", label)
	ui.Turn.Write(w)
	w.Close("button")
}
