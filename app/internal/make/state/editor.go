package state

import (
	"cmp"
	"context"
	"slices"

	"wordladder/app/internal/host"
	"wordladder/app/internal/link"
	"wordladder/app/internal/make/ladder"
	"wordladder/app/internal/share"
	"wordladder/internal/progress"
	"wordladder/internal/say"
)

// An Editor is a ladder being made. Its fields, its sheet and its link all show its draft.
type Editor struct {
	Draft ladder.Draft
	Fields
	Paste    Paste
	Unfolded Fold
	Swapping Swapping
	Offers   []ladder.Offer // for the words that are left out
	Shorter  []string       // the ladder in a better order, if there is one
	Home     *link.List     // the list of another language that the words to use seem to belong to, or nil

	Sharing    *share.Sharing
	Task       host.Task
	Advising   host.Task // looks for Offers and Shorter
	Err        error     // from working out the ladder
	LacksClues bool      // The definitions could not be loaded.
	Refusals   int       // counts the changes that were not made, whose controls have to be drawn afresh

	host         *host.Host
	address      link.Link
	titleSavedAs func(id string) string // returns the title of a saved ladder
	warnedOf     []string               // the ladder whose faults have been pointed out
	savedAs      string                 // the ID of the saved ladder that this is an edit of
	settled      ladder.Draft           // as it was when a ladder was last worked out
	wording      ladder.Wording
	whenReady    func()    // waits for Task
	fitting      host.Task // finds the words to swap
}

func newEditor(h *host.Host) *Editor {
	e := &Editor{host: h, Fields: newFields(h)}
	e.Sharing = share.New(h, e)
	return e
}

// addressKey is where the tab keeps the editor's address, to come back to from the other sections.
const addressKey = "make/editor"

func (e *Editor) setAddress(l link.Link) {
	e.address = l
	e.host.Keep(addressKey, l.String())
}

// Address returns the link at which the editor was left in this tab. A pupil's tab has none, and gets the example.
func (e *Editor) Address() link.Link { return link.Parse(cmp.Or(e.host.Kept(addressKey), "#/make")) }

// Shown returns the draft with the ladder that is on show, which stays there until the next is ready.
func (e *Editor) Shown() ladder.Draft {
	d := e.Draft
	d.Use, d.Words, d.Rules = e.settled.Use, e.settled.Words, e.settled.Rules
	return d
}

// Handout returns the sheet that is on show.
func (e *Editor) Handout() ladder.Handout { return e.Shown().Handout(e.wording) }

// ClueWarnings returns what is amiss with each rung's clue, if anything.
func (e *Editor) ClueWarnings() []string { return e.Shown().ClueWarnings(e.wording) }

// speller spells the words of the ladder as its sheet does, and any others, such as those to swap, as its list does.
func (e *Editor) speller() func(word string) string {
	list, spelt := e.host.Lists.Opened(e.Draft.List), e.wording
	if list == nil {
		return spelt.Spell
	}
	byTheList := list.Speller(e.Draft.AsTyped(e.Draft.Use)...)
	return func(word string) string { return cmp.Or(spelt.Spelt[word], byTheList(word)) }
}

// HasLadder reports whether there is one to print, play or save.
func (e *Editor) HasLadder() bool { return len(e.settled.Words) > 1 }

func (e *Editor) open(r *link.Reader) {
	if r.Bare() {
		e.host.WithChosen(&e.Task, func(chosen link.List) { e.openIn(r, chosen) })
	} else {
		e.openIn(r, link.InLanguage(r.Language()))
	}
}

func (e *Editor) openIn(r *link.Reader, list link.List) {
	lists := e.host.Lists
	example := ladder.Example(lists.Language(lists.BuiltInFor(list)))
	e.Draft, e.savedAs = ladder.ReadDraft(r, example), r.Get("saved")
	e.setAddress(r.Link)
	e.Draft.Respell(e.spelling(e.Draft.List))
	e.recallPaste()
	e.typingIn = ""
	e.fillWords()
	if r.Has("typed") && !e.Words.Edited() {
		e.Words.Retype(r.Get("typed"))
	}
	e.fillTexts()
	e.work()
}

func (e *Editor) close() {
	e.Task.Cancel()
	e.Advising.Cancel()
	e.fitting.Cancel()
	e.whenReady = nil
}

func (e *Editor) link() link.Link {
	const longestTyped = 50_000 // bytes; the tab keeps any more
	l := e.Draft.Link().Unless("saved", e.savedAs, "")
	if e.Words.Edited() && len(e.Words.Text()) <= longestTyped {
		return l.With("typed", e.Words.Text())
	}
	return l
}

// writeLink makes the address agree with the page, in a new step of the history or in the present one.
func (e *Editor) writeLink(newStep bool) {
	e.setAddress(e.link())
	if newStep {
		e.host.Record(e.address)
	} else {
		e.host.Amend(e.address)
	}
}

// change takes what has been typed, and makes one change more.
func (e *Editor) change(edit func(*ladder.Draft)) {
	before := e.Draft.Link().String()
	e.takeTexts()
	if e.Words.Edited() { // The words as they were typed are a step of their own, for Back to return to.
		e.writeLink(e.typingIn != e.Words.ID && !e.address.Has("typed"))
	}
	e.typingIn = ""
	tookWords := e.takeWords()
	edit(&e.Draft)
	e.fillWords()
	changed := e.Draft.Link().String() != before
	if changed || tookWords {
		e.writeLink(true)
		e.fillTexts()
	}
	if changed || e.Err != nil || e.LacksClues {
		e.work()
	}
}

// work finds whatever the draft lacks: its ladder, and the definitions of its words.
func (e *Editor) work() {
	e.close()
	d := e.Draft
	e.Task.Start(e.host, func(ctx context.Context) func() {
		var err error
		if d.Words == nil {
			d.Words, err = d.Build(ctx, e.host.Lists)
		}
		if err != nil {
			return func() { e.fail(err) }
		}
		wording, err := d.Word(e.host.Lists, e.host.Messages)
		return func() {
			e.Err, e.LacksClues = nil, err != nil
			e.settle(d.Words, wording)
		}
	})
}

func (e *Editor) fail(err error) {
	e.Err, e.LacksClues, e.whenReady = err, false, nil
	e.Offers, e.Shorter, e.Home = nil, nil, nil
	e.Draft.Promised = nil
	e.settled = ladder.Draft{Rules: e.Draft.Rules}
	e.fillTexts()
}

func (e *Editor) settle(words []string, wording ladder.Wording) {
	e.takeTexts()
	wasBuilt := e.Draft.Words == nil
	e.Draft.Words, e.Draft.Legs, e.wording = words, nil, wording
	e.Draft.Promised = nil
	isNew := !slices.Equal(words, e.settled.Words)
	if isNew || wasBuilt {
		e.Offers, e.Shorter, e.Home = nil, nil, nil
	}
	e.settled = e.Draft
	e.fillTexts()
	if wasBuilt && !e.address.Bare() {
		e.writeLink(false)
	}
	if isNew && e.HasLadder() && !e.address.Bare() {
		e.host.Announce(say.Text("make.ready").Count("words", len(words)))
	}
	e.advise()
	if then := e.whenReady; then != nil {
		e.whenReady = nil
		e.withLadder(then)
	}
}

// advise looks for better ladders. What it found for one that has not changed stays on show meanwhile.
func (e *Editor) advise() {
	d := e.Draft
	e.Advising.StartSoon(e.host, func(ctx context.Context) func() {
		if home, _, isForeign := e.host.Lists.HomeOf(d.List, d.AsTyped(d.Use)); isForeign && d.List.BuiltIn() {
			return func() { e.Shorter, e.Offers, e.Home = nil, nil, &home }
		}
		const shareOfShortening = 0.1
		shorter := d.Shorter(progress.Part(ctx, 0, shareOfShortening), e.host.Lists)
		offers := d.Offers(progress.Part(ctx, shareOfShortening, 1), e.host.Lists)
		return func() { e.Shorter, e.Offers, e.Home = shorter, offers, nil }
	})
}

// Stale reports whether the sheet on show is not yet that of what has been typed.
func (e *Editor) Stale() bool { return e.Words.Edited() || e.Task.Running() }

// Once takes what has been typed, and acts once that has become a ladder.
func (e *Editor) Once(act func()) {
	e.Submit()
	if e.Task.Running() {
		e.whenReady = act
		return
	}
	e.withLadder(act)
}

func (e *Editor) withLadder(act func()) {
	if !e.HasLadder() {
		e.host.Say(say.Text("make.no-ladder"))
		return
	}
	act()
}

// Cancel stops working out the ladder.
func (e *Editor) Cancel() {
	e.close()
	e.fail(context.Canceled)
}
