package state

import (
	"context"
	"slices"
	"strconv"

	"wordladder/app/internal/host"
	"wordladder/app/internal/link"
	"wordladder/app/internal/make/ladder"
	"wordladder/app/internal/share"
	"wordladder/internal/picture"
	"wordladder/internal/say"
	"wordladder/solver"
)

// A Fold is a group of settings, of which one at a time is on show.
type Fold string

const (
	Filling Fold = "filling"
	Looks   Fold = "looks"
)

// ToggleFold shows a group of settings, or puts it away.
func (e *Editor) ToggleFold(fold Fold) {
	if e.Unfolded == fold {
		fold = ""
	}
	e.Unfolded = fold
}

// Submit makes the ladder that has been typed.
func (e *Editor) Submit() { e.change(func(*ladder.Draft) {}) }

// FillGaps joins up a ladder that was typed whole.
func (e *Editor) FillGaps() { e.change(func(d *ladder.Draft) { d.Words, d.Join = nil, true }) }

// ChooseList fills the ladder in from another list.
// The example of one language gives way to that of another.
func (e *Editor) ChooseList(list link.List) {
	lists := e.host.Lists
	e.host.UseLanguageOf(list)
	if list.BuiltIn() && list.Language != e.Draft.List.Language {
		list = ladder.Example(lists.Language(list)).List // It has the easiest level.
	}
	example := ladder.Example(lists.Language(lists.BuiltInFor(e.Draft.List)))
	onTheExample := slices.Equal(e.Draft.Use, example.Use) && !e.Words.Edited()
	if onTheExample && list.BuiltIn() && list.Language != e.Draft.List.Language {
		e.change(func(d *ladder.Draft) { *d = ladder.Example(lists.Language(list)) })
		return
	}
	e.Accept(ladder.Offer{List: list})
}

// MoveHome fills the ladder in from the list that its words seem to belong to.
func (e *Editor) MoveHome() {
	if e.Home != nil {
		e.ChooseList(*e.Home)
	}
}

// SheetLanguage returns the language that the instructions are in.
func (e *Editor) SheetLanguage() string {
	return ladder.SheetLanguage(e.host.Lists, e.Draft.List, e.Draft.SheetLanguage)
}

// ChooseSheetLanguage sets that.
func (e *Editor) ChooseSheetLanguage(code string) {
	e.change(func(d *ladder.Draft) { d.SheetLanguage = code })
}

// TogglePinyin adds or removes the pinyin on the tiles.
func (e *Editor) TogglePinyin() { e.change(func(d *ladder.Draft) { d.Pinyin = !d.Pinyin }) }

// Accept fills the ladder in on other terms.
func (e *Editor) Accept(offer ladder.Offer) {
	offeredFor := e.settled.Use
	e.change(func(d *ladder.Draft) {
		if slices.Equal(d.Use, offeredFor) {
			d.Promised = offer.Words
		}
		d.Words, d.Legs, d.List, d.Rules = nil, nil, offer.List, d.Rules|offer.Allows
		d.Respell(e.spelling(offer.List))
	})
}

// AllowMovesMade allows every kind of move that the ladder has in it.
func (e *Editor) AllowMovesMade() {
	needed := e.Shown().RulesNeeded()
	e.change(func(d *ladder.Draft) { d.Rules |= needed })
}

// ToggleRule allows a kind of move, or forbids it unless it is the last.
func (e *Editor) ToggleRule(rule solver.Rules) {
	if e.Draft.Rules == rule {
		e.Refusals++
		e.host.Say(say.Text("make.keep-one-move"))
		return
	}
	e.change(func(d *ladder.Draft) { d.Words, d.Legs, d.Rules = nil, nil, d.Rules^rule })
}

// ToggleCapitals switches between lower case and capitals.
func (e *Editor) ToggleCapitals() { e.change(func(d *ladder.Draft) { d.Capitals = !d.Capitals }) }

// ToggleLarge switches large print on or off.
func (e *Editor) ToggleLarge() { e.change(func(d *ladder.Draft) { d.Large = !d.Large }) }

// ToggleCues adds or removes the cues.
func (e *Editor) ToggleCues() { e.change(func(d *ladder.Draft) { d.NoCues = !d.NoCues }) }

// Shorten takes the shorter order that is on offer.
func (e *Editor) Shorten() {
	if words := e.Shorter; words != nil {
		e.changeLadder(e.settled, func(d *ladder.Draft) { d.Reorder(words) })
	}
}

// changeLadder makes an edit that was worked out for some draft, unless other words have been typed since.
func (e *Editor) changeLadder(was ladder.Draft, edit func(*ladder.Draft)) {
	e.change(func(d *ladder.Draft) {
		if slices.Equal(d.Words, was.Words) {
			edit(d)
		}
	})
}

// Swapping is the menu of the words that fit a rung.
type Swapping struct {
	Fits  []string
	Rarer bool // They are from a larger level, as the draft's has none.

	at    int
	draft ladder.Draft
}

// SwapMenu returns the ID of a rung's menu.
func SwapMenu(at int) host.ID { return host.ID("swap-" + strconv.Itoa(at)) }

// OfferSwaps opens a rung's menu.
func (e *Editor) OfferSwaps(at int) {
	word := e.settled.Words[at]
	e.Once(func() {
		d := e.Draft
		if at >= len(d.Words) || d.Words[at] != word {
			return // What was typed has put another word there.
		}
		e.fitting.Start(e.host, func(ctx context.Context) func() {
			fits, from, err := d.Fits(ctx, e.host.Lists, at)
			return func() {
				if err != nil {
					e.host.Say(say.Text("failure.words-not-loaded"))
					return
				}
				e.Swapping = Swapping{Fits: fits, Rarer: from != d.List, at: at, draft: d}
				e.host.OpenPanel(SwapMenu(at), SwapMenu(at))
				e.host.RevealNext(SwapMenu(at) + "-words")
			}
		})
	})
}

// Swap puts a word of the open menu on its rung.
func (e *Editor) Swap(word string) {
	e.changeLadder(e.Swapping.draft, func(d *ladder.Draft) { d.Swap(e.Swapping.at, word) })
}

// Print prints the sheet and its key.
func (e *Editor) Print() { e.handOut(func() { e.host.AfterDraw(e.host.Print) }) }

// handOut first warns of any step that breaks the rules. Asking again goes ahead.
func (e *Editor) handOut(act func()) {
	e.Once(func() {
		if faults := e.Draft.Faults(); faults > 0 && !slices.Equal(e.warnedOf, e.Draft.Words) {
			e.warnedOf = e.Draft.Words
			e.host.Say(say.Text("make.faults-first").Count("steps", faults))
			return
		}
		act()
	})
}

// Play plays the ladder clue by clue.
func (e *Editor) Play() { e.handOut(func() { e.host.Follow(e.Handout().Link()) }) }

// Subject returns what there is to share of the ladder on show.
func (e *Editor) Subject() share.Subject {
	h := e.Handout()
	s := share.Subject{Title: say.Verbatim(h.TitleAt(0)), Link: h.Link(), Embed: h.Link(), WithAnswers: e.Draft.Link()}
	if e.HasLadder() {
		clues := say.Each(h.Clues, say.Verbatim)
		clues[0] = say.Message{} // The first word is given.
		s.AddLadder(picture.Ladder{Words: h.Words, Title: h.PaperTitle(), Clues: clues, LowerCase: h.LowerCase()})
	}
	return s
}
