package maker

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/make/fill"
	"wordladder/app/internal/make/ladder"
	"wordladder/app/internal/pairform"
	"wordladder/app/internal/pairform/asking"
	"wordladder/app/internal/ui"
	"wordladder/internal/move"
	"wordladder/internal/say"
	"wordladder/solver/wordlist"
)

// notes say what could not be done with the words, and what would help.
func (p page) notes() app.UI {
	e := p.Editor
	if e.Err != nil {
		return ui.Div("notes", ui.Failure(p.Host, e.Err, e.Submit))
	}
	d := e.Shown()
	given, rejects := d.Given()
	enough := len(fill.Distinct(given)) > 1
	notWords := say.Text("make.not-words").
		Part("items", say.Some(say.Each(rejects, say.Quote), 2*ladder.MostWords))
	overflows := len(given) > ladder.MostWords || len(d.Words) == ladder.MostWords && len(d.LeftOut()) > 0
	unclued := e.Handout().Unclued()
	noClue := say.Text("make.unclued").Count("words", len(unclued))
	return ui.Div("notes stack",
		p.account(),
		ui.Only(!enough && !e.Task.Running(), ui.Paragraph("notice", say.Text("make.two-words"))),
		ui.Only(rejects != nil, ui.Paragraph("notice warning", notWords)),
		ui.Slot(d.Merged() != nil, func() app.UI { return merged(d) }),
		ui.Only(overflows, ui.Paragraph("notice warning", ladder.TooLong())),
		ui.Slot(e.Home != nil, p.otherLanguage),
		ui.Slot(enough && len(d.LeftOut()) > 0 && e.Home == nil, func() app.UI { return p.leftOut(d) }),
		ui.Slot(d.Faults() > 0, func() app.UI { return p.faults(d) }),
		ui.Only(e.Shorter != nil, ui.Div("notice row",
			ui.Span("", say.Text("make.shorter").Count("now", len(d.Words)).Count("words", len(e.Shorter))),
			ui.OnceButton("small apart", say.Text("make.shorten"), e.Shorten),
		)),
		ui.Only(unclued != nil && !e.LacksClues, ui.Paragraph("fine", noClue)),
		ui.Only(e.HasLadder() && d.List.BuiltIn(), ui.Paragraph("fine", say.Text("make.whose-clues"))),
		ui.Only(e.LacksClues, ui.Missing(say.Text("make.clues-not-loaded"), e.Submit)),
	).Attr("role", "status")
}

// merged gives an example of words that differ only by an accent.
func merged(d ladder.Draft) app.UI {
	plain := d.Merged()[0]
	asWritten := func(word string) say.Message { return say.Text("quoted").With("text", word) }
	why := say.Text("make.merged").Part("plain", asWritten(plain)).Part("accented", asWritten(d.Typed[plain]))
	return ui.Paragraph("notice warning", why)
}

// account says how pasted text was read, where there was more in it than words.
func (p page) account() app.UI {
	e := p.Editor
	a, found := e.Account()
	if !found {
		return ui.Nothing()
	}
	parts := []say.Message{say.Text("count.words").Count("words", a.Words)}
	if a.Clues > 0 {
		parts = append(parts, say.Text("make.pasted.clues").Count("clues", a.Clues))
	}
	if a.Title != "" {
		parts = append(parts, say.Text("make.pasted.title").Part("title", say.Text("quoted").With("text", a.Title)))
	}
	return ui.Div("notice stack",
		ui.Paragraph("", say.Text("make.pasted").Part("parts", say.And(parts))),
		ui.LeftOut(a.LeftOut),
		ui.Row(
			ui.OnceButton("small", say.Text("make.pasted.put-back"), e.PutTextBack),
			ui.OnceButton("small link", say.Text("make.pasted.use-every-word"), e.UseEveryWord),
		),
	)
}

// otherLanguage offers the list that the words seem to belong to.
func (p page) otherLanguage() app.UI {
	e, lists := p.Editor, p.Host.Lists
	return ui.Div("notice warning stack",
		ui.Paragraph("", asking.LookForeign(lists, *e.Home, e.Draft.List)),
		pairform.HomeOffer(lists, e.Home, e.MoveHome),
	)
}

func (p page) leftOut(d ladder.Draft) app.UI {
	words := d.LeftOut()
	named := say.Some(say.Each(words, say.Word), 2*ladder.MostWords)
	what := say.Text("make.left-out").Count("count", len(words)).Part("words", named)
	if len(d.Words) < 2 {
		what = say.Text("make.none-joined").Part("words", named)
	}
	otherLength := func(word string) bool {
		return len(d.Words) > 0 && wordlist.Letters(word) != wordlist.Letters(d.Words[0])
	}
	lengthsDiffer := !move.ChangesLength(d.Rules) && slices.ContainsFunc(words, otherLength)
	return ui.Div("notice warning stack",
		ui.Paragraph("", what),
		ui.Only(lengthsDiffer, ui.Paragraph("fine", say.Text("make.lengths-differ"))),
		ui.Row(ui.Each(p.Editor.Offers, p.offer)...),
	)
}

func (p page) offer(_ int, o ladder.Offer) app.UI {
	list, moves := p.Host.Lists.Name(o.List), move.Phrase(o.Allows)
	label := say.Text("make.offer.both").Part("list", list).Part("moves", moves).Count("gain", o.Gain)
	switch {
	case o.Allows == 0:
		label = say.Text("make.offer.list").Part("list", list).Count("gain", o.Gain)
	case o.List == p.Editor.Draft.List:
		label = say.Text("make.offer.moves").Part("moves", moves).Count("gain", o.Gain)
	}
	return ui.OnceButton("small", label, func() { p.Editor.Accept(o) }, label.String())
}

func (p page) faults(d ladder.Draft) app.UI {
	needed := d.RulesNeeded()
	allow := say.Text("make.allow").Part("moves", move.Phrase(needed))
	return ui.Div("notice warning stack",
		ui.Paragraph("", say.Text("make.faults").Count("steps", d.Faults())),
		ui.Row(
			ui.Only(needed != 0, ui.OnceButton("small", allow, p.Editor.AllowMovesMade)),
			ui.OnceButton("small", say.Text("make.fill-gaps"), p.Editor.FillGaps),
		),
	)
}
