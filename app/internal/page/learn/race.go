package learn

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/lesson"
	"wordladder/app/internal/ui"
	"wordladder/internal/phrase"
	"wordladder/solver"
)

// race shows two searches side by side, a word at a time.
func (p *page) race() app.UI {
	return app.Div().Class("race").Body(p.lane(0), p.lane(1), ui.Memo(p.version(), p.scores), p.transport())
}

func (p *page) lane(i int) app.UI {
	run, f := p.loaded.runs[i], p.player.Frame(i)
	name := app.UI(app.H2().Text(lesson.MethodName(run.Method)))
	if i == 1 {
		name = ui.Select("Compare with", methods(), run.Method, func(m solver.Method) {
			p.change(func(v *lesson.View) { v.Versus = m }, func() {})
		})
	}
	return app.Div().Class("card view").Body(
		app.Div().Class("row lane").Body(name,
			ui.Span("apart", strings.Join([]string{phrase.Number(f.Seen) + " seen", phrase.Number(f.Waiting()) + " waiting"}, " · "))),
		p.pictures[i].render(run, &f, p.zoom()),
		app.P().Class("caption").Role("status").Aria("live", p.live()).Body(app.Span().Body(ui.Prose(run.Caption(&f))...)),
	)
}

func (p *page) scores() app.UI {
	var rows [][]string
	for _, s := range p.loaded.scores {
		row := []string{lesson.MethodName(s.Method), phrase.Number(s.Visited), phrase.Number(s.Seen), "none"}
		switch {
		case s.TooLarge:
			row = []string{row[0], "too many", "too many", "not found"}
		case s.Moves >= 0:
			row[3] = phrase.Count(s.Moves, "move")
		}
		rows = append(rows, row)
	}
	return ui.Table([]string{"Method", "Words visited", "Words seen", "Ladder"}, rows).Class("scores")
}
