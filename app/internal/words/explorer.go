package words

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/pairform"
	"wordladder/app/internal/ui"
	"wordladder/app/internal/words/state"
	"wordladder/internal/question"
	"wordladder/internal/say"
)

func (p page) explorer() app.UI {
	e := p.Explorer
	title := say.Text("explore.title").Part("list", p.Host.Lists.Name(e.View.List))
	lengths := append([]ui.Choice[int]{{Label: say.Text("explore.choose")}}, ui.Choices(letterCount, e.Lengths...)...)
	return ui.Section("stack explore",
		ui.Heading(title).Attr("id", string(state.ExplorerHeading)),
		ui.Waiting(&e.Task, say.Text("explore.measuring"), e.Cancel),
		ui.Slot(e.Err != nil, func() app.UI { return ui.Failure(p.Host, e.Err, e.Submit) }),
		ui.Div("columns",
			ui.Div("card stack",
				ui.Form("row ask as-typed", e.Submit,
					ui.Labelled(say.Text("explore.a-word"), e.Input, ui.WordInput(e.Input)),
					ui.Submit("primary", say.Text("explore.submit")),
				),
				ui.Div("warnings", ui.Paragraph("refusal", e.Problem)).Attr("role", "alert"),
				pairform.HomeOffer(p.Host.Lists, e.Home, e.MoveHome),
				ui.Slot(e.Surroundings != nil, p.surroundings),
			),
			ui.Div("card stack",
				ui.LabelledSelect(say.Text("explore.a-length"), lengths, e.View.Letters, e.ChooseLetters),
				ui.Slot(e.Census != nil, p.census),
			),
		),
	)
}

func (p page) solveLink(text, from, to string) app.UI {
	return ui.Link("", p.Explorer.SolveLink(from, to), say.Verbatim(say.Spelt(text))).
		Attr("dir", "auto").Attr("translate", "no")
}

// links lists the first of some words, each as a link.
func links(words []string, link func(word string) app.UI) app.UI {
	const most = 30
	items := ui.Each(words[:min(len(words), most)], func(_ int, word string) app.UI {
		return ui.Item(link(word))
	})
	if len(words) > most {
		items = append(items, ui.Item(ui.Text(say.Text("explore.more").Count("count", len(words)-most))))
	}
	return ui.List("sample", items...)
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
	summary := ui.Tag("p", "", ui.Text(describeSurroundings(s))).Attr("role", "status")
	if s.Neighbours == nil {
		return summary
	}
	toward := func(word string) app.UI { return p.solveLink(word, s.Word, word) }
	var groups []app.UI
	for place, words := range p.Explorer.NeighboursByPlace() {
		if words != nil {
			pattern := []rune(s.Word)
			pattern[place] = '_'
			heading := ui.Tag("strong", "", ui.Literal("", string(pattern)))
			groups = append(groups, ui.Item(heading, links(words, toward)))
		}
	}
	var bars []ui.Bar
	for moves := 1; moves < len(s.Counts); moves++ {
		name := say.Text("count.moves").Count("moves", moves)
		bars = append(bars, ui.Bar{Label: say.Number(moves), Name: name, Value: s.Counts[moves]})
	}
	return ui.Div("stack",
		summary,
		ui.List("positions", groups...),
		ui.Chart(say.Text("explore.words-at-each-distance"), bars),
		ui.Subheading(say.Text("explore.farthest").Count("moves", len(bars))),
		links(s.Farthest, toward),
	)
}

func (p page) census() app.UI {
	c := p.Explorer.Census
	return ui.Div("stack",
		ui.List("figures",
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
	longest := say.Text("explore.longest.pair").With("from", say.Spelt(c.From)).With("to", say.Spelt(c.To)).
		Count("moves", c.Diameter)
	toLongest := map[string]string{"solve": p.Explorer.SolveLink(c.From, c.To).Address()}
	hubs := ui.Each(c.Connected, func(_ int, h question.Hub) app.UI {
		return ui.Item(p.solveLink(h.Word, h.Word, h.Farthest), ui.Space(), ui.Text(say.Number(h.Neighbours)))
	})
	return ui.Div("stack",
		ui.Subheading(say.Text("explore.longest")),
		ui.Tag("p", "", ui.Linked(longest, toLongest)...).Attr("role", "status"),
		ui.Subheading(say.Text("explore.best-connected")),
		ui.List("sample", hubs...),
	)
}

func (p page) isolated() app.UI {
	c := p.Explorer.Census
	title := say.Text("explore.isolated")
	if c.Isolated > len(c.Alone) {
		title = say.Text("explore.some-isolated")
	}
	return ui.Div("stack",
		ui.Subheading(title),
		links(c.Alone, func(word string) app.UI { return p.solveLink(word, word, c.Hubs[0]) }),
	)
}
