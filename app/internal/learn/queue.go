package learn

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/learn/timeline"
	"wordladder/app/internal/ui"
	"wordladder/internal/markup"
	"wordladder/internal/say"
	"wordladder/solver"
)

// A lane is a queue or a stack as it is drawn, with the next word first.
type lane struct {
	name, front, back say.Message
	class             string
	chips             []chip
	waiting           int // There may be too many for a chip each.
}

type chip struct {
	word, class string
	score       string
	afterGap    bool // Words have been left out before it.
}

func queueLane(words ...string) lane {
	l := lane{name: say.Text("learn.queue"), front: say.Text("learn.queue.front"), back: say.Text("learn.queue.back")}
	for _, word := range words {
		l.chips = append(l.chips, chip{word: word})
	}
	l.waiting = len(words)
	return l
}

func goalsLane() lane {
	name := say.Text("learn.goals-queue")
	return lane{name: name, front: name, back: say.Text("learn.queue.back"), class: "backward"}
}

// write leaves the chips that do not fit to the stylesheet, which keeps the last of them in view.
func (l lane) write(w *markup.Writer) {
	w.Open("div", "class", "lane "+l.class)
	w.Element("span", say.Text("learn.queue.end").Part("end", l.front).Count("words", l.waiting).String(),
		"class", "front")
	w.Element("span", l.back.String(), "class", "back", "aria-hidden", "true")
	w.Open("ol", "aria-label", l.name.String())
	for _, c := range l.chips {
		w.Element("li", c.word, "class", c.class, "data-word", ui.When(!c.afterGap, c.word), "data-score", c.score,
			"dir", "auto", "translate", "no")
	}
	w.Close("ol")
	w.Close("div")
}

func writeCurrent(w *markup.Writer, word string, arriving bool) {
	w.Open("div", "class", "taken")
	w.Element("span", say.Text("learn.current-word").String(), "class", "front")
	w.Element("span", word, "class", "chip"+ui.When(arriving, " arriving"), "dir", "auto", "translate", "no")
	w.Close("div")
}

// queues is written afresh at each step, which starts the animation of the words that have just entered or left.
func (p *page) queues(run *lesson.Run, f *timeline.Frame) app.UI {
	animated := run.Map.Small || !p.Player.Playing
	wholeTurn := p.Player.Unit != timeline.ByLine && (f.Kind == timeline.Finish || f.Kind == timeline.Reach)
	taken := animated && (f.Kind == timeline.Take || wholeTurn) && run.Method != solver.DepthFirst
	var entered []timeline.ID
	switch {
	case animated && f.Kind == timeline.Push:
		entered = []timeline.ID{f.Next}
	case animated && wholeTurn:
		entered = f.Turns[f.Turn].Found
	}
	solved := f.Kind == timeline.Solved || f.Kind == timeline.Walk && f.All
	return ui.Written(func(w *markup.Writer) {
		w.Open("div", "class", "queues"+ui.When(solved, " solved"))
		current := ""
		if f.Current != timeline.None {
			current = f.Words[f.Current].Text
		}
		writeCurrent(w, current, taken)
		for side, l := range lanesOf(run.Method) {
			l.fill(f, side, run.Map.Small, entered)
			l.class += ui.When(taken && f.Words[f.Current].Backward == (side == 1), " advancing")
			l.write(w)
		}
		if solved {
			writeLadder(w, f.Texts(f.WayBack))
		}
		w.Close("div")
	})
}

func lanesOf(method solver.Method) []lane {
	queue := queueLane()
	switch method {
	case solver.DepthFirst:
		return []lane{{name: say.Text("learn.stack"), front: say.Text("learn.stack.top"),
			back: say.Text("learn.stack.bottom")}}
	case solver.AStar:
		queue.front = say.Text("learn.queue.lowest")
	case solver.TwoEnded:
		return []lane{queue, goalsLane()}
	}
	return []lane{queue}
}

func (l *lane) fill(f *timeline.Frame, side int, whole bool, entered []timeline.ID) {
	const mostChips = 12
	ids := f.Queues[side]
	l.waiting = len(ids)
	cut := !whole && len(ids) > mostChips
	if cut {
		ids = append(ids[:mostChips:mostChips], ids[len(ids)-1])
	}
	for i, id := range ids {
		c := chip{word: f.Words[id].Text, class: ui.When(slices.Contains(entered, id), "entering")}
		c.afterGap = cut && i == mostChips
		if f.Method == solver.AStar {
			c.score = strconv.Itoa(f.Score(id))
		}
		l.chips = append(l.chips, c)
	}
}

func writeLadder(w *markup.Writer, words []string) {
	const most = 200 // Depth-first can wander for thousands.
	label := say.Text("ladder.label").String()
	w.Open("div", "class", "lane found")
	w.Element("span", label, "class", "front", "aria-hidden", "true")
	w.Element("span", say.Text("count.words").Count("words", len(words)).String(), "class", "back")
	w.Open("ol", "aria-label", label, "class", "scrolls", "tabindex", "0")
	for _, word := range words[:min(len(words), most)] {
		w.Element("li", word, "data-word", word, "dir", "auto", "translate", "no")
	}
	w.Close("ol")
	w.Close("div")
}
