package learn

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/learn/state"
	"wordladder/app/internal/learn/turn"
	"wordladder/app/internal/link"
	"wordladder/app/internal/ui"
	"wordladder/internal/mistake"
	"wordladder/internal/say"
)

// practice is Your turn.
func (p *page) practice() app.UI {
	s := p.Turn
	if s == nil {
		return ui.Trouble(say.Text("turn.too-large"),
			ui.Paragraph("", say.Text("turn.too-large.why").Count("most", turn.MostWords)),
			ui.Button("primary", say.Text("turn.new-exercise"), p.NewExercise),
		)
	}
	f := p.Frames()[0]
	return ui.OnPickOnce(ui.Div("practice"+ui.When(s.Over(), " over"),
		ui.Div("card view", p.picture(0, f, !s.Over()), p.stages[0].Key(f)),
		ui.Slot(!s.Over(), p.prompt),
		ui.Slot(s.Over(), p.score),
		p.stages[0].Lanes(f, max(len(s.Picks)-1, 0)),
		ui.Slot(!s.Over(), p.answerBar),
	), "word", p.Pick)
}

func (p *page) prompt() app.UI {
	s := p.Turn
	return ui.Div("prompt",
		ui.Paragraph("ask", s.Prompt()),
		ui.Paragraph("slip", s.Slip.Explain()),
	).Attr("role", "status")
}

func (p *page) answerBar() app.UI {
	s := p.Turn
	label := say.Text("turn.type-a-word")
	typed := ui.Named(label, ui.WordInput(p.TypedPick)).Attr("placeholder", label.String())
	done := ui.OnceButton("primary", say.Text("turn.all-of-them"), p.DeclareWhole)
	return ui.Div("answer-bar",
		ui.Idle(s.Task != turn.Adding, done),
		ui.Form("as-typed", p.PickTyped, typed),
		ui.Checkbox(say.Text("turn.hard"), p.View.Hard, p.ToggleHard),
		ui.Only(s.Asked > 0,
			ui.Span("fine apart", say.Text("turn.so-far").Count("right", s.Right).Count("asked", s.Asked))),
	)
}

func (p *page) score() app.UI {
	s := p.Turn
	headline := ui.Heading(say.Text("turn.score").Count("right", s.Right).Count("asked", s.Asked))
	return ui.Div("card score",
		headline.Attr("id", string(state.Verdict)).Attr("tabindex", -1),
		ui.Paragraph("", s.Prompt()),
		ui.Only(s.Faults != nil, ui.Subheading(say.Text("turn.revisit"))),
		ui.List("revisit", revisits(s.Faults)...),
		ui.Row(
			ui.OnceButton("primary", say.Text("turn.new-exercise"), p.NewExercise),
			ui.Only(!p.View.Hard, ui.OnceButton("", say.Text("turn.harder"), p.NewHardExercise)),
			ui.OnceButton("", say.Text("turn.start-again"), p.StartAgain),
			ui.Link("button", state.Skeleton, say.Text("intro.to-code")),
		),
		ui.Paragraph("fine", say.Text("turn.proves-nothing")),
	)
}

// A topic is something to go back to, after making any of some faults.
type topic struct {
	faults []turn.Reason
	advice say.Message
	link   link.Link
}

func topics() []topic {
	var example link.Pair
	return []topic{
		{[]turn.Reason{turn.NotWaiting, turn.NotAtFront}, say.Text("revisit.order"),
			state.MistakeLink(mistake.Stack, example)},
		{[]turn.Reason{turn.SeenAlready}, say.Text("revisit.marks"), state.MistakeLink(mistake.MarkLate, example)},
		{[]turn.Reason{turn.NotANeighbour, turn.Missed, turn.Avoided}, say.Text("revisit.neighbours"),
			lesson.Layers.Pair.Link("learn").With("mode", state.FindingNeighbours.String())},
		{[]turn.Reason{turn.Unlisted}, say.Text("revisit.unlisted"), lesson.UnlistedGoal.Pair.Link("learn")},
		{[]turn.Reason{turn.NotTheParent}, say.Text("revisit.parents"), lesson.Parents.Pair.Link("learn")},
	}
}

func revisits(made []turn.Reason) (items []app.UI) {
	for _, t := range topics() {
		if slices.ContainsFunc(t.faults, func(f turn.Reason) bool { return slices.Contains(made, f) }) {
			items = append(items, ui.Item(ui.Link("", t.link, t.advice)))
		}
	}
	return items
}
