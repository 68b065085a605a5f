package learn

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/learn/timeline"
	"wordladder/app/internal/ui"
	"wordladder/internal/say"
	"wordladder/solver"
)

// single shows one search.
func (p *page) single() app.UI {
	run, f, quiz := p.Player.Runs[0], p.Player.Frame(0), p.Player.Quiz()
	// Where the unseen words stand would give the size of the next layer away.
	blind := quiz.Topic == lesson.LayerSize && p.Player.Phase() == lesson.Asked && run.Map.Small
	return app.Div().Class("single").Body(
		app.Div().Class("card view", ui.When(blind, "blind")).Body(
			p.pictures[0].render(run, &f, p.zoom()),
			&legend{Method: run.Method, Dotted: !run.Map.Small},
			ui.Slot(blind, func() app.UI { return unseenWords(run.Unseen(f.Seen)) }),
		),
		app.Div().Class("side").Body(
			&code{Method: run.Method, Language: p.View.Code, Running: f.Kind, actions: p.Page},
			counters(&f),
		),
		p.caption(run, &f, quiz),
		p.queues(run, &f),
		p.parents(run, &f),
		p.transport(),
	)
}

func unseenWords(words []string) app.UI {
	text := say.Text("learn.not-yet-seen").Count("count", len(words)).Part("words", say.And(say.Each(words, say.Word)))
	return ui.Paragraph("unseen-words", text)
}

func counters(f *timeline.Frame) app.UI {
	return app.Ul().Class("figures").Aria("label", say.Text("learn.counters").String()).Body(
		ui.Figure(f.Seen, say.Text("learn.counter.seen")),
		ui.Figure(f.Done, say.Text("learn.counter.done")),
		ui.Figure(f.Waiting(), say.Text("learn.counter.waiting")),
		ui.Figure(f.Depth(), say.Text("learn.counter.depth")),
	)
}

type legend struct {
	app.Compo
	Method solver.Method
	Dotted bool
}

func (l *legend) Render() app.UI {
	waiting := say.Text("learn.legend.in-the-queue")
	if l.Method == solver.DepthFirst {
		waiting = say.Text("learn.legend.on-the-stack")
	}
	return app.Ul().Class("legend", ui.When(l.Dotted, "dotted")).Aria("hidden", true).Body(
		app.Li().Class("current").Body(ui.Text(say.Text("learn.legend.current"))),
		app.Li().Class("waits").Body(ui.Text(waiting)),
		app.Li().Class("done").Body(ui.Text(say.Text("learn.legend.done"))),
		app.Li().Class("way").Body(ui.Text(say.Text("learn.legend.way-back"))),
	)
}

func (p *page) caption(run *lesson.Run, f *timeline.Frame, quiz lesson.Quiz) app.UI {
	phase := p.Player.Phase()
	var text []app.UI
	switch phase {
	case lesson.Watching:
		text = ui.Prose(run.Caption(f))
	case lesson.Asked:
		text = ui.Prose(quiz.Prompt())
	case lesson.Revealed:
		text = ui.Prose(say.Text("quiz.revealed").Part("question", quiz.Prompt()).Part("answer", quiz.Answer()))
	}
	return app.Div().Class("caption", ui.When(phase != lesson.Watching, "asking")).Body(
		app.P().ID("caption").Role("status").Aria("live", p.liveness()).Body(text...),
		ui.Slot(phase == lesson.Asked, func() app.UI {
			return ui.Button(say.Text("learn.reveal"), p.Reveal).Class("primary")
		}),
	)
}

// layerCounts stands in for a search that is too large to draw.
func layerCounts(run *lesson.Run) app.UI {
	var rows [][]say.Message
	for depth, count := range run.Layers {
		rows = append(rows, []say.Message{say.Number(depth), say.Number(count)})
	}
	outcome := say.Text("learn.too-large.no-ladder").Word("from", run.From).Word("to", run.To)
	if run.Fewest >= 0 {
		outcome = say.Text("learn.too-large.distance").
			Word("to", run.To).Count("moves", run.Fewest).Word("from", run.From)
	}
	heading := []say.Message{say.Text("learn.too-large.moves"), say.Text("learn.too-large.words")}
	return app.Section().Class("card too-large").Body(
		app.H2().Body(ui.Text(say.Text("learn.too-large.title"))),
		ui.Paragraph("", say.Text("learn.too-large.why").Part("method", lesson.MethodName(run.Method))),
		ui.Paragraph("", outcome),
		ui.Table(heading, rows),
	)
}
