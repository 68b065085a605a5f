package maker

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/host"
	"wordladder/app/internal/make/ladder"
	"wordladder/app/internal/make/state"
	"wordladder/app/internal/ui"
	"wordladder/internal/say"
	"wordladder/solver/wordlist"
)

// draftRungs are the words with their clues and menus. A keystroke in a clue does not draw them again.
type draftRungs struct {
	app.Compo
	Draft    ladder.Draft // It has only the words and the rules.
	Clues    []string     // as their fields were last filled
	Warnings []string     // about each clue
	Spelt    []string     // the words as they are shown
	Panel    host.ID

	page page
}

func (p page) rungs() app.UI {
	d := p.Editor.Shown()
	r := &draftRungs{
		Draft: ladder.Draft{Use: d.Use, Words: d.Words, Rules: d.Rules}, Panel: p.Host.Panel,
		Warnings: p.Editor.ClueWarnings(), Spelt: say.AllSpelt(d.Words), page: p,
	}
	for _, field := range p.Editor.Clues {
		r.Clues = append(r.Clues, field.Initial())
	}
	return r
}

func (r *draftRungs) Render() app.UI {
	d := r.Draft
	isLong := func(word string) bool { return wordlist.Letters(word) > 6 }
	class := "draft" + ui.When(slices.ContainsFunc(d.Words, isLong), " long-words")
	return ui.Named(say.Text("ladder.label"), ui.Tag("ol", class, ui.Each(d.Words, r.rung)...))
}

func (r *draftRungs) rung(at int, word string) app.UI {
	p, d := r.page, r.Draft
	fault, field := d.Fault(at), p.Editor.Clues[at]
	clue := ui.TextInput(field).Attr("placeholder", say.Text("make.clue.empty").String()).
		Attr("autocomplete", "off").Attr("dir", "auto")
	class := ui.When(slices.Contains(d.Use, word), "own") + ui.When(!fault.IsZero(), " wrong")
	return ui.Tag("li", class,
		ui.Paragraph("refusal", fault),
		ui.Literal("draft-word", r.Spelt[at]),
		p.typing(field, ui.Named(say.Text("make.clue").With("word", say.Spelt(word)), clue)),
		p.swapMenu(word, at),
		ui.Only(r.Warnings[at] != "", ui.Tag("p", "fine given-away", app.Text(r.Warnings[at]))),
	).Attr("data-word", word)
}

func (p page) swapMenu(word string, at int) app.UI {
	e, id := p.Editor, state.SwapMenu(at)
	open := p.Host.Panel == id
	toggle := func() {
		if p.Host.Panel == id {
			p.Host.ClosePanel()
		} else {
			e.OfferSwaps(at)
		}
	}
	opener := ui.OnceButton("disclosure small link", say.Text("make.swap"), toggle, string(id)).
		Attr("id", string(id)).Attr("aria-expanded", open)
	name := say.Text("make.swap.word").With("word", say.Spelt(word))
	return ui.Menu(p.Host, id, ui.Named(name, opener), func() []app.UI {
		return []app.UI{p.swaps().Attr("id", string(id)+"-words")}
	})
}

func (p page) swaps() ui.Element {
	e := p.Editor
	about := say.Text("make.swap.fits")
	switch {
	case len(e.Swapping.Fits) == 0:
		about = say.Text("make.swap.none")
	case e.Swapping.Rarer:
		about = say.Text("make.swap.rarer")
	}
	words := ui.Each(e.Swapping.Fits, func(_ int, word string) app.UI {
		return ui.MenuItem(p.Host, say.Verbatim(say.Spelt(word)), func() { e.Swap(word) }).Attr("translate", "no")
	})
	return ui.Div("swaps", ui.Paragraph("fine", about), ui.Row(words...))
}
