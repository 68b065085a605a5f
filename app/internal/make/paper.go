package maker

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/ladderview"
	"wordladder/app/internal/make/ladder"
	"wordladder/app/internal/ui"
	"wordladder/internal/markup"
	"wordladder/internal/move"
	"wordladder/internal/say"
)

// handoutPapers are the sheet and its key, which are drawn again only when they change.
type handoutPapers struct {
	app.Compo
	Handout ladder.Handout
}

func (p *handoutPapers) Render() app.UI {
	h := p.Handout
	class := "handout printable stack" + ui.When(h.Large, " large-print") + ui.When(h.LowerCase(), " as-typed")
	return ui.Div(class,
		ui.Section("paper",
			ui.Div("sheet-head",
				ui.Tag("h3", "", ui.Literal("", h.PaperTitle())),
				ui.Span("name-line", h.Say(say.Text("sheet.name"))),
			),
			ui.Tag("p", "instructions", ui.Literal("", h.Instructions)),
			ui.Only(h.Rules != "", ui.Tag("p", "fine", ui.Literal("", h.Rules))),
			ui.Only(h.HasAccents(), ui.Paragraph("fine", h.Say(say.Text("sheet.accents")))),
			ui.Only(!h.HasClues(), ui.Paragraph("fine", h.Say(say.Text("sheet.no-clues")))),
			ladderview.Frame(h.Words, len(h.Words), ui.Each(h.Words, p.rung)...),
		),
		ui.Section("paper answers",
			ui.Subheading(h.Say(say.Text("make.key").With("title", h.Title))),
			ui.Named(say.Text("worksheet.key"), ui.Tag("ol", "handout-key", ui.Each(h.Words, p.answer)...)),
		),
	).Attr("lang", h.SheetLanguage)
}

func (p *handoutPapers) rung(at int, word string) app.UI {
	h := p.Handout
	given, clue := h.IsGiven(at), h.Clues[at]
	if !given && clue == "" && h.HasClues() {
		clue = h.Say(say.Text("sheet.no-clue")).String()
	}
	rung := ladderview.Rung{Moves: at, Letters: blank(h, at), Sounds: h.Sounds(at)}
	cue := h.Cue(at).String()
	if given {
		rung.Word, rung.Letters, cue = word, move.Spell(word), ""
	}
	rung.Beside = func(w *markup.Writer) {
		w.Open("span", "class", "about")
		w.Element("span", clue, "class", "clue", "dir", "auto")
		if cue != "" {
			w.Element("span", cue, "class", "cue")
		}
		w.Close("span")
	}
	return rung.Row(ui.When(given, "given ") + ladderview.Direction(word))
}

// blank returns the empty tiles of a rung. With cues, those of a letter that is new are marked.
func blank(h ladder.Handout, at int) []move.Letter {
	tiles := move.Tiles(h.Letters(at))
	letters := ladderview.Blank(len(tiles))
	for i, tile := range tiles {
		isNew := tile.Fate == move.Changed || tile.Fate == move.Added
		if isNew && !h.NoCues {
			letters[i].Fate = move.Added
		}
	}
	return letters
}

func (p *handoutPapers) answer(at int, word string) app.UI {
	return ui.Written(func(w *markup.Writer) {
		w.Open("li")
		w.Element("span", ui.When(at > 0, say.Integer(at).String()), "class", "fine")
		w.Element("strong", p.Handout.Spell(word), "translate", "no")
		w.Element("span", p.Handout.Clues[at], "class", "clue", "dir", "auto")
		w.Close("li")
	})
}
