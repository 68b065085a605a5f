package learn

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/lesson"
	"wordladder/app/internal/timeline"
	"wordladder/app/internal/ui"
	"wordladder/internal/phrase"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// single shows one search.
func (p *page) single() app.UI {
	run, f := p.loaded.runs[0], p.player.Frame(0)
	question, _ := p.player.Quiz()
	blind := question.Blind && run.Map.Small
	return app.Div().Class("single").Body(
		app.Div().Class("card view", ui.When(blind, "blind")).Body(
			p.pictures[0].render(run, &f, p.zoom()),
			ui.Memo(p.version(), p.legend),
			ui.Slot(blind, func() app.UI {
				return app.P().Class("unseen-words").Body(ui.Prose("Not yet seen: " + run.Unseen(&f))...)
			}),
		),
		app.Div().Class("side").Body(
			ui.Memo(p.version()+" "+strconv.Itoa(int(f.Kind)), p.code),
			app.Ul().Class("figures").Aria("label", "Counters").Body(
				ui.Figure(phrase.Number(f.Seen), "seen"),
				ui.Figure(phrase.Number(f.Done), "done"),
				ui.Figure(phrase.Number(f.Waiting()), "waiting"),
				ui.Figure(phrase.Number(f.Depth()), "depth"),
			),
		),
		p.caption(run, &f),
		p.queues(run, &f),
		p.parents(run, &f),
		p.transport(),
	)
}

func (p *page) zoom() float64 {
	if p.folds.presenting {
		return 1.35
	}
	return 1
}

func (p *page) legend() app.UI {
	waiting := "in the queue"
	if p.view.Method == solver.DepthFirst {
		waiting = "on the stack"
	}
	return app.Ul().Class("legend", ui.When(!p.loaded.runs[0].Map.Small, "dotted")).Aria("hidden", true).Body(
		app.Li().Class("current").Text("current"),
		app.Li().Class("waits").Text(waiting),
		app.Li().Class("done").Text("done"),
		app.Li().Class("way").Text("way back"),
	)
}

func (p *page) code() app.UI {
	kind, language := p.player.Frame(0).Kind, p.folds.language
	lines, _ := lesson.Listing(p.view.Method, language)
	shape, languages := p.view.Method.String(), []lesson.Language{lesson.Pseudocode}
	if p.view.Method == solver.BreadthFirst {
		shape, languages = language.String(), append(languages, lesson.Python, lesson.Java, lesson.Go)
	}
	return app.Div().Class("card code").Body(
		app.Div().Class("row").Body(
			ui.Select("Language", ui.Choices(lesson.Language.String, languages...), language, func(l lesson.Language) { p.folds.language = l }),
			ui.LabelledButton(ui.Copy, "Copy code", func() {
				_, whole := lesson.Listing(p.view.Method, p.folds.language)
				p.host.Copy(whole, "Code copied")
			}).Class("small quiet apart"),
		),
		app.Div().Class("listing").DataSet("shape", shape).Body(
			app.Ol().Aria("label", "Code").Body(ui.Each(lines, func(_ int, line lesson.Line) app.UI {
				return app.Li().Aria("current", ui.When(line.Runs(kind), "step")).Text(line.Text)
			})...),
		),
	)
}

// live keeps a screen reader quiet while captions come faster than it can speak.
func (p *page) live() string {
	if p.player.Playing {
		return "off"
	}
	return "polite"
}

func (p *page) caption(run *lesson.Run, f *timeline.Frame) app.UI {
	q, asking := p.player.Quiz()
	text := run.Caption(f)
	if asking {
		text = q.Prompt + ui.When(q.Answer != "", " ") + q.Answer
	}
	return app.Div().Class("caption", ui.When(asking, "asking")).Body(
		app.P().ID("caption").Role("status").Aria("live", p.live()).Body(ui.Prose(text)...),
		ui.Slot(asking && q.Answer == "", func() app.UI {
			return ui.Button("Reveal", func() {
				p.move(1)
				forwardButton.Focus()
			}).Class("primary")
		}),
	)
}

// room returns how many words fit in a row of the stage. A small list shows them all.
func (p *page) room(run *lesson.Run, extra float64) int {
	if run.Map.Small {
		return len(run.Map.Nodes)
	}
	width := max(p.pictures[0].size.X*1.5, 620) / p.zoom()
	return max(int((width-220)/(float64(wordlist.Letters(run.From))*11+26+extra)), 2)
}

func strip(label, class string, more string, words []app.UI) app.UI {
	return app.Div().Class("strip", class).Body(
		ui.Span("name", label).Aria("hidden", true),
		app.Ol().Aria("label", label).Body(words...),
		ui.Span("more", more),
	)
}

func chip(word string) app.HTMLLi { return app.Li().DataSet("word", word).Dir("auto").Text(word) }

func (p *page) queues(run *lesson.Run, f *timeline.Frame) app.UI {
	room, solved := p.room(run, 0), f.Kind == timeline.Solved
	labels := []string{"Queue"}
	switch run.Method {
	case solver.DepthFirst:
		labels[0] = "Stack"
	case solver.AStar:
		room = p.room(run, 22)
	case solver.TwoEnded:
		labels = append(labels, "Goal’s queue")
		if !run.Map.Small {
			room = max(room/2-2, 1)
		}
	}
	strips := ui.Each(labels, func(side int, label string) app.UI {
		queue := f.Queues[side]
		shown := queue[:min(room, len(queue))]
		more := ui.When(len(queue) == 0, "empty") + ui.When(len(queue) > room, "+ "+phrase.Number(max(len(queue)-room, 0))+" more")
		return strip(label, "queue"+ui.When(side == 1, " backward")+ui.When(solved, " hidden"), more, ui.Each(shown, func(_ int, id timeline.ID) app.UI {
			return chip(f.Words[id].Text).DataSet("score", ui.When(run.Method == solver.AStar, strconv.Itoa(f.Score(id))))
		}))
	})
	return app.Div().Class("strips").Body(append(strips, ui.Slot(solved, func() app.UI { return foundLadder(f) }))...)
}

func foundLadder(f *timeline.Frame) app.UI {
	const most = 200 // depth-first can wander for thousands
	words := f.Texts(f.Ladder[:min(len(f.Ladder), most)])
	return app.Div().Class("strip found", ui.When(len(words)*(wordlist.Letters(words[0])+2) > 56, "long")).Body(
		ui.Span("name", "Ladder").Aria("hidden", true),
		app.Ol().Class("scrolls").TabIndex(0).Aria("label", "Ladder").Body(ui.Each(words, func(_ int, word string) app.UI { return chip(word) })...),
		ui.Span("more", ui.When(len(f.Ladder) > most, "+ "+phrase.Number(max(len(f.Ladder)-most, 0))+" more")),
	)
}

// parents shows the latest words seen, each with its depth and its parent.
func (p *page) parents(run *lesson.Run, f *timeline.Frame) app.UI {
	first := max(f.Seen-p.room(run, 16+8*float64(len(strconv.Itoa(f.Depth())))), 0)
	var items []app.UI
	// On a small list, words still to come hold their places, so that the row never grows.
	for id := timeline.ID(first); int(id) < f.Seen || run.Map.Small && int(id) < len(f.Words); id++ {
		route, parent := f.Route(id), "none"
		if route.Parent != timeline.None {
			parent = f.Words[route.Parent].Text
		}
		items = append(items, app.Li().Class(ui.When(slices.Contains(f.WayBack, id), "way"), ui.When(int(id) >= f.Seen, "later")).Body(
			app.Strong().Text(f.Words[id].Text),
			ui.Span("depth", ui.When(f.Words[id].Backward && route.Depth > 0, "−")+strconv.Itoa(int(route.Depth))),
			ui.Span("parent", parent),
		))
	}
	return strip("Seen, with parents", "seen", ui.When(first > 0, "+ "+phrase.Number(first)+" earlier"), items)
}

// layerCounts stands in for a search that is too large to draw.
func layerCounts(run *lesson.Run) app.UI {
	rows := make([][]string, len(run.Layers))
	for depth, count := range run.Layers {
		rows[depth] = []string{strconv.Itoa(depth), phrase.Number(count)}
	}
	outcome := "No ladder joins *" + run.From + "* and *" + run.To + "*."
	if run.Shortest >= 0 {
		outcome = "*" + run.To + "* is " + phrase.Count(run.Shortest, "move") + " from *" + run.From + "*."
	}
	return app.Section().Class("card too-large").Body(
		app.H2().Text("This search is too large to draw"),
		app.P().Body(ui.Prose(lesson.MethodName(run.Method)+" search sees too many words or moves to record here. "+outcome)...),
		ui.Table([]string{"Moves from the start", "Words in the layer"}, rows),
	)
}
