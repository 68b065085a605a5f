package maker

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/ladderview"
	"wordladder/app/internal/make/ladder"
	"wordladder/app/internal/make/saved"
	"wordladder/app/internal/make/state"
	"wordladder/app/internal/ui"
	"wordladder/internal/say"
)

func (p page) savedLadders() []app.UI {
	s := p.Saved
	return []app.UI{
		ui.Warnings(s.Warnings()...),
		ui.Only(len(s.Entries) == 0, ui.Paragraph("", say.Text("make.saved.none"))),
		ui.List("saved-ladders", ui.Each(s.Entries, p.savedLadder)...),
		ui.Slot(s.Deleted != nil, func() app.UI {
			return ui.Tag("p", "notice row",
				ui.Text(say.Text("make.saved.deleted").Quote("title", p.titleOf(*s.Deleted))),
				ui.OnceButton("small apart", say.Text("action.undo"), s.Undo).Attr("id", string(state.UndoDelete)),
			)
		}),
		ui.Eviction(p.Host, len(s.Entries) > 0),
	}
}

// wordingOf has only the accents that were typed, since no list is opened for a ladder that is merely listed.
func (p page) wordingOf(e saved.Entry) ladder.Wording {
	d := e.Draft
	d.Respell(ladder.SpellingOf(p.Host.Lists, d.List))
	return ladder.Wording{Spelt: d.Typed}
}

func (p page) titleOf(e saved.Entry) string { return e.Draft.Handout(p.wordingOf(e)).Title }

func (p page) savedLadder(_ int, e saved.Entry) app.UI {
	title := p.titleOf(e)
	open := ui.OnceButton("item", say.Verbatim(title), func() { p.Saved.Open(e) }, e.ID).
		Body(ui.Literal("saved-title", title), ui.Space(), ladderview.Chain(e.Draft.Words...))
	remove := ui.OnceButton("small link danger", say.Text("lists.delete"), func() { p.Saved.Delete(e) }, e.ID)
	return ui.Item(open, ui.Named(say.Text("make.saved.delete").With("title", title), remove))
}
