package learn

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/learn/scene"
	"wordladder/app/internal/learn/timeline"
	"wordladder/app/internal/ui"
	"wordladder/internal/markup"
	"wordladder/internal/say"
)

// single shows one search.
func (p *page) single() app.UI {
	run, f, quiz := p.Player.Runs[0], p.Player.Frame(0), p.Player.Quiz()
	// Where the unseen words stand would give the size of the next layer away.
	blind := quiz.Topic == lesson.LayerSize && p.Player.Phase() == lesson.Asked && run.Map.Small
	record := parents(&f)
	if blind {
		record = unseenWords(run.Unseen(f.Seen))
	}
	return ui.Div("single"+ui.When(run.Map.Small && len(run.Map.Nodes) > 30, " many-words"),
		ui.Div("card view"+ui.When(blind, " blind"), p.pictures[0].render(run.Map, scene.StillOf(&f), p.zoom())),
		ui.Div("card code",
			&codeBar{Method: run.Method, Language: p.View.Code, actions: p.Page},
			&code{Method: run.Method, Language: p.View.Code, Running: f.Kind},
			counters(&f),
		),
		p.narration(run, &f, quiz),
		p.queues(run, &f),
		record,
		p.transport(),
	)
}

func unseenWords(words []string) app.UI {
	text := say.Text("learn.not-yet-seen").Count("count", len(words)).Part("words", say.And(say.Each(words, say.Word)))
	return ui.Paragraph("record unseen-words", text)
}

func counters(f *timeline.Frame) app.UI {
	text := say.Text("learn.counters").Count("seen", f.Seen).Count("done", f.Done).Count("waiting", f.Waiting())
	return ui.Tag("p", "counters", ui.Text(text))
}

// parents shows the latest words seen, each with its parent. The stylesheet lets the earliest fall off the row.
func parents(f *timeline.Frame) app.UI {
	const most = 14
	label := say.Text("learn.reached-from").String()
	return ui.Written(func(w *markup.Writer) {
		w.Open("div", "class", "record")
		w.Element("span", label, "aria-hidden", "true")
		w.Open("ol", "aria-label", label, "translate", "no")
		for _, id := range recorded(f, most) {
			text := f.Words[id].Text + " ← " + f.Words[f.Route(id).Parent].Text
			w.Element("li", text, "class", ui.When(slices.Contains(f.WayBack, id) || id == f.Next, "way"))
		}
		w.Close("ol")
		w.Close("div")
	})
}

// recorded returns the last few words that have a parent, latest first. While the ladder is walked back, they
// are its own.
func recorded(f *timeline.Frame, most int) (ids []timeline.ID) {
	walking := (f.Kind == timeline.Walk || f.Kind == timeline.Solved) && f.Seen > most/2+2
	for id := timeline.ID(f.Seen - 1); id > 0 && len(ids) < most; id-- {
		if f.Route(id).Parent != timeline.None && (!walking || slices.Contains(f.Ladder, id)) {
			ids = append(ids, id)
		}
	}
	return ids
}

func (p *page) narration(run *lesson.Run, f *timeline.Frame, quiz lesson.Quiz) app.UI {
	playing := p.Player.Playing
	switch p.Player.Phase() {
	case lesson.Asked:
		return caption("asking", playing, quiz.Prompt(), ui.Button("primary", say.Text("learn.reveal"), p.Reveal))
	case lesson.Revealed:
		both := say.Text("quiz.revealed").Part("question", quiz.Prompt()).Part("answer", quiz.Answer())
		return caption("asking long", playing, both)
	}
	if f.Step > 0 {
		return caption(ui.When(f.Kind == timeline.Solved, "long"), playing, run.Caption(f), p.twinButton(f))
	}
	if current, _ := lesson.Find(p.View.Pair); current != nil {
		opening := say.Text("learn.opening").Part("caption", run.Caption(f)).Part("notes", current.Notes)
		return caption("long opening", playing, opening)
	}
	return caption("", playing, run.Caption(f))
}

// twinButton offers, at the end of a lesson, the same under another rule.
func (p *page) twinButton(f *timeline.Frame) app.UI {
	if f.Step < f.Last() {
		return ui.Nothing()
	}
	current, _ := lesson.Find(p.View.Pair)
	if current == nil || current.Twin == nil {
		return ui.Nothing()
	}
	return ui.Button("", current.TwinLabel, func() { p.Start(current.Twin) })
}

// layerCounts stands in for a search that is too large to draw.
func layerCounts(run *lesson.Run) app.UI {
	const mostRows = 200
	var rows [][]say.Message
	for depth, count := range run.Layers[:min(len(run.Layers), mostRows)] {
		rows = append(rows, []say.Message{say.Number(depth), say.Number(count)})
	}
	outcome := say.Text("learn.too-large.no-ladder").Word("from", run.From).Word("to", run.To)
	if run.Fewest >= 0 {
		outcome = say.Text("learn.too-large.distance").
			Word("to", run.To).Count("moves", run.Fewest).Word("from", run.From)
	}
	heading := []say.Message{say.Text("learn.too-large.moves"), say.Text("learn.too-large.words")}
	return ui.Section("card stack too-large",
		ui.Heading(say.Text("learn.too-large.title")),
		ui.Paragraph("", say.Text("learn.too-large.why").Part("method", lesson.MethodName(run.Method))),
		ui.Paragraph("", outcome),
		ui.Table("", heading, rows),
	)
}
