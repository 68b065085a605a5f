package words

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/ui"
	"wordladder/app/internal/words/state"
	"wordladder/internal/question"
	"wordladder/internal/say"
)

func (p page) explorer() app.UI {
	e := p.Explorer
	title := say.Text("explore.title").Part("list", p.Host.Lists.Name(e.View.List))
	lengths := append([]ui.Choice[int]{{Label: say.Text("explore.choose")}}, ui.Choices(letterCount, e.Lengths...)...)
	return app.Section().Class("stack explore").Body(
		app.H2().ID(string(state.ExplorerHeading)).Text(title.String()),
		ui.Waiting(&e.Task, say.Text("explore.measuring"), e.Cancel),
		ui.Slot(e.Err != nil, func() app.UI { return ui.Failure(p.Host, e.Err, e.Submit) }),
		app.Div().Class("columns").Body(
			app.Div().Class("card stack").Body(
				ui.Form(e.Submit).Class("row ask").Body(
					ui.Labelled(say.Text("explore.a-word"), e.Input, ui.WordInput(e.Input)),
					ui.Submit(say.Text("explore.submit")).Class("primary"),
				),
				app.Div().Class("problem").Role("alert").Body(app.P().Text(e.Problem.String())),
				ui.Slot(e.Surroundings != nil, p.surroundings),
			),
			app.Div().Class("card stack").Body(
				ui.LabelledSelect(say.Text("explore.a-length"), lengths, e.View.Letters, e.ChooseLetters),
				ui.Slot(e.Census != nil, p.census),
			),
		),
	)
}

func (p page) solveLink(text, from, to string) app.UI {
	return app.A().Href(p.Explorer.SolveLink(from, to).String()).Dir("auto").Attr("translate", "no").Text(text)
}

// links lists the first of some words, each as a link.
func links(words []string, link func(word string) app.UI) app.UI {
	const most = 30
	items := ui.Each(words[:min(len(words), most)], func(_ int, word string) app.UI {
		return app.Li().Body(link(word))
	})
	if len(words) > most {
		items = append(items, app.Li().Body(ui.Text(say.Text("explore.more").Count("count", len(words)-most))))
	}
	return app.Ul().Class("sample").Body(items...)
}

func describeSurroundings(s *question.Surroundings) say.Message {
	neighbours, reach := len(s.Neighbours), 0
	for _, count := range s.Counts[1:] {
		reach += count
	}
	switch {
	case neighbours == 0 && s.Listed:
		return say.Text("explore.alone").Quote("word", s.Word)
	case neighbours == 0:
		return say.Text("explore.alone-unlisted").Quote("word", s.Word)
	case s.Listed:
		return say.Text("explore.reach").Quote("word", s.Word).Count("neighbours", neighbours).Count("words", reach)
	}
	return say.Text("explore.reach-unlisted").
		Quote("word", s.Word).Count("neighbours", neighbours).Count("words", reach)
}

func (p page) surroundings() app.UI {
	s := p.Explorer.Surroundings
	summary := app.P().Role("status").Text(describeSurroundings(s).String())
	if s.Neighbours == nil {
		return summary
	}
	toward := func(word string) app.UI { return p.solveLink(word, s.Word, word) }
	var groups []app.UI
	for place, words := range p.Explorer.NeighboursByPlace() {
		if words != nil {
			pattern := []rune(s.Word)
			pattern[place] = '_'
			heading := app.Strong().Body(ui.Literal("", string(pattern)))
			groups = append(groups, app.Li().Body(heading, links(words, toward)))
		}
	}
	var bars []ui.Bar
	for moves := 1; moves < len(s.Counts); moves++ {
		name := say.Text("count.moves").Count("moves", moves)
		bars = append(bars, ui.Bar{Label: say.Number(moves), Name: name, Value: s.Counts[moves]})
	}
	return app.Div().Class("stack").Body(
		summary,
		app.Ul().Class("positions").Body(groups...),
		ui.Chart(say.Text("explore.words-at-each-distance"), bars),
		app.H3().Body(ui.Text(say.Text("explore.farthest").Count("moves", len(bars)))),
		links(s.Farthest, toward),
	)
}

func (p page) census() app.UI {
	c := p.Explorer.Census
	return app.Div().Class("stack").Body(
		app.Ul().Class("figures").Body(
			ui.Figure(c.Words, say.Text("explore.figure.words")),
			ui.Figure(int(c.Edges), say.Text("explore.figure.links")),
			ui.Figure(c.Components, say.Text("explore.figure.islands")),
			ui.Figure(c.Largest, say.Text("explore.figure.on-the-largest")),
			ui.Figure(c.Isolated, say.Text("explore.figure.isolated")),
		),
		ui.Slot(c.Diameter > 0, p.extremes),
		ui.Slot(c.Diameter > 0 && c.Alone != nil, p.isolated),
	)
}

func (p page) extremes() app.UI {
	c := p.Explorer.Census
	longest := say.Text("explore.longest.pair").With("from", c.From).With("to", c.To).Count("moves", c.Diameter)
	toLongest := map[string]string{"solve": p.Explorer.SolveLink(c.From, c.To).String()}
	hubs := ui.Each(c.Connected, func(_ int, h question.Hub) app.UI {
		return app.Li().Body(p.solveLink(h.Word, h.Word, h.Farthest), app.Text(" "), ui.Text(say.Number(h.Neighbours)))
	})
	return app.Div().Class("stack").Body(
		app.H3().Body(ui.Text(say.Text("explore.longest"))),
		app.P().Role("status").Body(ui.Linked(longest, toLongest)...),
		app.H3().Body(ui.Text(say.Text("explore.best-connected"))),
		app.Ul().Class("sample").Body(hubs...),
	)
}

func (p page) isolated() app.UI {
	c := p.Explorer.Census
	title := say.Text("explore.isolated")
	if c.Isolated > len(c.Alone) {
		title = say.Text("explore.some-isolated")
	}
	return app.Div().Class("stack").Body(
		app.H3().Text(title.String()),
		links(c.Alone, func(word string) app.UI { return p.solveLink(word, word, c.Hubs[0]) }),
	)
}
