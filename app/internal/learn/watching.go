package learn

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/learn/state"
	"wordladder/app/internal/recording"
	"wordladder/app/internal/stage"
	"wordladder/app/internal/ui"
	"wordladder/internal/say"
)

// single lays out one search: its picture, its code if it has any, a caption, its lanes and the player.
func (p *page) single(f recording.Frame, pickable bool, code, caption app.UI) app.UI {
	manyWords := f.Map.Small && len(f.Map.Nodes) > 30
	class := "single" + ui.When(manyWords, " many-words") + ui.When(len(f.Code) > 15, " long-code") +
		ui.When(f.Code == nil, " no-code") + ui.When(p.offersCandidates(), " choosing")
	return ui.OnPickOnce(ui.Div(class,
		ui.Div("card view", p.picture(0, f, pickable), p.stages[0].Key(f)),
		code,
		caption,
		p.lanes(0, f),
		stage.Parents(f),
		stage.RunningLine(f),
		p.transport(),
	), "word", p.Pick)
}

// watching is Watch. While a question is open, the words to choose among take the place of the code.
func (p *page) watching() app.UI {
	f, quiz := p.frames()[0], p.Quiz()
	f.Picked = p.Answer.Picked
	asked := p.Player.Phase() == recording.Asked
	code := ui.Keyed("code", func() app.UI {
		return ui.Div("card code", p.codeParts(f, stage.Tally(f))...)
	})
	if p.offersCandidates() {
		code = p.candidates(quiz)
	}
	return p.single(f, asked && quiz.Topic != lesson.LayerSize, code, p.narration(f, quiz))
}

func (p *page) offersCandidates() bool {
	return p.View.Mode == state.Watching && p.Player.Phase() == recording.Asked && p.Quiz().Candidates() != nil
}

// skimWatching draws what moves in Watch, while steps fly by.
func (p *page) skimWatching() {
	p.stages[0].Skim(p.frames()[0])
	stage.SkimTransport(p.Player)
}

// candidates are the words to choose an answer among.
func (p *page) candidates(quiz lesson.Quiz) app.UI {
	label := say.Text("learn.neighbours-to-pick")
	if quiz.Topic == lesson.LayerSize {
		label = say.Text("learn.not-yet-seen")
	}
	word := func(_ int, word string) app.UI {
		return ui.Tag("button", "", app.Text(say.Spelt(word))).Attr("type", "button").Attr("translate", "no").
			Attr("data-word", word).Attr("aria-pressed", slices.Contains(p.Answer.Picked, word))
	}
	return ui.Div("card candidates", ui.Span("", label), ui.Div("", ui.Each(quiz.Candidates(), word)...))
}

func (p *page) narration(f recording.Frame, quiz lesson.Quiz) app.UI {
	playing := p.Player.Playing
	current, _ := p.Lesson()
	switch phase := p.Player.Phase(); {
	case phase == recording.Asked:
		return p.question(quiz)
	case phase == recording.Revealed && p.Answer.Right:
		return stage.Caption("asking", playing, say.Text("quiz.right").Part("answer", quiz.Answer()))
	case phase == recording.Revealed:
		return stage.Caption("asking", playing, f.Caption)
	case current != nil && p.Player.AtStart():
		opening := say.Text("learn.opening").Part("caption", f.Caption).Part("notes", current.Notes)
		return stage.Caption("opening", playing, opening)
	case current != nil && p.Player.AtEnd():
		return stage.Caption("", playing, f.Caption, p.waysOn(current))
	}
	return stage.Caption("", playing, f.Caption)
}

// waysOn end a lesson. A clicker goes on by itself, and an embedded lesson stands alone.
func (p *page) waysOn(current *lesson.Lesson) app.UI {
	next := say.Text("learn.next-lesson")
	if p.NextLesson() == nil {
		next = say.Text("learn.next-your-turn")
	}
	return ui.Div("buttons",
		ui.Only(current.Twin != nil, ui.Button("", current.TwinLabel, func() { p.Start(current.Twin) })),
		ui.Only(!p.Presenting() && !p.Host.Embedded(), ui.OnceButton("primary", next, p.GoOn)),
	)
}

func (p *page) question(quiz lesson.Quiz) app.UI {
	class, sentence := "asking", quiz.Prompt()
	if slip := p.Answer.Slip.Explain(); !slip.IsZero() {
		class, sentence = "asking slipped", say.Text("quiz.slipped").Part("question", sentence).Part("slip", slip)
	}
	takesWords := quiz.TakesSeveral() && quiz.Candidates() != nil
	return stage.Caption(class, false, sentence, ui.Div("buttons",
		ui.Only(takesWords, ui.OnceButton("", say.Text("turn.all-of-them"), p.DeclareWhole)),
		ui.Button("primary", say.Text("learn.reveal"), p.Reveal),
	))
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
