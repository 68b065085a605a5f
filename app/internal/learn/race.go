package learn

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/recording"
	"wordladder/app/internal/stage"
	"wordladder/app/internal/ui"
	"wordladder/internal/say"
	"wordladder/solver"
)

// race shows two searches side by side, a word at a time.
func (p *page) race() app.UI {
	frames := p.frames()
	return ui.Div("race"+ui.When(p.WithholdsResults(), " withheld"),
		p.runner(0, frames[0], say.Text("learn.method"), p.ChooseMethod),
		p.runner(1, frames[1], say.Text("learn.compare-with"), p.ChooseVersus),
		&scores{Rows: p.Outcome.Scores},
		p.transport(),
	)
}

func (p *page) runner(side int, f recording.Frame, label say.Message, choose func(solver.Method)) app.UI {
	return ui.Div("card view",
		ui.Div("view-top",
			ui.Select(label, methodChoices, p.Outcome.Runs[side].Method, choose),
			ui.Span("fine apart", f.Tally),
		),
		p.picture(side, f, false),
		p.stages[side].Key(f),
		stage.Caption("", p.Player.Playing, f.Caption),
	)
}

type scores struct {
	app.Compo
	Rows []lesson.Score
}

func (s *scores) Render() app.UI {
	heading := []say.Message{
		say.Text("learn.method"),
		say.Text("learn.scores.visited"),
		say.Text("learn.scores.seen"),
		say.Text("ladder.label"),
	}
	var rows [][]say.Message
	for _, score := range s.Rows {
		rows = append(rows, scoreRow(score))
	}
	return ui.Div("scores", ui.Table("", heading, rows))
}

func scoreRow(s lesson.Score) []say.Message {
	method := lesson.MethodName(s.Method)
	if s.TooLarge {
		tooMany := say.Text("learn.scores.too-many")
		return []say.Message{method, tooMany, tooMany, say.Text("learn.scores.not-found")}
	}
	ladder := say.Text("learn.scores.no-ladder")
	if s.Moves >= 0 {
		ladder = say.Text("count.moves").Count("moves", s.Moves)
	}
	return []say.Message{method, say.Number(s.Visited), say.Number(s.Seen), ladder}
}
