package solve

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/ladderview"
	"wordladder/app/internal/sharemenu"
	"wordladder/app/internal/solve/state"
	"wordladder/app/internal/ui"
	"wordladder/internal/markup"
	"wordladder/internal/move"
	"wordladder/internal/say"
)

// ladder shows an answer rung by rung. Every rung is in the document from the
// start, so nothing shifts and a screen reader need not wait.
func (p page) ladder() app.UI {
	words := p.Window()
	defined := p.Answer.List.BuiltIn != nil
	frame := ladderview.Frame(words, len(words), ui.Patched(p.writeRungs)).
		Attr("class", ui.When(defined, "defined ")+ui.When(p.Playback.Brisk(), "brisk"))
	return ui.Div("card ladder",
		ui.OnPick(frame, "avoid", p.Avoid),
		ui.Slot(len(words) < len(p.Answer.Ladder), p.windowControls),
		ui.Slot(p.Undefined, p.missingDefinitions),
		p.controls(),
	)
}

func (p page) missingDefinitions() app.UI {
	return ui.Missing(say.Text("solve.no-definitions"), p.RetryDefinitions)
}

func (p page) windowControls() app.UI {
	first, last := p.FirstRung+1, p.FirstRung+len(p.Window())
	all := len(p.Answer.Ladder)
	return ui.Row(
		ui.Idle(first == 1, ui.Button("small", say.Text("solve.earlier"), func() { p.MoveWindow(-1) })),
		ui.Span("fine", say.Text("solve.window").Count("first", first).Count("last", last).Count("all", all)),
		ui.Idle(last == all, ui.Button("small", say.Text("solve.later"), func() { p.MoveWindow(1) })),
	)
}

// writeRungs writes the whole list as one piece, which takes far fewer calls into the browser than a piece for each.
func (p page) writeRungs(w *markup.Writer) {
	w.Open("ol", "aria-label", say.Text("ladder.label").String())
	for place, word := range p.Window() {
		p.writeRung(w, place, word)
	}
	w.Close("ol")
}

func (p page) writeRung(w *markup.Writer, place int, word string) {
	a, playback, moves := &p.Answer, p.Playback, p.FirstRung+place
	step := move.Between(a.Ladder[max(moves-1, 0)], word)
	beside := func(w *markup.Writer) {
		w.Open("span", "class", "about")
		for _, tag := range append([]say.Message{step.Summary}, a.Tags(word)...) {
			if !tag.IsZero() {
				w.Element("span", tag.String(), "class", "tag")
				w.Text(" ")
			}
		}
		w.Element("span", p.Definitions.Meaning(word), "class", "gloss", "lang", p.Glossary().Language)
		w.Close("span")
		if !a.Names(word) {
			w.Element("button", say.Text("solve.avoid").String(), "type", "button", "class", "button small ban",
				"data-avoid", word, "aria-label", say.Text("solve.avoid-word").Word("word", word).String())
		}
	}
	class := ui.When(moves == 0 || moves == playback.Moves, "end ") + ui.When(moves > playback.Shown, "ahead ") +
		ui.When(moves == playback.Shown && playback.Arrived, "arriving")
	// A tap gives the rung the focus, which shows its button.
	rung := ladderview.Rung{Moves: moves, Word: word, Letters: step.Letters, Beside: beside}
	rung.Sounds = p.Definitions.Sounds(word)
	rung.WriteItem(w, class, "id", string(state.RungID(moves)), "tabindex", "-1")
}

func (p page) controls() app.UI {
	playback := p.Playback
	atStart, atEnd := playback.Shown == 0, playback.Shown == playback.Moves
	return ui.Div("controls",
		ui.Idle(atStart, ui.IconButton("", ui.Back, say.Text("playback.step-back"), p.StepBack)),
		ui.Idle(playback.Moves == 0, ui.PlayButton("play", playback.Playing, atEnd, p.TogglePlaying)).
			Attr("id", "replay"),
		ui.Idle(atEnd, ui.IconButton("", ui.Forward, say.Text("playback.step-forward"), p.StepForward)),
		ui.Only(!atEnd, ui.IconButton("link", ui.End, say.Text("playback.skip-to-the-end"), p.SkipToEnd)),
		sharemenu.Tool(p.Sharing).Attr("class", "apart upward"),
	)
}
