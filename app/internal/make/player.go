package maker

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/ladderview"
	"wordladder/app/internal/make/state"
	"wordladder/app/internal/ui"
	"wordladder/internal/move"
	"wordladder/internal/say"
)

const (
	rungsInView = 5
	longClue    = 70 // letters, beyond which the type is smaller
)

func (p page) player() app.UI {
	s := p.Player
	progress := say.Text("make.play.progress").Count("clue", s.At()).Count("clues", len(s.Words)-1)
	return ui.Div("clue-by-clue"+ui.When(s.LowerCase(), " as-typed")+ui.When(s.Finished(), " all-done"),
		ui.Div("clue-top",
			ui.Tag("h1", "", ui.Literal("", s.TitleSoFar())),
			ui.Span("clue-count", progress),
			ui.Only(p.Host.CanFillScreen(),
				ui.Button("small link enlarge", say.Text("make.play.full-screen"), s.Enlarge)),
			ui.Named(say.Text("make.play.leave"), ui.Tag("a", "button small square link", ui.Cross.Render())).
				Attr("href", p.LinkTo(state.Editing).Address()),
		),
		ui.Div("clue-stage", p.climb(), p.question()),
		p.answering(),
	)
}

// climb shows the part of the ladder round the clue. Words still to come are not in the document.
func (p page) climb() app.UI {
	s := p.Player
	first := max(min(s.At()-rungsInView+2, len(s.Words)-rungsInView), 0)
	var rungs []app.UI
	for at := first; at < min(first+rungsInView, len(s.Words)); at++ {
		rung := ladderview.Rung{Word: s.Words[at], Letters: move.Spell(s.Words[at])}
		class := ui.When(at != s.At() && at != s.At()-1, "far ") + ladderview.Direction(s.Words[at])
		switch {
		case at < s.At():
			rungs = append(rungs, rung.Item(class))
		case at > s.At():
			rung = ladderview.Rung{Letters: ladderview.Blank(len(move.Tiles(rung.Letters)))}
			rungs = append(rungs, rung.Item(class+" empty").Attr("aria-hidden", true))
		case s.Revealed():
			rung.Letters = s.Letters(at)
			rungs = append(rungs, rung.Item(class))
		default:
			rung = ladderview.Rung{Letters: blank(s.Handout, at)}
			rungs = append(rungs, rung.Item(class+" asked").Attr("aria-hidden", true))
		}
	}
	return ladderview.Frame(s.Words, len(rungs), ladderview.Ladder(rungs...))
}

func (p page) question() app.UI {
	s := p.Player
	if s.Finished() {
		return ui.Div("clue-text",
			ui.Paragraph("clue-big", say.Text("make.play.finished")),
			ui.Tag("p", "", ladderview.Chain(s.Words...)),
		).Attr("aria-live", "polite").Attr("tabindex", 0)
	}
	clue, cue := s.ClueInPlay(s.At()), s.Cue(s.At())
	big := ui.Literal("", clue).Attr("dir", "auto")
	if clue == "" {
		big = ui.Span("", s.Say(say.Text("make.play.no-clue")))
	}
	return ui.Div("clue-text",
		ui.Tag("p", "clue-big"+ui.When(len([]rune(clue)) > longClue, " lengthy"), big),
		ui.Paragraph("cue", cue),
		ui.Only(s.At() == 1, ui.Tag("p", "instructions", ui.Literal("", s.Instructions))),
	).Attr("aria-live", "polite").Attr("tabindex", 0)
}

func (p page) answering() app.UI {
	s := p.Player
	next := ui.OnceButton("onward", say.Text("make.play.reveal"), s.Next)
	switch {
	case s.Finished():
		next = ui.OnceButton("onward primary", say.Text("make.play.restart"), s.Restart)
	case s.Revealed():
		next = ui.OnceButton("onward primary", say.Text("make.play.next"), s.Next)
	}
	back := ui.IconButton("", ui.Back, say.Text("make.play.back"), s.Back)
	label := say.Text("make.play.answer")
	return ui.Div("clue-foot",
		ui.Div("clue-verdict"+ui.When(s.Wrong, " refusal"), ui.Paragraph("", s.Verdict)).Attr("role", "status"),
		ui.Form("clue-guess", s.Check,
			ui.Named(label, ui.WordInput(s.Guess)).Attr("placeholder", label.String()),
			ui.Submit(ui.When(!s.Revealed(), "primary"), say.Text("make.play.check")),
		),
		ui.Div("clue-steps", ui.Idle(s.AtStart(), back), next),
	)
}
