package learn

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/learn/timeline"
	"wordladder/app/internal/ui"
	"wordladder/internal/say"
	"wordladder/solver"
	"wordladder/solver/wordlist"
)

// room returns how many words fit in a row of the stage, if each needs some
// extra pixels. A small list shows them all.
func (p *page) room(run *lesson.Run, extra float64) int {
	if run.Map.Small {
		return len(run.Map.Nodes)
	}
	const labels, perLetter, padding = 220, 11, 26
	width := max(p.pictures[0].size.X*1.5, 620) / p.zoom()
	chip := float64(wordlist.Letters(run.From))*perLetter + padding + extra
	return max(int((width-labels)/chip), 2)
}

func strip(label, more say.Message, words app.HTMLOl) app.HTMLDiv {
	return app.Div().Class("strip").Body(
		ui.Span("name", label).Aria("hidden", true),
		words.Aria("label", label.String()),
		ui.Span("more", more),
	)
}

func chip(word string) app.HTMLLi {
	return app.Li().DataSet("word", word).Dir("auto").Attr("translate", "no").Text(word)
}

func leftOut(count int) say.Message {
	if count <= 0 {
		return say.Message{}
	}
	return say.Text("learn.more").Count("count", count)
}

func (p *page) queues(run *lesson.Run, f *timeline.Frame) app.UI {
	const widthOfScore = 22
	room := p.room(run, 0)
	labels := []say.Message{say.Text("learn.queue")}
	switch run.Method {
	case solver.DepthFirst:
		labels[0] = say.Text("learn.stack")
	case solver.AStar:
		room = p.room(run, widthOfScore)
	case solver.TwoEnded:
		labels = append(labels, say.Text("learn.goals-queue"))
		if !run.Map.Small {
			room = max(room/2-2, 1)
		}
	}
	solved := f.Kind == timeline.Solved
	strips := ui.Each(labels, func(side int, label say.Message) app.UI {
		return queue(f, side, label, room).Class("queue", ui.When(side == 1, "backward"), ui.When(solved, "hidden"))
	})
	return app.Div().Class("strips").Body(append(strips, ui.Slot(solved, func() app.UI { return foundLadder(f) }))...)
}

func queue(f *timeline.Frame, side int, label say.Message, room int) app.HTMLDiv {
	waiting := f.Queues[side]
	more := leftOut(len(waiting) - room)
	if len(waiting) == 0 {
		more = say.Text("learn.empty")
	}
	chips := ui.Each(waiting[:min(room, len(waiting))], func(_ int, id timeline.ID) app.UI {
		return chip(f.Words[id].Text).DataSet("score", ui.When(f.Method == solver.AStar, strconv.Itoa(f.Score(id))))
	})
	return strip(label, more, app.Ol().Body(chips...))
}

func foundLadder(f *timeline.Frame) app.UI {
	const most = 200 // Depth-first can wander for thousands.
	const lettersInARow = 56
	words := f.Texts(f.Ladder[:min(len(f.Ladder), most)])
	long := len(words)*(wordlist.Letters(words[0])+2) > lettersInARow
	chips := ui.Each(words, func(_ int, word string) app.UI { return chip(word) })
	row := app.Ol().Class("scrolls").TabIndex(0).Body(chips...)
	return strip(say.Text("ladder.label"), leftOut(len(f.Ladder)-most), row).Class("found", ui.When(long, "long"))
}

// parents shows the latest words seen, each with its depth and its parent.
func (p *page) parents(run *lesson.Run, f *timeline.Frame) app.UI {
	widthOfDepth := 16 + 8*float64(len(strconv.Itoa(f.Depth())))
	first, end := max(f.Seen-p.room(run, widthOfDepth), 0), f.Seen
	if run.Map.Small { // Words still to come hold their places, so that the row never grows.
		end = len(f.Words)
	}
	var items []app.UI
	for id := first; id < end; id++ {
		items = append(items, parentage(f, timeline.ID(id)))
	}
	var earlier say.Message
	if first > 0 {
		earlier = say.Text("learn.earlier").Count("count", first)
	}
	return strip(say.Text("learn.seen-with-parents"), earlier, app.Ol().Body(items...)).Class("seen")
}

func parentage(f *timeline.Frame, id timeline.ID) app.UI {
	word, route := f.Words[id], f.Route(id)
	parent := ui.Span("parent", say.Text("learn.no-parent"))
	if route.Parent != timeline.None {
		parent = ui.Literal("parent", f.Words[route.Parent].Text)
	}
	depth := ui.When(word.Backward && route.Depth > 0, "−") + strconv.Itoa(int(route.Depth))
	return app.Li().Class(ui.When(slices.Contains(f.WayBack, id), "way"), ui.When(int(id) >= f.Seen, "later")).Body(
		app.Strong().Attr("translate", "no").Text(word.Text),
		app.Span().Class("depth").Text(depth),
		parent,
	)
}
