package learn

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/ui"
	"wordladder/internal/say"
)

// race shows two searches side by side, a word at a time.
func (p *page) race() app.UI {
	return app.Div().Class("race").Body(p.lane(0), p.lane(1), &scores{Rows: p.Outcome.Scores}, p.transport())
}

func (p *page) lane(i int) app.UI {
	run, f := p.Player.Runs[i], p.Player.Frame(i)
	var name app.UI = app.H2().Body(ui.Text(lesson.MethodName(run.Method)))
	if i == 1 {
		name = ui.Select(say.Text("learn.compare-with"), methodChoices, run.Method, p.ChooseVersus)
	}
	tally := say.Text("learn.lane-tally").Count("seen", f.Seen).Count("waiting", f.Waiting())
	return app.Div().Class("card view").Body(
		app.Div().Class("row lane").Body(name, ui.Span("apart", tally)),
		p.pictures[i].render(run, &f, p.zoom()),
		app.P().Class("caption").Role("status").Aria("live", p.liveness()).Body(
			app.Span().Body(ui.Prose(run.Caption(&f))...),
		),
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
	return ui.Table(heading, rows).Class("scores")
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
