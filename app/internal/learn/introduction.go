package learn

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/host"
	"wordladder/app/internal/learn/intro"
	"wordladder/app/internal/learn/state"
	"wordladder/app/internal/sharemenu"
	"wordladder/app/internal/stage"
	"wordladder/app/internal/ui"
	"wordladder/internal/say"
)

// introduction draws a screen. Its title and its buttons are there even while its words load, or if they cannot.
func (p *page) introduction() app.UI {
	screen, number := p.Screen(), strconv.Itoa(p.View.Screen)
	return ui.Div("learn"+ui.When(p.Presenting(), " presenting"),
		ui.Div("stage intro",
			p.progress(),
			ui.Tag("h1", "", ui.Text(screen.Title)).Attr("id", string(state.ScreenTitle)).Attr("tabindex", -1),
			ui.Paragraph("lead", screen.Text),
			ui.Keyed(number, p.exhibit),
			p.taskCard(),
			p.screenButtons(),
		).Attr("data-screen", number),
		sharemenu.EmbeddingDialog(p.Sharing),
	)
}

func (p *page) progress() app.UI {
	bars := ui.Each(intro.Screens, func(i int, _ intro.Screen) app.UI {
		return ui.Item().Attr("class", ui.When(i < p.View.Screen, "reached"))
	})
	place := say.Text("intro.place").Count("number", p.View.Screen).Count("all", len(intro.Screens))
	return ui.Div("place",
		ui.List("", bars...).Attr("aria-hidden", true),
		ui.Span("fine", place),
	)
}

// exhibit is what there is to look at and to tap.
func (p *page) exhibit() app.UI {
	visit := p.Outcome.Visit
	switch {
	case p.Outcome.Err != nil:
		return ui.Div("exhibit", ui.Failure(p.Host, p.Outcome.Err, p.ReloadScreen))
	case visit == nil:
		return ui.Div("exhibit card", ui.Waiting(&p.Task, say.Text("learn.searching"), p.Cancel))
	case visit.Maze != nil:
		return ui.Div("exhibit card view", p.maze(visit.Maze))
	case visit.Cost != nil:
		return ui.Div("exhibit card view costs",
			ui.Paragraph("fine", say.Text("intro.cost.dots")),
			p.picture(0, visit.Frame, false),
			p.costs(visit.Cost),
		)
	}
	f := visit.Frame
	return ui.OnPickOnce(ui.Div("exhibit card view",
		p.picture(0, f, visit.TakesWords() && !visit.Done()),
		p.stages[0].Key(f),
		ui.Only(f.Lanes != nil, p.stages[0].Lanes(f, stage.Still)),
	), "word", p.PickOnScreen)
}

// taskCard stays in the document from screen to screen, so that a screen reader says whatever comes into it.
func (p *page) taskCard() app.UI {
	visit := p.Outcome.Visit
	if visit == nil {
		visit = &intro.Visit{}
	}
	choice := func(_ int, c intro.Choice) app.UI {
		class := ui.When(len(visit.Choices) == 1, "primary")
		return ui.OnceButton(class, c.Label, func() { p.ChooseOnScreen(c.Pick) }, c.Pick)
	}
	isRight := visit.Slip.IsZero()
	return ui.Div("task"+ui.When(visit.Done(), " done")+ui.When(len(visit.Choices) == 1, " telling"),
		ui.Div("",
			ui.Only(isRight, ui.Paragraph("insight", visit.Insight)),
			ui.Paragraph("ask", visit.Task),
			ui.Only(isRight, ui.Paragraph("so-far", visit.Progress)),
			ui.Paragraph("reason", visit.Slip),
		).Attr("role", "status"),
		ui.Div("row", ui.Each(visit.Choices, choice)...),
	).Attr("id", string(state.ScreenTask)).Attr("tabindex", -1)
}

func (p *page) screenButtons() app.UI {
	isDone := p.ScreenIsDone()
	back := func() { p.TurnScreen(-1) }
	help := ui.Button("", say.Text("intro.show-me"), p.ShowMe)
	if isDone {
		help = ui.OnceButton("", say.Text("intro.again"), p.RestartScreen)
	}
	onward := ui.OnceButton(ui.When(isDone, "primary"), say.Text("intro.next"), func() { p.TurnScreen(1) })
	if p.IsOnLastScreen() {
		onward = ui.OnceButton(ui.When(isDone, "primary"), say.Text("learn.mode.try"), p.LeaveForYourTurn)
	}
	if p.Presenting() {
		back, help = p.Retreat, ui.Span("", say.Message{})
		onward = ui.Button("primary", say.Text("learn.step"), p.Advance)
	}
	return ui.Div("turning no-print",
		ui.Div("buttons",
			ui.Only(p.View.Screen > 1 || p.Presenting(), ui.LabelledButton("", ui.Back, say.Text("intro.back"), back)),
			help,
			onward.Attr("class", "onward").Attr("id", string(host.StepButton)),
		),
		ui.Div("tools upward", append(p.exits(), p.teachersMenu())...),
	)
}

// exits lead out of the introduction.
func (p *page) exits() []app.UI {
	toLessons := say.Text("intro.skip")
	if p.IsOnLastScreen() {
		toLessons = say.Text("intro.to-lessons")
	}
	return []app.UI{
		ui.Only(p.IsOnLastScreen() && !p.Presenting(), ui.Button("link", say.Text("intro.to-code"), p.LeaveForCode)),
		ui.Only(!p.Presenting(), ui.Button("link", toLessons, p.LeaveForTheLessons)),
	}
}
